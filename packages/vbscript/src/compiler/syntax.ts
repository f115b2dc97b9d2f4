import type { Plain } from "../runtime/values.ts";

export class VbSyntaxError extends Error {
  override readonly name: string = "VbSyntaxError";
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

export interface Name {
  /** In lower case. */
  key: string;
  text: string;
  line: number;
}

/** An argument that is left out is undefined. */
export type Argument = Expression | undefined;

export type Expression =
  /** `written` is missing for a keyword such as True. */
  | { type: "literal"; value: Plain; written?: Name }
  | { type: "nothing" }
  | { type: "name"; name: Name }
  | { type: "me"; line: number }
  | { type: "new"; name: Name }
  /** Without an object, it is a member of the With block's. */
  | { type: "member"; object: Expression | undefined; name: Name }
  | { type: "call"; callee: Expression; parameters: Argument[] }
  /** In brackets, a variable is passed by value. */
  | { type: "group"; inner: Expression }
  | { type: "unary"; operator: "not" | "negate"; operand: Expression }
  | { type: "binary"; operator: string; left: Expression; right: Expression }
  | { type: "concat"; parts: Expression[] };

export interface Declared {
  name: Name;
  /** Undefined for no array; empty for a dynamic one. */
  bounds: Expression[] | undefined;
}

export interface Test {
  line: number;
  condition: Expression;
}

export interface Procedure {
  type: "procedure";
  use: "sub" | "function" | "get" | "let" | "set";
  name: Name;
  isPublic: boolean;
  isDefault: boolean;
  parameters: { name: Name; isByValue: boolean }[];
  body: Statement[];
}

export type Statement = { line: number } & (
  | Procedure
  | { type: "class"; name: Name; body: Statement[] }
  | { type: "dim"; variables: Declared[]; isPublic: boolean }
  | { type: "redim"; variables: Declared[]; preserves: boolean }
  | { type: "const"; constants: { name: Name; value: Expression }[] }
  | { type: "erase"; names: Name[] }
  | { type: "assign"; target: Expression; value: Expression; isSet: boolean }
  | { type: "call"; callee: Expression; parameters: Argument[] }
  | { type: "if"; branches: (Test & { body: Statement[] })[]; otherwise: Statement[] }
  | {
      type: "select";
      subject: Expression;
      cases: { line: number; values: Expression[]; body: Statement[] }[];
      otherwise: Statement[];
    }
  | { type: "for"; variable: Name; from: Expression; to: Expression; step: Expression | undefined; body: Statement[] }
  | { type: "each"; variable: Name; collection: Expression; body: Statement[] }
  | { type: "do" | "while"; before?: LoopTest | undefined; after?: LoopTest | undefined; body: Statement[] }
  | { type: "with"; object: Expression; body: Statement[] }
  | { type: "exit"; what: string }
  | { type: "onerror"; resumes: boolean }
  | { type: "explicit" }
);

export type LoopTest = Test & { isUntil: boolean };

/** The blocks that a statement holds, apart from a procedure's or a class's own. */
export function blocksOf(statement: Statement): Statement[][] {
  if (statement.type === "if") return [...statement.branches.map(({ body }) => body), statement.otherwise];
  if (statement.type === "select") return [...statement.cases.map(({ body }) => body), statement.otherwise];
  return "body" in statement && statement.type !== "procedure" && statement.type !== "class" ? [statement.body] : [];
}

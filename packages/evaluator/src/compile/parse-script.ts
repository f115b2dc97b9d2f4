import { type CodeColumn, LinearParser } from "@actiontable/schema";
import { type AnyNode, getLineInfo, type Identifier, type Options, type Program } from "acorn";
import { full, recursive } from "acorn-walk";
import { ASYNC_REMEDY } from "../transition/draft.ts";

// On a line of its own, as the text will stand in the program.
const PROLOGUE = '"use strict";\n';

export class ScriptSyntaxError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/**
 * A cell or the common script, parsed by itself. Since it parses alone, its brackets, comments and strings all close,
 * and it cannot break out of the code that wraps it.
 */
export class ParsedScript {
  /** Every node, inner ones first. */
  readonly nodes: AnyNode[] = [];
  /** The identifiers that declare a name, in any scope. */
  readonly bindings = new Set<AnyNode>();
  readonly statements: Program["body"];
  readonly column: CodeColumn | undefined;
  readonly #text: string;

  /** Without `column`, it is the common script. */
  constructor(source: string, column?: CodeColumn) {
    this.#text = PROLOGUE + source;
    this.column = column;
    const options: Options = { ecmaVersion: 2026, sourceType: column ? "commonjs" : "script" };
    try {
      const program = LinearParser.parse(this.#text, options);
      this.statements = program.body.slice(1).filter(({ type }) => type !== "EmptyStatement");
      full(program, (node, _state, role) => {
        this.nodes.push(node);
        if (role === "VariablePattern") this.bindings.add(node);
        if (node.type === "AssignmentExpression") this.bindings.delete(node.left);
      });
    } catch (error) {
      throw this.#explain(error as Error & { pos?: number });
    }
    const awaited = this.nodes.find((node) => node.type === "Identifier" && node.name === "await");
    if (awaited) throw new ScriptSyntaxError(ASYNC_REMEDY, this.lineOf(awaited));
    const givesValue = this.statements.at(-1)?.type === "ExpressionStatement";
    if (column === "Condition" && !givesValue && !this.nodes.some(({ type }) => type === "ReturnStatement")) {
      throw new ScriptSyntaxError("A condition is an expression that gives true or false. End it with one.", 1);
    }
  }

  lineOf({ start }: { start: number }): number {
    return getLineInfo(this.#text, start).line - 1;
  }

  textOf({ start, end }: AnyNode): string {
    return this.#text.slice(start, end);
  }

  /** Tells whether a node lies inside one of these. */
  static within(outer: readonly AnyNode[]): (node: AnyNode) => boolean {
    return ({ start }) => outer.some((each) => each.start <= start && start < each.end);
  }

  /** The identifiers that declare a name outside any function. */
  topLevelBindings(): Identifier[] {
    const found: Identifier[] = [];
    const skip = (): void => {};
    const declare = ({ id }: { id?: Identifier | null }): void => void (id && found.push(id));
    const visitors = {
      Function: skip,
      Class: skip,
      Expression: skip,
      FunctionDeclaration: declare,
      ClassDeclaration: declare,
    };
    for (const statement of this.statements) {
      recursive(statement, undefined, {
        ...visitors,
        VariablePattern: (id: Identifier) => found.push(id),
      } as typeof visitors);
    }
    return found;
  }

  /** `isLarge` or `rules.isLarge`, if that is all there is. */
  dottedName(): string | undefined {
    const [only, another] = this.statements;
    let node: AnyNode | undefined = !another && only?.type === "ExpressionStatement" ? only.expression : undefined;
    let members = "";
    for (
      ;
      node?.type === "MemberExpression" && !node.computed && node.property.type === "Identifier";
      node = node.object
    ) {
      members = `.${node.property.name}${members}`;
    }
    return node?.type === "Identifier" ? node.name + members : undefined;
  }

  /** The outermost async functions and `import()`s. */
  asyncNodes(): AnyNode[] {
    const all = this.nodes.filter((node) => node.type === "ImportExpression" || ("async" in node && node.async));
    let end = 0;
    return all.toSorted((a, b) => a.start - b.start).filter((node) => node.start >= end && (end = node.end));
  }

  /** The body of the function that runs this script. It has the same lines as the source. */
  toFunctionBody(): string {
    const edits = [...this.#resultEdits(), ...this.#asyncEdits()].toSorted((a, b) => a.start - b.start);
    let body = "";
    let position = PROLOGUE.length;
    for (const { start, end, text } of edits) {
      const lineBreaks = this.#text.slice(start, end).replace(/[^\r\n\u2028\u2029]/g, "");
      body += this.#text.slice(position, start) + text + lineBreaks;
      position = end;
    }
    return body + this.#text.slice(position);
  }

  /** A cell gives the value of its last expression, and one that is just a function's name calls it. */
  #resultEdits(): Edit[] {
    const last = this.statements.at(-1);
    if (!this.column || last?.type !== "ExpressionStatement") return [];
    const { start, end } = last;
    const name = this.dottedName();
    if (name === undefined) return [{ start, end: start, text: ";return " }];
    return [{ start, end, text: `return typeof ${name} === "function" ? ${name}() : ${name};` }];
  }

  /** No promise may ever exist in the sandbox, so whatever would make one raises an error when it is reached. */
  #asyncEdits(): Edit[] {
    const outermost = this.asyncNodes();
    const methods = new Map<unknown, AnyNode>(
      outermost.length === 0 ? [] : this.nodes.flatMap((node) => (isMethod(node) ? [[node.value, node] as const] : [])),
    );
    return outermost.flatMap((node) => {
      const { start, end } = node;
      const method = methods.get(node);
      if (node.type === "ImportExpression") return { start, end, text: `${REFUSE}()` };
      if (node.type === "FunctionDeclaration")
        return { start, end, text: `function ${node.id?.name}() { ${REFUSE}(); }` };
      if (!method) return { start, end, text: `(() => ${REFUSE}())` };
      const keyword = method.start + (ASYNC_KEYWORD.exec(this.#text.slice(method.start, start))?.[1]?.length ?? 0);
      return [
        { start: keyword, end: keyword + "async".length, text: "" },
        { start, end, text: `() { ${REFUSE}(); }` },
      ];
    });
  }

  #explain({ message, pos = PROLOGUE.length }: Error & { pos?: number }): ScriptSyntaxError {
    const line = this.lineOf({ start: pos });
    if (
      /\bawait\s*$/.test(this.#text.slice(Math.max(0, pos - 20), pos)) ||
      /^await\b/.test(this.#text.slice(pos, pos + 6))
    ) {
      return new ScriptSyntaxError(ASYNC_REMEDY, line);
    }
    if (/stack/i.test(message))
      return new ScriptSyntaxError("The script nests too deeply. Split it into functions.", line);
    const found = this.#text.slice(pos, pos + 30).split(/[\r\n]/)[0];
    const where = found ? `at ${JSON.stringify(found)}` : "at the end of the line. Is a bracket or an operand missing?";
    return new ScriptSyntaxError(`Syntax error: ${message.replace(/ \(\d+:\d+\)$/, "")} ${where}`, line);
  }
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** In the sandbox, `Array.fromAsync` raises the error that points to plugins. No name of a script's can shadow this. */
const REFUSE = "[].constructor.fromAsync";
const ASYNC_KEYWORD = /^(static(?:\s|\/\*[^]*?\*\/|\/\/.*)+)?async/;

function isMethod(node: AnyNode): node is Extract<AnyNode, { type: "MethodDefinition" | "Property" }> {
  return node.type === "MethodDefinition" || (node.type === "Property" && node.method);
}

import { CONSTANTS } from "../library/constants.ts";
import { FUNCTIONS } from "../library/index.ts";
import type { Plain } from "../runtime/values.ts";
import { type Name, VbSyntaxError } from "./syntax.ts";

export type Binding =
  /** `holds` has the path of each object that is assigned to it. */
  | { kind: "variable"; isImplicit?: boolean; isWritten?: boolean; isPassed?: boolean; holds?: Set<string> }
  | { kind: "constant"; value: Plain }
  /** `uses` has `get` for a Sub, a Function or a Property Get, and `let` and `set` for the other two. */
  | { kind: "procedure"; uses: Set<string> }
  | { kind: "class" }
  | { kind: "host"; code: string }
  | { kind: "function" };

const UNSUPPORTED: [names: RegExp, remedy: string][] = [
  [/^(eval|execute|executeglobal|getref)$/, "Scripts cannot make code from text. Call the procedure by its name."],
  [/^(msgbox|inputbox|loadpicture|wscript)$/, "Nobody watches a workflow run. Use WorkflowSession.AddAuditEntry."],
  [/^(getlocale|setlocale)$/, "The locale is always en-US."],
  [/^(ascb|chrb|instrb|leftb|lenb|midb|rightb)$/, "Text is not kept as bytes. Use the function without the B."],
  [/^scriptengine(major|minor|build)version$/, "This is not Microsoft's engine."],
];

/** The JavaScript name for a script's name. Nothing of the script's own text gets through but letters and digits. */
export function identifier(prefix: string, { key }: Pick<Name, "key">): string {
  return `${prefix}_${key.replace(/[^a-z\d_]/g, (character) => `$${character.charCodeAt(0).toString(16)}$`)}`;
}

/** The names of a script, a class or a procedure, within those of what holds it. */
export class Names {
  readonly own = new Map<string, Binding>();
  /** As first written, for suggestions. */
  readonly spellings: string[] = [];
  readonly #outer: Names | undefined;

  constructor(outer?: Names) {
    this.#outer = outer;
  }

  declare(name: Name, binding: Binding): void {
    if (this.own.has(name.key))
      throw new VbSyntaxError(`${name.text} is declared twice. Rename one of the two.`, name.line);
    this.own.set(name.key, binding);
    this.spellings.push(name.text);
  }

  find(name: Name): Binding | undefined {
    return this.own.get(name.key) ?? (this.#outer ? this.#outer.find(name) : findBuiltIn(name));
  }
}

function findBuiltIn({ key, text, line }: Name): Binding | undefined {
  if (key === "err") return { kind: "host", code: "$scope.err" };
  if (FUNCTIONS.has(key)) return { kind: "function" };
  const value = CONSTANTS.get(key);
  if (value !== undefined) return { kind: "constant", value };
  const [, remedy] = UNSUPPORTED.find(([names]) => names.test(key)) ?? [];
  if (remedy) throw new VbSyntaxError(`${text} is not supported. ${remedy}`, line);
  return undefined;
}

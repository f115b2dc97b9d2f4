import { type Definition, didYouMean, SCRIPT_GLOBALS } from "@actiontable/schema";
import type { AnyNode, Identifier, MemberExpression } from "acorn";
import { ASYNC_REMEDY } from "../transition/draft.ts";
import { SESSION_MEMBERS } from "../transition/session.ts";
import {
  DeclaredNames,
  gatherLints,
  type Lint,
  missingMember,
  type Remark,
  RUNTIME_INFORMATION,
} from "./declared-names.ts";
import type { ParsedScript } from "./parse-script.ts";

function literalOf(node: AnyNode | undefined): string | undefined {
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

function keyOf({ computed, property }: MemberExpression): string | undefined {
  return computed ? literalOf(property) : (property as Identifier).name;
}

/** `session.previous.Claim`, or `Lines[]` for any item. Empty where it is no short chain from a name. */
function pathOf(node: AnyNode, depth: number = 0): string {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || depth > 3) return "";
  const key = keyOf(node);
  const object = pathOf(node.object, depth + 1);
  return object && (key === undefined ? `${object}[]` : `${object}.${key}`);
}

/** A built-in is suggested only for a slip of one letter, since many are a little like any word. */
export function suggestName(name: string, own: readonly string[]): string {
  return didYouMean(name, own) || didYouMean(name, SCRIPT_GLOBALS, 1);
}

/** Finds the names in scripts that will fail, or never match, when they run. */
export class Linter {
  readonly #own: readonly string[];
  readonly #names: ReadonlySet<string>;
  readonly #membersByPath = new Map<string, readonly string[]>();
  readonly #declared: DeclaredNames;

  constructor(definition: Definition, names: readonly string[]) {
    this.#own = names;
    this.#names = new Set([...names, ...SCRIPT_GLOBALS, "arguments"]);
    this.#declared = new DeclaredNames(definition);
    const { wdos = {} } = definition;
    this.#membersByPath.set("session", SESSION_MEMBERS);
    this.#membersByPath.set("session.previous", [...Object.keys(wdos), "Fields"]);
    this.#membersByPath.set("Context_RuntimeInformation", RUNTIME_INFORMATION);
    for (const [name, { list, attributes }] of Object.entries(wdos)) {
      for (const prefix of ["", "session.previous."]) {
        this.#membersByPath.set(`${prefix}${name}${list ? "[]" : ""}`, Object.keys(attributes));
      }
    }
  }

  lint(script: ParsedScript): Lint[] {
    const local = new Set<string>();
    for (const node of script.nodes) {
      const declared =
        node.type === "UnaryExpression" && node.operator === "typeof"
          ? node.argument
          : script.bindings.has(node) && node;
      if (declared && declared.type === "Identifier" && (declared === node || !this.#names.has(declared.name)))
        local.add(declared.name);
    }
    return gatherLints(
      script.nodes,
      (node) => this.#remarkOn(node, local),
      (node) => script.lineOf(node),
    );
  }

  #remarkOn(node: AnyNode, local: ReadonlySet<string>): Remark {
    if (
      node.type === "ImportExpression" ||
      ("async" in node && node.async) ||
      (pathOf(node) === "Promise" && !local.has("Promise"))
    ) {
      return ["ASYNC_SCRIPT", ASYNC_REMEDY];
    }
    switch (node.type) {
      case "Identifier":
        return !local.has(node.name) && !this.#names.has(node.name) && this.#unknownName(node.name, local);
      case "MemberExpression":
        return this.#unknownMember(pathOf(node.object), keyOf(node), local);
      case "BinaryExpression":
        if (node.operator === "in") return this.#unknownMember(pathOf(node.right), literalOf(node.left), local);
        return [node.left, node.right].some((side) => pathOf(side) === "session.command") &&
          /^[=!]==?$/.test(node.operator)
          ? this.#declared.unknownCommand(literalOf(node.left) ?? literalOf(node.right))
          : undefined;
      case "AssignmentExpression":
        return (
          pathOf(node.left) === "session.command" && [
            "UNKNOWN_NAME",
            "session.command cannot be set. Compare it with ===.",
          ]
        );
      case "CallExpression":
        return (
          /^session\.(isUserInRole|grantRole|revokeRole)$/.test(pathOf(node.callee)) &&
          this.#declared.unknownRole(literalOf(node.arguments[0]))
        );
      default:
        return undefined;
    }
  }

  #unknownName(name: string, local: ReadonlySet<string>): Remark {
    const remedy = suggestName(name, [...local, ...this.#own]) || " Declare it in the common script, or as a WDO.";
    return ["UNKNOWN_NAME", `${name} is not defined.${remedy}`];
  }

  #unknownMember(path: string, key: string | undefined, local: ReadonlySet<string>): Remark {
    const members = this.#membersByPath.get(path);
    if (!members || key === undefined || members.includes(key) || key in Object.prototype || key === "toJSON") return;
    if (local.has(path.split(/[.[]/)[0] as string)) return;
    return missingMember(path, key, members);
  }
}

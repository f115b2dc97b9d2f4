import {
  BUILT_IN_ROLES,
  type Definition,
  didYouMean,
  quote,
  SCRIPT_GLOBALS,
  type WarningCode,
} from "@actiontable/schema";
import type { AnyNode, Identifier, MemberExpression } from "acorn";
import { ASYNC_REMEDY } from "../transition/draft.ts";
import { SESSION_MEMBERS } from "../transition/session.ts";
import type { ParsedScript } from "./parse-script.ts";

export interface Lint {
  code: WarningCode;
  message: string;
  line: number;
}

type Remark = [code: WarningCode, message: string] | false | undefined;

const MAX_REMARKS = 50;
const RUNTIME_INFORMATION = ["processInstanceID", "enactingUser", "enactmentTime"];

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
  readonly #roles: ReadonlySet<string>;
  readonly #commands: readonly string[];

  constructor({ wdos = {}, roles = [], commands = {} }: Definition, names: readonly string[]) {
    this.#own = names;
    this.#names = new Set([...names, ...SCRIPT_GLOBALS, "arguments"]);
    this.#roles = new Set([...roles, ...BUILT_IN_ROLES]);
    this.#commands = Object.keys(commands);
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
    const lints = new Map<string, Lint>();
    let remarks = 0;
    for (const node of script.nodes) {
      const [code, message] = this.#remarkOn(node, local) || [];
      // Each remark searches all the names, so a mistake that repeats must count each time.
      if (code && ++remarks > MAX_REMARKS) break;
      if (code && message && !lints.has(message)) lints.set(message, { code, message, line: script.lineOf(node) });
    }
    return [...lints.values()];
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
          ? this.#unknownCommand(literalOf(node.left) ?? literalOf(node.right))
          : undefined;
      case "CallExpression":
        return (
          /^session\.(isUserInRole|grantRole|revokeRole)$/.test(pathOf(node.callee)) &&
          this.#unknownRole(literalOf(node.arguments[0]))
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
    const remedy = didYouMean(key, members) || ` It has: ${members.join(", ")}.`;
    return [path === "session" ? "UNKNOWN_NAME" : "UNKNOWN_ATTRIBUTE", `${path} has no ${quote(key)}.${remedy}`];
  }

  #unknownCommand(command: string | undefined): Remark {
    if (command === undefined || this.#commands.includes(command)) return;
    const remedy = didYouMean(command, this.#commands) || ' Add it to "commands".';
    return ["UNKNOWN_COMMAND", `The command ${quote(command)} is not declared, so nobody can send it.${remedy}`];
  }

  #unknownRole(role: string | undefined): Remark {
    if (role === undefined || this.#roles.has(role)) return;
    const remedy = didYouMean(role, this.#roles) || ' Add it to "roles", or use one of Role1 to Role16.';
    return ["UNKNOWN_ROLE", `The role ${quote(role)} is not declared.${remedy}`];
  }
}

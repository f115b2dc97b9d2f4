import { type Definition, didYouMean, SCRIPT_GLOBALS } from "@actiontable/schema";
import type { AnyNode, Identifier, MemberExpression } from "acorn";
import { ASYNC_REMEDY } from "../transition/draft.ts";
import { SESSION_ACTIONS, SESSION_MEMBERS, SESSION_SETTERS } from "../transition/session.ts";
import {
  asWarning,
  constantWritten,
  gatherLints,
  type Lint,
  missingMember,
  type Remark,
  RUNTIME_INFORMATION,
} from "./remarks.ts";
import { ParsedScript } from "./parse-script.ts";

function literalOf(node: AnyNode | undefined): string | undefined {
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

function keyOf({ computed, property }: Pick<MemberExpression, "computed" | "property">): string | undefined {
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

function writtenBy(node: AnyNode): AnyNode | undefined {
  if (node.type === "AssignmentExpression") return node.left;
  if (node.type === "UpdateExpression") return node.argument;
  return node.type === "UnaryExpression" && node.operator === "delete" ? node.argument : undefined;
}

const IN_CONDITION = "A condition may only add audit notes and set properties. Do this in an Action.";

/** A built-in is suggested only for a slip of one letter, since many are a little like any word. */
export function suggestName(name: string, own: readonly string[]): string {
  return didYouMean(name, own) || didYouMean(name, SCRIPT_GLOBALS, 1);
}

export function remedyFor(name: string): string {
  return /^(fetch|require|process|setTimeout|setInterval|queueMicrotask)$/.test(name)
    ? " Scripts cannot reach outside the sandbox. Do that in a plugin."
    : " Declare it in the common script, or as a WDO.";
}

/** Finds the names in scripts that will fail, or never match, when they run. */
export class Linter {
  readonly #own: readonly string[];
  readonly #names: ReadonlySet<string>;
  readonly #membersByPath = new Map<string, readonly string[]>();

  readonly #wdos: ReadonlySet<string>;
  readonly #constantAttributes = new Set<string>();
  readonly #constantNames: ReadonlySet<string>;

  /** `constants` are the names that cannot be assigned to. */
  constructor(definition: Definition, names: readonly string[], constants: readonly string[]) {
    this.#constantNames = new Set(constants);
    this.#wdos = new Set(["Fields", ...Object.keys(definition.wdos ?? {})]);
    this.#own = names;
    this.#names = new Set([...names, ...SCRIPT_GLOBALS, "arguments"]);

    const { wdos = {} } = definition;
    this.#membersByPath.set("session", SESSION_MEMBERS);
    this.#membersByPath.set("session.result", ["from", "value", "error", "state"]);
    this.#membersByPath.set("session.previous", [...Object.keys(wdos), "Fields"]);
    this.#membersByPath.set("Context_RuntimeInformation", RUNTIME_INFORMATION);
    for (const [name, { list, attributes }] of Object.entries(wdos)) {
      for (const [attribute, { constant }] of Object.entries(attributes))
        if (constant !== undefined) this.#constantAttributes.add(`${name}${list ? "[]" : ""}.${attribute}`);
      for (const prefix of ["", "session.previous."]) {
        this.#membersByPath.set(`${prefix}${name}${list ? "[]" : ""}`, Object.keys(attributes));
      }
    }
  }

  /** `topLevel` are the common script's own declarations, which hide nothing. */
  lint(script: ParsedScript, topLevel: ReadonlySet<AnyNode>): Lint[] {
    const local = new Set<string>();
    for (const node of script.nodes) {
      const declared =
        node.type === "UnaryExpression" && node.operator === "typeof"
          ? node.argument
          : script.bindings.has(node) && !topLevel.has(node) && node;
      if (declared && declared.type === "Identifier" && (declared === node || !this.#names.has(declared.name)))
        local.add(declared.name);
    }
    const isGuarded = ParsedScript.within(
      script.nodes.flatMap((node) => (node.type === "TryStatement" && node.handler ? node.block : [])),
    );
    return gatherLints(
      script.nodes,
      (node) => {
        const remark = this.#remarkOn(node, local) || this.#refusedChange(node, script.column === "Condition", local);
        // An async function of the common script fails only if something calls it.
        const mayPass = remark && (isGuarded(node) || (remark[0] === "ASYNC_SCRIPT" && !script.column));
        return mayPass ? asWarning(remark) : remark;
      },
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
      case "VariableDeclarator":
        return (node.id.type === "ObjectPattern" ? node.id.properties : [])
          .map(
            (each) =>
              each.type === "Property" &&
              node.init &&
              this.#unknownMember(pathOf(node.init), keyOf({ ...each, property: each.key }), local),
          )
          .find(Boolean) as Remark;
      case "BinaryExpression":
        return (
          node.operator === "in" && asWarning(this.#unknownMember(pathOf(node.right), literalOf(node.left), local))
        );
      default:
        return undefined;
    }
  }

  #refusedChange(node: AnyNode, isCondition: boolean, local: ReadonlySet<string>): Remark {
    const target = node.type === "CallExpression" ? node.callee : writtenBy(node);
    const path = target ? pathOf(target) : "";
    const [root = "", member = "", ...deeper] = path.split(/\.|\[\]\.?/);
    if (!path || local.has(root)) return undefined;
    const isOfSession = root === "session" && deeper.length === 0;
    if (node.type === "CallExpression")
      return isCondition && isOfSession && SESSION_ACTIONS.includes(member) && ["READ_ONLY", IN_CONDITION];
    if (this.#constantAttributes.has(path)) return constantWritten(path);
    if (this.#constantNames.has(path)) {
      const remedy = this.#wdos.has(path) ? "Set its attributes, or use push and splice." : "Use another name.";
      return ["READ_ONLY", `${path} cannot be assigned to. ${remedy}`];
    }
    const isFixed = isOfSession && SESSION_MEMBERS.includes(member) && !SESSION_SETTERS.includes(member);
    if (isFixed || path.startsWith("session.previous.") || root === "Context_RuntimeInformation")
      return ["READ_ONLY", `${path} cannot be set. To compare it, write ===.`];
    return isCondition && (this.#wdos.has(root) || (isOfSession && member !== "")) && ["READ_ONLY", IN_CONDITION];
  }

  #unknownName(name: string, local: ReadonlySet<string>): Remark {
    const remedy = suggestName(name, [...local, ...this.#own]) || remedyFor(name);
    return ["UNKNOWN_NAME", `${name} is not defined.${remedy}`];
  }

  #unknownMember(path: string, key: string | undefined, local: ReadonlySet<string>): Remark {
    const members = this.#membersByPath.get(path);
    if (!members || key === undefined || members.includes(key) || key in Object.prototype || key === "toJSON") return;
    if (local.has(path.split(/[.[]/)[0] as string)) return;
    return missingMember(path, key, members);
  }
}

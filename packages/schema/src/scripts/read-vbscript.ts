import {
  type Argument,
  type Expression,
  type Name,
  parseCondition,
  parseStatements,
  type Statement as VbStatement,
} from "@actiontable/vbscript/syntax";
import type { Constants, ReadScript, Reference, Statement } from "./statement.ts";

type Node = Expression | VbStatement;

function valueOf(node: Argument, constants: Constants): unknown {
  if (node?.type === "group") return valueOf(node.inner, constants);
  if (node?.type === "name") return constants.get(node.name.key);
  if (node?.type === "call" && node.callee.type === "name" && node.callee.name.key === "array")
    return node.parameters.map((item) => valueOf(item, constants));
  if (node?.type !== "literal") return undefined;
  // Where JavaScript has null, VBScript has Empty, which equals "".
  return typeof node.value === "string" ? node.value || null : node.written ? undefined : null;
}

function useOf(node: Node, parent: Node, constants: Constants): [Reference["use"], operands: unknown[]] {
  const values = (nodes: Argument[]): unknown[] => nodes.map((each) => valueOf(each, constants));
  if (parent.type === "assign" && parent.target === node) return ["write", values([parent.value])];
  if (parent.type === "call" && parent.callee === node) return ["call", values(parent.parameters)];
  if (parent.type === "select" && parent.subject === node)
    return ["equals", values(parent.cases.flatMap((each) => each.values))];
  if (parent.type !== "binary" || (parent.operator !== "=" && parent.operator !== "<>")) return ["read", []];
  return [parent.operator === "=" ? "equals" : "differs", values([parent.left === node ? parent.right : parent.left])];
}

function declaredBy(top: Node): Name[] {
  if (top.type === "procedure" || top.type === "class") return [top.name];
  return (top.type === "dim" ? top.variables : top.type === "const" ? top.constants : []).map(({ name }) => name);
}

function readStatement(top: Node, line: number, constants: Constants): Statement {
  const kind = ["procedure", "class", "const", "explicit"].includes(top.type) ? "declares" : "runs";
  const declared = declaredBy(top).map(({ key }) => key);
  const statement: Statement = { line, character: 1, kind, declared, names: new Set(declared), references: [] };
  /** `held` is the object of the With block around it. */
  function visit(part: unknown, parent: Node, held: Expression | undefined): void {
    if (typeof part !== "object" || part === null) return;
    const node = part as Node;
    if (node.type === "name" || node.type === "new") statement.names.add(node.name.key);
    if (node.type === "member") {
      const object = node.object ?? held;
      const isOfSession = object?.type === "name" && object.name.key === "workflowsession";
      const [use, operands] = useOf(node, parent, constants);
      statement.references.push({ member: node.name.key, isOfSession, use, operands, line: node.name.line });
    }
    for (const [key, child] of Object.entries(node))
      visit(child, "type" in node ? node : parent, node.type === "with" && key === "body" ? node.object : held);
  }
  visit(top, top, undefined);
  return statement;
}

export const readVbScript: ReadScript = (source, role, constants) => {
  if (role === "condition") return [readStatement(parseCondition(source).condition, 1, constants)];
  const body = parseStatements(source);
  for (const top of role === "common" ? body : [])
    for (const { name, value } of top.type === "const" ? top.constants : [])
      constants.set(name.key, valueOf(value, constants));
  return body.map((top) => readStatement(top, top.line, constants));
};

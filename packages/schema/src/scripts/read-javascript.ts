import type { AnyNode, MemberExpression, Property } from "acorn";
import { fullAncestor } from "acorn-walk";
import { LinearParser } from "./linear-parser.ts";
import type { Constants, ReadScript, Reference, Statement } from "./statement.ts";

function valueOf(node: AnyNode | null | undefined, constants: Constants): unknown {
  if (node?.type === "Literal") return node.value;
  if (node?.type === "Identifier") return constants.get(node.name);
  if (node?.type === "TemplateLiteral") return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
  if (node?.type === "ObjectExpression")
    return Object.fromEntries(
      node.properties.flatMap((each) =>
        each.type === "Property" ? [[keyOf(each, constants), valueOf(each.value, constants)]] : [],
      ),
    );
  return node?.type === "ArrayExpression" ? node.elements.map((item) => valueOf(item, constants)) : undefined;
}

function keyOf(node: MemberExpression | Pick<Property, "type" | "key" | "computed">, constants: Constants): unknown {
  const key = node.type === "MemberExpression" ? node.property : node.key;
  return key.type === "Identifier" && !node.computed ? key.name : valueOf(key, constants);
}

function useOf(node: AnyNode, parent: AnyNode, constants: Constants): [Reference["use"], operands: unknown[]] {
  const values = (nodes: AnyNode[]): unknown[] => nodes.map((each) => valueOf(each, constants));
  if (parent.type === "AssignmentExpression" && parent.left === node) return ["write", values([parent.right])];
  if (parent.type === "SwitchStatement" && parent.discriminant === node)
    return ["equals", values(parent.cases.flatMap(({ test }) => test ?? []))];
  if (parent.type === "BinaryExpression" && /^[=!]==?$/.test(parent.operator))
    return [
      parent.operator[0] === "=" ? "equals" : "differs",
      values([parent[parent.left === node ? "right" : "left"]]),
    ];
  if (parent.type !== "CallExpression") return ["read", []];
  const { callee } = parent;
  if (callee === node) return ["call", values(parent.arguments)];
  const isSearch = callee.type === "MemberExpression" && keyOf(callee, constants) === "includes";
  const list = isSearch && valueOf(callee.object, constants);
  return Array.isArray(list) ? ["equals", list] : ["read", []];
}

function readStatement(top: AnyNode, constants: Constants): Statement {
  const { line = 1, column = 0 } = top.loc?.start ?? {};
  const kind = top.type === "FunctionDeclaration" ? "declares" : top.type === "ThrowStatement" ? "throws" : "runs";
  const statement: Statement = { line, character: column + 1, kind, declared: [], names: new Set(), references: [] };
  function refer(
    node: AnyNode,
    key: unknown,
    object: AnyNode | undefined,
    [use, operands]: ReturnType<typeof useOf>,
  ): void {
    const isOfSession = object?.type === "Identifier" && object.name === "session";
    if (typeof key === "string")
      statement.references.push({
        member: key.toLowerCase(),
        isOfSession,
        use,
        operands,
        line: node.loc?.start.line ?? line,
      });
  }
  fullAncestor(top, (node, _state, ancestors) => {
    const parent = (ancestors.at(-2) ?? top) as AnyNode;
    if (node.type === "MemberExpression")
      refer(node, keyOf(node, constants), node.object, useOf(node, parent, constants));
    for (const property of node.type === "ObjectPattern" ? node.properties : [])
      if (property.type === "Property") refer(property, keyOf(property, constants), undefined, ["read", []]);
    if (node.type !== "Identifier") return;
    statement.names.add(node.name.toLowerCase());
    const declaration = (top.type === "VariableDeclaration" ? ancestors[1] : top) as AnyNode;
    if ("id" in declaration && node.end <= (declaration.id?.end ?? 0)) statement.declared.push(node.name.toLowerCase());
  });
  return statement;
}

export const readJavaScript: ReadScript = (source, role, constants) => {
  const { body } = LinearParser.parse(source, { ecmaVersion: 2026, sourceType: "commonjs", locations: true });
  for (const top of role === "common" ? body : [])
    for (const { id, init } of top.type === "VariableDeclaration" && top.kind === "const" ? top.declarations : [])
      if (id.type === "Identifier") constants.set(id.name, valueOf(init, constants));
  return body.map((top) => readStatement(top, constants));
};

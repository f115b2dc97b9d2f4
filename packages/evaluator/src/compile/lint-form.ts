import type { AnyNode, SequenceExpression } from "acorn";
import { gatherLints, type Lint, misleadingNumber, type Remark } from "./remarks.ts";
import type { ParsedScript } from "./parse-script.ts";

// Valid JavaScript that does not mean what it seems to. Finding it takes no declarations.

/** The part of a node whose value is only tested for truth, or thrown away. */
export function testedPartOf(node: AnyNode): AnyNode | null | undefined {
  if (node.type === "ExpressionStatement") return node.expression;
  if (node.type === "UnaryExpression") return node.operator === "!" ? node.argument : undefined;
  if (node.type === "LogicalExpression") return node.operator === "??" ? undefined : node.left;
  return node.type !== "SwitchCase" && "test" in node ? node.test : undefined;
}

function operandsOf(node: AnyNode): AnyNode[] {
  if (node.type === "LogicalExpression" || node.type === "BinaryExpression") return [node.left, node.right];
  if (node.type === "ConditionalExpression") return [node.test, node.consequent, node.alternate];
  return node.type === "UnaryExpression" ? [node.argument] : [];
}

function withOperands(roots: (AnyNode | null | undefined)[]): Set<AnyNode> {
  const all = new Set(roots.flatMap((root) => root ?? []));
  for (const node of all) for (const operand of operandsOf(node)) all.add(operand);
  return all;
}

/** A comma in `for (…; …; i++, j--)` is meant. One that splits a number, or throws a comparison away, is not. */
function isAccident({ expressions }: SequenceExpression, script: ParsedScript): boolean {
  return expressions.slice(1).some((next, at) => {
    const dropped = expressions[at] as AnyNode;
    const splitsNumber = /\d$/.test(script.textOf(dropped)) && /^\d/.test(script.textOf(next));
    return splitsNumber || dropped.type === "BinaryExpression";
  });
}

export function lintForm(script: ParsedScript): Lint[] {
  const last = script.statements.at(-1);
  const results = script.statements.map((statement) =>
    statement.type === "ReturnStatement" ? statement.argument : statement === last ? testedPartOf(last) : undefined,
  );
  const inVerdict = withOperands(script.column === "Condition" ? results : []);
  const tested = withOperands(
    script.nodes.map((node) => (node.type === "ExpressionStatement" ? undefined : testedPartOf(node))),
  );

  function remarkOn(node: AnyNode): Remark {
    if (node.type === "Literal") return typeof node.value === "number" && misleadingNumber(script.textOf(node));
    if (node.type === "SequenceExpression" && (inVerdict.has(node) || isAccident(node, script))) {
      const message =
        "This comma throws away everything before it. Write numbers without one, like 10500 or 10.5, and join conditions with && or ||.";
      return ["MISLEADING_SCRIPT", message];
    }
    if (node.type !== "AssignmentExpression") return undefined;
    const isTest = inVerdict.has(node) || (tested.has(node) && node.operator === "=" && node.right.type === "Literal");
    return isTest && ["MISLEADING_SCRIPT", `${node.operator} assigns a value and compares nothing. Compare with ===.`];
  }

  return gatherLints(script.nodes, remarkOn, (node) => script.lineOf(node));
}

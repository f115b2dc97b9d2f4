import type { AnyNode } from "acorn";
import { Linter } from "./lint.ts";
import { ParsedScript, ScriptSyntaxError } from "./parse-script.ts";
import { syntaxError, type Translate, type Translated } from "./program.ts";

function attempt(translate: () => Translated): Translated {
  try {
    return translate();
  } catch (error) {
    if (error instanceof ScriptSyntaxError) return syntaxError(error);
    throw error;
  }
}

function functionNamesOf({ statements }: ParsedScript): string[] {
  return statements.flatMap((statement) => {
    if (statement.type === "FunctionDeclaration") return statement.id.name;
    const declarations = statement.type === "VariableDeclaration" ? statement.declarations : [];
    return declarations.flatMap(({ id, init }) =>
      id.type === "Identifier" && init?.type.endsWith("FunctionExpression") ? id.name : [],
    );
  });
}

/** The part of a node whose value is only tested for truth, or thrown away. */
function testedPartOf(node: AnyNode): AnyNode | null | undefined {
  if (node.type === "ExpressionStatement") return node.expression;
  if (node.type === "UnaryExpression") return node.operator === "!" ? node.argument : undefined;
  if (node.type === "LogicalExpression") return node.operator === "??" ? undefined : node.left;
  return node.type !== "SwitchCase" && "test" in node ? node.test : undefined;
}

/** A cell that is just `isLarge` calls it, so authors go on to write `isLarge && …`, which would always be true. */
function refuseUncalled(script: ParsedScript, functions: ReadonlySet<string>, own: ReadonlySet<AnyNode>): void {
  const suspects = script.nodes
    .map(testedPartOf)
    .filter((part) => part?.type === "Identifier" && functions.has(part.name));
  if (suspects.length === 0 || (own.size === 0 && script.dottedName() !== undefined)) return;
  const shadowed = new Set(
    [...script.bindings].map((node) => !own.has(node) && node.type === "Identifier" && node.name),
  );
  for (const suspect of suspects) {
    if (suspect?.type !== "Identifier" || shadowed.has(suspect.name)) continue;
    throw new ScriptSyntaxError(
      `${suspect.name} is a function, and is not called here. Write ${suspect.name}().`,
      script.lineOf(suspect),
    );
  }
}

export const translateJavaScript: Translate = (definition, sources, lint) => {
  const given = ["session", "Context_RuntimeInformation", "Fields", ...Object.keys(definition.wdos ?? {})];
  const names = [...given];
  const mentioned = new Set<string>();
  let functions = new Set<string>();
  let linter: Linter | undefined;

  function finish(script: ParsedScript, topLevel: readonly AnyNode[] = []): Translated {
    refuseUncalled(script, functions, new Set(topLevel));
    for (const node of script.nodes) if (node.type === "Identifier") mentioned.add(node.name);
    const lints = linter?.lint(script) ?? [];
    return { body: script.toFunctionBody(), findings: lints.map((found) => ({ ...found, severity: "warning" })) };
  }

  const common = attempt(() => {
    const script = new ParsedScript(definition.commonScript ?? "");
    const topLevel = script.topLevelBindings();
    for (const binding of topLevel) {
      const message = `${binding.name} is given to every script, so it cannot be declared again. Choose another name.`;
      if (given.includes(binding.name)) throw new ScriptSyntaxError(message, script.lineOf(binding));
      names.push(binding.name);
    }
    functions = new Set(functionNamesOf(script));
    // Not before here: if the common script does not parse, every one of its names would look unknown.
    if (lint) linter = new Linter(definition, names);
    return finish(script, topLevel);
  });
  const cells = sources.map(({ source, isCondition }) =>
    attempt(() => finish(new ParsedScript(source, isCondition ? "Condition" : "Action"))),
  );
  const bindings = given.filter((name) => mentioned.has(name));
  // Constants, so that `Lines = []` is an error and not a change that is silently lost.
  const prologue = bindings.map((name, index) => `const ${name} = arguments[${index}];`).join(" ");
  return { prologue, bindings, common, cells, names };
};

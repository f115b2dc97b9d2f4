import type { AnyNode } from "acorn";
import { lintForm, testedPartOf } from "./lint-form.ts";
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

function constantNamesOf({ statements }: ParsedScript): string[] {
  return statements
    .flatMap((statement) =>
      statement.type === "VariableDeclaration" && statement.kind === "const" ? statement.declarations : [],
    )
    .flatMap(({ id }) => (id.type === "Identifier" ? id.name : []));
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
    const ofNames = linter?.lint(script, new Set(topLevel)) ?? [];
    return { body: script.toFunctionBody(), findings: lint ? [...lintForm(script), ...ofNames] : [] };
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
    if (lint === "names") linter = new Linter(definition, names, [...given, ...constantNamesOf(script)]);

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

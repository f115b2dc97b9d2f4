import { type DefinitionSource, FileError, readText } from "@actiontable/engine/files";
import { type Compilation, compileDefinition, PluginRegistry } from "@actiontable/evaluator/compile";
import { ActionTableError, type Diagnostic, finding, findUnknownChildren } from "@actiontable/schema";
import { childrenBeside } from "../children.ts";
import { describeFindings } from "../findings.ts";
import { loadHostModule, readSource } from "../inputs.ts";
import { count, paint, printJson } from "../terminal.ts";

export interface CheckOptions {
  encoding?: string;
  json?: boolean;
  strict?: boolean;
  plugins?: string;
  commonScript?: string;
  scriptLanguage?: "javascript" | "vbscript";
}

/** A bare table can be given the settings that it has no place for. */
async function withScriptOptions(
  source: DefinitionSource,
  { commonScript: file, scriptLanguage, encoding }: CheckOptions,
): Promise<DefinitionSource> {
  const language = scriptLanguage ?? (/\.vbs$/i.test(file ?? "") ? "vbscript" : undefined);
  const definition = {
    ...source.definition,
    ...(language && { scriptLanguage: language }),
    ...(file && { commonScript: await readText(file, encoding) }),
  };
  return { ...source, definition, commonScriptFile: file ?? source.commonScriptFile };
}

const isScriptError = ({ code }: Diagnostic): boolean => code === "SCRIPT_ERROR";

async function languageHint(
  { definition }: DefinitionSource,
  diagnostics: readonly Diagnostic[],
): Promise<Diagnostic[]> {
  if (definition.scriptLanguage || !diagnostics.some(isScriptError)) return [];
  if ((await compileDefinition({ ...definition, scriptLanguage: "vbscript" })).diagnostics.some(isScriptError))
    return [];
  const message =
    'The scripts are not JavaScript, but they compile as VBScript. Check them with --script-language vbscript, and set "scriptLanguage": "vbscript" in the definition.';
  return [finding("warning", "LOOKS_LIKE_VBSCRIPT", null, null, message)];
}

/** The sandbox starts only for a common script that has something to run. */
async function probed(compilation: Compilation): Promise<Compilation> {
  if (!compilation.compiled?.hasTopLevel) return compilation;
  const evaluator = (await import("@actiontable/evaluator")).createEvaluator();
  return evaluator.probe(compilation).finally(() => evaluator.close());
}

async function examine(
  path: string,
  options: CheckOptions,
): Promise<{ source: DefinitionSource | string; diagnostics: readonly Diagnostic[] }> {
  const { plugins } = await loadHostModule(options.plugins);
  try {
    const source = await withScriptOptions(await readSource(path, options), options);
    // A bare table cannot say what its common script declares, or which plugins it will have.
    const registry = plugins || !source.isBareTable ? new PluginRegistry(plugins) : undefined;
    const checks = source.isBareTable && !options.commonScript ? "table" : "all";
    const { diagnostics, children = [] } = await probed(
      await compileDefinition(source.definition, { registry, allowPlugins: true, checks }),
    );
    const hint = source.isBareTable ? await languageHint(source, diagnostics) : [];
    const others = children.length > 0 ? [...(await childrenBeside(source.file)), source] : [];
    const starters = new Map(others.map(({ definition: { name, startedBy = [] } }) => [name, startedBy]));
    const unknown = findUnknownChildren(source.definition.name, children, starters);
    return { source, diagnostics: [...source.warnings, ...diagnostics, ...unknown, ...hint] };
  } catch (error) {
    if (!(error instanceof ActionTableError) || error.code === "INVALID_SETUP") throw error;
    const source = error instanceof FileError ? error.file : path;
    return { source, diagnostics: error.diagnostics ?? [finding("error", error.code, null, null, error.message)] };
  }
}

export async function check(path: string, options: CheckOptions): Promise<boolean> {
  const { source, diagnostics } = await examine(path, options);
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const ok = (options.strict ? diagnostics.length : errors) === 0;
  if (options.json) printJson({ ok, diagnostics });
  else if (diagnostics.length > 0 || typeof source === "string") {
    console.log(
      `${describeFindings(diagnostics, source, process.stdout)}\n\n${count(errors, "error")}, ${count(diagnostics.length - errors, "warning")}`,
    );
  } else
    console.log(paint("green", `${source.file}: ${count(source.definition.actionTable.length, "row")}, no findings`));
  return ok;
}

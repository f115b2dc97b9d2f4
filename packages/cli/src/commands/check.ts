import { type DefinitionSource, FileError } from "@actiontable/engine/files";
import { compileProcess, PluginRegistry } from "@actiontable/evaluator/compile";
import { ActionTableError, type Diagnostic, finding } from "@actiontable/schema";
import { describeFindings } from "../findings.ts";
import { loadHostModule, readSource } from "../inputs.ts";
import { count, paint, printJson } from "../terminal.ts";

export interface CheckOptions {
  json?: boolean;
  strict?: boolean;
  plugins?: string;
}

async function examine(
  path: string,
  options: CheckOptions,
): Promise<{ source: DefinitionSource | string; diagnostics: readonly Diagnostic[] }> {
  const { plugins } = await loadHostModule(options.plugins);
  try {
    const source = await readSource(path);
    // A bare table cannot say what its common script declares, or which plugins it will have.
    const registry = plugins || !source.isBareTable ? new PluginRegistry(plugins) : undefined;
    const { diagnostics } = compileProcess(source.definition, {
      registry,
      allowPlugins: true,
      warnings: source.isBareTable ? "table" : "all",
    });
    return { source, diagnostics: [...source.warnings, ...diagnostics] };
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

import {
  analyze,
  byRow,
  checkDefinition,
  type Definition,
  type Diagnostic,
  finding,
  findUndeclared,
  hasErrors,
  invalidDefinition,
  Scripts,
  type Table,
} from "@actiontable/schema";
import { defineWdo, rulesOf, WdoError, type WdoRecord } from "@actiontable/wdo/values";
import { type AllowPlugins, PluginRegistry } from "../plugins/registry.ts";
import { translateJavaScript } from "./javascript.ts";
import { pluginUsesOf, CompiledDefinition } from "./compiled-definition.ts";
import { compileScripts } from "./program.ts";

// Checks and compiles a definition without running any of it, and so without the sandbox.

export { type AllowPlugins, PluginRegistry, CompiledDefinition };

export interface CompileOptions {
  /** The plugins that cells may name. Without it, ProgIDs are not checked. */
  registry?: PluginRegistry | undefined;
  /** Default: none. */
  allowPlugins?: AllowPlugins | undefined;
  /**
   * For a new definition: `table` adds the analysis of the table and what misleads in scripts, and `all` also looks
   * for unknown names. A stored version is compiled without either, so that a stricter check never keeps it from loading.
   */
  checks?: "table" | "all" | undefined;
  tenant?: string | null | undefined;
}

export interface Compilation {
  /** Missing if any finding is an error. */
  compiled: CompiledDefinition | undefined;
  diagnostics: Diagnostic[];
}

function* checkWdos({ wdos = {} }: Definition, isNew: boolean): Generator<Diagnostic> {
  for (const [name, declaration] of Object.entries(wdos)) {
    try {
      const initial = defineWdo(name, { ...declaration, list: false }).initial() as WdoRecord;
      for (const [attribute, { type, scale, constant }] of Object.entries(isNew ? declaration.attributes : {})) {
        if (type !== "MONEY" || constant === undefined || rulesOf(type, scale)?.accept(constant) !== undefined)
          continue;
        yield invalidDefinition(
          `The constant ${name}.${attribute} would be rounded to ${initial[attribute]}. Give it a larger scale, or the type DOUBLE.`,
        );
      }
    } catch (error) {
      if (!(error instanceof WdoError)) throw error;
      yield invalidDefinition(`The attribute ${error.message}`);
    }
  }
}

function* checkPlugins(table: Table, registry: PluginRegistry, allowed: AllowPlugins): Generator<Diagnostic> {
  for (const { row, column, progId } of pluginUsesOf(table)) {
    const problem = registry.problemWith(progId, column, allowed);
    if (problem) yield finding("error", problem.code, row, column, problem.message);
  }
}

export async function compileDefinition(
  input: unknown,
  { registry, allowPlugins = false, checks, tenant = null }: CompileOptions = {},
): Promise<Compilation> {
  const { definition, table, diagnostics: ofTable } = checkDefinition(input);
  if (!definition || !table) return { compiled: undefined, diagnostics: ofTable };
  const translate =
    definition.scriptLanguage === "vbscript" ? (await import("./vbscript.ts")).translateVbScript : translateJavaScript;
  const scripts = compileScripts(definition, table, translate, checks && (checks === "all" ? "names" : "form"));
  const read = checks && new Scripts(definition);
  const diagnostics = byRow([
    ...ofTable,
    ...checkWdos(definition, checks !== undefined),
    ...scripts.diagnostics,
    ...(registry ? checkPlugins(table, registry, allowPlugins) : []),
    // The analysis of a broken table would mostly report the consequences of its errors.
    ...(read && !hasErrors(ofTable) ? analyze(table, definition, read) : []),
    ...(read && checks === "all" ? findUndeclared(table, definition, read) : []),
  ]);
  return {
    compiled: hasErrors(diagnostics)
      ? undefined
      : new CompiledDefinition(definition, table, scripts, allowPlugins, tenant),
    diagnostics,
  };
}

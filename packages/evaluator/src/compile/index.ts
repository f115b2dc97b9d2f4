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
  namesGivenTo,
  type Placed,
  PROG_ID,
  quote,
  Scripts,
  type Table,
} from "@actiontable/schema";
import { defineWdo, rulesOf, WdoError, type WdoRecord } from "@actiontable/wdo/values";
import { type AllowPlugins, grantFor, PluginRegistry } from "../plugins/registry.ts";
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
  /** For a version that was stored with a state called `*`. */
  isStarAState?: boolean | undefined;
}

export interface Compilation {
  /** Missing if any finding is an error. */
  compiled: CompiledDefinition | undefined;
  diagnostics: Diagnostic[];
  /** With `checks`: the definitions that scripts start, for `findUnknownChildren`. */
  children?: [name: string, place: Placed[1]][] | undefined;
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

function* checkCalls(
  table: Table,
  read: Scripts,
  registry: PluginRegistry | undefined,
  allowed: AllowPlugins,
): Generator<Diagnostic> {
  for (const [progId, place] of namesGivenTo("call", table, read)) {
    const problem = PROG_ID.test(progId)
      ? registry?.problemWith(progId, "call", allowed)
      : { code: "PLUGIN_NOT_REGISTERED" as const, message: `${quote(progId)} is no ProgID. Write Program.Component.` };
    if (problem) yield { ...finding("error", problem.code, null, null, problem.message), ...place };
  }
}

/** A script may work out the ProgID that it calls, so a definition that calls keeps its whole grant. */
function grantOf(table: Table, read: Scripts, allowed: AllowPlugins): AllowPlugins {
  const mayCall = Iterator.from(read.everyReference(table.rows)).some(([{ member }]) => member === "call");
  return grantFor(mayCall ? "any" : pluginUsesOf(table).map(({ progId }) => progId), allowed);
}

export async function compileDefinition(
  input: unknown,
  { registry, allowPlugins = false, checks, tenant = null, isStarAState }: CompileOptions = {},
): Promise<Compilation> {
  const { definition, table, diagnostics: ofTable } = checkDefinition(input, isStarAState);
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
    ...(read ? checkCalls(table, read, registry, allowPlugins) : []),
    // The analysis of a broken table would mostly report the consequences of its errors.
    ...(read && !hasErrors(ofTable) ? analyze(table, definition, read) : []),
    ...(read && checks === "all" ? findUndeclared(table, definition, read) : []),
  ]);
  return {
    compiled: hasErrors(diagnostics)
      ? undefined
      : new CompiledDefinition(
          definition,
          table,
          scripts,
          read ? grantOf(table, read, allowPlugins) : allowPlugins,
          tenant,
        ),
    diagnostics,
    children: read && namesGivenTo("start", table, read),
  };
}

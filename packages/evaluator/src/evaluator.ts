import {
  ActionTableError,
  type Definition,
  definitionOfTable,
  errorFromFindings,
  hasErrors,
  parseOrThrow,
  type RowObject,
  toRows,
} from "@actiontable/schema";
import { LRUCache } from "lru-cache";
import { asCodedError } from "./coded-errors.ts";
import {
  type AllowPlugins,
  type Compilation,
  compileDefinition,
  PluginRegistry,
  type CompiledDefinition,
} from "./compile/index.ts";
import { type Limits, limitsSchema } from "./limits.ts";
import { declarationsOf, type PlainContext, plainInput, wholeRow } from "./plain-row.ts";
import type { Directory } from "./plugins/plugin-session.ts";
import type { Plugins } from "./plugins/plugin.ts";
import { probeCommonScript } from "./probe.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { checkNodeVersion, childMain } from "./installation.ts";
import type { JobResult } from "./sandbox/protocol.ts";
import { type Foreseen, restOf } from "./transition/foresight.ts";
import type { Intent, Outcome } from "./transition/outcome.ts";
import { type LogEntry, Transition, type TransitionHooks, type TransitionHost } from "./transition/transition.ts";
import type { Data, Message, TransitionInput } from "./transition/types.ts";

export interface EvaluatorOptions {
  plugins?: Plugins | undefined;
  directory?: Directory | undefined;
  limits?: Partial<Limits> | undefined;
  /** Gets what scripts pass to `console.log`, once their transition has ended. By default it goes to standard error. */
  log?: ((entry: LogEntry) => void) | undefined;
}

export interface RowContext extends PlainContext {
  commonScript?: string | undefined;
  scriptLanguage?: Definition["scriptLanguage"];
  /** Default: none. */
  allowPlugins?: AllowPlugins | undefined;
}

export interface RowResult {
  /** Whether the Condition was true, and the Action ran. */
  matched: boolean;
  /** The WDOs afterwards, in their JSON form. */
  data: Data;
  notes: string[];
  messages: Message[];
}

/** A stranger's text must not steer the terminal or forge a line of the log. */
export function describeLogEntry({ definition, instanceId, text }: LogEntry): string {
  return `[${definition} ${instanceId}] ${text.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1))}`;
}

/** Runs action tables. Its child processes start on demand, and end with `close` or with the host. */
export class Evaluator {
  readonly plugins: PluginRegistry;
  readonly limits: Limits;
  readonly #host: TransitionHost;
  readonly #rows = new LRUCache<string, Promise<CompiledDefinition>>({ max: 1000 });

  constructor({ plugins, directory, limits = {}, log }: EvaluatorOptions = {}) {
    checkNodeVersion(process.versions.node);
    childMain();
    this.plugins = new PluginRegistry(plugins);
    this.limits = parseOrThrow(limitsSchema, limits, "limits", "INVALID_SETUP");
    this.#host = {
      plugins: this.plugins,
      limits: this.limits,
      directory,
      log: log ?? ((entry) => console.error(describeLogEntry(entry))),
      sandbox: new Sandbox(this.limits),
    };
  }

  /** The process ids of the children that are running, for monitoring. */
  get childPids(): number[] {
    return this.#host.sandbox.pids;
  }

  /** Every finding. Besides compiling, it runs the common script's top level in the sandbox. */
  async check(
    definition: unknown,
    allowPlugins: AllowPlugins = false,
    tenant: string | null = null,
  ): Promise<Compilation> {
    return this.probe(
      await compileDefinition(definition, { registry: this.plugins, allowPlugins, checks: "all", tenant }),
    );
  }

  /** Adds what running the common script's top level finds. */
  async probe(compilation: Compilation): Promise<Compilation> {
    const { compiled, diagnostics } = compilation;
    const found = compiled?.hasTopLevel ? await probeCommonScript(this.#host, compiled) : undefined;
    if (!found) return compilation;
    return {
      ...compilation,
      compiled: hasErrors([found]) ? undefined : compiled,
      diagnostics: [found, ...diagnostics],
    };
  }

  /** As `check`, but it throws the errors. */
  async compile(definition: Definition, allowPlugins?: AllowPlugins): Promise<CompiledDefinition> {
    const { compiled, diagnostics } = await this.check(definition, allowPlugins);
    if (!compiled) throw errorFromFindings(diagnostics);
    return compiled;
  }

  /** `input.data` must fit the process's WDOs. With `resumeFrom`, the transition can only be aborted. */
  begin(
    compiled: CompiledDefinition,
    input: TransitionInput,
    hooks: TransitionHooks = {},
    resumeFrom?: Intent,
  ): Transition {
    return new Transition(this.#host, compiled, input, hooks, resumeFrom);
  }

  /**
   * Runs the scripts of events that are queued on one instance, in one crossing. `first` has the instance as it is now.
   * What it gives, for the first few events or all, is for their transitions' hooks.
   */
  async foresee(
    { program }: CompiledDefinition,
    first: TransitionInput,
    events: { input: TransitionInput; sent: Data | undefined }[],
  ): Promise<Foreseen[]> {
    const queued = events.map(({ input, sent }) => ({ input: restOf(input), seed: Math.random(), sent }));
    const crossing = await this.#host.sandbox.run(
      program,
      { program: program.id, input: first, seed: 0, queued },
      false,
    );
    const results = "result" in crossing ? (crossing.result as JobResult | null)?.queued : undefined;
    return queued.slice(0, Array.isArray(results) ? results.length : 0).map(({ input, seed }, at) => ({
      seed,
      rest: JSON.stringify(input),
      start: results?.[at]?.[0],
      result: results?.[at]?.[1],
    }));
  }

  /** Runs one row against plain data. If a cell fails, the row's compensation runs and the error is thrown. */
  async evaluateRow(row: RowObject, context: RowContext = {}): Promise<RowResult> {
    let input: TransitionInput;
    let outcome: Outcome;
    try {
      const compiled = await this.#processOf(row, context);
      input = plainInput(compiled.wdos, context, compiled.table.rows[0]?.state as string);
      outcome = (await this.begin(compiled, input).run()) as Outcome;
    } catch (error) {
      throw asCodedError(error);
    }
    const { failure, cause, data, notes, messages } = outcome;
    if (failure && failure.code !== "CDOWF_NO_CONDS_MATCHED") {
      throw new ActionTableError(failure.code, failure.message, { ...failure, cause });
    }
    return { matched: !failure, data: { ...input.data, ...data }, notes, messages };
  }

  close(): Promise<void> {
    return this.#host.sandbox.close();
  }

  #processOf(row: RowObject, context: RowContext): Promise<CompiledDefinition> {
    const { commonScript, scriptLanguage, allowPlugins = false } = context;
    const wdos = declarationsOf(context);
    const key = JSON.stringify([row, wdos, commonScript, scriptLanguage, allowPlugins]);
    // The promise is kept, so that callers who arrive together share one program, and so one isolate.
    const known = this.#rows.get(key) ?? this.#compileRow(row, { wdos, commonScript, scriptLanguage }, allowPlugins);
    this.#rows.set(key, known);
    return known;
  }

  async #compileRow(
    row: RowObject,
    settings: Partial<Definition>,
    allowPlugins: AllowPlugins,
  ): Promise<CompiledDefinition> {
    toRows([row]);
    const definition = { ...definitionOfTable("row", [wholeRow(row)]), ...settings };
    const { compiled, diagnostics } = await compileDefinition(definition, {
      registry: this.plugins,
      allowPlugins,
      checks: "table",
    });
    if (!compiled) throw errorFromFindings(diagnostics);
    return compiled;
  }
}

export function createEvaluator(options?: EvaluatorOptions): Evaluator {
  return new Evaluator(options);
}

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
import { type AllowPlugins, type Compilation, compileProcess, PluginRegistry, type Process } from "./compile/index.ts";
import { type Limits, limitsSchema } from "./limits.ts";
import { declarationsOf, type PlainContext, plainInput, wholeRow } from "./plain-row.ts";
import type { Directory, Plugins } from "./plugins/plugin.ts";
import { probeCommonScript } from "./probe.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { checkNodeVersion } from "./supported-node.ts";
import {
  type Intent,
  type LogEntry,
  type Outcome,
  Transition,
  type TransitionHooks,
  type TransitionHost,
} from "./transition/transition.ts";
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
  readonly #rows = new LRUCache<string, Promise<Process>>({ max: 1000 });

  constructor({ plugins, directory, limits = {}, log }: EvaluatorOptions = {}) {
    checkNodeVersion(process.versions.node);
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
  async check(definition: unknown, allowPlugins: AllowPlugins = false): Promise<Compilation> {
    return this.probe(await compileProcess(definition, { registry: this.plugins, allowPlugins, checks: "all" }));
  }

  /** Adds what running the common script's top level finds. */
  async probe({ process, diagnostics }: Compilation): Promise<Compilation> {
    const found = process?.hasTopLevel ? await probeCommonScript(this.#host, process) : undefined;
    if (!found) return { process, diagnostics };
    return { process: hasErrors([found]) ? undefined : process, diagnostics: [found, ...diagnostics] };
  }

  /** As `check`, but it throws the errors. */
  async compile(definition: Definition, allowPlugins?: AllowPlugins): Promise<Process> {
    const { process, diagnostics } = await this.check(definition, allowPlugins);
    if (!process) throw errorFromFindings(diagnostics);
    return process;
  }

  /** `input.data` must fit the process's WDOs. With `resumeFrom`, the transition can only be aborted. */
  begin(process: Process, input: TransitionInput, hooks: TransitionHooks = {}, resumeFrom?: Intent): Transition {
    return new Transition(this.#host, process, input, hooks, resumeFrom);
  }

  /** Runs one row against plain data. If a cell fails, the row's compensation runs and the error is thrown. */
  async evaluateRow(row: RowObject, context: RowContext = {}): Promise<RowResult> {
    let input: TransitionInput;
    let outcome: Outcome;
    try {
      const process = await this.#processOf(row, context);
      input = plainInput(process.wdos, context, process.table.rules[0]?.state as string);
      outcome = await this.begin(process, input).run();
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

  #processOf(row: RowObject, context: RowContext): Promise<Process> {
    const { commonScript, scriptLanguage, allowPlugins = false } = context;
    const wdos = declarationsOf(context);
    const key = JSON.stringify([row, wdos, commonScript, scriptLanguage, allowPlugins]);
    // The promise is kept, so that callers who arrive together share one program, and so one isolate.
    const known = this.#rows.get(key) ?? this.#compileRow(row, { wdos, commonScript, scriptLanguage }, allowPlugins);
    this.#rows.set(key, known);
    return known;
  }

  async #compileRow(row: RowObject, settings: Partial<Definition>, allowPlugins: AllowPlugins): Promise<Process> {
    toRows([row]);
    const definition = { ...definitionOfTable("row", [wholeRow(row)]), ...settings };
    const { process, diagnostics } = await compileProcess(definition, {
      registry: this.plugins,
      allowPlugins,
      checks: "table",
    });
    if (!process) throw errorFromFindings(diagnostics);
    return process;
  }
}

export function createEvaluator(options?: EvaluatorOptions): Evaluator {
  return new Evaluator(options);
}

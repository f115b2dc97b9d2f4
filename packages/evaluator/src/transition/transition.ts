import { randomUUID } from "node:crypto";
import { describePlace, type Failure, type Rule } from "@actiontable/schema/model";
import { sameValue } from "@actiontable/wdo/values";
import type { Process } from "../compile/process.ts";
import { PluginSession } from "../plugins/plugin-session.ts";
import { PLUGIN_METHODS, type PluginRegistry } from "../plugins/registry.ts";
import { TimeLimitError, withTimeLimit } from "../plugins/time-limit.ts";
import { Draft } from "./draft.ts";
import { type ScriptHost, ScriptRunner } from "./script-runner.ts";
import type { Access, Answer, Data, Effects, Message, TransitionInput } from "./types.ts";
import { type Compensation, type Progress, type Step, type Steps, type TriedRow, Walk } from "./walk.ts";

export interface LogEntry {
  definition: string;
  instanceId: string;
  text: string;
}

export interface TransitionHost extends ScriptHost {
  plugins: PluginRegistry;
  log(entry: LogEntry): void;
}

/** What another process needs to compensate a transition that this one did not finish. Plain data. */
export interface Intent extends Progress {
  /** Part of each plugin call's idempotency key. */
  attempt: string;
  effects: Effects;
}

export interface TransitionHooks {
  /**
   * Called before each plugin action or compensation. If the first call throws, so does the run, and nothing has
   * happened. If a later one throws, the transition aborts.
   */
  beforePluginEffect?(intent: Intent): Promise<void>;
  /** Gives the WDOs that `input.deferred` names. */
  loadDeferred?(): Promise<Data>;
  /** Makes each call of a plugin. */
  callPlugin?(call: () => unknown, signal: AbortSignal): unknown;
  /** Gets the failure of a compensation that ran again after the transition had ended. */
  onLateFailure?(failure: Failure): void;
  /** The outcome is only looked at: plugin actions count as done without running, and nothing is logged. */
  isRehearsal?: boolean;
}

/** What a transition comes to. After a failure, it holds only the notes and what compensation sent. */
export interface Outcome {
  failure: Failure | undefined;
  /** What a plugin threw. */
  cause: unknown;
  /** The row that the event picked. */
  rule: Rule | undefined;
  /** The rows whose actions started, in that order. */
  rows: number[];
  /** The OnEnter row. */
  entry: Rule | undefined;
  tried: TriedRow[];
  /** Null if the instance is deleted. */
  state: string | null;
  completed: boolean;
  expiresAt: number | null;
  intervalMs: number;
  /** The WDOs that cells changed. */
  data: Data;
  /** Only if cells changed it. */
  access: Access | undefined;
  notes: string[];
  messages: Message[];
  compensations: Compensation[];
}

/** One transition: script cells go to the sandbox, plugin cells run here, and each sees what the others did. */
export class Transition {
  readonly #host: TransitionHost;
  readonly #process: Process;
  readonly #hooks: TransitionHooks;
  readonly #walk: Walk;
  readonly #scripts: ScriptRunner;
  #attempt: string | undefined;
  #hasTouchedWorld: boolean;
  #pluginController: AbortController | undefined;
  /** Properties that plugins set and that cannot be serialized. */
  #hostProperties: Map<string, unknown> | undefined;
  /** By row: the plugin actions that outlasted their time limit, and are still running. */
  #overdue: Map<number, Promise<unknown>> | undefined;
  #cause: unknown;
  #logged = 0;

  constructor(
    host: TransitionHost,
    process: Process,
    input: TransitionInput,
    hooks: TransitionHooks,
    resumeFrom?: Intent,
  ) {
    this.#host = host;
    this.#process = process;
    this.#hooks = hooks;
    this.#attempt = resumeFrom?.attempt;
    this.#hasTouchedWorld = resumeFrom !== undefined;
    this.#walk = new Walk(process.table, input, resumeFrom);
    this.#scripts = new ScriptRunner(host, process, { input, seed: Math.random(), resumeFrom }, () =>
      this.#loadDeferred(),
    );
  }

  /** Runs the cells, and their compensation if one fails. Only plugins have any effect outside the outcome. */
  async run(): Promise<Outcome> {
    await this.#follow(this.#walk.forward());
    if (this.#walk.failure) await this.#follow(this.#walk.compensate());
    return this.#outcome();
  }

  /** Compensates a transition that succeeded but could not be committed, or one that another process left. */
  async abort(failure: Failure): Promise<Outcome> {
    if (!this.#walk.failure) {
      this.#walk.failure = failure;
      this.#scripts.job.aborted = true;
      await this.#follow(this.#walk.compensate());
    }
    return this.#outcome();
  }

  /** Aborts the signal of the plugin that is running. */
  interrupt(reason: Error): void {
    this.#pluginController?.abort(reason);
  }

  async #follow(steps: Steps): Promise<void> {
    for (let next = steps.next(); !next.done;) {
      const step = next.value;
      const cell = step.rule[step.column];
      if (cell?.kind === "plugin") next = steps.next(await this.#runPlugin(step, cell.progId));
      else {
        const answer = this.#scripts.takeKnown() ?? (await this.#scripts.cross(step));
        next = steps.next(typeof answer === "boolean" ? answer : this.#explain(answer, step));
      }
    }
  }

  #explain(failure: Failure, { rule: { row }, column }: Step): Failure {
    const cause = this.#scripts.causeOf(failure);
    if (cause === undefined) return this.#process.explain({ ...failure, row, column });
    if (column !== "CompensatingAction") this.#cause = cause;
    const message = `${failure.message}: ${(cause as Error).message ?? cause}`.slice(0, 2000);
    return this.#process.explain({ ...failure, message, row, column });
  }

  async #runPlugin(step: Step, progId: string): Promise<Answer> {
    if (this.#hooks.isRehearsal && step.column !== "Condition") {
      this.#scripts.settleNext(true, this.#scripts.effects);
      return true;
    }
    const problem = this.#host.plugins.problemWith(progId, step.column, this.#process.allowPlugins);
    this.#attempt ??= randomUUID();
    await this.#loadDeferred();
    const refusal: Failure | undefined = problem
      ? { code: "PLUGIN_ERROR", message: problem.message }
      : await this.#announce(step, this.#attempt);
    if (refusal) {
      this.#scripts.settleNext(refusal, this.#scripts.effects);
      return refusal;
    }

    const { effects } = this.#scripts;
    const overdue = step.column === "CompensatingAction" ? this.#overdue?.get(step.rule.row) : undefined;
    const { answer, draft } = await this.#callPlugin(step, progId, effects);
    // The action may land after this compensation, so it is undone once more when it ends.
    void overdue?.then(async () => {
      const again = await this.#callPlugin(step, progId, effects);
      if (typeof again.answer === "object") this.#hooks.onLateFailure?.({ ...again.answer, row: step.rule.row });
    });
    this.#hostProperties = new Map();
    this.#scripts.settleNext(answer, draft.end(true, this.#hostProperties));
    return answer;
  }

  async #callPlugin(step: Step, progId: string, effects: Effects): Promise<{ answer: Answer; draft: Draft }> {
    const { limits, directory, plugins } = this.#host;
    // A draft of its own, so that a plugin that outlives its call can reach nothing that still counts.
    const draft = new Draft(this.#process.wdos, this.#scripts.job.input, limits);
    draft.begin(step);
    draft.restore(effects);
    for (const [name, value] of this.#hostProperties ?? []) draft.properties.values[name] ??= value;
    const controller = (this.#pluginController = new AbortController());
    const idempotencyKey = `${this.#attempt}-${step.rule.row}`;
    const session = new PluginSession(draft, { signal: controller.signal, idempotencyKey, directory });
    const call = (): unknown => plugins.resolve(progId)?.plugin[PLUGIN_METHODS[step.column]]?.(session);
    let running: unknown;
    const start = (): unknown => (running = (this.#hooks.callPlugin ?? ((work) => work()))(call, controller.signal));
    try {
      return { answer: draft.finish(await withTimeLimit("The plugin", limits.pluginTimeMs, start, controller)), draft };
    } catch (thrown) {
      if (step.column === "Action" && thrown instanceof TimeLimitError) this.#watchOverdue(step.rule.row, running);
      const answer = draft.fail("PLUGIN_ERROR", thrown);
      if (answer.code === "PLUGIN_ERROR") answer.message = `${progId}: ${answer.message}`;
      if (answer.code === "PLUGIN_ERROR" && step.column !== "CompensatingAction") this.#cause = thrown;
      return { answer, draft };
    }
  }

  #watchOverdue(row: number, action: unknown): void {
    const overdue = (this.#overdue ??= new Map());
    overdue.set(
      row,
      Promise.allSettled([action]).then(() => overdue.delete(row)),
    );
  }

  async #announce({ column }: Step, attempt: string): Promise<Failure | undefined> {
    if (column === "Condition" || (column === "CompensatingAction" && this.#hasTouchedWorld)) return undefined;
    try {
      await this.#hooks.beforePluginEffect?.({ ...this.#walk.progress, attempt, effects: this.#scripts.effects });
    } catch (error) {
      // Compensation has to run even when its intent cannot be recorded.
      if (this.#scripts.job.aborted) return undefined;
      if (!this.#hasTouchedWorld) throw error;
      const { code = "STORE_ERROR", message } = error as Failure;
      return { code, message };
    }
    this.#hasTouchedWorld = true;
    return undefined;
  }

  async #loadDeferred(): Promise<void> {
    const { job } = this.#scripts;
    if (!job.input.deferred) return;
    job.input = {
      ...job.input,
      data: { ...(await this.#hooks.loadDeferred?.()), ...job.input.data },
      deferred: undefined,
    };
  }

  #outcome(): Outcome {
    const { rule, entry, tried, started, compensations, failure } = this.#walk;
    const { effects, job } = this.#scripts;
    for (const text of (!this.#hooks.isRehearsal && effects.logs?.slice(this.#logged)) || []) {
      this.#host.log({ definition: this.#process.definition.name, instanceId: job.input.instanceId, text });
      this.#logged++;
    }
    const kept = failure ? {} : effects;
    const data: Data = {};
    for (const name in kept.data) {
      const value = kept.data[name];
      if (value && !sameValue(value, job.input.data[name])) data[name] = value;
    }
    const state = failure ? job.input.state : kept.deleted ? null : rule?.newState || null;
    const intervalMs = failure || state === null ? 0 : (entry?.intervalMs ?? 0);
    return {
      failure: failure && { ...failure, message: describePlace(failure) + failure.message },
      cause: this.#cause,
      rule,
      entry,
      rows: started.map(({ row }) => row),
      tried,
      state,
      completed: !failure && state !== null && Boolean(rule?.endsProcess || entry?.endsProcess),
      expiresAt:
        state !== null && kept.expiresAt !== undefined
          ? kept.expiresAt
          : intervalMs
            ? job.input.now + intervalMs
            : null,
      intervalMs,
      data,
      access: kept.access,
      notes: effects.notes ?? [],
      messages: (failure ? effects.compensationMessages : effects.messages) ?? [],
      compensations,
    };
  }
}

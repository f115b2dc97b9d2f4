import { randomUUID } from "node:crypto";
import { describePlace, type Failure, type Rule } from "@actiontable/schema/model";
import { sameValue } from "@actiontable/wdo/values";
import type { Process } from "../compile/process.ts";
import { PluginSession } from "../plugins/plugin-session.ts";
import { PLUGIN_METHODS, type PluginRegistry } from "../plugins/registry.ts";
import { withTimeLimit } from "../plugins/time-limit.ts";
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
        const place = { row: step.rule.row, column: step.column };
        next = steps.next(typeof answer === "boolean" ? answer : this.#process.explain({ ...answer, ...place }));
      }
    }
  }

  async #runPlugin(step: Step, progId: string): Promise<Answer> {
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

    const { limits, directory, plugins } = this.#host;
    // A draft of its own, so that a plugin that outlives its call can reach nothing that still counts.
    const draft = new Draft(this.#process.wdos, this.#scripts.job.input, limits);
    draft.begin(step);
    draft.restore(this.#scripts.effects);
    for (const [name, value] of this.#hostProperties ?? []) draft.properties.values[name] ??= value;
    const controller = (this.#pluginController = new AbortController());
    const idempotencyKey = `${this.#attempt}-${step.rule.row}`;
    const session = new PluginSession(draft, { signal: controller.signal, idempotencyKey, directory });
    const call = (): unknown => plugins.resolve(progId)?.plugin[PLUGIN_METHODS[step.column]]?.(session);
    let answer: Answer;
    try {
      answer = draft.finish(await withTimeLimit("The plugin", limits.pluginTimeMs, call, controller));
    } catch (thrown) {
      answer = draft.fail("PLUGIN_ERROR", thrown);
      if (answer.code === "PLUGIN_ERROR") answer.message = `${progId}: ${answer.message}`;
      if (answer.code === "PLUGIN_ERROR" && step.column !== "CompensatingAction") this.#cause = thrown;
    }
    this.#hostProperties = new Map();
    this.#scripts.settleNext(answer, draft.end(true, this.#hostProperties));
    return answer;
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
    for (const text of effects.logs?.slice(this.#logged) ?? []) {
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

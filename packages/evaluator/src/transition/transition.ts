import { randomUUID } from "node:crypto";
import { describePlace, type Failure } from "@actiontable/schema/model";
import { sameValue } from "@actiontable/wdo/values";
import type { CompiledDefinition } from "../compile/compiled-definition.ts";
import { fits, type Foreseen } from "./foresight.ts";
import type { Intent, Outcome, Unfinished } from "./outcome.ts";
import { editsBetween, withEdits } from "./edits.ts";
import type { Playback, Recording } from "./playback.ts";
import { type CallPlugin, type PluginAnswer, type PluginHost, PluginRunner } from "./plugin-runner.ts";
import { type InputNeed, ScriptRunner } from "./script-runner.ts";
import type { Answer, Data, Errand, ErrandResult, TransitionInput } from "./types.ts";
import { type CellCall, type CellCalls, Walk } from "./walk.ts";

export interface LogEntry {
  definition: string;
  instanceId: string;
  text: string;
}

export interface TransitionHost extends PluginHost {
  log(entry: LogEntry): void;
}

/** What surrounds a transition's plugins. */
export interface PluginGuard {
  /** Before each plugin action. Once one has run, it can no longer say no; if it throws, the transition aborts. */
  beforePluginEffect(intent: Intent): Promise<boolean>;
  callPlugin?: CallPlugin;
}

/** A transition's ties to what runs it. Where a hook says no, the transition is abandoned, and nothing has happened. */
export interface TransitionHooks {
  guard?: PluginGuard | undefined;
  /** Gives the WDOs that `input.large` names. */
  loadLarge?(): Promise<Data | undefined>;
  /** Gives `input.waiting.earlierResults`. */
  loadResults?(): Promise<ErrandResult[] | undefined>;
  /** The outcome is only looked at: plugin actions count as done without running, and nothing is logged. */
  isRehearsal?: boolean | undefined;
  foreseen?: Foreseen | undefined;
  /** For `Math.random`. */
  seed?: number | undefined;
  /** No plugin runs, and the directory is not asked. An answer that it lacks is an `UnrecordedError`. */
  playback?: Playback | undefined;
}

const ABANDONED = Symbol("abandoned");

const describeErrand = ({ name, input }: Errand): string => `${name} ${input}`;

/** One transition: script cells go to the sandbox, plugin cells run here, and each sees what the others did. */
export class Transition {
  readonly #host: TransitionHost;
  readonly #compiled: CompiledDefinition;
  readonly #hooks: TransitionHooks;
  readonly #walk: Walk;
  readonly #scripts: ScriptRunner;
  #plugins: PluginRunner | undefined;
  #hasTouchedWorld: boolean;
  #answered: Recording["plugins"];
  #refusedCall: Recording["refusedCall"];
  /** By row: the end of an action that was still running when its compensation began. */
  #landings: Map<number, Promise<unknown>> | undefined;
  #cause: unknown;
  #logged = 0;

  constructor(
    host: TransitionHost,
    compiled: CompiledDefinition,
    input: TransitionInput,
    hooks: TransitionHooks,
    resumeFrom?: Intent,
  ) {
    const foreseen = hooks.foreseen && fits(hooks.foreseen, input) ? hooks.foreseen : undefined;
    this.#host = host;
    this.#compiled = compiled;
    this.#hooks = hooks;
    this.#plugins = resumeFrom && this.#pluginRunner(resumeFrom.attempt);
    this.#hasTouchedWorld = resumeFrom !== undefined;
    this.#walk = new Walk(compiled.table, input, resumeFrom);
    const { playback } = hooks;
    const seed = foreseen?.seed ?? playback?.recording.seed ?? hooks.seed ?? Math.random();
    const job = {
      program: compiled.program.id,
      input,
      seed,
      resumeFrom,
      userProperties: playback?.recording.directory,
    };
    this.#scripts = new ScriptRunner(host, compiled, job, (need) => this.#addToInput(need));
    this.#scripts.foreseen = foreseen;
    this.#scripts.isPlayedBack = playback !== undefined;
  }

  /** Runs the cells, and their compensation if one fails. Only plugins have any effect outside the outcome. */
  run(): Promise<Outcome | undefined> {
    return this.#follow(this.#walk.forward(), true);
  }

  /** Compensates a transition that succeeded but could not be committed, or one that is resumed. */
  async abort(failure: Failure): Promise<Outcome | undefined> {
    if (this.#walk.failure) return this.#outcome();
    this.#walk.failure = failure;
    this.#scripts.job.aborted = true;
    return this.#follow(this.#walk.compensate(), false);
  }

  interrupt(reason: Error): void {
    this.#plugins?.interrupt(reason);
  }

  async #follow(cellCalls: CellCalls, isForward: boolean): Promise<Outcome | undefined> {
    try {
      for (let next = cellCalls.next(); !next.done;) {
        const cellCall = next.value;
        const cell = cellCall.row[cellCall.column];
        if (cell?.kind === "plugin") next = cellCalls.next(await this.#runPlugin(cellCall, cell.progId));
        else {
          const answer = this.#scripts.takeKnown() ?? (await this.#scripts.cross(cellCall));
          next = cellCalls.next(typeof answer === "boolean" ? answer : this.#explain(answer, cellCall));
        }
      }
    } catch (error) {
      if (error === ABANDONED) return undefined;
      throw error;
    }
    if (!isForward) return this.#outcome();
    if (this.#walk.failure) return this.#follow(this.#walk.compensate(), false);
    this.#refusedCall = this.#scripts.effects.errands && this.#refusalOfCalls(this.#scripts.effects.errands);
    return this.#refusedCall ? this.abort(this.#refusedCall.failure) : this.#outcome();
  }

  /** What a plugin calls is the host's own choice. A ProgID that a script writes out was checked when it was deployed. */
  #refusalOfCalls(errands: readonly Errand[]): Recording["refusedCall"] {
    const recorded = this.#hooks.playback?.recording;
    if (recorded)
      return errands.some(({ name }) => name === recorded.refusedCall?.name) ? recorded.refusedCall : undefined;
    const { plugins } = this.#host;
    const ofPlugins = (this.#answered ?? []).flatMap(({ edits }) => edits.errands ?? []).map(describeErrand);
    for (const errand of errands.filter(({ kind }) => kind === "call")) {
      const { name, row } = errand;
      const at = ofPlugins.length > 0 ? ofPlugins.indexOf(describeErrand(errand)) : -1;
      if (at >= 0) ofPlugins.splice(at, 1);
      const problem = plugins.problemWith(name, "call", at >= 0 || this.#compiled.allowPlugins);
      const isElsewhere = problem?.code === "PLUGIN_NOT_REGISTERED" && this.#compiled.calledByName.has(name);
      if (problem && !isElsewhere) return { name, failure: { ...problem, row, column: "Action" } };
    }
    return undefined;
  }

  #pluginRunner(attempt: string): PluginRunner {
    const { guard } = this.#hooks;
    return new PluginRunner(this.#host, this.#compiled, attempt, guard?.callPlugin?.bind(guard));
  }

  #explain(failure: Failure, { row: { number: row }, column }: CellCall): Failure {
    const cause = this.#scripts.causeOf(failure);
    if (cause === undefined) return this.#compiled.explain({ ...failure, row, column });
    if (column !== "CompensatingAction") this.#cause = cause;
    const message = `${failure.message}: ${(cause as Error).message ?? cause}`.slice(0, 2000);
    return this.#compiled.explain({ ...failure, message, row, column });
  }

  async #runPlugin(cellCall: CellCall, progId: string): Promise<Answer> {
    const { row, column, stateTo } = cellCall;
    const scripts = this.#scripts;
    const recorded = this.#hooks.playback?.answerOf(cellCall, progId, this.#compiled.wdos);
    if (recorded) {
      scripts.settleNext(recorded.answer, withEdits(scripts.job.input.data, scripts.effects, recorded.edits));
      return recorded.answer;
    }
    const plugins = (this.#plugins ??= this.#pluginRunner(randomUUID()));
    const inItsPlace =
      this.#hooks.isRehearsal && column !== "Condition" ? true : await this.#refusalOf(cellCall, progId);
    const landing = column === "CompensatingAction" && plugins.overdue.get(row.number);
    if (landing) (this.#landings ??= new Map()).set(row.number, landing);
    const { answer, effects, thrown, constants }: PluginAnswer = inItsPlace
      ? { answer: inItsPlace, effects: scripts.effects }
      : await plugins.call(cellCall, progId, scripts.job.input, scripts.effects);
    if (column !== "CompensatingAction") this.#cause ??= thrown;
    const edits = editsBetween(scripts.job.input.data, scripts.effects, effects);
    (this.#answered ??= []).push({ column, progId, stateTo, answer, edits, constants });
    scripts.settleNext(answer, effects);
    return answer;
  }

  /** Prepares for a plugin's call. Gives the failure that keeps it from being made, if there is one. */
  async #refusalOf({ column, entry }: CellCall, progId: string): Promise<Failure | undefined> {
    const problem = this.#host.plugins.problemWith(progId, column, this.#compiled.allowPlugins);
    if (problem) return { code: "PLUGIN_ERROR", message: problem.message };
    await this.#addToInput({ kind: "data" });
    await this.#addToInput({ kind: "results" });
    if (entry?.businessDays) await this.#addToInput({ kind: "calendar", businessDays: entry.businessDays });
    if (column === "Condition" || (column === "CompensatingAction" && this.#hasTouchedWorld)) return undefined;
    try {
      if ((await this.#hooks.guard?.beforePluginEffect(this.#intent())) === false) throw ABANDONED;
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

  #intent(): Intent {
    return { ...this.#walk.progress, attempt: this.#plugins?.attempt ?? randomUUID(), effects: this.#scripts.effects };
  }

  async #addToInput(need: InputNeed): Promise<void> {
    const { job } = this.#scripts;
    const { input } = job;
    if (need.kind === "calendar") {
      const { businessDays } = need;
      const end = this.#compiled.calendar.after(input.now, { intervalMs: 0, businessDays });
      job.input = { ...input, businessDayEnds: { ...input.businessDayEnds, [businessDays]: end } };
    } else if (need.kind === "data" && input.large) {
      const large = await this.#hooks.loadLarge?.();
      if (!large) throw ABANDONED;
      job.input = { ...input, data: { ...large, ...input.data }, large: undefined };
    } else if (need.kind === "results" && input.waiting?.earlierResults === null) {
      if ((input.waiting.resultsLength ?? 0) > this.#host.limits.dataLength) return;
      const earlierResults = await this.#hooks.loadResults?.();
      if (!earlierResults) throw ABANDONED;
      job.input = { ...input, waiting: { ...input.waiting, earlierResults } };
    }
  }

  /** The compensations that failed, or that an action may yet outlive. What they noted and sent is done with. */
  #unfinished(): Unfinished[] {
    return this.#walk.compensations.flatMap(({ row, failure }) => {
      const landing = this.#landings?.get(row);
      if (!failure && !landing) return [];
      const { data, properties, expiresAt, access } = this.#scripts.effects;
      const intent = { ...this.#intent(), started: [row], effects: { data, properties, expiresAt, access } };
      return { failure, landing, input: this.#scripts.job.input, intent };
    });
  }

  #outcome(): Outcome {
    const { row, entry, tried, started, compensations, failure } = this.#walk;
    const { effects, job } = this.#scripts;
    for (const text of (!this.#hooks.isRehearsal && effects.logs?.slice(this.#logged)) || []) {
      this.#host.log({ definition: this.#compiled.definition.name, instanceId: job.input.instanceId, text });
      this.#logged++;
    }
    const kept = failure ? {} : effects;
    const data: Data = {};
    for (const name in kept.data) {
      const value = kept.data[name];
      if (value && !sameValue(value, job.input.data[name])) data[name] = value;
    }
    const { placedIn } = job.input;
    const stays = this.#walk.stays && !failure && !kept.deleted;
    const state = failure || stays ? job.input.state : kept.deleted ? null : (placedIn ?? (row?.newState || null));
    const endsProcess = placedIn ? this.#compiled.table.endStates().has(placedIn) : row?.endsProcess;
    const isTimed = !failure && state !== null && entry !== undefined && entry.intervalMs > 0;
    const byTable = isTimed ? this.#compiled.calendar.after(job.input.now, entry) : stays ? undefined : null;
    return {
      failure: failure && { ...failure, message: describePlace(failure) + failure.message },
      cause: this.#cause,
      row,
      entry,
      rows: started.map(({ number }) => number),
      tried,
      state,
      completed:
        !failure && state !== null && Boolean(endsProcess || entry?.endsProcess || (stays && job.input.isCompleted)),
      stays,
      expiresAt: state !== null && kept.expiresAt !== undefined ? kept.expiresAt : byTable,
      timers: kept.timers,
      question: kept.question,
      errands: kept.errands,
      data,
      access: kept.access,
      notes: effects.notes ?? [],
      messages: (failure ? effects.compensationMessages : effects.messages) ?? [],
      compensations,
      unfinished: this.#unfinished(),
      recording: {
        seed: job.seed,
        directory: job.userProperties,
        plugins: this.#answered,
        refusedCall: this.#refusedCall,
        wasKilled: this.#scripts.wasKilled || undefined,
      },
    };
  }
}

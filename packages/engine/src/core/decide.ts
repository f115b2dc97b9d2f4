import type {
  Data,
  ErrandResult,
  Intent,
  Outcome,
  Playback,
  Transition,
  TransitionHooks,
} from "@actiontable/evaluator";
import type { Failure } from "@actiontable/schema";
import type { Context } from "../context.ts";
import type { AcceptedEvent } from "../store/records.ts";
import { waysToTry } from "./actors.ts";
import type { EventInputs } from "./amendment.ts";
import { amend, type Decision } from "./decision.ts";
import { inputFor } from "./input.ts";
import { amendmentFor } from "./outcome-amendment.ts";
import type { Snapshot } from "./snapshot.ts";

/** All that deciding may ask of the world. Callers, timers and dry runs differ in this, and in what they do with the result. */
export interface World extends Omit<TransitionHooks, "loadLarge" | "loadResults" | "playback"> {
  context: Pick<Context, "evaluator" | "settings" | "now">;
  /** Loads the snapshot's other WDOs. Undefined if they have been written since. */
  complete(snapshot: Snapshot): Promise<Snapshot | undefined>;
  /** The results since its state was entered. Undefined if it has left that state since. */
  resultsOf(snapshot: Snapshot): Promise<ErrandResult[] | undefined>;
  /** Choose the rows, and run no action. */
  isDryRun?: boolean;
  /** For an event from the history, as it is tried in this name. */
  playbackFor?(actingFor: string | undefined): Playback;
}

export interface Verdict {
  decision: Decision;
  /** Of an event that was refused before the table, it has only the failure. */
  outcome: Partial<Outcome>;
}

/** No action has run, so the event can be tried in another name. */
function foundNoWay({ failure, row }: Outcome): boolean {
  return !row && (failure?.code === "ACCESS_DENIED" || failure?.code === "CDOWF_NO_CONDS_MATCHED");
}

/**
 * Decides one event on one snapshot. It stores nothing, and but for plugins it has no effect. Each method gives
 * undefined if the world has moved on meanwhile: nothing has happened then, and the event can start again.
 */
export class Decider {
  /** In the name that is being tried, and with its vote counted. */
  event: AcceptedEvent;
  readonly #world: World;
  #snapshot: Snapshot;
  #transition: Transition | undefined;
  #tries: EventInputs["otherTries"];

  constructor(world: World, snapshot: Snapshot, event: AcceptedEvent) {
    this.#world = world;
    this.#snapshot = snapshot;
    this.event = event;
  }

  decide(): Verdict | Promise<Verdict | undefined> {
    const ways = waysToTry(this.#snapshot, this.event);
    if (!Array.isArray(ways)) return this.#verdictOf({ failure: ways });
    this.event = ways[0] as AcceptedEvent;
    const running = ways.length === 1 ? this.#begin().run() : this.#tryEach(ways);
    return running.then((outcome) => outcome && this.#conclude(outcome));
  }

  /** If no way leads anywhere, a denial says more than a table without a row. */
  async #tryEach(ways: AcceptedEvent[]): Promise<Outcome | undefined> {
    let refused: [AcceptedEvent, Outcome] | undefined;
    for (const way of ways) {
      this.event = way;
      const outcome = await this.#begin().run();
      if (!outcome || !foundNoWay(outcome)) return outcome;
      (this.#tries ??= []).push([way.actingFor ?? "", outcome.recording]);
      if (!refused || (refused[1].failure?.code !== "ACCESS_DENIED" && outcome.failure?.code === "ACCESS_DENIED"))
        refused = [way, outcome];
    }
    this.event = refused?.[0] ?? this.event;
    return refused?.[1];
  }

  /** A child's result is made of its data, which may have to be loaded first. */
  #conclude(outcome: Outcome): Verdict | Promise<Verdict | undefined> {
    const { record, unloaded } = this.#snapshot;
    if (!outcome.completed || !record.details.parent || unloaded.length === 0) return this.#verdictOf(outcome);
    return this.#loadLarge().then((data) => data && this.#verdictOf(outcome));
  }

  /** Fails the event without running a cell. */
  refuse(failure: Failure): Verdict {
    return this.#verdictOf({ failure }, true);
  }

  /** Compensates what `decide` did, or with `resumeFrom`, what another process left. */
  async abort(failure: Failure, resumeFrom?: Intent): Promise<Verdict | undefined> {
    const outcome = await (resumeFrom ? this.#begin(resumeFrom) : this.#transition)?.abort(failure);
    return outcome && this.#verdictOf(outcome, true);
  }

  /** Aborts the signal of the plugin that is running. */
  interrupt(reason: Error): void {
    this.#transition?.interrupt(reason);
  }

  async #loadLarge(): Promise<Data | undefined> {
    const completed = await this.#world.complete(this.#snapshot);
    return completed && (this.#snapshot = completed).data;
  }

  #begin(resumeFrom?: Intent): Transition {
    const { context, isDryRun, isRehearsal, foreseen, guard, seed } = this.#world;
    const input = inputFor(this.#snapshot, this.event);
    if (isDryRun) input.dryRun = true;
    const hooks = {
      isRehearsal,
      foreseen,
      guard,
      seed,
      playback: this.#world.playbackFor?.(this.event.actingFor),
      loadLarge: () => this.#loadLarge(),
      loadResults: () => this.#world.resultsOf(this.#snapshot),
    };
    return (this.#transition = context.evaluator.begin(this.#snapshot.compiled, input, hooks, resumeFrom));
  }

  #verdictOf(outcome: Partial<Outcome>, isRefused?: true): Verdict {
    const { settings, now } = this.#world.context;
    const at = outcome.failure ? now() : this.event.now;
    const amendment = amendmentFor(this.#snapshot, this.event, outcome, settings.retry, at);
    if (isRefused || this.#tries) {
      const otherTries = this.#tries?.filter(([name]) => name !== (this.event.actingFor ?? ""));
      amendment.inputs = { ...amendment.inputs, isRefused, otherTries };
    }
    return { decision: amend(this.#snapshot, amendment), outcome };
  }
}

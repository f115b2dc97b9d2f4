import type { Data, Intent, Outcome, Transition, TransitionHooks, TransitionInput } from "@actiontable/evaluator";
import type { Failure } from "@actiontable/schema";

import { actingUser, denialByAuthors } from "../access.ts";
import type { Context } from "../context.ts";
import type { AcceptedEvent, InstanceRecord } from "../store/records.ts";
import { amend, type Decision } from "./decision.ts";
import { amendmentFor } from "./outcome-amendment.ts";
import { isLarge, type Snapshot } from "./snapshot.ts";
import { withReply } from "./tracking.ts";

/** All that deciding may ask of the world. Callers, timers and dry runs differ in this, and in what they do with the result. */
export interface World extends Omit<TransitionHooks, "loadLarge"> {
  context: Pick<Context, "evaluator" | "settings" | "now">;
  /** Loads the snapshot's other WDOs. Undefined if they have been written since. */
  complete(snapshot: Snapshot): Promise<Snapshot | undefined>;
  /** Choose the rows, and run no action. */
  isDryRun?: boolean;
}

export interface Verdict {
  decision: Decision;
  /** Of an event that was refused before the table, it has only the failure. */
  outcome: Partial<Outcome>;
}

const CANCELLED: Failure = {
  code: "CDOWF_NO_CONDS_MATCHED",
  message: "The instance was cancelled, so no row applies. An operator can move it to take it up again.",
};

function denialOf(record: InstanceRecord, { event, user, move }: AcceptedEvent): Failure | undefined {
  if (move) return undefined;
  if (record.details.isCancelled && event !== "OnDelete") return CANCELLED;
  return user && (event === "OnChange" || event === "OnDelete") ? denialByAuthors(record, user) : undefined;
}

/** A large WDO is left out even where it is loaded, until a cell touches it. */
export function inputFor(
  snapshot: Snapshot,
  { event, now, user, command, changed, reply, move }: AcceptedEvent,
): TransitionInput {
  const { record, dataRecords, unloaded } = snapshot;
  const { access, tracking } = record.details;
  const data = { ...snapshot.data, ...changed };
  let large = unloaded.length > 0 ? unloaded.filter((name) => !(name in changed)) : undefined;
  for (const name in snapshot.data) if (!(name in changed) && isLarge(dataRecords.get(name))) (large ??= []).push(name);
  for (const name of large ?? []) delete data[name];
  let previous: Data | undefined;
  for (const name in record.state === null ? {} : changed) (previous ??= {})[name] = snapshot.data[name] ?? {};
  const tracked = reply ? withReply(tracking ?? [], reply, now) : tracking;
  return {
    event,
    state: record.state,
    now,
    instanceId: record.id,
    user: user ? actingUser(user, record.owner) : null,
    data,
    previous,
    command,
    enactingUser: record.owner,
    enactmentTime: record.createdAt,
    access,
    receivedMessage: reply,
    placedIn: move?.to,
    trackingTable: tracked?.map(({ recipient, subject, sentAt, reply: its }) => ({
      recipient,
      subject,
      sentAt,
      reply: its,
    })),
    large: large?.length ? large : undefined,
  };
}

/**
 * Decides one event on one snapshot. It stores nothing, and but for plugins it has no effect. Each method gives
 * undefined if the world has moved on meanwhile: nothing has happened then, and the event can start again.
 */
export class Decider {
  readonly #world: World;
  readonly #event: AcceptedEvent;
  #snapshot: Snapshot;
  #transition: Transition | undefined;

  constructor(world: World, snapshot: Snapshot, event: AcceptedEvent) {
    this.#world = world;
    this.#snapshot = snapshot;
    this.#event = event;
  }

  decide(): Verdict | Promise<Verdict | undefined> {
    const denial = denialOf(this.#snapshot.record, this.#event);
    return denial
      ? this.refuse(denial)
      : this.#begin()
          .run()
          .then((outcome) => outcome && this.#verdictOf(outcome));
  }

  /** Fails the event without running a cell. */
  refuse(failure: Failure): Verdict {
    return this.#verdictOf({ failure });
  }

  /** Compensates what `decide` did, or with `resumeFrom`, what another process left. */
  async abort(failure: Failure, resumeFrom?: Intent): Promise<Verdict | undefined> {
    const outcome = await (resumeFrom ? this.#begin(resumeFrom) : this.#transition)?.abort(failure);
    return outcome && this.#verdictOf(outcome);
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
    const { context, isDryRun, isRehearsal, foreseen, guard } = this.#world;
    const input = inputFor(this.#snapshot, this.#event);
    if (isDryRun) input.dryRun = true;
    const hooks = { isRehearsal, foreseen, guard, loadLarge: () => this.#loadLarge() };
    return (this.#transition = context.evaluator.begin(this.#snapshot.compiled, input, hooks, resumeFrom));
  }

  #verdictOf(outcome: Partial<Outcome>): Verdict {
    const { settings, now } = this.#world.context;
    const at = outcome.failure ? now() : this.#event.now;
    return {
      decision: amend(this.#snapshot, amendmentFor(this.#snapshot, this.#event, outcome, settings.retry, at)),
      outcome,
    };
  }
}

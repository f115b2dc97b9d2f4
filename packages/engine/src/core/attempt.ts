import {
  asCodedError,
  type ErrandResult,
  type Foreseen,
  type Intent,
  type PluginGuard,
  type Unfinished,
} from "@actiontable/evaluator";
import { ActionTableError, type Failure } from "@actiontable/schema";
import type { EventContext } from "../context.ts";
import { StoreError } from "../store/database.ts";
import { HeldError } from "../store/held.ts";
import { type AcceptedEvent, timersOf, type UsedKey } from "../store/records.ts";
import { Decider, type Verdict, type World } from "./decide.ts";
import type { Decision } from "./decision.ts";
import { Lease, leaseLost, type LeaseStore } from "./lease.ts";
import { callPlugin, checkStillWanted } from "./plugin-calls.ts";
import type { Snapshot } from "./snapshot.ts";

export interface EventOptions {
  usedKey?: UsedKey | undefined;
  /** The WDOs that the answer needs. They are loaded before the commit, after which another process may change them. */
  needs?: ((after: Snapshot) => readonly string[]) | undefined;
  foreseen?: Foreseen | undefined;
  /** Refuse the event without running a cell. */
  refusal?: Failure | undefined;
  /** Take over a lapsed lease, and compensate. */
  resumeFrom?: Intent;
}

const NO_PLUGIN_ACTIONS =
  "A plugin action cannot run within your transaction, since a rollback would not undo it. Nothing was done. Send this event outside the transaction, or let the row use session.call, which runs after the commit.";

/** What an attempt needs of its turn. */
export interface AttemptHost {
  readonly context: EventContext;
  readonly isEager: boolean;
  current: Snapshot | undefined;
  add(decision: Decision): void;
  commit(): Promise<boolean>;
  leaseStore(event: AcceptedEvent): LeaseStore;
  compensateLater(snapshot: Snapshot, unfinished: Unfinished): void;
}

/** One event in a turn. It is decided, under a lease once a plugin acts, and compensated if it cannot be stored. */
export class Attempt implements World, PluginGuard {
  readonly guard: PluginGuard = this;
  readonly context: EventContext;
  readonly foreseen: Foreseen | undefined;
  readonly #turn: AttemptHost;
  readonly #before: Snapshot;
  readonly #options: EventOptions;
  readonly #decider: Decider;
  #lease: Lease | undefined;
  #verdict: Verdict | undefined;
  /** The span that it runs in, if it is traced. */
  #cause: string | undefined;

  constructor(turn: AttemptHost, before: Snapshot, event: AcceptedEvent, options: EventOptions) {
    this.context = turn.context;
    this.foreseen = options.foreseen;
    this.#turn = turn;
    this.#before = before;
    this.#options = options;
    this.#decider = new Decider(this, before, event);
  }

  /** Undefined if it has lost a race. */
  async run(cause: string | undefined): Promise<Verdict | undefined> {
    this.#cause = cause;
    try {
      const verdict = (this.#verdict = await this.#decide());
      if (!verdict || (verdict.decision.after.unloaded.length > 0 && !(await this.#loadAnswer(verdict))))
        return undefined;
      const restore = this.#turn.current;
      const isLeased = this.#lease !== undefined && this.#lease.state !== "none";
      try {
        if (!verdict.outcome.failure) checkStillWanted();
        this.#keep(verdict);
        if ((!isLeased && !this.#turn.isEager) || (await this.#turn.commit())) return verdict;
      } catch (error) {
        return await this.#compensate(restore, refusalIn(error, verdict));
      }
      return isLeased ? await this.#compensate(restore) : undefined;
    } finally {
      this.#end();
    }
  }

  complete(snapshot: Snapshot): Promise<Snapshot | undefined> {
    return this.context.snapshots.complete(snapshot);
  }

  resultsOf(snapshot: Snapshot): Promise<ErrandResult[] | undefined> {
    return this.context.snapshots.resultsOf(snapshot);
  }

  beforePluginEffect(intent: Intent): Promise<boolean> {
    if (this.context.isJoined) throw new ActionTableError("INVALID_SETUP", NO_PLUGIN_ACTIONS);
    const onLost = (error: Error): void => this.#decider.interrupt(error);
    this.#lease ??= new Lease(this.#turn.leaseStore(this.#decider.event), this.context.settings.leaseMs, onLost);
    return this.#lease.hold(intent);
  }

  callPlugin(call: () => unknown, signal: AbortSignal): Promise<unknown> {
    return callPlugin(this.#before.record.id, call, signal);
  }

  #decide(): Verdict | Promise<Verdict | undefined> {
    const { refusal, resumeFrom } = this.#options;
    if (refusal) return this.#decider.refuse(refusal);
    if (!resumeFrom) return this.#decider.decide();
    return this.beforePluginEffect(resumeFrom).then((isHeld) =>
      isHeld ? this.#decider.abort(leaseLost().toJSON(), resumeFrom) : undefined,
    );
  }

  async #loadAnswer({ decision, outcome }: Verdict): Promise<boolean> {
    const wanted = (!outcome.failure && this.#options.needs?.(decision.after)) || [];
    const after = await this.context.snapshots.complete(decision.after, wanted);
    if (after) decision.after = after;
    return after !== undefined;
  }

  #keep({ decision, outcome }: Verdict): void {
    for (const timer of this.#cause && !outcome.failure ? timersOf(decision.after.record.details) : [])
      if (!timersOf(this.#before.record.details).includes(timer)) timer.cause = this.#cause;
    decision.cause = this.#cause;
    decision.usedKey = outcome.failure ? undefined : this.#options.usedKey;
    this.#turn.add(decision);
  }

  /**
   * The event cannot be stored: it was refused, or else its lease is lost. Then too it is compensated here, since the
   * other process may have done so before this one's plugin acted.
   */
  async #compensate(restore: Snapshot | undefined, refusal?: ActionTableError): Promise<never> {
    const error = refusal ?? leaseLost();
    this.#turn.current = restore;
    const verdict = (this.#verdict = await this.#decider.abort({ code: error.code, message: error.message }));
    const mayStore = refusal && !(refusal instanceof HeldError);
    if (mayStore && verdict) this.#keep(verdict);
    const isStored = mayStore && (await this.#turn.commit().catch(() => false));
    for (const unfinished of (!isStored && verdict?.outcome.unfinished) || [])
      if (unfinished.failure) this.#turn.compensateLater(this.#before, unfinished);
    throw error;
  }

  #end(): void {
    this.#lease?.end();
    for (const unfinished of this.#verdict?.outcome.unfinished ?? [])
      void unfinished.landing?.then(() =>
        this.#turn.compensateLater(this.#before, { ...unfinished, failure: undefined }),
      );
  }
}

/** If the commit may have landed, compensating would be wrong. If it has not, the lease's lapse sees to it. */
function refusalIn(thrown: unknown, { outcome }: Verdict): ActionTableError {
  const error = asCodedError(thrown);
  const isUncertain = error instanceof StoreError && error.isUncertain;
  if (outcome.failure || isUncertain || !(error instanceof ActionTableError)) throw error;
  return error;
}

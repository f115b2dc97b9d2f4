import { asCodedError, type Foreseen, type Intent, type Unfinished } from "@actiontable/evaluator";
import { ActionTableError, type Failure } from "@actiontable/schema";
import { withPauses } from "@actiontable/wdo";
import type { Context } from "../context.ts";
import { StoreError } from "../store/database.ts";
import { type AcceptedEvent, HAS_OLDER_KEYS, keysIn, type UsedKey } from "../store/records.ts";
import type { Write } from "../store/tables.ts";
import { traced } from "../tracing.ts";
import { Decider, type Verdict, type World } from "./decide.ts";
import { amend, type Amendment, type Decision } from "./decision.ts";
import { Lease, leaseLost } from "./lease.ts";
import { callPlugin, checkStillWanted } from "./plugin-calls.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Stored } from "./snapshots.ts";
import { type Pending, toWrite } from "./to-write.ts";

export interface TurnListener {
  committed(write: Write, decisions: readonly Decision[]): void;
  /** A compensation that this turn cannot store: its lease is lost, or its action ended after the turn. */
  compensateLater(snapshot: Snapshot, unfinished: Unfinished): void;
}

export interface EventOptions {
  usedKey?: UsedKey | undefined;
  /** The WDOs that the answer needs. They are loaded before the commit, after which another process may change them. */
  needs?(after: Snapshot): readonly string[];
  foreseen?: Foreseen | undefined;
  /** Refuse the event without running a cell. */
  refusal?: Failure | undefined;
  /** Take over a lapsed lease, and compensate. */
  resumeFrom?: Intent;
}

/**
 * One go at an instance: decisions on top of one stored snapshot, and their commits. A method that gives undefined or
 * false has lost a race with another process. Whatever is not yet committed then starts again, in a new turn.
 */
export class Turn {
  /** With the decisions so far. */
  current: Snapshot | undefined;
  /** The time of the decisions that share the next commit. */
  now: number;
  /** The snapshot is known not to be stale: it was just loaded, or a commit on top of it went through. */
  isConfirmed: boolean;
  commits = 0;
  /** Commits each decision at once, so that a commit's failure is that event's own. */
  isEager = true;
  /** Called when all that was decided so far is on disk. */
  onCommit: (() => void) | undefined;
  readonly #context: Context;
  readonly #listener: TurnListener;
  #stored: Stored | undefined;
  #decisions: Decision[] = [];
  #creating: Pending["creating"];

  constructor(context: Context, listener: TurnListener, stored: Stored | undefined, isFresh: boolean) {
    this.#context = context;
    this.#listener = listener;
    this.current = this.#stored = stored;
    this.isConfirmed = isFresh;
    this.now = context.now();
  }

  get hasPending(): boolean {
    return this.#decisions.length > 0;
  }

  /** Puts an instance that is yet to be created in the place of nothing, or of an earlier create that failed. */
  beginCreate(unborn: Snapshot, name: string | null): void {
    this.current = unborn;
    this.#creating = { name };
  }

  /** Whether a key that is not among the recent ones has to be looked up. */
  get hasOlderKeys(): boolean {
    return this.#stored?.row.recent_keys?.startsWith(HAS_OLDER_KEYS) ?? false;
  }

  recentKey(key: string): UsedKey | undefined {
    const recent = this.#stored?.row.recent_keys;
    const stored = recent?.includes(key) ? keysIn(recent).find((used) => used.key === key) : undefined;
    return stored ?? this.#decisions.find(({ usedKey }) => usedKey?.key === key)?.usedKey;
  }

  /** The current snapshot with these WDOs loaded. */
  async load(names: readonly string[]): Promise<Snapshot | undefined> {
    const completed = await this.#context.snapshots.complete(this.current as Snapshot, names);
    return completed && (this.current = completed);
  }

  /** Decides an event. Its verdict counts once the turn has committed it. */
  decide(event: AcceptedEvent, options: EventOptions = {}): Promise<Verdict | undefined> {
    const before = this.current as Snapshot;
    return traced(before, event, (cause) => this.#decide(before, event, options, cause));
  }

  /** Makes a change that is no event. */
  async amend(amendment: Amendment, finishes?: string): Promise<boolean> {
    const decision = await withPauses(amend(this.current as Snapshot, amendment));
    this.#add({ ...decision, finishes });
    return !this.isEager || this.commit();
  }

  /** Stores what has been decided since the last commit. With nothing to store, it tells whether the snapshot can be trusted. */
  async commit(): Promise<boolean> {
    const decisions = this.#decisions;
    this.#decisions = [];
    if (decisions.length > 0 ? !(await this.#write(this.current as Snapshot, decisions)) : !this.isConfirmed)
      return false;
    this.onCommit?.();
    return true;
  }

  #add(decision: Decision): void {
    this.#decisions.push(decision);
    this.current = decision.after;
  }

  async #write(after: Snapshot, decisions: readonly Decision[]): Promise<boolean> {
    const { store, snapshots, now } = this.#context;
    const encoding = withPauses(
      toWrite({ before: this.#stored, after, decisions, creating: this.#creating }, store.writer),
    );
    const { write, stored } = encoding instanceof Promise ? await encoding : encoding;
    if (!(await store.commit(write))) return false;
    this.current = this.#stored = stored;
    this.#creating = undefined;
    this.isConfirmed = true;
    this.commits++;
    if (decisions.length === 0) snapshots.forget(write.after.id);
    else {
      this.now = now();
      snapshots.remember(stored);
      this.#listener.committed(write, decisions);
    }
    return true;
  }

  #leaseFor(event: AcceptedEvent, onLost: (error: Error) => void): Lease {
    const { store, settings, now } = this.#context;
    const write = async (intent: Intent): Promise<boolean> => {
      // Earlier events must not wait for the plugin, nor be undone with it.
      if (this.hasPending && !(await this.commit())) return false;
      const current = this.current as Snapshot;
      const details = { ...current.record.details, lease: { intent, event } };
      return this.#write({ ...current, record: { ...current.record, dueAt: now() + settings.leaseMs, details } }, []);
    };
    const renew = async (): Promise<boolean> => {
      const { row } = this.#stored as Stored;
      // So that the next write, which sets only what differs, sets this column.
      row.due_at = NaN;
      return store.instances
        .renewLease(row, now() + settings.leaseMs)
        .catch((error: unknown) => (settings.onError(error), true));
    };
    return new Lease({ write, renew }, settings.leaseMs, onLost);
  }

  async #decide(
    before: Snapshot,
    event: AcceptedEvent,
    options: EventOptions,
    cause: string | undefined,
  ): Promise<Verdict | undefined> {
    const { evaluator, settings, snapshots, now } = this.#context;
    const { usedKey, needs, foreseen, refusal, resumeFrom } = options;
    let lease: Lease | undefined;
    const hold = (intent: Intent): Promise<boolean> =>
      (lease ??= this.#leaseFor(event, (error) => decider.interrupt(error))).hold(intent);
    const world: World = {
      evaluator,
      retry: settings.retry,
      now,
      foreseen,
      complete: (snapshot) => snapshots.complete(snapshot),
      beforePluginEffect: hold,
      callPlugin: (call, signal) => callPlugin(before.record.id, call, signal),
    };
    const decider: Decider = new Decider(world, before, event);
    const keep = ({ decision, outcome }: Verdict): void => {
      const { timer } = decision.after.record.details;
      if (cause && timer && !outcome.failure) timer.cause = cause;
      decision.cause = cause;
      decision.usedKey = outcome.failure ? undefined : usedKey;
      this.#add(decision);
    };
    const compensateLater = (unfinished: Unfinished): void => this.#listener.compensateLater(before, unfinished);

    let verdict: Verdict | undefined;
    try {
      if (resumeFrom && !(await hold(resumeFrom))) return undefined;
      verdict = await (refusal
        ? decider.refuse(refusal)
        : resumeFrom
          ? decider.abort(leaseLost().toJSON(), resumeFrom)
          : decider.decide());
      if (!verdict) return undefined;
      const { decision, outcome } = verdict;
      const wanted = !outcome.failure && decision.after.unloaded.length > 0 && needs?.(decision.after);
      const after = wanted ? await snapshots.complete(decision.after, wanted) : decision.after;
      if (!after) return undefined;
      decision.after = after;

      const isLeased = lease !== undefined && lease.state !== "none";
      const restore = this.current;
      let error: unknown;
      try {
        if (!outcome.failure) checkStillWanted();
        keep(verdict);
        if ((!isLeased && !this.isEager) || (await this.commit())) return verdict;
        if (!isLeased) return undefined;
      } catch (thrown) {
        // If the commit may have landed, compensating would be wrong. If it has not, the lease's lapse sees to it.
        error = asCodedError(thrown);
        if (
          outcome.failure ||
          !(error instanceof ActionTableError) ||
          (error instanceof StoreError && error.isUncertain)
        )
          throw error;
      }

      // The event cannot be stored. After a lost lease too it is compensated here: the other process may have done so
      // before this one's plugin acted.
      const failure = (error as ActionTableError | undefined) ?? leaseLost();
      this.current = restore;
      verdict = await decider.abort({ code: failure.code, message: failure.message });
      if (error && verdict) keep(verdict);
      if (!error || !(await this.commit().catch(() => false)))
        verdict?.outcome.unfinished?.filter((each) => each.failure).forEach(compensateLater);
      throw failure;
    } finally {
      lease?.end();
      for (const unfinished of verdict?.outcome.unfinished ?? [])
        void unfinished.landing?.then(() => compensateLater({ ...unfinished, failure: undefined }));
    }
  }
}

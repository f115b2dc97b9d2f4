import type { Intent, Unfinished } from "@actiontable/evaluator";
import { ActionTableError, type Failure } from "@actiontable/schema";
import { withPauses } from "@actiontable/wdo";
import type { EventContext } from "../context.ts";
import { type AcceptedEvent, HAS_OLDER_KEYS, keysIn, type UsedKey } from "../store/records.ts";
import type { InstanceRow, Write } from "../store/tables.ts";
import { traced } from "../tracing.ts";
import { Attempt, type AttemptHost, type EventOptions } from "./attempt.ts";
import type { Verdict } from "./decide.ts";
import { type Amendment } from "./amendment.ts";
import { amend, type Decision } from "./decision.ts";
import type { LeaseStore } from "./lease.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Stored } from "./snapshots.ts";
import { type Pending, toWrite } from "./to-write.ts";

export interface TurnListener {
  /** Before the commit of a write that holds work. What it gives is called when that has ended. */
  reserve(write: Write, decisions: readonly Decision[]): ((isStored: boolean) => void) | undefined;
  committed(write: Write, decisions: readonly Decision[]): void;
  /** A compensation that this turn cannot store: its lease is lost, or its action ended after the turn. */
  compensateLater(snapshot: Snapshot, unfinished: Unfinished): void;
}

/**
 * One go at an instance: decisions on top of one stored snapshot, and their commits. A method that gives undefined or
 * false has lost a race with another process. Whatever is not yet committed then starts again, in a new turn.
 */
export class Turn implements AttemptHost {
  readonly context: EventContext;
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

  readonly #listener: TurnListener;
  #stored: Stored | undefined;
  #decisions: Decision[] = [];
  #creating: Pending["creating"];

  constructor(context: EventContext, listener: TurnListener, stored: Stored | undefined, isFresh: boolean) {
    this.context = context;
    this.#listener = listener;
    this.current = this.#stored = stored;
    this.isConfirmed = isFresh;
    this.now = context.now();
  }

  /** Puts an instance that is yet to be created in the place of nothing, or of an earlier create that failed. */
  beginCreate(unborn: Snapshot, name: string | null): void {
    this.current = unborn;
    this.#creating = { name };
  }

  /** What a repeat of its create finds the instance by. */
  get name(): string | null | undefined {
    return this.#stored?.row.name;
  }

  /** Removes the instance with all its rows. */
  async purge(remove: (row: InstanceRow) => Promise<boolean>): Promise<boolean> {
    if (this.#decisions.length > 0 && !(await this.commit())) return false;
    const { row } = this.#stored as Stored;
    this.context.snapshots.forget(row.id);
    if (!(await remove(row))) return false;
    this.current = this.#stored = undefined;
    return (this.isConfirmed = true);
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
    const completed = await this.context.snapshots.complete(this.current as Snapshot, names);
    return completed && (this.current = completed);
  }

  /** Decides an event. Its verdict counts once the turn has committed it. */
  decide(event: AcceptedEvent, options: EventOptions = {}): Promise<Verdict | undefined> {
    const before = this.current as Snapshot;
    return traced(before, event, new Attempt(this, before, event, options));
  }

  /** For an event with no caller to tell: damaged data is its failure, which is retried and parked like any other. */
  decideUnattended(event: AcceptedEvent, refusal?: Failure): Promise<Verdict | undefined> {
    return this.decide(event, { refusal }).catch((error: unknown) =>
      error instanceof ActionTableError && error.code === "WDO_CORRUPT"
        ? this.decide(event, { refusal: error.toJSON() })
        : Promise.reject(error),
    );
  }

  /** Makes a change that is no event. */
  async amend(amendment: Amendment): Promise<boolean> {
    this.add(amend(this.current as Snapshot, amendment));
    return !this.isEager || this.commit();
  }

  add(decision: Decision): void {
    this.#decisions.push(decision);
    this.current = decision.after;
  }

  /** Stores what has been decided since the last commit. With nothing to store, it tells whether the snapshot can be trusted. */
  commit(): Promise<boolean> {
    const decisions = this.#decisions;
    this.#decisions = [];
    if (decisions.length > 0) return this.#write(this.current as Snapshot, decisions);
    if (this.isConfirmed) this.onCommit?.();
    return Promise.resolve(this.isConfirmed);
  }

  compensateLater(snapshot: Snapshot, unfinished: Unfinished): void {
    this.#listener.compensateLater(snapshot, unfinished);
  }

  leaseStore(event: AcceptedEvent): LeaseStore {
    const { store, settings, now } = this.context;
    const write = async (intent: Intent): Promise<boolean> => {
      // Earlier events must not wait for the plugin, nor be undone with it.
      if (this.#decisions.length > 0 && !(await this.commit())) return false;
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
    return { write, renew };
  }

  /** Without decisions, it writes a lease. */
  async #write(after: Snapshot, decisions: readonly Decision[]): Promise<boolean> {
    const { store, snapshots, now } = this.context;
    const encoding = withPauses(
      toWrite({ before: this.#stored, after, decisions, creating: this.#creating }, store.writer),
    );
    const { write, stored } = encoding instanceof Promise ? await encoding : encoding;
    const settle = write.put.work && this.#listener.reserve(write, decisions);
    let isStored = false;
    try {
      isStored = await store.commit(write);
    } finally {
      settle?.(isStored);
    }
    if (!isStored) return false;
    this.current = this.#stored = stored;
    this.#creating = undefined;
    this.isConfirmed = true;
    this.commits++;
    if (decisions.length === 0) snapshots.forget(write.after.id);
    else {
      this.now = now();
      snapshots.remember(stored);
      this.#listener.committed(write, decisions);
      this.onCommit?.();
    }
    return true;
  }
}

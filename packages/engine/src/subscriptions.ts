import { setTimeout as sleep } from "node:timers/promises";
import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import { mayRead } from "./access.ts";
import { inCleanContext } from "./clean-context.ts";
import type { Context } from "./context.ts";
import type { Decision } from "./core/decision.ts";
import type { Viewer } from "./core/turns.ts";
import { type HistoryEntry, readEntry } from "./history.ts";
import { type InstanceSummary, summaryOf } from "./instance.ts";
import type { EntryKey } from "./store/database.ts";
import { type InstanceRecord, recordOf } from "./store/records.ts";
import type { Write } from "./store/tables.ts";
import { readingUser } from "./user.ts";
import type { Version } from "./versions.ts";

/** A history entry that has just been committed: a transition, or with `entry.error`, a failure. */
export interface Committed {
  instance: InstanceSummary;
  entry: HistoryEntry;
}

export type Listener = (committed: Committed) => unknown;

export interface SubscribeOptions {
  /** Only what this user may read. */
  user?: User;
  /** Also what other engines on the database commit, a moment later, with the instance as it is by then. */
  allEngines?: boolean | undefined;
}

export const subscribeSchema = closedObject({ user: readingUser, allEngines: z.boolean().optional() });

const FOLLOW_MS = 100;
const AFTER_ERROR_MS = 2000;
/** Of other engines' entries. An engine that falls further behind drops the rest. */
const BACKLOG = 20_000;
const ENTRIES_PER_QUERY = 256;

export class Subscriptions {
  readonly #context: Context;
  readonly #all = new Set<SubscribeOptions & { listener: Listener; sees: Viewer["sees"] }>();
  readonly #closing = new AbortController();
  #following: Promise<void> | undefined;
  /** Settles once the feed tells of what is committed from then on. */
  #feedStarted: Promise<unknown> | undefined;
  /** Only the feed can tell whether a transaction of the host's was committed. */
  #hasJoined = false;

  constructor(context: Context) {
    this.#context = context;
  }

  add({ sees }: Viewer, listener: Listener, options: SubscribeOptions): () => void {
    const subscription = { listener, sees, ...options };
    this.#all.add(subscription);
    this.#followIfWanted();
    return () => void this.#all.delete(subscription);
  }

  /** Call it before an event in the host's transaction. It does not wait long, since the feed may need the same pool. */
  async beforeJoining(): Promise<void> {
    if (this.#hasJoined) return;
    this.#hasJoined = true;
    this.#followIfWanted();
    if (this.#following) await Promise.race([this.#feedStarted, sleep(FOLLOW_MS)]);
  }

  #followIfWanted(): void {
    if (this.#wantsOthers()) this.#following ??= inCleanContext(() => this.#follow());
  }

  publish({ put }: Write, decisions: readonly Decision[]): void {
    if (this.#all.size === 0) return;
    // Several requests may have shared the commit, so a listener gets the context of none.
    inCleanContext(() =>
      put.history?.forEach((row, at) => this.#publish((decisions[at] as Decision).after, row, true)),
    );
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#following;
  }

  #publish(
    { record, version }: { record: InstanceRecord; version: Version },
    { seq, entry }: { seq: number; entry: string },
    isOwn: boolean,
  ): void {
    let committed: Committed | undefined;
    for (const { listener, sees, user, allEngines } of this.#all) {
      if (!(isOwn || allEngines) || !sees(version) || (user && !mayRead(record, version, user))) continue;
      committed ??= { instance: summaryOf(record, version), entry: readEntry(seq, entry) };
      void this.#tell(listener, committed);
    }
  }

  async #tell(listener: Listener, committed: Committed): Promise<void> {
    try {
      await listener(committed);
    } catch (error) {
      this.#context.settings.onError(error);
    }
  }

  #wantsOthers(): boolean {
    return !this.#closing.signal.aborted && this.#all.values().some(({ allEngines }) => allEngines || this.#hasJoined);
  }

  async #follow(): Promise<void> {
    const feed = this.#context.store.openFeed(BACKLOG);
    do {
      const taking = feed.take();
      this.#feedStarted = taking.catch(() => {});
      const pause = await taking
        .then((keys) => this.#publishAll(keys))
        .then(
          () => FOLLOW_MS,
          (error: unknown) => (this.#context.settings.onError(error), AFTER_ERROR_MS),
        );
      await sleep(pause, undefined, { signal: this.#closing.signal }).catch(() => {});
    } while (this.#wantsOthers());
    this.#following = undefined;
  }

  async #publishAll(keys: EntryKey[]): Promise<void> {
    const { store, versions } = this.#context;
    while (keys.length > 0) {
      const some = keys.splice(0, ENTRIES_PER_QUERY);
      const rows = await store.instances.outlines(some.map(([, id]) => id));
      const records = new Map(rows.map((row) => [row.id, recordOf(row)]));
      for await (const stored of store.history.entries(some)) {
        const record = records.get(stored.instanceId);
        const isOwn = stored.entry.includes(`"by":"${store.writer}+"`);
        if (record) this.#publish({ record, version: await versions.byId(record.versionId) }, stored, isOwn);
      }
      // SQLite's queries never yield to callers by themselves.
      await sleep(0);
    }
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import { mayRead } from "./access.ts";
import { inCleanContext } from "./clean-context.ts";
import type { Context } from "./context.ts";
import type { Decision } from "./core/decision.ts";
import { type HistoryEntry, readEntry } from "./history.ts";
import { type InstanceSummary, summaryOf } from "./instance.ts";
import type { Feed } from "./store/database.ts";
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
  readonly #all = new Set<SubscribeOptions & { listener: Listener }>();
  readonly #closing = new AbortController();
  #following: Promise<void> | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  add(listener: Listener, options: SubscribeOptions): () => void {
    const subscription = { listener, ...options };
    this.#all.add(subscription);
    if (this.#wantsOthers()) this.#following ??= inCleanContext(() => this.#follow());
    return () => void this.#all.delete(subscription);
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
    for (const { listener, user, allEngines } of this.#all) {
      if (!(isOwn || allEngines) || (user && !mayRead(record, version, user))) continue;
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
    return !this.#closing.signal.aborted && this.#all.values().some(({ allEngines }) => allEngines);
  }

  async #follow(): Promise<void> {
    const feed = this.#context.store.openFeed(BACKLOG);
    do {
      const pause = await this.#publishFrom(feed).then(
        () => FOLLOW_MS,
        (error: unknown) => (this.#context.settings.onError(error), AFTER_ERROR_MS),
      );
      await sleep(pause, undefined, { signal: this.#closing.signal }).catch(() => {});
    } while (this.#wantsOthers());
    this.#following = undefined;
  }

  async #publishFrom(feed: Feed): Promise<void> {
    const { store, versions } = this.#context;
    const keys = await feed.take();
    while (keys.length > 0) {
      const some = keys.splice(0, ENTRIES_PER_QUERY);
      const rows = await store.instances.outlines(some.map(([, id]) => id));
      const records = new Map(rows.map((row) => [row.id, recordOf(row)]));
      for await (const stored of store.history.entries(some)) {
        const record = records.get(stored.instanceId);
        if (record) this.#publish({ record, version: await versions.byId(record.versionId) }, stored, false);
      }
      // SQLite's queries never yield to callers by themselves.
      await sleep(0);
    }
  }
}

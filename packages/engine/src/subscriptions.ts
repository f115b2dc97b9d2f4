import { setTimeout as sleep } from "node:timers/promises";
import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import { mayRead } from "./access.ts";
import { inCleanContext } from "./clean-context.ts";
import type { Context } from "./context.ts";
import { outsidePlugins } from "./events/plugin-calls.ts";
import type { Step } from "./events/step.ts";
import { type HistoryEntry, readEntry } from "./history.ts";
import { type InstanceSummary, summaryOf } from "./instance.ts";
import type { Feed } from "./store/database.ts";
import type { InstanceRecord, StoredHistory } from "./store/records.ts";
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

  publish({ write, after: { record, version } }: Step): void {
    if (this.#all.size > 0) this.#publish(record, version, { seq: record.seq, entry: write.history as string }, true);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#following;
  }

  #publish(record: InstanceRecord, version: Version, { seq, entry }: StoredHistory, isOwn: boolean): void {
    let committed: Committed | undefined;
    for (const { listener, user, allEngines } of this.#all) {
      if (!(isOwn || allEngines) || (user && !mayRead(record, version, user))) continue;
      committed ??= { instance: summaryOf(record, version), entry: readEntry(seq, entry) };
      void this.#tell(listener, committed);
    }
  }

  async #tell(listener: Listener, committed: Committed): Promise<void> {
    try {
      await outsidePlugins(() => listener(committed));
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
    await feed.close();
  }

  async #publishFrom(feed: Feed): Promise<void> {
    const { store, versions } = this.#context;
    const keys = await feed.take();
    while (keys.length > 0) {
      for await (const { record, ...history } of store.instances.entries(keys.splice(0, ENTRIES_PER_QUERY)))
        this.#publish(record, await versions.byId(record.versionId), history, false);
      // SQLite's queries never yield to callers by themselves.
      await sleep(0);
    }
  }
}

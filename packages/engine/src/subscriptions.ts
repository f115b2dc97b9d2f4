import type { User } from "@actiontable/schema";
import { mayRead } from "./access.ts";
import type { Step } from "./events/step.ts";
import { type HistoryEntry, readEntry } from "./history.ts";
import { type InstanceSummary, summaryOf } from "./instance.ts";

/** A history entry that has just been committed: a transition, or with `entry.error`, a failure. */
export interface Committed {
  instance: InstanceSummary;
  entry: HistoryEntry;
}

export type Listener = (committed: Committed) => unknown;

export class Subscriptions {
  readonly #all = new Set<{ listener: Listener; user: User | undefined }>();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  add(listener: Listener, user: User | undefined): () => void {
    const subscription = { listener, user };
    this.#all.add(subscription);
    return () => void this.#all.delete(subscription);
  }

  publish({ write, after: { record, version } }: Step): void {
    let committed: Committed | undefined;
    for (const { listener, user } of this.#all) {
      if (user && !mayRead(record, version, user)) continue;
      committed ??= { instance: summaryOf(record, version), entry: readEntry(record.seq, write.history as string) };
      void this.#tell(listener, committed);
    }
  }

  async #tell(listener: Listener, committed: Committed): Promise<void> {
    try {
      await listener(committed);
    } catch (error) {
      this.#onError(error);
    }
  }
}

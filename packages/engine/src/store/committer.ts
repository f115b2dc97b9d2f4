import { setTimeout as sleep } from "node:timers/promises";

import { Batcher } from "./batcher.ts";
import { type Database, type Statement, StoreError } from "./database.ts";
import { whenReleased } from "./held.ts";
import { bulkOf, type Write } from "./tables.ts";

const WRITES_PER_COMMIT = 256;
const RECORDS_PER_COMMIT = 2000;
/** How long a commit tries to learn its fate after the connection broke. */
const RECONNECT_MS = 15_000;

/** Commits the writes that arrive together in one transaction. Each has its own result. */
export class Committer {
  readonly #database: Database;
  readonly #batcher: Batcher<Write, boolean>;

  constructor(database: Database) {
    this.#database = database;
    this.#batcher = new Batcher({
      concurrency: database.commitConcurrency,
      weigh: (write) => 1 / WRITES_PER_COMMIT + bulkOf(write) / RECORDS_PER_COMMIT,
      run: (writes) =>
        database
          .commit(writes)
          .catch((error: unknown) => writes.map((write) => this.#commitAlone(write, error, writes.length))),
    });
  }

  /** True once the write is on disk; false if its instance had changed. */
  commit(write: Write): Promise<boolean> {
    return this.#batcher.add(write);
  }

  /** After a batch failed: one member's fault must not touch the others, and a broken connection must not hide a commit. */
  async #commitAlone(write: Write, batchError: unknown, batchSize: number): Promise<boolean> {
    const startedAt = performance.now();
    let doubt: StoreError | undefined;
    for (let delay = 10, error = batchError, isOwn = batchSize === 1; ; isOwn = true) {
      const failed = error instanceof StoreError ? error : undefined;
      const waited = performance.now() - startedAt;
      if (failed?.isUncertain) doubt = failed;
      if (isOwn && failed?.isNameTaken) return false;
      if (doubt ? waited > RECONNECT_MS : isOwn && !failed?.isLocked) throw doubt ?? error;
      if (isOwn) await sleep((delay = Math.min(delay * 2, 500)));
      try {
        // Repeating is safe, and waits for the row lock of a first attempt that is still under way.
        const [isApplied] = await whenReleased(write.after.id, () => this.#database.commit([write]));
        return isApplied || (doubt !== undefined && (await this.#wasApplied(write)));
      } catch (thrown) {
        error = thrown;
      }
    }
  }

  /** A history entry names its writer and a lease its attempt, so no other write can look like this one. */
  async #wasApplied({ after, put }: Write): Promise<boolean> {
    const last = put.history?.at(-1);
    const [sql, parameters]: Statement = last
      ? [
          "SELECT 1 FROM at_history WHERE at = $1 AND instance_id = $2 AND seq = $3 AND entry = $4",
          [last.at, after.id, last.seq, last.entry],
        ]
      : [
          "SELECT 1 FROM at_instances WHERE id = $1 AND seq = $2 AND details = $3",
          [after.id, after.seq, after.details],
        ];
    return (await this.#database.query(sql, parameters)).length > 0;
  }
}

import type Sqlite from "better-sqlite3";
import { SqliteThread } from "./sqlite-thread.ts";

/** The longer the log, the more often a page that several commits changed is copied only once. */
const LOG_PAGES = 24_000;
const WRITES_BETWEEN_LOOKS = 256;

/**
 * Copies the log into the database on a thread of its own, while commits go on. SQLite's own checkpoint would hold
 * every caller up for a tenth of a second. It is still there in case this one falls behind.
 */
export class Checkpoints {
  readonly #db: Sqlite.Database;
  readonly #path: string;

  #thread: SqliteThread | null | undefined;
  #running: Promise<unknown> | undefined;
  #writes = 0;

  constructor(db: Sqlite.Database, path: string) {
    this.#db = db;
    this.#path = path;
  }

  /** `writes` is about how many rows are being committed. */
  count(writes: number): void {
    if ((this.#writes += writes) < WRITES_BETWEEN_LOOKS || this.#running || this.#db.memory) return;
    this.#writes = 0;
    // A checkpoint that fails loses nothing, and the commits report a disk's trouble.
    this.#running = this.#run()
      .catch(() => {})
      .finally(() => (this.#running = undefined));
  }

  async close(): Promise<void> {
    await this.#running;
    await this.#thread?.close();
  }

  async #run(): Promise<void> {
    const [{ log }] = this.#db.pragma("wal_checkpoint(NOOP)") as [{ log: number }];
    if (log < LOG_PAGES) return;
    const thread = (this.#thread ??= SqliteThread.start(this.#path));
    await thread?.started;
    if (thread?.isFree) await thread.run("checkpoint");
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { ActionTableError } from "@actiontable/schema/model";
import Sqlite from "better-sqlite3";
import { StoreError } from "./database.ts";

/** SQLite's own wait for a lock blocks the event loop, so it is short, and the rest of the waiting is done here. */
const BLOCKING_WAIT_MS = 10;
const LOCK_WAIT_MS = 30_000;

export async function whenUnlocked<Result>(work: () => Result, waitMs: number = LOCK_WAIT_MS): Promise<Result> {
  for (let deadline: number | undefined; ; await sleep(Math.random() * 4)) {
    try {
      return work();
    } catch (error) {
      if (error instanceof ActionTableError) throw error;
      deadline ??= performance.now() + waitMs;
      const { code, errcode = 0 } = error as { code?: string; errcode?: number };
      // The second is how node:sqlite says it.
      const isLocked = code?.startsWith("SQLITE_BUSY") || errcode % 256 === 5;
      if (!isLocked || performance.now() > deadline) throw new StoreError(error, false);
    }
  }
}

function configure(db: Sqlite.Database): void {
  db.pragma("journal_mode = WAL");
  db.pragma("synchronous = FULL");
  // On macOS, a plain fsync leaves the data in the drive's cache.
  db.pragma("fullfsync = ON");
  // SQLite walks its whole cache at each commit, and the system's cache holds the pages anyway.
  db.pragma("cache_size = -4000");
  // Long after `Checkpoints` should have come.
  db.pragma("wal_autocheckpoint = 60000");
  db.pragma("journal_size_limit = 268435456");
}

export async function connect(path: string, fileMustExist: boolean = false): Promise<Sqlite.Database> {
  const db = await whenUnlocked(() => new Sqlite(path, { timeout: BLOCKING_WAIT_MS, fileMustExist }));
  try {
    await whenUnlocked(() => configure(db));
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

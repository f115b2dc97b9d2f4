import { setTimeout as sleep } from "node:timers/promises";
import { ActionTableError } from "@actiontable/schema";
import Sqlite from "better-sqlite3";
import { type Database, type Dialect, type Parameter, type Statement, StoreError } from "./database.ts";
import { CREATE_VERSION_TABLE, migrationSql, SELECT_VERSION } from "./migrations.ts";
import { prepareCommit } from "./sqlite-commit.ts";
import { openSqliteFeed } from "./sqlite-feed.ts";

/** SQLite's own wait for a lock blocks the event loop, so it is short, and the rest of the waiting is done here. */
const BLOCKING_WAIT_MS = 10;
const LOCK_WAIT_MS = 30_000;

const dialect: Dialect = {
  among: (column, parameter) => `${column} IN (SELECT value FROM json_each(${parameter}))`,
  amongRows: (column, subquery) => `${column} IN (${subquery})`,
  each: (parameter) => `json_each(${parameter})`,
  skipLocked: "",
};

async function whenUnlocked<Result>(work: () => Result): Promise<Result> {
  for (let deadline: number | undefined; ; await sleep(Math.random() * 4)) {
    try {
      return work();
    } catch (error) {
      if (error instanceof ActionTableError) throw error;
      deadline ??= performance.now() + LOCK_WAIT_MS;
      const isLocked = String((error as NodeJS.ErrnoException).code).startsWith("SQLITE_BUSY");
      if (!isLocked || performance.now() > deadline) throw new StoreError(error, false);
    }
  }
}

function explainOpening(path: string, error: unknown): never {
  if (!(error instanceof StoreError)) throw error;
  const cause = error.cause as Error;
  const message = `${path} cannot be opened as a SQLite database: ${cause.message}. Name a file in a folder that exists and can be written.`;
  throw new ActionTableError("STORE_ERROR", message, { cause });
}

function setUp(db: Sqlite.Database, writer: string): Database {
  db.pragma("journal_mode = WAL");
  db.pragma("synchronous = FULL");
  // On macOS, a plain fsync leaves the data in the drive's cache.
  db.pragma("fullfsync = ON");
  // 4 MB. SQLite walks its whole cache at each commit, and the system's cache holds the pages anyway.
  db.pragma("cache_size = -4000");
  db.pragma("wal_autocheckpoint = 4000");
  db.pragma("journal_size_limit = 67108864");
  const migrate = db.transaction(() => {
    db.exec(CREATE_VERSION_TABLE);
    const version = db.prepare(SELECT_VERSION).pluck().get() as number;
    db.exec(migrationSql(version, { key: "TEXT", clustered: "WITHOUT ROWID", news: "" }));
    return prepareCommit(db);
  });
  const commit = migrate.immediate();

  const statements = new Map<string, Sqlite.Statement>();
  function run(sql: string, parameters: Parameter[]): unknown[] {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    const named: Record<number, unknown> = {};
    parameters.forEach((value, index) => (named[index + 1] = Array.isArray(value) ? JSON.stringify(value) : value));
    if (statement.reader) return statement.all(named);
    statement.run(named);
    return [];
  }

  const runAll = db.transaction((all: Statement[]) => all.forEach((statement) => run(...statement)));
  const database: Database = {
    dialect,
    writer,
    commitConcurrency: 1,
    query: <Row>(sql: string, parameters: Parameter[] = []) => whenUnlocked(() => run(sql, parameters) as Row[]),
    atomically: (all) => whenUnlocked(() => runAll.immediate(all)),
    commit: (writes) => whenUnlocked(() => commit(writes)),
    openFeed: (backlog) => openSqliteFeed(database, backlog),
    close: async () => void db.close(),
  };
  return database;
}

export function openSqlite(path: string, writer: string): Promise<Database> {
  function open(): Database {
    const db = new Sqlite(path, { timeout: BLOCKING_WAIT_MS });
    try {
      return setUp(db, writer);
    } catch (error) {
      db.close();
      throw error;
    }
  }
  return whenUnlocked(open).catch((error: unknown) => explainOpening(path, error));
}

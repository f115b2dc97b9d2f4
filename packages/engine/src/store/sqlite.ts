import { setTimeout as sleep } from "node:timers/promises";
import { ActionTableError } from "@actiontable/schema";
import { createSqliteWdoStore } from "@actiontable/wdo";
import Sqlite from "better-sqlite3";
import { type Database, type Dialect, type Parameter, StoreError } from "./database.ts";
import { CREATE_VERSION_TABLE, isLatestSql, migrationSql, SELECT_VERSION } from "./migrations.ts";
import { INSTANCE_COLUMNS, toRow, type Write } from "./records.ts";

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

function setUp(db: Sqlite.Database): void {
  db.pragma("journal_mode = WAL");
  db.pragma("synchronous = FULL");
  // On macOS, a plain fsync leaves the data in the drive's cache.
  db.pragma("fullfsync = ON");
  db.pragma("wal_autocheckpoint = 4000");
  db.pragma("journal_size_limit = 67108864");
  const migrate = db.transaction(() => {
    db.exec(CREATE_VERSION_TABLE);
    const version = db.prepare(SELECT_VERSION).pluck().get() as number;
    db.exec(migrationSql(version, { key: "TEXT", clustered: "WITHOUT ROWID" }));
    createSqliteWdoStore(db);
  });
  migrate.immediate();
}

function prepareCommit(db: Sqlite.Database): (writes: Write[]) => boolean[] {
  const wdoStore = createSqliteWdoStore(db);
  const isLatest = db.prepare(`SELECT ${isLatestSql("?")}`).pluck();
  const columns = INSTANCE_COLUMNS.split(", ");
  const insert = db.prepare(
    `INSERT INTO at_instances (${columns}) VALUES (${columns.map(() => "?")}) ON CONFLICT DO NOTHING`,
  );
  const update = db.prepare(`
    UPDATE at_instances SET claimed_until = 0, ${columns.slice(1).map((column) => `${column} = ?`)}
    WHERE id = ? AND seq = ? AND updated_at = ?`);
  const addHistory = db.prepare("INSERT INTO at_history VALUES (?, ?, ?)");
  const addMessage = db.prepare("INSERT INTO at_outbox (instance_id, id, wake_at, message) VALUES (?, ?, ?, ?)");
  const addResult = db.prepare("INSERT INTO at_results VALUES (?, ?, ?)");
  const addReader = db.prepare("INSERT INTO at_readers VALUES (?, ?, ?)");
  const removeReader = db.prepare("DELETE FROM at_readers WHERE user_id = ? AND created_at = ? AND instance_id = ?");

  function apply(write: Write): boolean {
    const { record, expected } = write;
    if (write.needsLatestVersion && !isLatest.get(record.versionId)) return false;
    const [id, ...values] = Object.values(toRow(record));
    const { changes } = expected
      ? update.run(...values, id, expected.seq, expected.updatedAt)
      : insert.run(id, ...values);
    if (changes === 0) return false;
    for (const name of write.removedWdos ?? []) wdoStore.remove(id, name);
    for (const wdo of write.wdos ?? []) wdoStore.writeRecords(wdo);
    if (write.history) addHistory.run(id, record.seq, write.history);
    for (const message of write.outbox ?? []) addMessage.run(id, message.id, record.updatedAt, message.message);
    for (const user of write.readersAdded ?? []) addReader.run(user, record.createdAt, id);
    for (const user of write.readersRemoved ?? []) removeReader.run(user, record.createdAt, id);
    if (write.result) addResult.run(id, write.result.key, write.result.json);
    return true;
  }

  return db.transaction((writes: Write[]) => writes.map(apply)).immediate;
}

export async function openSqlite(path: string): Promise<Database> {
  let db: Sqlite.Database | undefined;
  try {
    const opened = (db = new Sqlite(path, { timeout: BLOCKING_WAIT_MS }));
    await whenUnlocked(() => setUp(opened));
    return await whenUnlocked(() => asDatabase(opened));
  } catch (error) {
    db?.close();
    const cause = (error instanceof StoreError ? error.cause : error) as Error;
    if (cause instanceof ActionTableError) throw cause;
    const message = `${path} cannot be opened as a SQLite database: ${cause.message}. Name a file in a folder that exists and can be written.`;
    throw new ActionTableError("STORE_ERROR", message, { cause });
  }
}

function asDatabase(db: Sqlite.Database): Database {
  const commit = prepareCommit(db);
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

  const runAll = db.transaction((all: Parameters<typeof run>[]) => all.forEach((statement) => run(...statement)));
  return {
    dialect,
    commitConcurrency: 1,
    query: <Row>(sql: string, parameters: Parameter[] = []) => whenUnlocked(() => run(sql, parameters) as Row[]),
    atomically: (all) => whenUnlocked(() => runAll.immediate(all)),
    commit: (writes) => whenUnlocked(() => commit(writes)),
    close: async () => void db.close(),
  };
}

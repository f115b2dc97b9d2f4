import { hash } from "node:crypto";
import { resolve } from "node:path";
import { ActionTableError } from "@actiontable/schema";
import type Sqlite from "better-sqlite3";
import { type Database, type Parameter, type Query, type Statement, StoreError } from "./database.ts";
import type { Schema1Phrases } from "./from-schema-1.ts";
import { migrateSchema, needsMigration, SELECT_VERSION } from "./schema.ts";
import { Checkpoints } from "./sqlite-checkpoints.ts";
import { commandsOf, prepareCommit } from "./sqlite-commit.ts";
import { connect, whenUnlocked } from "./sqlite-connection.ts";
import { openSqliteFeed } from "./sqlite-feed.ts";
import { dialect, named } from "./sqlite-statements.ts";
import { SqliteThread } from "./sqlite-thread.ts";
import { joinSqlite } from "./sqlite-within.ts";
import { bulkOf, type Write } from "./tables.ts";
import type { ViewPhrases } from "./views.ts";

/** A smaller batch is committed sooner than another thread wakes up. */
const WRITES_FOR_THREAD = 6;
const RECORDS_FOR_THREAD = 256;

/** Another process may be migrating a large database. */
const OPENING_WAIT_MS = 30 * 60_000;

const PHRASES: Schema1Phrases & ViewPhrases = {
  time: (milliseconds) => `strftime('%Y-%m-%dT%H:%M:%fZ', ${milliseconds} / 1000.0, 'unixepoch')`,
  json: (text) => text,
  timeOfEntry: "entry ->> 'at'",
  hashOf: (text) => `sha256(${text})`,
  lineBreak: "char(10)",
};

function explainOpening(path: string, error: unknown): never {
  if (!(error instanceof StoreError)) throw error;
  const cause = error.cause as Error;
  const message = `${path} cannot be opened as a SQLite database: ${cause.message}. Name a file in a folder that exists and can be written.`;
  throw new ActionTableError("STORE_ERROR", message, { cause });
}

async function bringUpToDate(db: Sqlite.Database, query: Query): Promise<void> {
  async function versionOf(): Promise<number> {
    const known = await query("SELECT 1 FROM sqlite_schema WHERE name = 'at_schema'");
    return known.length === 0 ? 0 : ((await query<{ version: number }>(SELECT_VERSION))[0]?.version ?? 0);
  }
  if (!needsMigration(await versionOf())) return;
  await whenUnlocked(() => db.exec("BEGIN IMMEDIATE"), OPENING_WAIT_MS);
  db.function("sha256", (text) => hash("sha256", String(text)));
  const version = await versionOf();
  if (needsMigration(version)) await migrateSchema(query, version, dialect, PHRASES);
  await query("COMMIT");
}

async function setUp(db: Sqlite.Database, writer: string): Promise<Database> {
  const statements = new Map<string, Sqlite.Statement>();
  function run(sql: string, parameters: Parameter[]): unknown[] {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    if (statement.reader) return statement.all(named(parameters));
    statement.run(named(parameters));
    return [];
  }

  const path = resolve(db.name);
  let thread: SqliteThread | null | undefined;
  /** Waiting for this engine's own thread need not block the event loop. */
  async function write<Result>(work: () => Result): Promise<Result> {
    if (thread?.working) await thread.working;
    return whenUnlocked(work);
  }
  const query: Query = <Row>(sql: string, parameters: Parameter[] = []) =>
    (statements.get(sql)?.readonly ? whenUnlocked : write)(() => run(sql, parameters) as Row[]);
  await bringUpToDate(db, query);

  const commitHere = prepareCommit(db);
  const checkpoints = new Checkpoints(db, path);
  async function commit(writes: Write[]): Promise<boolean[]> {
    const records = writes.reduce((sum, each) => sum + bulkOf(each), 0);
    const isLarge = records >= RECORDS_FOR_THREAD;
    const isWorthIt = !db.memory && (isLarge || writes.length >= WRITES_FOR_THREAD);
    const batch = writes.map(commandsOf);
    checkpoints.count(writes.length + records);
    if (isWorthIt && thread === undefined) thread = SqliteThread.start(path);
    if (isLarge) await thread?.started;
    return isWorthIt && thread?.isFree ? thread.run(batch) : write(() => commitHere(batch));
  }
  const runAll = db.transaction((all: Statement[]) => all.forEach((statement) => run(...statement)));
  const database: Database = {
    dialect,
    writer,
    commitConcurrency: 1,
    query,
    atomically(all) {
      checkpoints.count(Infinity);
      return write(() => runAll.immediate(all));
    },
    commit,
    openFeed: (backlog) => openSqliteFeed(database, backlog),
    within: (connection, work) =>
      joinSqlite(connection, { path: db.memory ? undefined : path, writer, hasOwnProcess: false }, work),
    async close() {
      await checkpoints.close();
      await thread?.close();
      db.close();
    },
  };
  return database;
}

export async function openSqlite(path: string, writer: string): Promise<Database> {
  let db: Sqlite.Database | undefined;
  try {
    db = await connect(path);
    return await setUp(db, writer);
  } catch (error) {
    db?.close();
    explainOpening(path, error);
  }
}

import { hash } from "node:crypto";
import { ActionTableError } from "@actiontable/schema";
import { createPostgresWdoTables } from "@actiontable/wdo";
import pg from "pg";
import { type Database, type Dialect, type Parameter, StoreError } from "./database.ts";
import { CREATE_VERSION_TABLE, migrationSql, SELECT_VERSION } from "./migrations.ts";
import { commitStatement } from "./postgres-commit.ts";
import { Announcer, openPostgresFeed } from "./postgres-feed.ts";

const dialect: Dialect = {
  among: (column, parameter) => `${column} = ANY (${parameter})`,
  amongRows: (column, subquery) => `${column} = ANY (ARRAY(${subquery}))`,
  each: (parameter) => `jsonb_array_elements(${parameter})`,
  skipLocked: "FOR UPDATE SKIP LOCKED",
};

// Times and counts are far below 2^53. This goes with each query, so that a caller's pool keeps its own parsers.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

// Every query has its index. A plan that was cached while a table was small must not scan it once it is large.
const SESSION_SETTINGS = `
  SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

/** Only an ordinary error from the server proves that the statement was rolled back. */
function asStoreError(error: unknown): ActionTableError {
  if (error instanceof ActionTableError) return error;
  const { severity, code = "" } = error as pg.DatabaseError;
  const isRolledBack = severity !== undefined && !/^(FATAL|PANIC)$/.test(severity) && !/^(08|57P)/.test(code);
  return new StoreError(error, !isRolledBack);
}

function createPool(connectionString: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
    keepAlive: true,
    onConnect: async (client) => void (await client.query(SESSION_SETTINGS)),
  });
  // The pool drops an idle connection that breaks. Without a listener, that would end the process.
  pool.on("error", () => {});
  return pool;
}

async function inTransaction(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<void>): Promise<void> {
  const client = await pool.connect();
  // The query that is under way reports the error too.
  const ignore = (): void => {};
  client.on("error", ignore);
  try {
    await client.query("BEGIN");
    await work(client);
    await client.query("COMMIT");
    client.off("error", ignore).release();
  } catch (error) {
    client.release(true);
    throw error;
  }
}

async function migrate(client: pg.PoolClient): Promise<void> {
  const { rows: encodings } = await client.query("SHOW server_encoding");
  if (encodings[0].server_encoding !== "UTF8") {
    const message = `The database's encoding is ${encodings[0].server_encoding}, which cannot hold all text. Create one with ENCODING 'UTF8'.`;
    throw new ActionTableError("INVALID_SETUP", message);
  }
  await client.query(`SELECT pg_advisory_xact_lock(3900); ${CREATE_VERSION_TABLE}`);
  const { rows } = await client.query(SELECT_VERSION);
  const sql = migrationSql(rows[0].version, { key: 'TEXT COLLATE "C"', clustered: "" });
  if (sql === "") return;
  await client.query(sql);
  await createPostgresWdoTables(client);
}

export async function openPostgres(urlOrPool: string | pg.Pool, writer: string): Promise<Database> {
  const pool = typeof urlOrPool === "string" ? createPool(urlOrPool) : urlOrPool;
  const close = async (): Promise<void> => (pool === urlOrPool ? undefined : pool.end());
  try {
    await inTransaction(pool, migrate);
  } catch (cause) {
    await close();
    if (cause instanceof ActionTableError) throw cause;
    const { message, code } = cause as NodeJS.ErrnoException;
    const text = `PostgreSQL cannot be opened: ${message || code}. Check the URL, that the server runs, and that the user may create tables.`;
    throw new ActionTableError("STORE_ERROR", text, { cause });
  }

  const names = new Map<string, string>();
  async function query<Row>(text: string, values: Parameter[] = [], isHot: boolean = false): Promise<Row[]> {
    // On a caller's pool the planner is as they set it, so there each statement is planned for the tables as they are.
    if (isHot && pool !== urlOrPool && !names.has(text)) names.set(text, `actiontable_${hash("sha1", text)}`);
    try {
      return (await pool.query({ text, values, types, ...(names.has(text) && { name: names.get(text) }) })).rows;
    } catch (error) {
      throw asStoreError(error);
    }
  }

  const announcer = new Announcer(pool, writer);
  return {
    dialect,
    writer,
    commitConcurrency: 3,
    query,
    openFeed: (backlog) => openPostgresFeed(pool, writer, backlog),
    close: () => announcer.flush().then(close),
    async commit(writes) {
      const [answer] = await query<{ ids: string | null }>(...commitStatement(writes), true);
      const applied = new Set(answer?.ids?.split(","));
      for (const write of writes) if (applied.has(write.record.id)) announcer.add(write);
      return writes.map(({ record }) => applied.has(record.id));
    },
    atomically: (statements) =>
      inTransaction(pool, async (client) => {
        for (const statement of statements) await client.query(...statement);
      }).catch((error: unknown) => Promise.reject(asStoreError(error))),
  };
}

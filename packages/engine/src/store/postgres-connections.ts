import { hash } from "node:crypto";
import { ActionTableError } from "@actiontable/schema";
import pg from "pg";
import { type Parameter, type Query, StoreError } from "./database.ts";

/** These go with each query, since the host may have set pg's global parsers. Times and counts are far below 2^53. */
const { INT2, INT4, INT8, NUMERIC } = pg.types.builtins;
const NUMBERS: ReadonlySet<number> = new Set([INT2, INT4, INT8, NUMERIC]);
const types: pg.CustomTypesConfig = { getTypeParser: (oid: number) => (NUMBERS.has(oid) ? Number : String) };

/**
 * What the engine's statements rely on, for a session or for one transaction. Every query has its index, and a plan
 * that was cached while a table was small must not scan it once it is large. `synchronous_commit` is set even where it
 * is on already, so that a reload cannot turn it off. A statement soon gives up on a lock, so that a transaction of the
 * host's holds up neither a whole batch nor the pool.
 */
const settings = (isLocal: boolean): string => `
  SELECT set_config(name, 'off', ${isLocal}) FROM unnest('{enable_seqscan,enable_bitmapscan,enable_hashjoin,enable_mergejoin,jit}'::text[]) name
  UNION ALL SELECT set_config('lock_timeout', '100ms', ${isLocal})
  UNION ALL SELECT set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), ${isLocal})`;
const SET_UP_SESSION = `SET default_transaction_isolation = 'read committed'; ${settings(false)}`;
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED; ${settings(true)}`;

export const LOCK_WAIT_MS = 30_000;

/** Only an ordinary error from the server proves that the statement was rolled back. */
function asStoreError(error: unknown, mayHaveWritten: boolean): ActionTableError {
  if (error instanceof ActionTableError) return error;
  const { severity, code = "" } = error as pg.DatabaseError;
  const isRolledBack = severity !== undefined && !/^(FATAL|PANIC)$/.test(severity) && !/^(08|57P)/.test(code);
  return new StoreError(error, mayHaveWritten && !isRolledBack);
}

/** The pool drops an idle connection that breaks, and a query under way reports it. Unheard, it would end the process. */
const ignore = (): void => {};

/**
 * The engine's way to the server. A session that is the engine's alone is set up once, and keeps prepared statements.
 * On a pooler's or the host's, every write has a transaction that sets what it needs and leaves nothing behind.
 */
export class Connections {
  readonly #pool: pg.Pool;
  readonly #ownsPool: boolean;
  readonly #names = new Map<string, string>();
  #ownsSessions = false;

  constructor(urlOrPool: string | pg.Pool) {
    this.#ownsPool = typeof urlOrPool === "string";
    this.#pool =
      typeof urlOrPool !== "string"
        ? urlOrPool
        : new pg.Pool({
            connectionString: urlOrPool,
            connectionTimeoutMillis: 10_000,
            query_timeout: 60_000,
            keepAlive: true,
            onConnect: (client) => this.#setUp(client as pg.Client),
          });
    this.#pool.on("error", ignore);
  }

  /** `isHot` is for the few statements that run with every event. */
  async query<Row>(text: string, values: Parameter[] = [], isHot: boolean = false): Promise<Row[]> {
    const isRead = /^\s*SELECT/.test(text);
    if (!isRead && !this.#ownsSessions) return this.inTransaction((query) => query(text, values));
    if (isHot && this.#ownsSessions && !this.#names.has(text))
      this.#names.set(text, `actiontable_${hash("sha1", text)}`);
    try {
      const name = this.#names.get(text);
      return (await this.#pool.query({ text, values, types, ...(name && { name }) })).rows;
    } catch (error) {
      throw asStoreError(error, !isRead);
    }
  }

  async inTransaction<Result>(work: (query: Query) => Promise<Result>, timeoutMs?: number): Promise<Result> {
    let client: pg.PoolClient | undefined;
    try {
      const its = (client = await this.#pool.connect()).on("error", ignore);
      await its.query(BEGIN);
      const result = await work(
        async (text, values) =>
          (await its.query({ text, values: values ?? [], types, ...(timeoutMs && { query_timeout: timeoutMs }) })).rows,
      );
      await its.query("COMMIT");
      its.off("error", ignore).release();
      return result;
    } catch (error) {
      client?.release(true);
      throw asStoreError(error, true);
    }
  }

  async close(): Promise<void> {
    if (this.#ownsPool) await this.#pool.end();
    else this.#pool.off("error", ignore);
  }

  /** A pooler gives its clients process ids of its own making, since their statements go to any of its sessions. */
  async #setUp(client: pg.Client & { processID?: number }): Promise<void> {
    const { rows } = await client.query({ text: "SELECT pg_backend_pid() AS pid", types });
    this.#ownsSessions = rows[0].pid === client.processID;
    if (this.#ownsSessions) await client.query(SET_UP_SESSION);
  }
}

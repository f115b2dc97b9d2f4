import { gatherRecords, type RecordRow, type StoredWdo } from "./records.ts";
import {
  createTablesSql,
  ON_DATA_CONFLICT,
  ON_OVERFLOW_CONFLICT,
  recordsToSave,
  selectRecordsSql,
  valueOfRows,
} from "./tables.ts";
import type { WdoType, WdoValue } from "./wdo-type.ts";

/** A `Client`, `PoolClient` or `Pool` of pg. */
export interface PostgresConnection {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** As `SqliteWdoStore`. Each method joins the client's transaction, and is atomic by itself on a pool. */
export interface PostgresWdoStore {
  save(instanceId: string, wdo: WdoType, value: unknown): Promise<void>;
  load(instanceId: string, wdo: WdoType): Promise<WdoValue | undefined>;
  remove(instanceId: string, name?: string): Promise<void>;
  readRecords(instanceId: string): Promise<StoredWdo[]>;
}

/** Statements for hosts that write WDOs inside one of their own. Each takes a query that gives the columns named. */
export const postgresWdoSql = {
  /** instance_id, name, overflow_count, checksum, piece */
  writeData: (rows: string): string => `INSERT INTO wdo_data ${rows} ${ON_DATA_CONFLICT}`,

  /** instance_id, name, sequence, piece */
  writeOverflow: (rows: string): string => `INSERT INTO wdo_overflow ${rows} ${ON_OVERFLOW_CONFLICT}`,

  /** instance_id, name, overflow_count. Removes the overflow records past that count. */
  trimOverflow: (rows: string): string => `
    DELETE FROM wdo_overflow WHERE ctid = ANY (ARRAY(
      SELECT surplus.ctid FROM (${rows}) kept, LATERAL (
        SELECT ctid FROM wdo_overflow
        WHERE instance_id = kept.instance_id AND name = kept.name AND sequence > kept.overflow_count OFFSET 0
      ) surplus))`,

  /** instance_id, name */
  removeData: (rows: string): string => `DELETE FROM wdo_data WHERE (instance_id, name) IN (${rows})`,
};

const OVERFLOW_OF_INPUT = `
  SELECT instance_id, name, record.* FROM input, jsonb_to_recordset(stored->'overflow') AS record(sequence int, piece text)`;
const IS_REMOVED = "instance_id = id AND (wdo IS NULL OR name = wdo)";

// Two writers of one WDO would each trim what its own snapshot shows, and miss the other's overflow records. So a
// writer waits for its turn first: in a function, each statement takes a new snapshot.
const SAVE_FUNCTION = `
  CREATE OR REPLACE FUNCTION wdo_save(stored jsonb) RETURNS void LANGUAGE sql VOLATILE AS $$
    SELECT pg_advisory_xact_lock(3900, hashtext(stored->>'instanceId'));
    WITH input AS (
      SELECT stored->>'instanceId' AS instance_id, stored->>'name' AS name,
        (stored->'overflowCount')::int AS overflow_count, (stored->'checksum')::int, stored->>'piece'
    ), data_written AS (${postgresWdoSql.writeData("SELECT * FROM input")}
    ), overflow_written AS (${postgresWdoSql.writeOverflow(OVERFLOW_OF_INPUT)})
    ${postgresWdoSql.trimOverflow("SELECT * FROM input")};
  $$;
  CREATE OR REPLACE FUNCTION wdo_remove(id text, wdo text) RETURNS void LANGUAGE sql VOLATILE AS $$
    SELECT pg_advisory_xact_lock(3900, hashtext(id));
    DELETE FROM wdo_data WHERE ${IS_REMOVED};
    DELETE FROM wdo_overflow WHERE ${IS_REMOVED};
  $$;`;

/** Makes a store on the connection. Call `createPostgresWdoTables` once before. */
export function createPostgresWdoStore(connection: PostgresConnection): PostgresWdoStore {
  async function select(where: string, values: string[]): Promise<RecordRow[]> {
    const { rows } = await connection.query(selectRecordsSql(where), values);
    return rows as RecordRow[];
  }

  return {
    async save(instanceId, wdo, value) {
      await connection.query("SELECT wdo_save($1)", [JSON.stringify(recordsToSave(instanceId, wdo, value))]);
    },
    load: async (instanceId, { name }) =>
      valueOfRows(instanceId, await select("instance_id = $1 AND name = $2", [instanceId, name])),
    async remove(instanceId, name) {
      await connection.query("SELECT wdo_remove($1, $2)", [instanceId, name ?? null]);
    },
    readRecords: async (instanceId) => gatherRecords(instanceId, await select("instance_id = $1", [instanceId])),
  };
}

/** Creates the tables `wdo_data` and `wdo_overflow` unless they are there. Safe when processes start together. */
export async function createPostgresWdoTables(connection: PostgresConnection): Promise<void> {
  const tables = createTablesSql('TEXT COLLATE "C"', "WITH (fillfactor = 80)");
  await connection.query(`SELECT pg_advisory_xact_lock(3900); ${tables} ${SAVE_FUNCTION}`);
}

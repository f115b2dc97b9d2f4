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

const DATA_RECORD = `wdo->>'instanceId' AS instance_id, wdo->>'name' AS name,
  (wdo->'overflowCount')::int AS overflow_count, (wdo->'checksum')::int AS checksum, wdo->>'piece' AS piece`;

/** For hosts that write WDOs inside a statement of their own. */
export const postgresWdoSql = {
  createTables: createTablesSql('TEXT COLLATE "C"', "WITH (fillfactor = 80)"),

  /** `WITH` clauses that store `wdos`: a relation with a `StoredWdo` as jsonb in each row's column `wdo`. */
  writeRecords: (wdos: string): string => `
    wdo_input AS (SELECT ${DATA_RECORD}, wdo->'overflow' AS overflow FROM ${wdos}),
    wdo_data_written AS (
      INSERT INTO wdo_data SELECT instance_id, name, overflow_count, checksum, piece FROM wdo_input ${ON_DATA_CONFLICT}
    ), wdo_overflow_written AS (
      INSERT INTO wdo_overflow SELECT instance_id, name, record.sequence, record.piece
      FROM wdo_input, jsonb_to_recordset(overflow) AS record(sequence int, piece text) ${ON_OVERFLOW_CONFLICT}
    ), wdo_overflow_trimmed AS (
      DELETE FROM wdo_overflow WHERE ctid = ANY (ARRAY(
        SELECT surplus.ctid FROM wdo_input input, LATERAL (
          SELECT ctid FROM wdo_overflow
          WHERE instance_id = input.instance_id AND name = input.name AND sequence > input.overflow_count OFFSET 0
        ) surplus))
    )`,

  /** Faster, for WDOs that have no overflow records and are known to have had none. */
  writeShortWdos: (wdos: string): string =>
    `wdo_short_written AS (INSERT INTO wdo_data SELECT ${DATA_RECORD} FROM ${wdos} ${ON_DATA_CONFLICT})`,

  /** `WITH` clauses that remove the records that meet a condition on `instance_id` and `name`. */
  removeRecords: (where: string): string => `
    wdo_data_removed AS (DELETE FROM wdo_data WHERE ${where}),
    wdo_overflow_removed AS (DELETE FROM wdo_overflow WHERE ${where})`,
};

// Two writers of one WDO would each trim what its own snapshot shows, and miss the other's overflow records. So a
// writer waits for its turn first: in a function, each statement takes a new snapshot.
const SAVE_FUNCTION = `
  CREATE OR REPLACE FUNCTION wdo_save(stored jsonb) RETURNS void LANGUAGE sql VOLATILE AS $$
    SELECT pg_advisory_xact_lock(3900, hashtext(stored->>'instanceId'));
    WITH ${postgresWdoSql.writeRecords("(SELECT stored AS wdo) input")} SELECT NULL;
  $$;
  CREATE OR REPLACE FUNCTION wdo_remove(id text, wdo text) RETURNS void LANGUAGE sql VOLATILE AS $$
    SELECT pg_advisory_xact_lock(3900, hashtext(id));
    WITH ${postgresWdoSql.removeRecords("instance_id = id AND (wdo IS NULL OR name = wdo)")} SELECT NULL;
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
  await connection.query(`SELECT pg_advisory_xact_lock(3900); ${postgresWdoSql.createTables} ${SAVE_FUNCTION}`);
}

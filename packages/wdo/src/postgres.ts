import { gatherRecords, type RecordRow, type StoredWdo } from "./records.ts";
import {
  createTablesSql,
  ON_DATA_CONFLICT,
  ON_OVERFLOW_CONFLICT,
  recordsToSave,
  selectRecordsSql,
  valueOfRows,
} from "./tables.ts";
import type { LoadedValue, SavedValue } from "./typed.ts";
import type { WdoType } from "./wdo-type.ts";

/** A `Client`, `PoolClient` or `Pool` of pg. */
export interface PostgresConnection {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** As `SqliteWdoStore`. Each method joins the client's transaction, and is atomic by itself on a pool. */
export interface PostgresWdoStore {
  save<Declared>(instanceId: string, wdo: WdoType<Declared>, value: SavedValue<NoInfer<Declared>>): Promise<void>;
  load<Declared>(instanceId: string, wdo: WdoType<Declared>): Promise<LoadedValue<Declared> | undefined>;
  remove(instanceId: string, name?: string): Promise<void>;
  readRecords(instanceId: string): Promise<StoredWdo[]>;
}

const IS_REMOVED = "instance_id = id AND (wdo IS NULL OR name = wdo)";

// Two writers of one WDO would each trim what its own snapshot shows, and miss the other's overflow records. So a
// writer waits for its turn first: in a function, each statement takes a new snapshot.
const SAVE_FUNCTION = `
  CREATE OR REPLACE FUNCTION wdo_save(stored jsonb) RETURNS void LANGUAGE sql VOLATILE AS $$
    SELECT pg_advisory_xact_lock(3900, hashtext(stored->>'instanceId'));
    INSERT INTO wdo_data VALUES (
      stored->>'instanceId', stored->>'name', (stored->'overflowCount')::int, (stored->'checksum')::int, stored->>'piece'
    ) ${ON_DATA_CONFLICT};
    INSERT INTO wdo_overflow SELECT stored->>'instanceId', stored->>'name', record.*
      FROM jsonb_to_recordset(stored->'overflow') AS record(sequence int, piece text) ${ON_OVERFLOW_CONFLICT};
    DELETE FROM wdo_overflow
      WHERE instance_id = stored->>'instanceId' AND name = stored->>'name' AND sequence > (stored->'overflowCount')::int;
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
      await connection.query("SELECT wdo_save($1)", [JSON.stringify(recordsToSave(instanceId, wdo as WdoType, value))]);
    },
    load: async (instanceId, { name }) =>
      valueOfRows(instanceId, await select("instance_id = $1 AND name = $2", [instanceId, name])) as never,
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

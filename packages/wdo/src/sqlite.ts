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

/** What better-sqlite3's `Database` and node:sqlite's `DatabaseSync` both offer. */
export interface SqliteConnection {
  exec(sql: string): unknown;
  prepare(sql: string): SqliteStatement;
}

export interface SqliteStatement {
  run(...parameters: (string | number)[]): unknown;
  all(...parameters: (string | number)[]): unknown[];
}

/** Each method joins the transaction that is open on the connection. */
export interface SqliteWdoStore {
  /** Checks the value and stores it, whole or not at all. Records that stay the same are not written. */
  save<Declared>(instanceId: string, wdo: WdoType<Declared>, value: SavedValue<NoInfer<Declared>>): void;
  /** Undefined if nothing is stored. Throws `WDO_CORRUPT` if a record is damaged. */
  load<Declared>(instanceId: string, wdo: WdoType<Declared>): LoadedValue<Declared> | undefined;
  /** Removes one WDO, or all of the instance's. */
  remove(instanceId: string, name?: string): void;
  /** The instance's records as they stand, unchecked. */
  readRecords(instanceId: string): StoredWdo[];
}

/** Creates the tables `wdo_data` and `wdo_overflow` unless they are there. */
export function createSqliteWdoStore(connection: SqliteConnection): SqliteWdoStore {
  connection.exec(createTablesSql("TEXT", ""));
  const selectOne = connection.prepare(selectRecordsSql("instance_id = ? AND name = ?"));
  const selectAll = connection.prepare(selectRecordsSql("instance_id = ?"));
  const upsertData = connection.prepare(`INSERT INTO wdo_data VALUES (?, ?, ?, ?, ?) ${ON_DATA_CONFLICT}`);
  const upsertOverflow = connection.prepare(`INSERT INTO wdo_overflow VALUES (?, ?, ?, ?) ${ON_OVERFLOW_CONFLICT}`);
  const trim = connection.prepare("DELETE FROM wdo_overflow WHERE instance_id = ? AND name = ? AND sequence > ?");
  const deletes = ["wdo_data", "wdo_overflow"].map((table) =>
    connection.prepare(`DELETE FROM ${table} WHERE instance_id = ? AND (? OR name = ?)`),
  );

  function atomically(work: () => void): void {
    connection.exec("SAVEPOINT wdo");
    try {
      work();
      connection.exec("RELEASE wdo");
    } catch (error) {
      try {
        connection.exec("ROLLBACK TO wdo; RELEASE wdo");
      } catch {
        // After some errors, a full disk among them, SQLite has rolled back by itself.
      }
      throw error;
    }
  }

  function writeRecords({ instanceId, name, piece, overflowCount, checksum, overflow }: StoredWdo): void {
    upsertData.run(instanceId, name, overflowCount, checksum, piece as string);
    for (const record of overflow) upsertOverflow.run(instanceId, name, record.sequence, record.piece);
    trim.run(instanceId, name, overflowCount);
  }

  return {
    save: (instanceId, wdo, value) => atomically(() => writeRecords(recordsToSave(instanceId, wdo as WdoType, value))),
    load: (instanceId, { name }) =>
      valueOfRows(instanceId, selectOne.all(instanceId, name, instanceId, name) as RecordRow[]) as never,
    remove: (instanceId, name) =>
      atomically(() =>
        deletes.forEach((statement) => statement.run(instanceId, Number(name === undefined), name ?? "")),
      ),
    readRecords: (instanceId) => gatherRecords(instanceId, selectAll.all(instanceId, instanceId) as RecordRow[]),
  };
}

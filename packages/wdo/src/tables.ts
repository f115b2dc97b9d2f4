import { invalidData } from "./error.ts";
import { gatherRecords, joinRecords, type RecordRow, type StoredWdo, toRecords } from "./records.ts";
import type { WdoType, WdoValue } from "./wdo-type.ts";
import { fromXml, toXml } from "./xml.ts";

// What the SQLite and PostgreSQL stores share.

/** `key` is the SQL type of the key columns, and `options` what follows the data table's columns. */
export function createTablesSql(key: string, options: string): string {
  return `
    CREATE TABLE IF NOT EXISTS wdo_data (
      instance_id ${key} NOT NULL,
      name ${key} NOT NULL,
      overflow_count INTEGER NOT NULL,
      checksum INTEGER NOT NULL,
      piece VARCHAR(3900) NOT NULL,
      PRIMARY KEY (instance_id, name)
    ) ${options};
    CREATE TABLE IF NOT EXISTS wdo_overflow (
      instance_id ${key} NOT NULL,
      name ${key} NOT NULL,
      sequence INTEGER NOT NULL,
      piece VARCHAR(3900) NOT NULL,
      PRIMARY KEY (instance_id, name, sequence)
    );`;
}

/** One statement, and so one snapshot, that gives `RecordRow`s. Both arguments are SQL conditions. */
export function selectRecordsSql(dataWhere: string, overflowWhere: string = dataWhere): string {
  return `
    SELECT instance_id, name, 0 AS sequence, piece, overflow_count, checksum FROM wdo_data WHERE ${dataWhere}
    UNION ALL SELECT instance_id, name, sequence, piece, 0, 0 FROM wdo_overflow WHERE ${overflowWhere}`;
}

export const ON_DATA_CONFLICT = `
  ON CONFLICT (instance_id, name) DO UPDATE
  SET overflow_count = excluded.overflow_count, checksum = excluded.checksum, piece = excluded.piece
  WHERE wdo_data.checksum <> excluded.checksum OR wdo_data.piece <> excluded.piece
    OR wdo_data.overflow_count <> excluded.overflow_count`;

export const ON_OVERFLOW_CONFLICT = `
  ON CONFLICT (instance_id, name, sequence) DO UPDATE SET piece = excluded.piece
  WHERE wdo_overflow.piece <> excluded.piece`;

export function recordsToSave(instanceId: string, wdo: WdoType, value: unknown): StoredWdo {
  if (typeof instanceId !== "string" || /[\p{Cc}\p{Cs}]/u.test(instanceId)) {
    throw invalidData("The instance id", "must be text without control characters.");
  }
  return toRecords(instanceId, wdo.name, toXml(wdo, wdo.accept(value, "host")));
}

export function valueOfRows(instanceId: string, rows: readonly RecordRow[]): WdoValue | undefined {
  const [stored] = gatherRecords(instanceId, rows);
  return stored && fromXml(joinRecords(stored));
}

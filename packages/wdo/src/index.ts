export * from "./values.ts";
export {
  createPostgresWdoStore,
  createPostgresWdoTables,
  type PostgresConnection,
  type PostgresWdoStore,
} from "./postgres.ts";
export { joinRecords, type OverflowRecord, RECORD_LENGTH, splitXml, type StoredWdo, toRecords } from "./records.ts";
export { createSqliteWdoStore, type SqliteConnection, type SqliteStatement, type SqliteWdoStore } from "./sqlite.ts";

export { fromXml, MAX_XML_LENGTH, readXml, toXml, writeXml } from "./xml.ts";
export type { LoadedValue, SavedValue } from "./typed.ts";

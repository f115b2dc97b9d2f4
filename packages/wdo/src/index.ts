export * from "./values.ts";
export {
  createPostgresWdoStore,
  createPostgresWdoTables,
  type PostgresConnection,
  postgresWdoSql,
  type PostgresWdoStore,
} from "./postgres.ts";
export {
  gatherRecords,
  joinRecords,
  type OverflowRecord,
  RECORD_LENGTH,
  type RecordRow,
  splitXml,
  type StoredWdo,
  toRecords,
} from "./records.ts";
export { createSqliteWdoStore, type SqliteConnection, type SqliteStatement, type SqliteWdoStore } from "./sqlite.ts";
export { selectRecordsSql } from "./tables.ts";
export { fromXml, MAX_XML_LENGTH, readXml, toXml, writeXml } from "./xml.ts";

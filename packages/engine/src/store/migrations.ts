import { ActionTableError } from "@actiontable/schema";

/** How each database spells the column types and the table options. */
export interface TableSyntax {
  /** Text that sorts by its bytes. */
  key: string;
  /** Keeps a table's rows in the order of its primary key. Only for narrow rows: wide ones would make the tree deep. */
  clustered: string;
  /** The table through which processes tell each other of their commits, where the database needs one. */
  news: string;
}

/**
 * The schema's version is the number of migrations applied. Never change one that was released: add another.
 * Every row that belongs to an instance carries the instance's id, so that the tables can be sharded by it.
 */
const MIGRATIONS: readonly ((syntax: TableSyntax) => string)[] = [
  ({ key, clustered }) => `
    CREATE TABLE at_versions (
      id INTEGER PRIMARY KEY,
      name ${key} NOT NULL,
      version INTEGER NOT NULL,
      hash TEXT NOT NULL,
      deployed_at BIGINT NOT NULL,
      summary TEXT NOT NULL,
      definition TEXT NOT NULL,
      UNIQUE (name, version)
    );
    CREATE TABLE at_instances (
      id ${key} PRIMARY KEY,
      claimed_until BIGINT NOT NULL DEFAULT 0,
      seq INTEGER NOT NULL,
      version_id INTEGER NOT NULL,
      state ${key},
      revision INTEGER NOT NULL,
      completed SMALLINT NOT NULL,
      restricted SMALLINT NOT NULL,
      parked SMALLINT NOT NULL,
      owner ${key} NOT NULL,
      created_at BIGINT NOT NULL,
      updated_at BIGINT NOT NULL,
      wake_at BIGINT,
      details TEXT NOT NULL
    ) ${clustered};
    CREATE INDEX at_instances_by_state ON at_instances (version_id, state, created_at, id);
    CREATE INDEX at_instances_to_wake ON at_instances (wake_at) WHERE wake_at IS NOT NULL;
    CREATE INDEX at_instances_parked ON at_instances (id) WHERE parked = 1;
    CREATE TABLE at_readers (
      user_id ${key} NOT NULL,
      created_at BIGINT NOT NULL,
      instance_id ${key} NOT NULL,
      PRIMARY KEY (user_id, created_at, instance_id)
    ) ${clustered};
    CREATE TABLE at_history (
      instance_id ${key} NOT NULL,
      seq INTEGER NOT NULL,
      entry TEXT NOT NULL,
      PRIMARY KEY (instance_id, seq)
    );
    CREATE TABLE at_results (
      instance_id ${key} NOT NULL,
      key ${key} NOT NULL,
      result TEXT NOT NULL,
      PRIMARY KEY (instance_id, key)
    );
    CREATE TABLE at_outbox (
      instance_id ${key} NOT NULL,
      id ${key} NOT NULL,
      wake_at BIGINT,
      claimed_until BIGINT NOT NULL DEFAULT 0,
      attempts INTEGER NOT NULL DEFAULT 0,
      error TEXT,
      message TEXT NOT NULL,
      PRIMARY KEY (instance_id, id)
    );
    CREATE INDEX at_outbox_to_wake ON at_outbox (wake_at, id);`,
  ({ news }) => news,
];

export const SCHEMA_VERSION: number = MIGRATIONS.length;
export const CREATE_VERSION_TABLE = "CREATE TABLE IF NOT EXISTS at_schema (version INTEGER PRIMARY KEY)";
export const SELECT_VERSION = "SELECT coalesce(max(version), 0) AS version FROM at_schema";

/** The SQL that brings a schema up to date. Run it in the transaction, and under the lock, that read `version`. */
export function migrationSql(version: number, syntax: TableSyntax): string {
  if (version > MIGRATIONS.length) {
    const message = `The database has schema version ${version}, and this release knows up to ${MIGRATIONS.length}. It was left as it is. Upgrade @actiontable/engine.`;
    throw new ActionTableError("INVALID_SETUP", message);
  }
  const steps = MIGRATIONS.map(
    (migration, index) => `${migration(syntax)} INSERT INTO at_schema VALUES (${index + 1});`,
  );
  return steps.slice(version).join("\n");
}

/** A create is refused, and tried again, if another process has deployed meanwhile. */
export function isLatestSql(versionId: string): string {
  return `NOT EXISTS (
    SELECT 1 FROM at_versions mine JOIN at_versions newer ON newer.name = mine.name AND newer.version > mine.version
    WHERE mine.id = ${versionId})`;
}

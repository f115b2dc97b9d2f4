import { ActionTableError } from "@actiontable/schema";
import type { Dialect, Query } from "./database.ts";
import { type Schema1Phrases, migrateFromSchema1 } from "./from-schema-1.ts";
import { SCHEMA_VERSION, type Table, TABLES } from "./tables.ts";
import { type ViewPhrases, viewsSql } from "./views.ts";

export const SELECT_VERSION = "SELECT coalesce(max(version), 0) AS version FROM at_schema";

function createSql({ name, columns, key, isClustered }: Table, dialect: Dialect): string {
  const types = { key: dialect.key, text: "TEXT", int: "INTEGER", bigint: "BIGINT" };
  const lines = Object.entries(columns).map(
    ([column, type]) =>
      `${column} ${types[type.replace("?", "") as keyof typeof types]}${type.endsWith("?") ? "" : " NOT NULL"}`,
  );
  return `CREATE TABLE IF NOT EXISTS ${name} (${lines.join(", ")}, PRIMARY KEY (${key.join()})) ${isClustered ? dialect.clustered : ""}`;
}

function indexSql({ name, indexes = {} }: Table, { tieBreaker }: Dialect): string[] {
  return Object.entries(indexes).map(([index, text]) => {
    const [, unique = "", columns] = /^(UNIQUE )?(.*)/.exec(text.replace("$tie", tieBreaker)) ?? [];
    return `CREATE ${unique}INDEX ${name}_${index} ON ${name} ${columns}`;
  });
}

/** Whether the tables have to be created or migrated. It refuses those of a later release. */
export function needsMigration(version: number): boolean {
  if (version <= SCHEMA_VERSION) return version < SCHEMA_VERSION;
  const message = `The database has schema version ${version}, and this release knows up to ${SCHEMA_VERSION}. It was left as it is. Upgrade @actiontable/engine.`;
  throw new ActionTableError("INVALID_SETUP", message);
}

/** Run it in the transaction, and under the lock, that read `version`. If it is killed, the database stays as it was. */
export async function migrateSchema(
  query: Query,
  version: number,
  dialect: Dialect,
  phrases: Schema1Phrases & ViewPhrases,
): Promise<void> {
  async function createTables(): Promise<void> {
    for (const table of TABLES) await query(createSql(table, dialect));
  }
  await (version === 1 ? migrateFromSchema1(query, phrases, createTables) : createTables());
  for (const sql of [...TABLES.flatMap((table) => indexSql(table, dialect)), ...viewsSql(phrases)]) await query(sql);
  await query("CREATE TABLE IF NOT EXISTS at_schema (version INTEGER PRIMARY KEY)");
  await query(`INSERT INTO at_schema VALUES (${SCHEMA_VERSION})`);
}

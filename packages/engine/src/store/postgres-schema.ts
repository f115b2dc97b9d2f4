import { ActionTableError } from "@actiontable/schema";
import { createPostgresWdoTables } from "@actiontable/wdo";
import type pg from "pg";
import { StoreError } from "./database.ts";
import { CREATE_VERSION_TABLE, migrationSql, SCHEMA_VERSION, SELECT_VERSION } from "./migrations.ts";
import type { Connections, Query } from "./postgres-connections.ts";
import { CREATE_NEWS_TABLE } from "./postgres-feed.ts";

const INSUFFICIENT_PRIVILEGE = "42501";
const TABLES = String.raw`pg_class WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname LIKE 'at\_%'`;

async function versionOf(query: Query): Promise<number> {
  const known = await query(`SELECT 1 FROM ${TABLES} AND relname = 'at_schema'`);
  return known.length === 0 ? 0 : ((await query<{ version: number }>(SELECT_VERSION))[0]?.version ?? 0);
}

/** Another role may migrate for the engine's. New tables then need the rights that the old ones had. */
async function grantsOf(query: Query): Promise<string[]> {
  const rows = await query<{ sql: string }>(`
    SELECT format('GRANT %s ON $table TO %s', privilege_type, coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC')) AS sql
    FROM (SELECT (aclexplode(coalesce(relacl, acldefault('r', relowner)))).* FROM ${TABLES} AND relname = 'at_instances') rights`);
  return rows.map(({ sql }) => sql);
}

async function migrate(query: Query): Promise<void> {
  const [encoding] = await query<{ server_encoding: string }>("SHOW server_encoding");
  if (encoding?.server_encoding !== "UTF8") {
    const message = `The database's encoding is ${encoding?.server_encoding}, which cannot hold all text. Create one with ENCODING 'UTF8'.`;
    throw new ActionTableError("INVALID_SETUP", message);
  }
  // Only reading so far, so that a role which may create nothing can start on a schema that is up to date.
  if ((await versionOf(query)) === SCHEMA_VERSION) return;
  await query("SELECT pg_advisory_xact_lock(3900)");
  const version = await versionOf(query);
  const sql = migrationSql(version, { key: 'TEXT COLLATE "C"', clustered: "", news: CREATE_NEWS_TABLE });
  if (sql === "") return;
  const tables = (): Promise<string[]> =>
    query<{ relname: string }>(`SELECT relname FROM ${TABLES}`).then((rows) => rows.map(({ relname }) => relname));
  const [grants, old] = [await grantsOf(query), await tables()];
  await query(`${CREATE_VERSION_TABLE}; ${sql}`);
  if (version === 0) await createPostgresWdoTables({ query: async (text) => ({ rows: await query(text) }) });
  for (const table of (await tables()).filter((name) => !old.includes(name)))
    for (const grant of grants) await query(grant.replace("$table", table));
}

export async function bringUpToDate(connections: Connections): Promise<void> {
  try {
    await connections.inTransaction(migrate);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    const cause = error.cause as pg.DatabaseError;
    if (cause.code === INSUFFICIENT_PRIVILEGE) {
      const message = `This role cannot set up the tables: ${cause.message}. Run actiontable upgrade under a role that may, and grant this one SELECT, INSERT, UPDATE and DELETE on them.`;
      throw new ActionTableError("INVALID_SETUP", message, { cause });
    }
    const message = `PostgreSQL cannot be opened: ${cause.message || cause.code}. Check the URL, and that the server runs.`;
    throw new ActionTableError("STORE_ERROR", message, { cause });
  }
}

import { ActionTableError } from "@actiontable/schema";
import type pg from "pg";
import { type Dialect, type Query, StoreError } from "./database.ts";
import type { Schema1Phrases } from "./from-schema-1.ts";
import { patiently } from "./held.ts";
import { type Connections, LOCK_WAIT_MS } from "./postgres-connections.ts";
import { migrateSchema, needsMigration, SELECT_VERSION } from "./schema.ts";
import type { ViewPhrases } from "./views.ts";
import { CREATE_NEWS_TABLE } from "./postgres-feed.ts";

const INSUFFICIENT_PRIVILEGE = "42501";
const MIGRATION_MS = 86_400_000;
/** Unlike the engine's own statements, a migration reads whole tables, and may take long. */
const FOR_MIGRATION = `
  SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; SET LOCAL enable_seqscan = on; SET LOCAL enable_hashjoin = on; SET LOCAL enable_mergejoin = on;
  SELECT pg_advisory_xact_lock(3900)`;
/** Compressing a row of a few kilobytes at every step would cost more than all the rest of the step. */
const TUNING = `
  ALTER TABLE at_instances SET (toast_tuple_target = 8160), ALTER data_records SET STORAGE EXTERNAL`;

const PHRASES: Schema1Phrases & ViewPhrases = {
  time: (milliseconds) => `(TIMESTAMPTZ 'epoch' + ${milliseconds} * INTERVAL '1 millisecond')`,
  // The server refuses JSON that holds an escaped NUL or half of a surrogate pair.
  json: (text) =>
    String.raw`regexp_replace(${text}, '(?<!\\)((?:\\\\)*)\\u(?:0000|d[89a-f]..)', '\1\\ufffd', 'g')::json`,
  // Not as JSON, which the server refuses to read if it holds an escaped NUL.
  timeOfEntry: `substring(entry FROM '"at":(-?[0-9]+),"by":"')::bigint`,
  hashOf: (text) => `encode(sha256(convert_to(${text}, 'UTF8')), 'hex')`,
  lineBreak: "chr(10)",
};

const TABLES = String.raw`pg_class WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'v') AND relname LIKE 'at\_%'`;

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

async function migrate(query: Query, dialect: Dialect): Promise<void> {
  const [encoding] = await query<{ server_encoding: string }>("SHOW server_encoding");
  if (encoding?.server_encoding !== "UTF8") {
    const message = `The database's encoding is ${encoding?.server_encoding}, which cannot hold all text. Create one with ENCODING 'UTF8'.`;
    throw new ActionTableError("INVALID_SETUP", message);
  }
  // Only reading so far, so that a role which may create nothing can start on a schema that is up to date.
  if (!needsMigration(await versionOf(query))) return;
  await query(FOR_MIGRATION);
  const version = await versionOf(query);
  if (!needsMigration(version)) return;
  const tables = (): Promise<{ oid: string; relname: string }[]> => query(`SELECT oid, relname FROM ${TABLES}`);
  const [grants, old] = [await grantsOf(query), new Set((await tables()).map(({ oid }) => oid))];
  // Before any other table, as a running engine's commit does. Otherwise the two could deadlock.
  if (version > 0) await query("LOCK TABLE at_instances");
  await migrateSchema(query, version, dialect, PHRASES);
  await query(`${CREATE_NEWS_TABLE} ${TUNING}`);
  for (const { oid, relname } of await tables())
    for (const grant of old.has(oid) ? [] : grants) await query(grant.replace("$table", relname));
}

export async function bringUpToDate(connections: Connections, dialect: Dialect): Promise<void> {
  try {
    await patiently(LOCK_WAIT_MS, () => connections.inTransaction((query) => migrate(query, dialect), MIGRATION_MS));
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

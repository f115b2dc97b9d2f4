import type { Query } from "./database.ts";
import { HAS_OLDER_KEYS, KEY_LENGTH } from "./records.ts";
import { FAILING, INSTANCES, insertSql, MARK_EVERY, NAMES, PARTS, VERSIONS } from "./tables.ts";

// The database copies the rows itself, so time is linear and this process's memory does not grow. Every statement with
// which the first release writes names a column that is gone afterwards, or lacks one, so a process of it can only fail.

/** What the two databases spell differently. */
export interface Schema1Phrases {
  /** The time of a history entry, from its JSON in `entry`. */
  timeOfEntry: string;
  /** The SHA-256 of text, in hexadecimal. */
  hashOf(text: string): string;
  lineBreak: string;
}

const REPLACED = ["versions", "instances", "history", "results", "outbox"];
const VERSIONS_AT_ONCE = 20;

/** A host may keep WDOs of its own in the same tables, even under an instance's id. Only the declared ones move. */
async function listDeclaredWdos(query: Query): Promise<void> {
  await query("CREATE TABLE at1_wdos (version_id INTEGER, name TEXT, PRIMARY KEY (version_id, name))");
  for (let after = 0; ; after += VERSIONS_AT_ONCE) {
    const versions = await query<{ id: number; definition: string }>(
      "SELECT id, definition FROM at1_versions WHERE id > $1 AND id <= $2",
      [after, after + VERSIONS_AT_ONCE],
    );
    if (versions.length === 0) return;
    for (const { id, definition } of versions)
      for (const name of ["Fields", ...Object.keys(JSON.parse(definition).wdos ?? {})])
        await query("INSERT INTO at1_wdos VALUES ($1, $2)", [id, name]);
  }
}

function copySql({ timeOfEntry, hashOf, lineBreak }: Schema1Phrases): string[] {
  const isEngines = (table: string): string => `EXISTS (
    SELECT 1 FROM at1_instances i JOIN at1_wdos w ON w.version_id = i.version_id
    WHERE i.id = ${table}.instance_id AND w.name = ${table}.name)`;
  const ofHistory = (value: string): string => `(SELECT ${value} FROM at1_history h WHERE h.instance_id = i.id)`;
  const dataRecords = `(
    SELECT string_agg(d.name || ' ' || d.overflow_count || ' ' || d.checksum || ' ' || replace(d.piece, ${lineBreak}, '?') || ${lineBreak}, '')
    FROM wdo_data d JOIN at1_wdos w ON w.name = d.name WHERE d.instance_id = i.id AND w.version_id = i.version_id)`;
  // A record that was missing stays a damage that shows.
  const missingFields = `CASE WHEN details LIKE '%"hasFields":true%'
    AND NOT EXISTS (SELECT 1 FROM wdo_data d WHERE d.instance_id = i.id AND d.name = 'Fields') THEN 'Fields 0 0 ' || ${lineBreak} ELSE '' END`;
  return [
    insertSql(
      VERSIONS,
      "SELECT id, '', name, version, hash, deployed_at, NULL, 0, summary, definition FROM at1_versions",
    ),
    // A keyed create's id was its name: a UUID of version 8.
    insertSql(
      INSTANCES,
      `SELECT id, seq, version_id, state, revision, completed, restricted, parked * ${FAILING.parked}, owner, created_at, updated_at, wake_at, 0,
        ${ofHistory("count(*)")}, ${ofHistory("coalesce(max(h.seq), 0)")}, CASE WHEN substr(id, 15, 1) = '8' THEN id END, NULL, NULL, details,
        (SELECT '${HAS_OLDER_KEYS}' FROM at1_results r WHERE r.instance_id = i.id LIMIT 1),
        nullif(coalesce(${dataRecords}, '') || ${missingFields}, '')
      FROM at1_instances i ORDER BY created_at, id`,
    ),
    insertSql(NAMES, "SELECT name, id FROM at_instances WHERE name IS NOT NULL ORDER BY name"),
    insertSql(
      PARTS.history,
      `SELECT at, instance_id, seq, lag(at, 1, CAST(0 AS BIGINT)) OVER life, lag(seq, 1, 0) OVER life,
        CASE WHEN row_number() OVER life % ${MARK_EVERY} = 0 THEN 1 ELSE 0 END, entry, NULL
      FROM (SELECT instance_id, seq, entry, ${timeOfEntry} AS at FROM at1_history) timed
      WINDOW life AS (PARTITION BY instance_id ORDER BY seq) ORDER BY at, instance_id, seq`,
    ),
    insertSql(
      PARTS.overflow,
      `SELECT instance_id, name, sequence, piece FROM wdo_overflow WHERE ${isEngines("wdo_overflow")}`,
    ),
    insertSql(
      PARTS.keys,
      `SELECT instance_id, substr(${hashOf("key")}, 1, ${KEY_LENGTH}), NULL FROM at1_results ORDER BY instance_id`,
    ),
    insertSql(
      PARTS.work,
      `SELECT o.instance_id, o.id, 'message', i.version_id, i.updated_at, o.wake_at, 0, o.attempts, 0, o.error, NULL, o.message
      FROM at1_outbox o JOIN at1_instances i ON i.id = o.instance_id`,
    ),
    ...["wdo_data", "wdo_overflow"].map((table) => `DELETE FROM ${table} WHERE ${isEngines(table)}`),
  ];
}

export async function migrateFromSchema1(
  query: Query,
  phrases: Schema1Phrases,
  createTables: () => Promise<void>,
): Promise<void> {
  for (const table of REPLACED) await query(`ALTER TABLE at_${table} RENAME TO at1_${table}`);
  await createTables();
  await listDeclaredWdos(query);
  for (const sql of copySql(phrases)) await query(sql);
  for (const table of [...REPLACED, "wdos"]) await query(`DROP TABLE at1_${table}`);
}

import { postgresWdoSql } from "@actiontable/wdo";
import type { CommitRow } from "./commit-row.ts";
import { isLatestSql } from "./migrations.ts";
import { INSTANCE_COLUMNS } from "./records.ts";

// A whole batch is one statement, and so one round trip and one transaction. A write's other rows come from `applied`:
// the writes whose instance was as expected. Each clause costs time even without rows, so only those needed are there.

const ROWS = `jsonb_to_recordset($1) AS w(
  id text, seq int, version_id int, state text, revision int, completed smallint, restricted smallint, parked smallint,
  owner text, created_at bigint, updated_at bigint, wake_at bigint, details text, old_seq int, old_at bigint,
  needs_latest boolean, entry text, short_wdos jsonb, long_wdos jsonb, removed_wdos text[], messages jsonb,
  readers_added text[], readers_removed text[], result_key text, result text)`;

const ASSIGNMENTS = INSTANCE_COLUMNS.split(", ")
  .slice(1)
  .map((column) => `${column} = w.${column}`);
const wdosIn = (column: string): string => `(SELECT jsonb_array_elements(${column}) AS wdo FROM applied) wdos`;

const CLAUSES = {
  entry: "history AS (INSERT INTO at_history SELECT id, seq, entry FROM applied WHERE entry IS NOT NULL)",
  short_wdos: postgresWdoSql.writeShortWdos(wdosIn("short_wdos")),
  long_wdos: postgresWdoSql.writeRecords(wdosIn("long_wdos")),
  removed_wdos: postgresWdoSql.removeRecords("(instance_id, name) IN (SELECT id, unnest(removed_wdos) FROM applied)"),
  messages: `outbox AS (
    INSERT INTO at_outbox (instance_id, id, wake_at, message) SELECT applied.id, m.id, updated_at, m.message
    FROM applied, jsonb_to_recordset(messages) AS m(id text, message text))`,
  readers_added: "added AS (INSERT INTO at_readers SELECT unnest(readers_added), created_at, id FROM applied)",
  readers_removed: `removed AS (
    DELETE FROM at_readers
    WHERE (user_id, created_at, instance_id) IN (SELECT unnest(readers_removed), created_at, id FROM applied))`,
  result: "results AS (INSERT INTO at_results SELECT id, result_key, result FROM applied WHERE result IS NOT NULL)",
} satisfies Partial<Record<keyof CommitRow, string>>;

const PARTS = Object.keys(CLAUSES) as (keyof typeof CLAUSES)[];

function statementFor(inserts: boolean, updates: boolean, checksLatest: boolean, parts: typeof PARTS): string {
  const isCurrent = checksLatest ? `AND (w.needs_latest IS NULL OR ${isLatestSql("w.version_id")})` : "";
  const insert = `inserted AS (
    INSERT INTO at_instances (${INSTANCE_COLUMNS}) SELECT ${INSTANCE_COLUMNS} FROM w WHERE old_seq IS NULL ${isCurrent}
    ON CONFLICT DO NOTHING RETURNING id)`;
  const update = `updated AS (
    UPDATE at_instances i SET claimed_until = 0, ${ASSIGNMENTS} FROM w
    WHERE i.id = w.id AND i.seq = w.old_seq AND i.updated_at = w.old_at ${isCurrent} RETURNING w.*)`;
  const applied = [
    inserts && "SELECT * FROM w WHERE id = ANY (ARRAY(SELECT id FROM inserted))",
    updates && "SELECT * FROM updated",
  ];
  const clauses = [
    `w AS (SELECT * FROM ${ROWS})`,
    inserts && insert,
    updates && update,
    `applied AS NOT MATERIALIZED (${applied.filter(Boolean).join(" UNION ALL ")})`,
    ...parts.map((part) => CLAUSES[part]),
  ];
  return `WITH ${clauses.filter(Boolean).join(",\n")} SELECT string_agg(id, ',') AS ids FROM applied`;
}

const statementsByShape = new Map<string, string>();

/** The statement gives one row, whose `ids` lists the writes that were applied. */
export function commitStatement(rows: readonly CommitRow[]): [sql: string, parameters: string[]] {
  const shape: Parameters<typeof statementFor> = [
    rows.some((row) => row.old_seq === undefined),
    rows.some((row) => row.old_seq !== undefined),
    rows.some((row) => row.needs_latest),
    PARTS.filter((part) => rows.some((row) => row[part] !== undefined)),
  ];
  const key = shape.join();
  if (!statementsByShape.has(key)) statementsByShape.set(key, statementFor(...shape));
  // Processes that lock rows in the same order cannot deadlock.
  return [statementsByShape.get(key) as string, [JSON.stringify(rows.toSorted((a, b) => (a.id < b.id ? -1 : 1)))]];
}

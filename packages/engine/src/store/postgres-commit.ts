import { postgresWdoSql } from "@actiontable/wdo";
import { isLatestSql } from "./migrations.ts";
import { INSTANCE_COLUMNS, toRow, type Write } from "./records.ts";

// A whole batch is one statement, and so one round trip and one transaction. Each write's other rows depend on
// `applied`: the ids whose instance row was as expected.

const ROW_TYPE = `id text, seq int, version_id int, state text, revision int, completed smallint, restricted smallint,
  parked smallint, owner text, created_at bigint, updated_at bigint, wake_at bigint, details text`;
const ASSIGNMENTS = INSTANCE_COLUMNS.split(", ")
  .slice(1)
  .map((column) => `${column} = w.${column}`);

interface Part {
  /** The rows of one write, each with the instance's `id`. */
  rowsOf(write: Write): object[] | undefined;
  columns: string;
  /** `WITH` clauses, given the relation of the rows that are to be applied. */
  sql(rows: string): string;
}

const readersOf = ({ record }: Write, users: string[] | undefined): object[] | undefined =>
  users?.map((user_id) => ({ id: record.id, user_id, created_at: record.createdAt }));

const PARTS: readonly Part[] = [
  {
    rowsOf: ({ record, history }) => (history ? [{ id: record.id, seq: record.seq, entry: history }] : undefined),
    columns: "seq int, entry text",
    sql: (rows) => `history AS (INSERT INTO at_history SELECT id, seq, entry FROM ${rows})`,
  },
  {
    rowsOf: ({ record, wdos }) => wdos?.map((wdo) => ({ id: record.id, wdo })),
    columns: "wdo jsonb",
    sql: postgresWdoSql.writeRecords,
  },
  {
    rowsOf: ({ record, removedWdos }) => removedWdos?.map((name) => ({ id: record.id, name })),
    columns: "name text",
    sql: (rows) => postgresWdoSql.removeRecords(`(instance_id, name) IN (SELECT id, name FROM ${rows})`),
  },
  {
    rowsOf: ({ record, outbox }) =>
      outbox?.map(({ id, message }) => ({ id: record.id, message_id: id, at: record.updatedAt, message })),
    columns: "message_id text, at bigint, message text",
    sql: (rows) =>
      `outbox AS (INSERT INTO at_outbox (instance_id, id, wake_at, message) SELECT id, message_id, at, message FROM ${rows})`,
  },
  {
    rowsOf: (write) => readersOf(write, write.readersAdded),
    columns: "user_id text, created_at bigint",
    sql: (rows) => `readers_added AS (INSERT INTO at_readers SELECT user_id, created_at, id FROM ${rows})`,
  },
  {
    rowsOf: (write) => readersOf(write, write.readersRemoved),
    columns: "user_id text, created_at bigint",
    sql: (rows) =>
      `readers_removed AS (DELETE FROM at_readers WHERE (user_id, created_at, instance_id) IN (SELECT user_id, created_at, id FROM ${rows}))`,
  },
  {
    rowsOf: ({ record, result }) => result && [{ id: record.id, ...result }],
    columns: "key text, json text",
    sql: (rows) => `results AS (INSERT INTO at_results SELECT id, key, w.json FROM ${rows})`,
  },
];

const IS_CURRENT = `(w.needs_latest IS NOT TRUE OR ${isLatestSql("w.version_id")})`;

const insertSql = (parameter: string): string => `
  inserted AS (
    INSERT INTO at_instances (${INSTANCE_COLUMNS}) SELECT ${INSTANCE_COLUMNS}
    FROM jsonb_to_recordset(${parameter}) AS w(${ROW_TYPE}, needs_latest boolean) WHERE ${IS_CURRENT}
    ON CONFLICT DO NOTHING RETURNING id)`;

const updateSql = (parameter: string): string => `
  updated AS (
    UPDATE at_instances i SET claimed_until = 0, ${ASSIGNMENTS}
    FROM jsonb_to_recordset(${parameter}) AS w(${ROW_TYPE}, needs_latest boolean, old_seq int, old_at bigint)
    WHERE i.id = w.id AND i.seq = w.old_seq AND i.updated_at = w.old_at AND ${IS_CURRENT} RETURNING i.id)`;

const statementsByShape = new Map<string, string>();

/** `shape` tells which of the two instance lists, and then which parts, have rows. */
function statementFor(shape: readonly boolean[]): string {
  let count = 0;
  const next = (): string => `$${++count}`;
  const [inserts, updates, ...parts] = shape;
  const applied = [inserts && "SELECT id FROM inserted", updates && "SELECT id FROM updated"].filter(Boolean);
  const clauses = [
    inserts && insertSql(next()),
    updates && updateSql(next()),
    `applied AS (${applied.join(" UNION ALL ")})`,
    ...PARTS.filter((_part, index) => parts[index]).map(({ sql, columns }) =>
      sql(
        `(SELECT * FROM jsonb_to_recordset(${next()}) AS r(id text, ${columns}) WHERE id = ANY (ARRAY(SELECT id FROM applied))) w`,
      ),
    ),
  ];
  return `WITH ${clauses.filter(Boolean).join(",\n")} SELECT ARRAY(SELECT id FROM applied) AS ids`;
}

/** The statement gives one row, with the `ids` of the writes that were applied. */
export function commitStatement(writes: readonly Write[]): [sql: string, parameters: string[]] {
  const inserts: object[] = [];
  const updates: object[] = [];
  // Processes that lock rows in the same order cannot deadlock.
  for (const { record, expected, needsLatestVersion } of writes.toSorted((a, b) =>
    a.record.id < b.record.id ? -1 : 1,
  )) {
    const row = Object.assign(toRow(record), {
      needs_latest: needsLatestVersion,
      old_seq: expected?.seq,
      old_at: expected?.updatedAt,
    });
    (expected ? updates : inserts).push(row);
  }
  const lists = [inserts, updates, ...PARTS.map(({ rowsOf }) => writes.flatMap((write) => rowsOf(write) ?? []))];
  const shape = lists.map((list) => list.length > 0);
  const sql = statementsByShape.get(shape.join()) ?? statementFor(shape);
  statementsByShape.set(shape.join(), sql);
  return [sql, lists.filter((list) => list.length > 0).map((list) => JSON.stringify(list))];
}

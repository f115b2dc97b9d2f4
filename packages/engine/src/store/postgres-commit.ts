import { postgresWdoSql, type StoredWdo } from "@actiontable/wdo";
import { isLatestSql } from "./migrations.ts";
import { type Cell, relationParameters, relationSql } from "./postgres-relation.ts";
import { INSTANCE_COLUMNS, instanceValues, type Write } from "./records.ts";

// A whole batch is one statement, and so one round trip and one transaction. Each clause costs time even without rows,
// so only those that are needed are there.

/** A clause of the statement, and the rows that each write gives it. */
interface Part {
  name: string;
  columns: string;
  rowsOf(write: Write): Cell[][] | undefined;
  sql(given: string): string;
}

const INSTANCE = `id text, seq int, version_id int, state text, revision int, completed smallint, restricted smallint,
  parked smallint, owner text, created_at bigint, updated_at bigint, wake_at bigint, details text`;
const ASSIGNMENTS = INSTANCE_COLUMNS.replace("id, ", "").replace(/\w+/g, "$& = given.$&");
const IS_LATEST = isLatestSql("given.version_id");

function updating(name: string, checksVersion: boolean): Part {
  return {
    name,
    columns: `${INSTANCE}, old_seq int, old_at bigint`,
    rowsOf: ({ record, expected, needsLatestVersion }) =>
      expected && needsLatestVersion === checksVersion
        ? [[...instanceValues(record), expected.seq, expected.updatedAt]]
        : undefined,
    sql: (given) => `
      UPDATE at_instances i SET claimed_until = 0, ${ASSIGNMENTS} FROM ${given}
      WHERE i.id = given.id AND i.seq = old_seq AND i.updated_at = old_at ${checksVersion ? `AND ${IS_LATEST}` : ""}
      RETURNING i.id`,
  };
}

/** These give the ids of the writes whose instance was as expected. */
const INSTANCE_PARTS: Part[] = [
  {
    name: "inserted",
    columns: INSTANCE,
    rowsOf: ({ record, expected }) => (expected ? undefined : [instanceValues(record)]),
    sql: (given) => `
      INSERT INTO at_instances (${INSTANCE_COLUMNS}) SELECT * FROM ${given} WHERE ${IS_LATEST}
      ON CONFLICT DO NOTHING RETURNING id`,
  },
  updating("updated", false),
  updating("recreated", true),
];

const READERS = "user_id text, created_at bigint, instance_id text";
const dataRecord = (wdo: StoredWdo): Cell[] => [wdo.instanceId, wdo.name, wdo.overflowCount, wdo.checksum, wdo.piece];

/** These get the rows of those writes alone, as a query. */
const DEPENDENT_PARTS: Part[] = [
  {
    name: "history",
    columns: "instance_id text, seq int, entry text",
    rowsOf: ({ record, history }) => (history ? [[record.id, record.seq, history]] : undefined),
    sql: (rows) => `INSERT INTO at_history ${rows}`,
  },
  {
    name: "data_records",
    columns: "instance_id text, name text, overflow_count int, checksum int, piece text",
    rowsOf: ({ shortWdos = [], longWdos = [] }) => [...shortWdos, ...longWdos].map(dataRecord),
    sql: postgresWdoSql.writeData,
  },
  {
    name: "overflow_records",
    columns: "instance_id text, name text, sequence int, piece text",
    rowsOf: ({ longWdos }) =>
      longWdos?.flatMap((wdo) =>
        wdo.overflow.map(({ sequence, piece }) => [wdo.instanceId, wdo.name, sequence, piece]),
      ),
    sql: postgresWdoSql.writeOverflow,
  },
  {
    name: "trimmed",
    columns: "instance_id text, name text, overflow_count int",
    rowsOf: ({ record, longWdos = [], removedWdos = [] }) => [
      ...longWdos.map(({ name, overflowCount }) => [record.id, name, overflowCount]),
      ...removedWdos.map((name) => [record.id, name, 0]),
    ],
    sql: postgresWdoSql.trimOverflow,
  },
  {
    name: "removed",
    columns: "instance_id text, name text",
    rowsOf: ({ record, removedWdos }) => removedWdos?.map((name) => [record.id, name]),
    sql: postgresWdoSql.removeData,
  },
  {
    name: "outbox",
    columns: "instance_id text, id text, wake_at bigint, message text",
    rowsOf: ({ record, outbox }) => outbox?.map(({ id, message }) => [record.id, id, record.updatedAt, message]),
    sql: (rows) => `INSERT INTO at_outbox (instance_id, id, wake_at, message) ${rows}`,
  },
  {
    name: "readers_added",
    columns: READERS,
    rowsOf: ({ record, readersAdded }) => readersAdded?.map((user) => [user, record.createdAt, record.id]),
    sql: (rows) => `INSERT INTO at_readers ${rows}`,
  },
  {
    name: "readers_removed",
    columns: READERS,
    rowsOf: ({ record, readersRemoved }) => readersRemoved?.map((user) => [user, record.createdAt, record.id]),
    sql: (rows) => `DELETE FROM at_readers WHERE (user_id, created_at, instance_id) IN (${rows})`,
  },
  {
    name: "results",
    columns: "instance_id text, key text, result text",
    rowsOf: ({ record, result }) => result && [[record.id, result.key, result.json]],
    sql: (rows) => `INSERT INTO at_results ${rows}`,
  },
];

const PARTS = [...INSTANCE_PARTS, ...DEPENDENT_PARTS];

/** How a part's rows are passed. Only a write that is alone gets `one`, which keeps the number of statements small. */
type Form = "none" | "one" | "many";

function statementFor(forms: Form[], isAlone: boolean): string {
  // `IS TRUE` makes the planner look the ids up in a hash table, rather than join them.
  const isApplied = isAlone ? "EXISTS (SELECT FROM applied)" : "(instance_id IN (SELECT id FROM applied)) IS TRUE";
  let parameter = 1;
  const clause = (part: Part, select: (given: string) => string): string => {
    const given = relationSql(part.columns, parameter, forms[PARTS.indexOf(part)] === "one");
    parameter += part.columns.split(",").length;
    return `${part.name} AS (${part.sql(select(given))})`;
  };
  const hasRows = (part: Part): boolean => forms[PARTS.indexOf(part)] !== "none";
  const instances = INSTANCE_PARTS.filter(hasRows);
  const clauses = [
    ...instances.map((part) => clause(part, (given) => given)),
    `applied AS NOT MATERIALIZED (${instances.map(({ name }) => `SELECT id FROM ${name}`).join(" UNION ALL ")})`,
    ...DEPENDENT_PARTS.filter(hasRows).map((part) =>
      clause(part, (given) => `SELECT * FROM ${given} WHERE ${isApplied}`),
    ),
  ];
  return `WITH ${clauses.join(",\n")} SELECT string_agg(id, ',') AS ids FROM applied`;
}

const statementsByShape = new Map<string, string>();

/** The statement gives one row, whose `ids` lists the writes that were applied. */
export function commitStatement(writes: readonly Write[]): [sql: string, parameters: Cell[]] {
  // Processes that lock rows in the same order cannot deadlock.
  const sorted = writes.toSorted((a, b) => (a.record.id < b.record.id ? -1 : 1));
  const isAlone = writes.length === 1;
  const parameters: Cell[] = [];
  const forms = PARTS.map((part): Form => {
    const rows: Cell[][] = [];
    for (const write of sorted) for (const row of part.rowsOf(write) ?? []) rows.push(row);
    const form = rows.length === 0 ? "none" : isAlone && rows.length === 1 ? "one" : "many";
    parameters.push(...relationParameters(rows, form === "one"));
    return form;
  });
  const shape = `${forms.join()} ${isAlone}`;
  if (!statementsByShape.has(shape)) statementsByShape.set(shape, statementFor(forms, isAlone));
  return [statementsByShape.get(shape) as string, parameters];
}

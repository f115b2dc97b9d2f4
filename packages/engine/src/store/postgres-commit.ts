import type { Connection } from "./database.ts";
import {
  type AnyRow,
  columnsOf,
  insertSql,
  INSTANCES,
  isLatestSql,
  NAMES,
  PART_NAMES,
  PARTS,
  SEPARATOR,
  type SqlValue,
  type Table,
  type Write,
} from "./tables.ts";

// A whole batch is one statement, and so one round trip and one transaction. Each clause costs time even without rows,
// so only those that are needed are there.

/** A clause of the statement, and the rows that each write gives it. */
interface Clause {
  name: string;
  /** With their types, like `seq int`. */
  columns: [name: string, type: string][];
  rowsOf(write: Write): readonly AnyRow[] | undefined;
  /** `given` is the relation of the rows. `isApplied` holds for those whose instance was as expected. */
  sql(given: string, isApplied: string): string;
}

const typed = ({ columns }: Table, names: readonly string[]): Clause["columns"] =>
  names.map((name) => [name, (columns[name] as string).replace("?", "").replace("key", "text")]);

const ALL = columnsOf(INSTANCES);
/** Only a create sets these. */
const FIXED = ["name", "reference", "owner", "created_at"];

/** In place of data records that are as before. Set to itself, a long value is not written again. */
const UNCHANGED = "=";

const valueOf = (column: string): string =>
  column === "data_records"
    ? `CASE given.${column} WHEN '${UNCHANGED}' THEN i.${column} ELSE given.${column} END`
    : `given.${column}`;

function updating(name: string, isCreate: boolean): Clause {
  const set = ALL.filter(
    (column) => column !== "id" && column !== "claimed_until" && (isCreate || !FIXED.includes(column)),
  );
  return {
    name,
    columns: [...typed(INSTANCES, ["id", ...set]), ["old_seq", "int"]],
    rowsOf({ before, after, needsLatestVersion }) {
      if (!before || needsLatestVersion !== isCreate) return undefined;
      const data_records = after.data_records === before.data_records ? UNCHANGED : after.data_records;
      return [{ ...after, data_records, old_seq: before.seq }];
    },
    sql: (given) => `
      UPDATE at_instances i SET claimed_until = 0, ${set.map((column) => `${column} = ${valueOf(column)}`).join()} FROM ${given}
      WHERE i.id = given.id AND i.seq = old_seq ${isCreate ? `AND ${isLatestSql("given.version_id")}` : ""} RETURNING i.id`,
  };
}

const isNamed = ({ before, after }: Write): boolean => !before && after.name !== null;

/** A name goes in first: the instance follows only if the name was free. */
const NAMING: Clause = {
  name: "named",
  columns: typed(INSTANCES, ["name", "id", "version_id"]),
  rowsOf: (write) => (isNamed(write) ? [write.after] : undefined),
  sql: (given) =>
    `${insertSql(NAMES, `SELECT name, id FROM ${given} WHERE ${isLatestSql("given.version_id")} ORDER BY name`)} ON CONFLICT DO NOTHING RETURNING instance_id`,
};

function inserting(name: string, takes: (write: Write) => boolean, condition: string): Clause {
  return {
    name,
    columns: typed(INSTANCES, ALL),
    rowsOf: (write) => (takes(write) ? [write.after] : undefined),
    sql: (given) =>
      `${insertSql(INSTANCES, `SELECT * FROM ${given} WHERE ${condition}`)} ON CONFLICT DO NOTHING RETURNING id`,
  };
}

/** These give the ids of the writes whose instance was as expected. */
const OF_INSTANCES: Clause[] = [
  inserting("inserted", (write) => !write.before && !isNamed(write), isLatestSql("given.version_id")),
  inserting("inserted_named", isNamed, "(id IN (SELECT instance_id FROM named)) IS TRUE"),
  updating("updated", false),
  updating("recreated", true),
];

const OF_PARTS = PART_NAMES.flatMap((name): Clause[] => {
  const table: Table = PARTS[name];
  return [
    {
      name: `put_${name}`,
      columns: typed(table, columnsOf(table)),
      rowsOf: ({ put }) => put[name],
      sql: (given, isApplied) => insertSql(table, `SELECT * FROM ${given} WHERE ${isApplied}`),
    },
    {
      name: `removed_${name}`,
      columns: typed(table, table.key),
      rowsOf: ({ remove }) => remove[name],
      sql: (given, isApplied) =>
        `DELETE FROM ${table.name} WHERE (${table.key.join()}) IN (SELECT * FROM ${given} WHERE ${isApplied})`,
    },
  ];
});

const CLAUSES = [NAMING, ...OF_INSTANCES, ...OF_PARTS];

/** How a clause's rows are passed. Only a write that is alone gets `one`, which keeps the number of statements small. */
type Form = "none" | "one" | "many";

/** Many rows come as one parameter for each column: the server splits text several times faster than it reads JSON or an array. */
function relationSql({ columns }: Clause, first: number, form: Form): string {
  const values = columns.map(([, type], at) =>
    form === "one" ? `$${first + at}::${type}` : `string_to_array($${first + at}, '${SEPARATOR}', '')::${type}[]`,
  );
  return `${form === "one" ? "(SELECT " : "unnest("}${values.join()}) AS given(${columns.map(([name]) => name).join()})`;
}

/** Empty text would be read as null. */
function columnText(rows: readonly AnyRow[], column: string): string {
  const values = rows.map((row) => row[column]);
  if (values.some((value) => typeof value === "string" && value.includes(SEPARATOR)))
    throw new RangeError("A value holds the character U+001F, which cannot be stored.");
  return values.join(SEPARATOR);
}

function statementFor(forms: Form[], isAlone: boolean): string {
  // `IS TRUE` makes the planner look the ids up in a hash table, rather than join them.
  const isApplied = isAlone ? "EXISTS (SELECT FROM applied)" : "(instance_id IN (SELECT id FROM applied)) IS TRUE";
  const needed = (clauses: Clause[]): Clause[] => clauses.filter((clause) => forms[CLAUSES.indexOf(clause)] !== "none");
  let parameter = 1;
  function write(clause: Clause): string {
    const given = relationSql(clause, parameter, forms[CLAUSES.indexOf(clause)] as Form);
    parameter += clause.columns.length;
    return `${clause.name} AS (${clause.sql(given, isApplied)})`;
  }
  const applied = needed(OF_INSTANCES).map(({ name }) => `SELECT id FROM ${name}`);
  const clauses = [
    ...needed([NAMING, ...OF_INSTANCES]).map(write),
    `applied AS NOT MATERIALIZED (${applied.join(" UNION ALL ")})`,
    ...needed(OF_PARTS).map(write),
  ];
  return `WITH ${clauses.join(",\n")} SELECT string_agg(id, ',') AS ids FROM applied`;
}

const statementsByShape = new Map<string, string>();

/** The statement gives one row, whose `ids` lists the writes that were applied. */
function commitStatement(writes: readonly Write[]): [sql: string, parameters: SqlValue[]] {
  // Processes that lock rows in the same order cannot deadlock.
  const sorted = writes.toSorted((a, b) => (a.after.id < b.after.id ? -1 : 1));
  const isAlone = writes.length === 1;
  const parameters: SqlValue[] = [];
  const forms = CLAUSES.map((clause): Form => {
    const rows: AnyRow[] = [];
    for (const write of sorted) for (const row of clause.rowsOf(write) ?? []) rows.push(row);
    const form = rows.length === 0 ? "none" : isAlone && rows.length === 1 ? "one" : "many";
    for (const [column] of form === "none" ? [] : clause.columns)
      parameters.push(form === "one" ? (rows[0]?.[column] as SqlValue) : columnText(rows, column));
    return form;
  });
  const shape = `${forms.join()} ${isAlone}`;
  if (!statementsByShape.has(shape)) statementsByShape.set(shape, statementFor(forms, isAlone));
  return [statementsByShape.get(shape) as string, parameters];
}

export async function commitWith(query: Connection["query"], writes: readonly Write[]): Promise<boolean[]> {
  const [answer] = await query<{ ids: string | null }>(...commitStatement(writes), true);
  const applied = new Set(answer?.ids?.split(","));
  return writes.map(({ after }) => applied.has(after.id));
}

import type Sqlite from "better-sqlite3";
import {
  type AnyRow,
  columnsOf,
  insertSql,
  INSTANCES,
  isLatestSql,
  NAMES,
  PART_NAMES,
  PARTS,
  type SqlValue,
  type Table,
  type Write,
} from "./tables.ts";

/** A statement's number and its values, so that it is cheap to hand to another thread. Below zero, a mask of the columns to update. */
type Command = [statement: number, values: SqlValue[]];
/** A write applies only if each of its guards selects or changes a row. */
export type Commands = [guards: Command[], rest: Command[]];

const STATEMENTS: string[] = [];
const INSTANCE_COLUMNS = columnsOf(INSTANCES);
const equal = (columns: readonly string[]): string[] => columns.map((column) => `${column} = ?`);

function command(sql: string, columns: readonly string[]): (row: AnyRow) => Command {
  const statement = STATEMENTS.push(sql) - 1;
  return (row) => [statement, columns.map((column) => row[column] as SqlValue)];
}

function inserting(table: Table, ending: string = ""): (row: AnyRow) => Command {
  return command(insertSql(table, `VALUES (${columnsOf(table).fill("?").join()})`) + ending, columnsOf(table));
}

// Without the plus, SQLite would plan the statement again for each value.
const checkLatest = command(`SELECT 1 WHERE ${isLatestSql("+?")}`, ["version_id"]);
const insertName = inserting(NAMES, "ON CONFLICT DO NOTHING");
const insertInstance = inserting(INSTANCES);
const parts = PART_NAMES.map((name) => {
  const table: Table = PARTS[name];
  return {
    name,
    put: inserting(table),
    remove: command(`DELETE FROM ${table.name} WHERE ${equal(table.key).join(" AND ")}`, table.key),
  };
});

/** SQLite rewrites an index entry whenever its column is set, even to the same value. So only what differs is set. */
function update(before: AnyRow, after: AnyRow): Command {
  const values: SqlValue[] = [];
  let mask = 0;
  INSTANCE_COLUMNS.forEach((column, at) => {
    if (before[column] === after[column]) return;
    mask |= 1 << at;
    values.push(after[column] as SqlValue);
  });
  values.push(before.id as SqlValue, before.seq as SqlValue);
  return [-mask, values];
}

/** A claim is written behind the row's back, and ends with the next commit. */
function updateSql(mask: number): string {
  const changed = INSTANCE_COLUMNS.filter((_, at) => mask & (1 << at));
  return `UPDATE at_instances SET ${equal(changed).join()}, claimed_until = 0 WHERE id = ? AND seq = ?`;
}

export function commandsOf({ before, after, needsLatestVersion, put, remove }: Write): Commands {
  const [guards, rest]: Commands = [[], []];
  if (needsLatestVersion) guards.push(checkLatest(after));
  if (!before && after.name !== null) guards.push(insertName({ name: after.name, instance_id: after.id }));
  guards.push(before ? update(before, after) : insertInstance(after));
  for (const part of parts) {
    for (const row of remove[part.name] ?? []) rest.push(part.remove(row));
    for (const row of put[part.name] ?? []) rest.push(part.put(row));
  }
  return [guards, rest];
}

/** Gives the function that applies a batch in one transaction, and tells for each write whether it was applied. */
export function prepareCommit(db: Sqlite.Database): (batch: Commands[]) => boolean[] {
  const prepared = new Map<number, Sqlite.Statement>();
  function run([number, values]: Command): boolean {
    let statement = prepared.get(number);
    if (!statement) prepared.set(number, (statement = db.prepare(STATEMENTS[number] ?? updateSql(-number))));
    return statement.reader ? statement.get(values) !== undefined : statement.run(values).changes > 0;
  }
  function apply([guards, rest]: Commands): boolean {
    if (!guards.every(run)) return false;
    rest.forEach(run);
    return true;
  }
  return db.transaction((batch: Commands[]) => batch.map(apply)).immediate;
}

import type Sqlite from "better-sqlite3";
import type { SqliteConnection, SqliteStatement } from "./sqlite-statements.ts";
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

/**
 * A write as one flat list, which is cheap to hand to another thread: for each statement its number, then its values.
 * Below zero, the number is a mask of the instance's columns to update.
 */
export type Commands = SqlValue[];

type Add = (commands: Commands, row: AnyRow) => void;

/** A guard comes before the rest. The write applies only if it selects or changes a row. */
interface Command {
  sql: string;
  values: number;
  isGuard: boolean;
}

const COMMANDS: Command[] = [];

const INSTANCE_COLUMNS = columnsOf(INSTANCES);
const equal = (columns: readonly string[]): string[] => columns.map((column) => `${column} = ?`);

function command(sql: string, columns: readonly string[], isGuard: boolean = false): Add {
  const number = COMMANDS.push({ sql, values: columns.length, isGuard }) - 1;
  return (commands, row) => {
    commands.push(number);
    for (const column of columns) commands.push(row[column] as SqlValue);
  };
}

const insertOne = (table: Table): string => insertSql(table, `VALUES (${columnsOf(table).fill("?").join()})`);

// Without the plus, SQLite would plan the statement again for each value.
const checkLatest = command(`SELECT 1 WHERE ${isLatestSql("+?")}`, ["version_id"], true);
const insertName = command(`${insertOne(NAMES)} ON CONFLICT DO NOTHING`, ["name", "id"], true);
const insertInstance = command(insertOne(INSTANCES), INSTANCE_COLUMNS, true);
const parts = PART_NAMES.map((name) => {
  const table: Table = PARTS[name];
  return {
    name,
    put: command(insertOne(table), columnsOf(table)),
    remove: command(`DELETE FROM ${table.name} WHERE ${equal(table.key).join(" AND ")}`, table.key),
  };
});

/** SQLite rewrites an index entry whenever its column is set, even to the same value. So only what differs is set. */
function update(commands: Commands, before: AnyRow, after: AnyRow): void {
  const start = commands.push(0) - 1;
  let mask = 0;
  INSTANCE_COLUMNS.forEach((column, at) => {
    const value = after[column] as SqlValue;
    if (before[column] === value) return;
    mask |= 1 << at;
    commands.push(value);
  });
  commands[start] = -mask;
  commands.push(before.id as SqlValue, before.seq as SqlValue);
}

/** A claim is written behind the row's back, and ends with the next commit. */
function updateOf(mask: number): Command {
  const changed = INSTANCE_COLUMNS.filter((_, at) => mask & (1 << at));
  const sql = `UPDATE at_instances SET ${equal(changed).join()}, claimed_until = 0 WHERE id = ? AND seq = ?`;
  return { sql, values: changed.length + 2, isGuard: true };
}

export function commandsOf({ before, after, needsLatestVersion, put, remove }: Write): Commands {
  const commands: Commands = [];
  if (needsLatestVersion) checkLatest(commands, after);
  if (!before && after.name !== null) insertName(commands, after);
  if (before) update(commands, before, after);
  else insertInstance(commands, after);
  for (const part of parts) {
    remove[part.name]?.forEach((row) => part.remove(commands, row));
    put[part.name]?.forEach((row) => part.put(commands, row));
  }
  return commands;
}

/** Gives the function that applies a write in the open transaction, and tells whether its instance was as expected. */
export function prepareApply(db: SqliteConnection): (commands: Commands) => boolean {
  type Ready = Command & { statement: SqliteStatement; isQuery: boolean };
  const prepared = new Map<number, Ready>();
  function prepare(number: number): Ready {
    const described = COMMANDS[number] ?? updateOf(-number);
    const ready = { ...described, statement: db.prepare(described.sql), isQuery: described.sql.startsWith("SELECT") };
    prepared.set(number, ready);
    return ready;
  }
  return (commands) => {
    for (let at = 0; at < commands.length;) {
      const number = commands[at++] as number;
      const { statement, values, isGuard, isQuery } = prepared.get(number) ?? prepare(number);
      const given = commands.slice(at, (at += values));
      const rows = isQuery ? statement.all(...given).length : statement.run(...given).changes;
      if (isGuard && !rows) return false;
    }
    return true;
  };
}

/** The same for a batch, in a transaction of its own. */
export function prepareCommit(db: Sqlite.Database): (batch: Commands[]) => boolean[] {
  const apply = prepareApply(db);
  return db.transaction((batch: Commands[]) => batch.map(apply)).immediate;
}

import type { Dialect, Parameter } from "./database.ts";
import type { SqlValue } from "./tables.ts";

/** What better-sqlite3 and node:sqlite both offer. */
export interface SqliteConnection {
  exec(sql: string): unknown;
  prepare(sql: string): SqliteStatement;
}

export interface SqliteStatement {
  all(...values: (SqlValue | object)[]): unknown[];
  run(...values: (SqlValue | object)[]): { changes: number | bigint };
}

export const dialect: Dialect = {
  among: (column, parameter) => `${column} IN (SELECT value FROM json_each(${parameter}))`,
  amongRows: (column, subquery) => `${column} IN (${subquery})`,
  each: (parameter) => `json_each(${parameter})`,
  forEach: (table, condition) => `json_each($1) r CROSS JOIN ${table} found ON ${condition}`,
  skipLocked: "",
  key: "TEXT",
  clustered: "WITHOUT ROWID",
  tieBreaker: "",
};

/** For `$1`, `$2`, … */
export function named(parameters: Parameter[]): object {
  const values: Record<number, unknown> = {};
  parameters.forEach((value, index) => (values[index + 1] = Array.isArray(value) ? JSON.stringify(value) : value));
  return values;
}

import { ActionTableError } from "@actiontable/schema/model";
import type { Write } from "./tables.ts";

export type Parameter = string | number | null | readonly (string | number)[];
export type Statement = [sql: string, parameters: Parameter[]];

/** Runs a statement. Parameters are `$1`, `$2`, … */
export type Query = <Row>(sql: string, parameters?: Parameter[]) => Promise<Row[]>;

/** The few phrases in which the two databases' SQL differs. */
export interface Dialect {
  /** `column` is one of the values of an array parameter. */
  among(column: string, parameter: string): string;
  /** `column` is one of the values that a subquery gives. The subquery runs first. */
  amongRows(column: string, subquery: string): string;
  /** A relation with a JSON column `value`, for each item of a parameter that holds a JSON array. */
  each(parameter: string): string;
  /** Ends a query for work to claim. */
  skipLocked: string;
  /** The type of text that sorts by its bytes. */
  key: string;
  /** Ends the definition of a table whose rows are kept in the order of their key. */
  clustered: string;
}

/** Selects a column, or null where it is long. A page of rows then has a bounded size, and the long ones are read one by one. */
export function ifShort(column: string): string {
  return `CASE WHEN octet_length(${column}) <= 8192 THEN ${column} END AS ${column.replace(/^\w+\./, "")}`;
}

export type EntryKey = [at: number, instanceId: string, seq: number];

/** News of the history entries that other engines commit, from the first `take` on. */
export interface Feed {
  /** What has come since the last call. */
  take(): Promise<EntryKey[]>;
}

/** A connection to SQLite or PostgreSQL. Every method rejects with a `StoreError`. */
export interface Database {
  readonly dialect: Dialect;
  /** Tells this engine's history entries from any other's. */
  readonly writer: string;
  /** How many commits may be under way at once. */
  readonly commitConcurrency: number;
  /** `isHot` is for the few queries that run with every event. */
  query<Row>(sql: string, parameters?: Parameter[], isHot?: boolean): Promise<Row[]>;
  atomically(statements: Statement[]): Promise<void>;
  /** One transaction, on disk when this resolves. Tells for each write whether its instance was as expected. */
  commit(writes: Write[]): Promise<boolean[]>;
  /** It keeps about `backlog` entries between two takes. */
  openFeed(backlog: number): Feed;
  close(): Promise<void>;
}

export class StoreError extends ActionTableError {
  /** The connection broke, so a write may or may not have been committed. */
  readonly isUncertain: boolean;

  constructor(cause: unknown, isUncertain: boolean) {
    const { message, code } = cause as NodeJS.ErrnoException;
    const remedy = isUncertain
      ? "A change may or may not have been stored: repeat it with an idempotencyKey, or look first."
      : "Nothing was changed. Try again once that is mended.";
    super("STORE_ERROR", `The database failed: ${(message || code || "").replace(/\.$/, "")}. ${remedy}`, { cause });
    this.isUncertain = isUncertain;
  }
}

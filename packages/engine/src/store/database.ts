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
  /** The rows `found` of a table, for each item `r.value` of the JSON array `$1`. It takes one search of an index for each. */
  forEach(table: string, condition: string): string;
  /** Ends a query for work to claim. */
  skipLocked: string;
  /** Ends the columns of an index of instances by time. Without the id, PostgreSQL may sort a whole state for one page. */
  tieBreaker: string;
  /** The type of text that sorts by its bytes. */
  key: string;
  /** Ends the definition of a table whose rows are kept in the order of their key. */
  clustered: string;
}

/** Selects a column, or null where it is long. A page of rows then has a bounded size, and the long ones are read one by one. */
export function ifShort(column: string, name: string = column.replace(/^\w+\./, "")): string {
  return `CASE WHEN octet_length(${column}) <= 8192 THEN ${column} END AS ${name}`;
}

export type EntryKey = [at: number, instanceId: string, seq: number];

/** News of the history entries that other engines commit, from the first `take` on. */
export interface Feed {
  /** What has come since the last call. */
  take(): Promise<EntryKey[]>;
}

/** A way to SQLite or PostgreSQL. Every method rejects with a `StoreError`. */
export interface Connection {
  readonly dialect: Dialect;
  /** Tells this engine's history entries from any other's. In the host's transaction, it has a + at its end. */
  readonly writer: string;

  /** `isHot` is for the few queries that run with every event or list. */
  query<Row>(sql: string, parameters?: Parameter[], isHot?: boolean): Promise<Row[]>;

  /** One transaction, on disk when this resolves. Tells for each write whether its instance was as expected. */
  commit(writes: Write[]): Promise<boolean[]>;
}

export interface Database extends Connection {
  /** How many commits may be under way at once. */
  readonly commitConcurrency: number;
  atomically(statements: Statement[]): Promise<void>;
  /** It keeps about `backlog` entries between two takes. */
  openFeed(backlog: number): Feed;
  /** Gives the work a view of the transaction that the host has open on this connection. */
  within<Result>(connection: unknown, work: (joined: Connection) => Promise<Result>): Promise<Result>;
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

  /** Another instance has just taken the reference. */
  get isNameTaken(): boolean {
    return /at_names_pkey|UNIQUE constraint failed: at_names/.test(this.message);
  }

  /** On PostgreSQL: an open transaction holds a row that was to be written. */
  get isLocked(): boolean {
    return (this.cause as NodeJS.ErrnoException).code === "55P03";
  }
}

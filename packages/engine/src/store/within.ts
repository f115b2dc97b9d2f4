import { ActionTableError } from "@actiontable/schema/model";
import { type Connection, StoreError } from "./database.ts";
import { TABLES, type Write } from "./tables.ts";

// What joining the host's transaction comes to on either database.

/** A client of pg, or anything with its `query`; or a connection of better-sqlite3 or node:sqlite. */
export type HostConnection =
  // oxlint-disable-next-line typescript/no-explicit-any -- Each driver has a type of its own for the values.
  | { query(text: string, values: any[]): PromiseLike<{ rows: unknown[] }> }
  | { exec(sql: string): unknown; prepare(sql: string): unknown };

export const SAVEPOINT = "SAVEPOINT actiontable";

export const cannotJoin = (problem: string, cause?: unknown): ActionTableError =>
  new ActionTableError("INVALID_SETUP", `within: ${problem}`, { cause });

export const NO_TRANSACTION =
  "No transaction is open on this connection. Begin one first, and pass its own connection, not a pool.";

const NUMBERS = new Set(
  TABLES.flatMap(({ columns }) => Object.keys(columns).filter((name) => columns[name]?.includes("int"))),
);

/** The host's driver may give whole numbers as text or as bigints. A version's id is one; an instance's is text. */
export function withNumbers<Row>(rows: readonly unknown[]): Row[] {
  const convert = ([name, value]: [string, unknown]): unknown[] => {
    const isNumber = NUMBERS.has(name) && (name !== "id" || /^\d+$/.test(String(value)));
    return [name, isNumber && value !== null ? Number(value) : value];
  };
  return rows.map((row) => Object.fromEntries(Object.entries(row as object).map(convert)));
}

/** A transaction with a snapshot of its own may never get to see what it keeps losing to. */
const MAX_LOST_RACES = 20;

/** Commits one write after another, since the host's transaction makes them one anyway. */
export function oneByOne(apply: (write: Write) => Promise<boolean>): Connection["commit"] {
  let lost = 0;
  return (writes) =>
    Array.fromAsync(writes, async (write) => {
      const isApplied = await apply(write).catch((error: unknown) =>
        error instanceof StoreError && error.isNameTaken ? false : Promise.reject(error),
      );
      if (isApplied || ++lost < MAX_LOST_RACES) return isApplied;
      throw new ActionTableError("BUSY", "Other transactions keep coming first. Roll back, and try again.");
    });
}

const lastCalls = new WeakMap<object, Promise<unknown>>();

/** Calls on one connection take turns, or one's savepoint could undo another's work. */
export function inTurn<Result>(connection: object, call: () => Promise<Result>): Promise<Result> {
  const result = (lastCalls.get(connection) ?? Promise.resolve()).then(call);
  lastCalls.set(
    connection,
    result.catch(() => {}),
  );
  return result;
}

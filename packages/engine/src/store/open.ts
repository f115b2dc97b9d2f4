import { randomBytes } from "node:crypto";
import { ActionTableError } from "@actiontable/schema";
import type { Pool } from "pg";
import type { Database } from "./database.ts";

/** A `Pool` of pg. */
export interface PostgresPool {
  connect(): Promise<unknown>;
  query(...parameters: never[]): unknown;
  readonly totalCount: number;
}

/** Loads only the driver that is needed. */
export async function openDatabase(database: string | PostgresPool, sqliteProcess?: boolean): Promise<Database> {
  const writer = randomBytes(6).toString("base64url");
  if (typeof database !== "string" || /^postgres(ql)?:\/\//i.test(database)) {
    return (await import("./postgres.ts")).openPostgres(database as string | Pool, writer);
  }
  const scheme = /^\w{2,}:\/\//.exec(database)?.[0];
  if (scheme)
    throw new ActionTableError(
      "INVALID_SETUP",
      `${scheme} is not supported. Name a SQLite file, or a postgres:// URL.`,
    );
  const { hasOtherSqlite, openSqliteProcess } = await import("./sqlite-process.ts");
  if (database !== ":memory:" && (sqliteProcess ?? hasOtherSqlite())) return openSqliteProcess(database, writer);
  return (await import("./sqlite.ts")).openSqlite(database, writer);
}

import { randomUUID } from "node:crypto";
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { ActionTableError } from "@actiontable/schema";
import Sqlite from "better-sqlite3";
import { SELECT_VERSION } from "./schema.ts";

/** SQLite finds these by their names, and would apply an old one to whatever file has the name now. */
const COMPANIONS = ["-wal", "-shm", "-journal"];

const filesOf = (path: string): string[] => ["", ...COMPANIONS].filter((ending) => existsSync(path + ending));

function checkIsFile(database: string): void {
  if (!database.includes("://")) return;
  const message =
    "This is for SQLite files. Back PostgreSQL up with pg_dump --format=custom, and restore it with pg_restore into an empty database.";
  throw new ActionTableError("INVALID_SETUP", message);
}

function sync(path: string): void {
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** One snapshot of `source`, whatever is written meanwhile. It appears at `target` whole, after `makeRoom`, or not at all. */
function copy(source: string, target: string, makeRoom?: () => void): void {
  if (!existsSync(source))
    throw new ActionTableError("NOT_FOUND", `There is no database at ${source}. Check the path.`);
  const unfinished = `${target}.${randomUUID()}.unfinished`;
  const db = new Sqlite(source, { fileMustExist: true });
  try {
    db.prepare(SELECT_VERSION).get();
    db.prepare("VACUUM INTO ?").run(unfinished);
    sync(unfinished);
    makeRoom?.();
    renameSync(unfinished, target);
    sync(dirname(target));
  } catch (cause) {
    if (cause instanceof ActionTableError) throw cause;
    const message = `${source} cannot be copied to ${target}: ${(cause as Error).message}. Check that it is a whole ActionTable database, and that the folder exists and has room.`;
    throw new ActionTableError("STORE_ERROR", message, { cause });
  } finally {
    db.close();
    rmSync(unfinished, { force: true });
  }
}

/** Copies a SQLite database into one new file, while engines run on it or after one was killed. */
export function backUp(database: string, file: string): void {
  checkIsFile(database);
  if (filesOf(file).length > 0) throw new ActionTableError("CONFLICT", `${file} exists already. Name a new file.`);
  copy(database, file);
}

/** An engine keeps a shared lock for as long as it is open. A file that is damaged cannot be in use. */
function checkUnused(database: string): void {
  const db = new Sqlite(database, { timeout: 0 });
  try {
    db.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
  } catch (error) {
    if (String((error as NodeJS.ErrnoException).code).startsWith("SQLITE_BUSY"))
      throw new ActionTableError("BUSY", `${database} is in use. Stop every engine on it, and restore again.`);
  } finally {
    db.close();
  }
}

/** Puts a backup in the database's place. What was there is kept, and its new name is given. */
export function restore(file: string, database: string): string | undefined {
  checkIsFile(database);
  const kept = `${database}.replaced-${new Date().toISOString().replace(/\D/g, "")}`;
  copy(file, database, () => {
    if (existsSync(database)) checkUnused(database);
    for (const ending of filesOf(database)) renameSync(database + ending, kept + ending);
  });
  return existsSync(kept) ? kept : undefined;
}

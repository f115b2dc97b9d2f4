import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { installedFile } from "@actiontable/evaluator/installation";
import { ActionTableError, type Failure } from "@actiontable/schema/model";
import { type Database, StoreError } from "./database.ts";
import { openSqliteFeed } from "./sqlite-feed.ts";
import { dialect } from "./sqlite-statements.ts";
import { joinSqlite } from "./sqlite-within.ts";

// SQLite's file locks belong to a process, so two copies of SQLite in one do not keep each other out, and would
// corrupt a file that they share. Beside another copy, the engine therefore opens the file in a child process.

export type ProcessRequest = [
  id: number,
  method: "open" | "query" | "commit" | "atomically" | "close",
  parameters: unknown[],
];
export type ProcessAnswer = [
  id: number,
  result: unknown,
  failure?: Failure & { cause?: { message: string; code: unknown } },
];

/** Whether this process has loaded node:sqlite, or a driver's binary other than the engine's own. */
export function hasOtherSqlite(): boolean {
  const own = resolve(installedFile(import.meta.url, "better-sqlite3"), "../..");
  const isOther = (file: string): boolean =>
    /[\\/](better-sqlite3|sqlite3|@?libsql)[\\/]/.test(file) && !file.startsWith(own);
  const { moduleLoadList } = process as { moduleLoadList?: string[] };
  return (
    moduleLoadList?.includes("NativeModule sqlite") || Object.keys(createRequire(import.meta.url).cache).some(isOther)
  );
}

function errorOf({ code, message, cause }: NonNullable<ProcessAnswer[2]>): ActionTableError {
  return cause
    ? new StoreError(Object.assign(new Error(cause.message), cause), false)
    : new ActionTableError(code, message);
}

export async function openSqliteProcess(given: string, writer: string): Promise<Database> {
  const path = resolve(given);
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let lastId = 0;
  let running: { child: ReturnType<typeof fork>; opened: Promise<unknown> } | undefined;

  function send(child: ReturnType<typeof fork>, method: ProcessRequest[1], parameters: unknown[]): Promise<unknown> {
    const answer = Promise.withResolvers();
    waiting.set(++lastId, answer);
    child.channel?.ref();
    // A send that fails means that the child is gone, which `exit` reports.
    child.send([lastId, method, parameters] satisfies ProcessRequest, () => {});
    return answer.promise;
  }

  function start(): NonNullable<typeof running> {
    const child = fork(installedFile(import.meta.url, "#sqlite-process"), { execArgv: [], serialization: "advanced" });
    child.on("message", ([id, result, failure]: ProcessAnswer) => {
      if (failure) waiting.get(id)?.reject(errorOf(failure));
      else waiting.get(id)?.resolve(result);
      if (waiting.delete(id) && waiting.size === 0) child.channel?.unref();
    });
    const lose = (): void => {
      running = undefined;
      for (const { reject } of waiting.values()) reject(new StoreError(new Error("SQLite's process ended"), true));
      waiting.clear();
    };
    child.on("disconnect", lose).on("error", lose).unref();
    const opened = send(child, "open", [path, writer]);
    opened.catch(() => child.kill());
    return { child, opened };
  }

  /** A child that has ended is started again. */
  async function call<Result>(method: ProcessRequest[1], ...parameters: unknown[]): Promise<Result> {
    const { child, opened } = (running ??= start());
    await opened;
    return (child.connected ? send(child, method, parameters) : call(method, ...parameters)) as Result;
  }

  await (running = start()).opened;
  const database: Database = {
    dialect,
    writer,
    commitConcurrency: 1,
    query: (sql, parameters) => call("query", sql, parameters),
    commit: (writes) => call("commit", writes),
    atomically: (statements) => call("atomically", statements),
    openFeed: (backlog) => openSqliteFeed(database, backlog),
    within: (connection, work) => joinSqlite(connection, { path, writer, hasOwnProcess: true }, work),
    async close() {
      const child = running?.child;
      if (!child) return;
      await call("close");
      child.ref();
      child.disconnect();
      await once(child, "exit");
    },
  };
  return database;
}

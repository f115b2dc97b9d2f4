import { ActionTableError } from "@actiontable/schema/model";
import { type Database, StoreError } from "./database.ts";
import type { ProcessAnswer, ProcessRequest } from "./sqlite-process.ts";
import { openSqlite } from "./sqlite.ts";

let database: Database;

async function answer([id, method, parameters]: ProcessRequest): Promise<ProcessAnswer> {
  try {
    if (method !== "open") return [id, await Reflect.apply(database[method], database, parameters)];
    database = await openSqlite(...(parameters as [string, string]));
    return [id, undefined];
  } catch (error) {
    if (error instanceof ActionTableError && !(error instanceof StoreError)) return [id, undefined, error.toJSON()];
    const { message, code } = (error instanceof StoreError ? error.cause : error) as NodeJS.ErrnoException;
    return [id, undefined, { code: "STORE_ERROR", message, cause: { message, code } }];
  }
}

process.on(
  "message",
  (request: ProcessRequest) => void answer(request).then((result) => process.send?.(result, () => {})),
);
process.on("disconnect", () => process.exit());
// Ctrl-C reaches the whole process group, and the host may want to finish its commits first.
process.on("SIGINT", () => {});

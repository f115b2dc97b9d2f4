import { createEngine } from "@actiontable/engine";
import * as files from "@actiontable/engine/backup";
import { plain, printJson } from "../terminal.ts";
import type { DatabaseOptions } from "./database.ts";

function report({ json }: DatabaseOptions, value: object, text: string): true {
  if (json) printJson(value);
  else console.log(plain(text));
  return true;
}

export async function upgrade(options: DatabaseOptions): Promise<boolean> {
  await (await createEngine({ database: options.database, timers: false })).close();
  return report(options, { ok: true }, "The tables are up to date.");
}

export async function backup(file: string, options: DatabaseOptions): Promise<boolean> {
  files.backUp(options.database, file);
  return report(options, { file }, `Wrote ${file}.`);
}

export async function restore(file: string, options: DatabaseOptions): Promise<boolean> {
  const replaced = files.restore(file, options.database) ?? null;
  const kept = replaced ? ` What was there is now ${replaced}.` : "";
  return report(options, { replaced }, `Restored ${options.database} from ${file}.${kept}`);
}

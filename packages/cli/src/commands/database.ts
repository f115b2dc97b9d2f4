import { existsSync } from "node:fs";
import { ActionTableError, createEngine, type Page, type Tenant, type User } from "@actiontable/engine";
import { loadHostModule } from "../inputs.ts";
import { paint, printJson } from "../terminal.ts";

// What the commands that work on a database share. None of them fires a timer or delivers a message.

export interface DatabaseOptions {
  encoding?: string;
  database: string;
  tenant?: string;
  json?: boolean;
  plugins?: string;
}

export interface PageOptions extends DatabaseOptions {
  limit?: number;
  cursor?: string;
}

/** Who the history names for what is done here. */
export const OPERATOR: User = { id: "actiontable-cli" };

export async function open(
  { database, plugins, tenant }: DatabaseOptions,
  mayCreate: boolean = false,
): Promise<Tenant & AsyncDisposable> {
  if (!mayCreate && !database.includes("://") && !existsSync(database)) {
    throw new ActionTableError("NOT_FOUND", `There is no database at ${database}. Check the path; deploy creates one.`);
  }
  const { plugins: registered, directory } = await loadHostModule(plugins);
  const engine = await createEngine({ database, plugins: registered, directory, timers: false });
  try {
    return tenant === undefined
      ? engine
      : Object.assign(engine.tenant(tenant), { [Symbol.asyncDispose]: () => engine.close() });
  } catch (error) {
    await engine.close();
    throw error;
  }
}

export function print<Value>({ json }: DatabaseOptions, value: Value, readably: (value: Value) => void): true {
  if (json) printJson(value);
  else readably(value);
  return true;
}

export function printPage<Item>(
  options: DatabaseOptions,
  page: Page<Item>,
  whenEmpty: string,
  printItems: (items: Item[]) => void,
): true {
  return print(options, page, ({ items, next }) => {
    if (items.length === 0) console.log(whenEmpty);
    else printItems(items);
    if (next) console.log(paint("dim", `There are more: --cursor ${next}`));
  });
}

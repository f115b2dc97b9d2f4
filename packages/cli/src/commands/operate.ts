import { existsSync } from "node:fs";
import {
  ActionTableError,
  createEngine,
  type Engine,
  type MigrateOptions,
  type Page,
  type ParkedWork,
  type User,
} from "@actiontable/engine";
import { describeDetails, describeMove } from "../describe-entry.ts";
import { describeFindings, withFindings } from "../findings.ts";
import { loadHostModule, readSource } from "../inputs.ts";
import { count, paint, plain, printColumns, printJson } from "../terminal.ts";

// The commands that work on a database. None of them fires a timer or delivers a message.

export interface DatabaseOptions {
  encoding?: string;
  database: string;
  json?: boolean;
  plugins?: string;
}

interface PageOptions extends DatabaseOptions {
  limit?: number;
  cursor?: string;
}

/** Who the history names for what is done here. */
const OPERATOR: User = { id: "actiontable-cli" };

async function open({ database, plugins }: DatabaseOptions, mayCreate: boolean = false): Promise<Engine> {
  if (!mayCreate && !database.includes("://") && !existsSync(database)) {
    throw new ActionTableError("NOT_FOUND", `There is no database at ${database}. Check the path; deploy creates one.`);
  }
  return createEngine({ database, plugins: (await loadHostModule(plugins)).plugins, timers: false });
}

function print<Value>({ json }: DatabaseOptions, value: Value, readably: (value: Value) => void): true {
  if (json) printJson(value);
  else readably(value);
  return true;
}

function printPage<Item>(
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

export async function deploy(path: string, options: DatabaseOptions): Promise<boolean> {
  const source = await readSource(path, options);
  await using engine = await open(options, true);
  const deployment = await withFindings(source, () => engine.deploy(source.definition, { allowPlugins: true }));
  return print(options, deployment, ({ name, version, isNew, warnings }) => {
    const all = [...source.warnings, ...warnings];
    if (all.length > 0) console.error(describeFindings(all, source, process.stderr));
    console.log(
      plain(isNew ? `Deployed ${name} as version ${version}.` : `${name} is unchanged, at version ${version}.`),
    );
  });
}

export async function list(
  definition: string | undefined,
  options: PageOptions & { state?: string },
): Promise<boolean> {
  await using engine = await open(options);
  const { state, limit, cursor } = options;
  return printPage(options, await engine.list({ definition, state, limit, cursor }), "No instances.", (items) =>
    printColumns(
      ["ID", "DEFINITION", "VERSION", "STATE", "OWNER", "UPDATED"],
      items.map((item) => [
        item.id,
        item.definition,
        `${item.version}`,
        `${item.state}${item.completed ? " (completed)" : ""}`,
        item.owner,
        item.updatedAt,
      ]),
    ),
  );
}

export async function show(id: string, options: DatabaseOptions): Promise<boolean> {
  await using engine = await open(options);
  return print(options, await engine.get(id), ({ data, result, ...summary }) => {
    for (const [key, value] of Object.entries(summary))
      console.log(`${paint("bold", key.padEnd(11))}${plain(String(value ?? "-"))}`);
    for (const [name, value] of Object.entries({ ...data, ...(result && { result }) })) {
      console.log(`\n${paint("bold", name)} ${JSON.stringify(value, null, 2).split("\n").map(plain).join("\n")}`);
    }
  });
}

export async function history(id: string, options: PageOptions): Promise<boolean> {
  await using engine = await open(options);
  return printPage(
    options,
    await engine.history(id, { limit: options.limit, cursor: options.cursor }),
    "No history.",
    (entries) => {
      for (const entry of entries) {
        const what = `${entry.command ?? entry.event}${entry.user === null ? "" : ` by ${entry.user}`}`;
        console.log(
          `${paint("dim", entry.at)}  ${paint("bold", what)}  ${paint(entry.error ? "yellow" : "cyan", describeMove(entry))}`,
        );
        for (const detail of describeDetails(entry)) console.log(`    ${plain(detail)}`);
      }
    },
  );
}

type MigrateFlags = DatabaseOptions &
  Pick<MigrateOptions, "to" | "from" | "defaults" | "dryRun" | "dropData" | "skipStranded" | "includeCompleted">;

export async function migrate(
  name: string,
  options: MigrateFlags & { state?: Record<string, string> },
): Promise<boolean> {
  await using engine = await open(options);
  const { database: _database, json: _json, plugins: _plugins, state: states, ...given } = options;
  const onProgress: MigrateOptions["onProgress"] = ({ phase, done }) => {
    if (process.stderr.isTTY) process.stderr.write(`${phase === "check" ? "Checked" : "Moved"} ${done}\x1b[K\r`);
  };
  const report = await engine.migrate(name, { ...given, states, user: OPERATOR, onProgress });
  print(options, report, ({ dryRun, migrated, skipped, to, problems }) => {
    for (const { blocking, message, instances } of problems)
      console.log(paint(blocking ? "red" : "yellow", `${count(instances, "instance")}: ${message}`));
    console.log(
      `${count(migrated, "instance")} ${dryRun ? "can move" : "moved"} to version ${to}; ${skipped} ${dryRun ? "cannot" : "did not"}.`,
    );
  });
  return !report.problems.some(({ blocking }) => blocking);
}

function describeWork(work: ParkedWork): string {
  if (work.kind === "timer") return `timer in ${work.state}`;
  return work.kind === "message" ? `message to ${work.to}` : `compensation of row ${work.row}`;
}

export async function parked(options: PageOptions): Promise<boolean> {
  await using engine = await open(options);
  return printPage(
    options,
    await engine.parked({ limit: options.limit, cursor: options.cursor }),
    "Nothing is parked.",
    (items) =>
      printColumns(
        ["INSTANCE", "DEFINITION", "WHAT", "ATTEMPTS", "LAST ERROR"],
        items.map((work) => [work.instanceId, work.definition, describeWork(work), `${work.attempts}`, work.error]),
      ),
  );
}

export async function retry(id: string, options: DatabaseOptions): Promise<boolean> {
  await using engine = await open(options);
  return print(options, await engine.retry(id, { user: OPERATOR }), ({ timers, messages, compensations }) =>
    console.log(
      timers + messages + compensations === 0
        ? "Nothing of this instance is parked."
        : `${count(timers, "timer")}, ${count(messages, "message")} and ${count(compensations, "compensation")} are due now, for a running engine to take up.`,
    ),
  );
}

export async function purge(options: DatabaseOptions & { days: number; definition?: string }): Promise<boolean> {
  await using engine = await open(options);
  const purged = await engine.purge({ olderThanMs: options.days * 86_400_000, definition: options.definition });
  return print(options, { purged }, () => console.log(`Purged ${count(purged, "instance")}.`));
}

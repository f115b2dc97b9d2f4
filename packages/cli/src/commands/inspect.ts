import { ActionTableError, type Instance, type ListOptions } from "@actiontable/engine";
import { describeDuration } from "@actiontable/schema/model";
import { describeAsked, describeDetails, describeMove } from "../describe-entry.ts";
import { parseUser } from "../inputs.ts";
import { paint, plain, printColumns, printJson } from "../terminal.ts";
import { type DatabaseOptions, open, type PageOptions, print, printPage } from "./database.ts";

// The commands that only read a database.

type ListFlags = PageOptions &
  Pick<ListOptions, "state" | "where" | "orderBy" | "search" | "parent"> & { asked?: string };

export async function list(definition: string | undefined, options: ListFlags): Promise<boolean> {
  await using engine = await open(options);
  const { state, where, orderBy, search, parent, asked, limit, cursor } = options;
  const voter = asked !== undefined && { asked: true, user: parseUser(asked) };
  const page = await engine.list({ definition, state, where, orderBy, search, parent, limit, cursor, ...voter });
  for (const { definition: name, version } of page.unindexed ?? [])
    console.error(
      plain(`Version ${version} of ${name} does not index the attribute, so its instances are left out. Migrate them.`),
    );
  return printPage(options, page, "No instances.", (items) => {
    const named = (["reference", "title"] as const).filter((column) => items.some((item) => item[column] !== null));
    printColumns(
      ["ID", "DEFINITION", "VERSION", "STATE", "OWNER", "UPDATED", ...named.map((column) => column.toUpperCase())],
      items.map((item) => [
        item.id,
        item.definition,
        `${item.version}`,
        `${item.state}${item.cancelled ? " (cancelled)" : item.completed ? " (completed)" : ""}`,
        item.owner,
        item.updatedAt,
        ...named.map((column) => item[column] ?? ""),
      ]),
    );
  });
}

function printInstance({ data, result, timers, question, undelivered, ...summary }: Instance): void {
  const lines = [
    ...Object.entries(summary),
    ...timers.map(({ name, dueAt }) => ["timer", `${name} at ${dueAt}`]),
    ...undelivered.map(({ to, subject, reason }) => ["not sent", `"${subject}" to ${to.join(", ")}: ${reason}`]),
    ...(question ? [["waitingFor", describeAsked(question.waitingFor)]] : []),
    ...(question?.votes ?? []).map(({ user, actingFor, command }) => [
      "vote",
      `${command} by ${user}${actingFor ? ` for ${actingFor}` : ""}`,
    ]),
  ] as [string, unknown][];
  for (const [key, value] of lines) console.log(`${paint("bold", key.padEnd(11))}${plain(String(value ?? "-"))}`);
  for (const [name, value] of Object.entries({ ...data, ...(result && { result }) }))
    console.log(`\n${paint("bold", name)} ${JSON.stringify(value, null, 2).split("\n").map(plain).join("\n")}`);
}

export async function show(id: string, options: DatabaseOptions): Promise<boolean> {
  await using engine = await open(options);
  return print(options, await engine.get(id), printInstance);
}

export async function find(definition: string, reference: string, options: DatabaseOptions): Promise<boolean> {
  await using engine = await open(options);
  const found = await engine.find(definition, reference);
  if (found) return print(options, found, printInstance);
  throw new ActionTableError(
    "NOT_FOUND",
    `No instance of ${definition} has the reference ${JSON.stringify(reference)}. Try list --search.`,
  );
}

export async function versions(name: string | undefined, options: DatabaseOptions): Promise<boolean> {
  await using engine = await open(options);
  return print(options, await engine.versions(name), (all) =>
    printColumns(
      ["DEFINITION", "VERSION", "DEPLOYED", "BY"],
      all.map((each) => [
        `${each.name}${each.retired ? " (retired)" : ""}`,
        `${each.version}`,
        each.deployedAt,
        each.deployedBy ?? "-",
      ]),
    ),
  );
}

export async function history(id: string, options: PageOptions & { scenario?: boolean }): Promise<boolean> {
  await using engine = await open(options);
  if (options.scenario) return print(options, await engine.scenarioOf(id), printJson);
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

const describeTime = (ms: number | null): string => (ms === null ? "-" : describeDuration(ms, (unit) => ms >= unit));

export async function statistics(definition: string, options: DatabaseOptions & { since?: string }): Promise<boolean> {
  await using engine = await open(options);
  return print(options, await engine.statistics(definition, { since: options.since }), ({ states, rows }) => {
    printColumns(
      ["STATE", "INSTANCES", "STAYS", "MEDIAN", "95%"],
      states.map((each) => [
        each.state,
        `${each.instances}`,
        `${each.stays}`,
        describeTime(each.medianMs),
        describeTime(each.p95Ms),
      ]),
    );
    console.log();
    printColumns(
      ["VERSION", "ROW", "TAKEN", "CAPTION"],
      rows.map((each) => [`${each.version}`, `${each.row}`, `${each.taken}`, each.caption]),
    );
  });
}

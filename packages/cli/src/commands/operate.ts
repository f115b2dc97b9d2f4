import type { MigrateOptions, ParkedWork, PurgeOptions } from "@actiontable/engine";
import { describeFindings, withFindings } from "../findings.ts";
import { readSource } from "../inputs.ts";
import { count, paint, plain, printColumns } from "../terminal.ts";
import { type DatabaseOptions, open, OPERATOR, type PageOptions, print, printPage } from "./database.ts";

// The commands with which an operator changes a database, or sees to its parked work.

export async function deploy(path: string, options: DatabaseOptions & { basedOn?: number }): Promise<boolean> {
  const source = await readSource(path, options);
  await using engine = await open(options, true);
  const deployment = await withFindings(source, () =>
    engine.deploy(source.definition, { allowPlugins: true, basedOn: options.basedOn, user: OPERATOR }),
  );
  return print(options, deployment, ({ name, version, isNew, warnings }) => {
    const all = [...source.warnings, ...warnings];
    if (all.length > 0) console.error(describeFindings(all, source, process.stderr));
    console.log(
      plain(isNew ? `Deployed ${name} as version ${version}.` : `${name} is unchanged, at version ${version}.`),
    );
  });
}

export async function retire(name: string, options: DatabaseOptions): Promise<boolean> {
  await using engine = await open(options);
  await engine.retire(name);
  return print(options, { name, retired: true }, () =>
    console.log(plain(`${name} takes no new instances until it is deployed again.`)),
  );
}

type ReasonFlags = DatabaseOptions & { reason?: string };

export async function move(id: string, to: string, options: ReasonFlags): Promise<boolean> {
  await using engine = await open(options);
  const moved = await engine.move(id, { to, user: OPERATOR, reason: options.reason });
  return print(options, moved, ({ state }) =>
    console.log(plain(state === null ? "Its OnEnter row deleted it." : `Moved to ${state}.`)),
  );
}

export async function cancel(id: string, options: ReasonFlags): Promise<boolean> {
  await using engine = await open(options);
  const cancelled = await engine.cancel(id, { user: OPERATOR, reason: options.reason });
  return print(options, cancelled, ({ state }) => console.log(plain(`Cancelled in ${state}.`)));
}

type MigrateFlags = DatabaseOptions &
  Pick<MigrateOptions, "to" | "from" | "defaults" | "dryRun" | "dropData" | "skipStranded" | "includeCompleted">;

export async function migrate(
  name: string,
  options: MigrateFlags & { state?: Record<string, string> },
): Promise<boolean> {
  await using engine = await open(options);
  const { database: _database, json: _json, plugins: _plugins, tenant: _tenant, state: states, ...given } = options;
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
  if (work.kind === "timer") return `timer ${work.timer === null ? "" : `${work.timer} `}in ${work.state}`;
  if (work.kind === "message") return `message to ${work.to}`;
  return work.kind === "compensation" ? `compensation of row ${work.row}` : `${work.kind} of ${work.from}`;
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
  return print(options, await engine.retry(id, { user: OPERATOR }), ({ timers, messages, compensations, calls }) =>
    console.log(
      timers + messages + compensations + calls === 0
        ? "Nothing of this instance is parked."
        : `${count(timers, "timer")}, ${count(calls, "call")}, ${count(messages, "message")} and ${count(compensations, "compensation")} are due now, for a running engine to take up.`,
    ),
  );
}

export async function purge(
  options: DatabaseOptions & { days?: number; id?: string; owner?: string; definition?: string },
): Promise<boolean> {
  await using engine = await open(options);
  const { days, id, owner, definition } = options;
  const purged = await engine.purge({
    olderThanMs: days === undefined ? undefined : days * 86_400_000,
    id,
    owner,
    definition,
  } as PurgeOptions);
  return print(options, { purged }, () => console.log(`Purged ${count(purged, "instance")}.`));
}

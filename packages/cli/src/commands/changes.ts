import { existsSync } from "node:fs";
import type { Definition, ReplayCounts, ReplayReport } from "@actiontable/engine";
import { ActionTableError, toRows } from "@actiontable/schema";
import { type DefinitionDiff, diffDefinitions, type RowChange } from "@actiontable/schema/diff";
import { withFindings } from "../findings.ts";
import { readSource } from "../inputs.ts";
import { count, paint, plain, printJson } from "../terminal.ts";
import type { DatabaseOptions } from "./database.ts";

// The commands that show what a change of the rules does.

const SHOWN_INSTANCES = 5;
const COLOURS = { "+": "green", "-": "red", " ": "dim" } as const;

const marked = (mark: string, text: string): string =>
  `    ${paint(COLOURS[mark as keyof typeof COLOURS], `${mark} ${text}`)}`;
const openDatabase = async (options: DatabaseOptions): ReturnType<typeof import("./database.ts").open> =>
  (await import("./database.ts")).open(options);

type DiffOptions = Partial<DatabaseOptions>;

/** A file, or else a version in the database: `name`, or `name@2`. */
async function readSide(side: string, options: DiffOptions): Promise<{ definition: Definition; isBareTable: boolean }> {
  const { database } = options;
  if (database === undefined && /@\d+$/.test(side) && !existsSync(side))
    throw new ActionTableError("INVALID_SETUP", `${side} is a version. Name its database with --database.`);
  if (database === undefined || side === "-" || existsSync(side) || /\.(xlsx|csv|tsv|xml|json)$/i.test(side)) {
    const source = await readSource(side, options);
    await withFindings(source, () => toRows(source.definition.actionTable));
    return source;
  }
  const [, name = side, version] = /^(.+)@(\d{1,9})$/.exec(side) ?? [];
  await using engine = await openDatabase({ ...options, database });
  return { definition: await engine.getDefinition(name, version ? Number(version) : undefined), isBareTable: false };
}

function describeRow({ kind, was, now, name, isMoved, cells }: RowChange): string[] {
  const origin = isMoved
    ? `${kind === "moved" ? "" : " and moved"} from row ${was}`
    : was && now && was !== now
      ? `, was row ${was}`
      : "";
  const lines = (mark: string, column: string, text: string): string[] =>
    text.split(/\r?\n/).map((line) => marked(mark, `${column}: ${line}`));
  return [
    `${paint("bold", `Row ${now ?? was} ${kind}${origin}`)}: ${plain(name)}`,
    ...cells.flatMap((cell) => [
      ...(cell.was ? lines("-", cell.column, cell.was) : []),
      ...(cell.now ? lines("+", cell.column, cell.now) : []),
    ]),
  ];
}

function describeDiff({ isSame, rows, script, declarations }: DefinitionDiff): string[] {
  if (isSame) return ["No differences."];
  const valued = (mark: string, value: unknown): string[] =>
    value === undefined ? [] : [marked(mark, JSON.stringify(value))];
  return [
    ...rows.flatMap(describeRow),
    ...script.flatMap(({ line, lines }) => [
      paint("bold", `Common script, from line ${line}`),
      ...lines.map((text) => marked(text.charAt(0), text.slice(1))),
    ]),
    ...declarations.flatMap(({ path, was, now }) => [paint("bold", path), ...valued("-", was), ...valued("+", now)]),
  ];
}

/** A bare table says nothing of the script or the declarations, so only the rows are compared. */
export async function diff(first: string, second: string, options: DiffOptions): Promise<boolean> {
  const [before, after] = [await readSide(first, options), await readSide(second, options)];
  const comparable = ({ definition }: typeof before): Definition =>
    before.isBareTable || after.isBareTable ? { name: "", actionTable: definition.actionTable } : definition;
  const found = diffDefinitions(comparable(before), comparable(after));
  if (options.json) printJson(found);
  else console.log(describeDiff(found).join("\n"));
  return true;
}

const describeCounts = ({ replayed, same, different, unknown }: ReplayCounts): string =>
  `${count(replayed, "instance")} replayed: ${same} the same, ${different} different, ${unknown} unknown.`;

function describeReplay(report: ReplayReport): string[] {
  const groups = report.groups.flatMap(({ kind, how, count: size, instances }) => [
    `${paint(["bold", kind === "different" ? "yellow" : "dim"], `${size} ${kind}`)}  ${plain(how)}`,
    ...instances
      .slice(0, SHOWN_INSTANCES)
      .map(({ instanceId, title }) => paint("dim", `    ${instanceId}  ${title ?? ""}`.trimEnd())),
    ...(size > SHOWN_INSTANCES ? [paint("dim", `    …and ${size - SHOWN_INSTANCES} more`)] : []),
  ]);
  const partly = `${count(report.fromMigration, "instance")} could be compared only from their migration on.`;
  return [...groups, ...(report.fromMigration > 0 ? [partly] : []), describeCounts(report)];
}

/** A bare table takes the place of the deployed one's, with that one's script and declarations. */
export async function replay(
  path: string,
  options: DatabaseOptions & { since?: string; limit?: number; name?: string },
): Promise<boolean> {
  const source = await readSource(path, options);
  await using engine = await openDatabase(options);
  const { name = source.definition.name, since, limit } = options;
  const { actionTable } = source.definition;
  const definition = source.isBareTable
    ? { ...(await engine.getDefinition(name)), actionTable }
    : { ...source.definition, name };
  const onProgress = (counts: ReplayCounts): unknown =>
    process.stderr.isTTY && process.stderr.write(`${describeCounts(counts)}\x1b[K\r`);
  const report = await withFindings(source, () => engine.replay(definition, { since, limit, onProgress }));
  if (process.stderr.isTTY) process.stderr.write("\x1b[K");
  if (options.json) printJson(report);
  else console.log(describeReplay(report).join("\n"));
  return true;
}

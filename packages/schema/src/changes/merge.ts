import { diff3Merge } from "node-diff3";
import { buildRow, type Row } from "../columns.ts";
import type { Definition } from "../definition.ts";
import { toRows } from "../formats/table-file.ts";
import { declarationsOf, isObject, movedAmong, nameOfRow, pairRows } from "./diff.ts";

export interface Merged {
  definition: Definition;
  /** What both changed, each in another way. There, `mine` stands. */
  conflicts: string[];
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function mergeValue(base: unknown, mine: unknown, theirs: unknown, path: string, conflicts: string[]): unknown {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  // Every list that is declared is a set, such as the roles or the holidays.
  if (Array.isArray(mine) && Array.isArray(theirs)) {
    const old = new Set(base as unknown[] | undefined);
    return [...new Set([...mine, ...theirs])].filter(
      (item) => !old.has(item) || (mine.includes(item) && theirs.includes(item)),
    );
  }
  if (!isObject(mine) || !isObject(theirs)) return (conflicts.push(path), mine);
  const [olds, mines, others] = [base ?? {}, mine, theirs].map((each) => new Map(Object.entries(each)));
  const merged = Object.keys({ ...mine, ...theirs }).map((key) => [
    key,
    mergeValue(olds?.get(key), mines?.get(key), others?.get(key), path ? `${path}.${key}` : key, conflicts),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

const TELLING = ["Caption", "EventType", "State", "NewState", "Condition", "Action"] as const;

/** A row that has lost half of what told it from others may be another row, which must not get the other side's edits. */
function originsOf(base: Row[], rows: Row[]): (number | undefined)[] {
  const changesIn = (row: Row, old: Row | undefined): number =>
    TELLING.filter((column) => row[column] !== old?.[column]).length;
  return pairRows(base, rows).map((origin, at) =>
    changesIn(rows[at] as Row, base[origin ?? -1]) < TELLING.length / 2 ? origin : undefined,
  );
}

function mergeRows(base: Row[], mine: Row[], theirs: Row[], conflicts: string[]): Row[] {
  const [myOrigins, theirOrigins] = [originsOf(base, mine), originsOf(base, theirs)];
  const [myRows, theirRows] = [
    new Map(myOrigins.map((origin, at) => [origin, mine[at]])),
    new Map(theirOrigins.map((origin, at) => [origin, theirs[at]])),
  ];
  const theirMoves = movedAmong(theirOrigins);
  if (theirMoves.size > 0 && movedAmong(myOrigins).size > 0) {
    const isShared = (origin: number | undefined): boolean =>
      origin !== undefined && myRows.has(origin) && theirRows.has(origin);
    if (!isSame(myOrigins.filter(isShared), theirOrigins.filter(isShared))) conflicts.push("The order of the rows");
    theirMoves.clear();
  }
  function merged(origin: number): Row[] {
    const [old, my, their] = [base[origin] as Row, myRows.get(origin), theirRows.get(origin)];
    const place = `Row "${nameOfRow(my ?? old)}"`;
    if (my && their)
      return [
        buildRow(
          (column) => mergeValue(old[column], my[column], their[column], `${place}, ${column}`, conflicts) as string,
        ),
      ];
    if (isSame(old, my ?? their ?? old)) return [];
    conflicts.push(place);
    return my ? [my] : [];
  }
  // What they added or moved follows the row that it follows in their table, or the nearest one that is left.
  const following = new Map<number | undefined, Row[]>();
  const myAdditions = new Set(mine.filter((_row, at) => myOrigins[at] === undefined).map((row) => JSON.stringify(row)));
  let anchor: number | undefined;
  for (const [at, origin] of theirOrigins.entries()) {
    const isAnchor = origin !== undefined && myRows.has(origin) && !theirMoves.has(origin);
    if (isAnchor) anchor = origin;
    else {
      const added = theirs.slice(at, at + 1).filter((row) => !myAdditions.has(JSON.stringify(row)));
      following.set(anchor, [...(following.get(anchor) ?? []), ...(origin === undefined ? added : merged(origin))]);
    }
  }
  const rows = myOrigins.flatMap((origin, at) =>
    origin === undefined
      ? (mine[at] as Row)
      : theirMoves.has(origin)
        ? []
        : [...merged(origin), ...(following.get(origin) ?? [])],
  );
  return [...(following.get(undefined) ?? []), ...rows];
}

function mergeScript(base: string = "", mine: string = "", theirs: string = "", conflicts: string[]): string {
  if (base === mine || mine === theirs) return theirs;
  if (base === theirs) return mine;
  const [olds = [], mines = [], others = []] = [base, mine, theirs].map((text) => text.split(/\r?\n/));
  const lines = diff3Merge(mines, olds, others).flatMap(({ ok = [], conflict }) => {
    if (conflict) conflicts.push(`The common script, at line ${conflict.aIndex + 1}`);
    return conflict?.a ?? ok;
  });
  return lines.join("\n");
}

/** Brings together two definitions that were both made from `base`. */
export function mergeDefinitions(base: Definition, mine: Definition, theirs: Definition): Merged {
  const conflicts: string[] = [];
  const actionTable = mergeRows(
    toRows(base.actionTable),
    toRows(mine.actionTable),
    toRows(theirs.actionTable),
    conflicts,
  );
  const commonScript = mergeScript(base.commonScript, mine.commonScript, theirs.commonScript, conflicts);
  const declared = mergeValue(
    declarationsOf(base),
    declarationsOf(mine),
    declarationsOf(theirs),
    "",
    conflicts,
  ) as Definition;
  return { definition: { ...declared, actionTable, ...(commonScript && { commonScript }) }, conflicts };
}

import { applyPatch, structuredPatch } from "diff";
import { buildRow, type Row } from "../columns.ts";
import type { Definition } from "../definition.ts";
import { toRows } from "../formats/table-file.ts";
import { declarationsOf, isObject, MAX_EDITS, movedAmong, nameOfRow, pairRows } from "./diff.ts";

export interface Merged {
  definition: Definition;
  /** What both changed, each in another way. There, `mine` stands. */
  conflicts: string[];
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function mergeValue(base: unknown, mine: unknown, theirs: unknown, path: string, conflicts: string[]): unknown {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  if (!isObject(mine) || !isObject(theirs)) return (conflicts.push(path), mine);
  const [olds, mines, others] = [base ?? {}, mine, theirs].map((each) => new Map(Object.entries(each)));
  const merged = Object.keys({ ...mine, ...theirs }).map((key) => [
    key,
    mergeValue(olds?.get(key), mines?.get(key), others?.get(key), path ? `${path}.${key}` : key, conflicts),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function mergeRows(base: Row[], mine: Row[], theirs: Row[], conflicts: string[]): Row[] {
  const [myOrigins, theirOrigins] = [pairRows(base, mine), pairRows(base, theirs)];
  const [myRows, theirRows] = [
    new Map(myOrigins.map((origin, at) => [origin, mine[at]])),
    new Map(theirOrigins.map((origin, at) => [origin, theirs[at]])),
  ];
  const myMoves = movedAmong(myOrigins);
  const theirMoves = new Set([...movedAmong(theirOrigins)].filter((origin) => !myMoves.has(origin)));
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
  const patch = structuredPatch("", "", base, theirs, "", "", { context: 1, maxEditLength: MAX_EDITS });
  const merged = base === theirs ? mine : patch && applyPatch(mine, patch);
  return typeof merged === "string" ? merged : (conflicts.push("The common script"), mine);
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

import { diffArrays, structuredPatch } from "diff";
import { buildRow, type Column, COLUMNS, type Row } from "../columns.ts";
import type { Definition } from "../definition.ts";
import { toRows } from "../formats/table-file.ts";

export interface RowChange {
  kind: "added" | "removed" | "changed" | "moved";
  /** The row's number before and after. */
  was: number | null;
  now: number | null;
  /** Its caption, or else its event and states. */
  name: string;
  /** It stands elsewhere among the other rows, and may so be tried earlier or later. */
  isMoved: boolean;
  /** Those that differ. Of a row that is added or removed, those that are filled. */
  cells: { column: Column; was: string; now: string }[];
}

/** A stretch of the common script. Each of its lines begins with `-`, `+` or a space. */
export interface ScriptChange {
  /** The first line's number afterwards. */
  line: number;
  lines: string[];
}

/** `was` or `now` is left out where it was, or is, not declared. */
export interface DeclarationChange {
  path: string;
  was?: unknown;
  now?: unknown;
}

export interface DefinitionDiff {
  isSame: boolean;
  rows: RowChange[];
  script: ScriptChange[];
  declarations: DeclarationChange[];
}

/** Finding the fewest edits takes time in their square. Past this many, a coarser answer is given. */
const MAX_EDITS = 2000;

/** What makes two rows the same row, from the surest sign on. An ID comes late, since people renumber. */
const IDENTITIES: readonly (readonly Column[])[] = [
  COLUMNS,
  COLUMNS.filter((column) => column !== "ID"),
  ["Caption", "EventType", "State"],
  ["EventType", "State", "NewState", "Condition"],
  ["ID", "EventType"],
  ["EventType", "State", "NewState"],
  ["EventType", "State", "Condition"],
  ["Caption"],
  ["ID"],
];

/** For each row afterwards, its index before. */
export function pairRows(before: readonly Row[], after: readonly Row[]): (number | undefined)[] {
  const origins: (number | undefined)[] = Array.from(after, () => undefined);
  const unpaired = new Set([...before.keys()].reverse());
  for (const columns of IDENTITIES) {
    const keyOf = (row: Row): string => JSON.stringify(columns.map((column) => row[column]));
    const waiting = Map.groupBy(unpaired, (at) => keyOf(before[at] as Row));
    for (const [at, row] of after.entries()) {
      const isTelling = columns === COLUMNS || columns.includes("Condition") || row[columns[0] as Column] !== "";
      if (origins[at] === undefined && isTelling) unpaired.delete((origins[at] = waiting.get(keyOf(row))?.pop()) ?? -1);
    }
  }
  return origins;
}

export function movedAmong(origins: readonly (number | undefined)[]): Set<number> {
  const order = origins.filter((origin) => origin !== undefined);
  const sorted = order.toSorted((a, b) => a - b);
  const edits = diffArrays(sorted, order, { maxEditLength: MAX_EDITS });
  return new Set(
    edits?.flatMap(({ added, value }) => (added ? value : [])) ?? order.filter((origin, at) => origin !== sorted[at]),
  );
}

export function nameOfRow({ Caption, EventType, State, NewState }: Row): string {
  return Caption || `${EventType} ${[State, NewState].filter(Boolean).join(" → ")}`.trim();
}

function changeOf(was: Row | undefined, now: Row | undefined): Pick<RowChange, "name" | "cells"> {
  const blank = (column: Column): string => (column === "Flags" ? "0" : "");
  return {
    name: nameOfRow((now ?? was) as Row),
    cells: COLUMNS.filter((column) => (was?.[column] ?? blank(column)) !== (now?.[column] ?? blank(column))).map(
      (column) => ({ column, was: was?.[column] ?? "", now: now?.[column] ?? "" }),
    ),
  };
}

function diffRows(before: readonly Row[], after: readonly Row[]): RowChange[] {
  const origins = pairRows(before, after);
  const [kept, moved] = [new Set(origins), movedAmong(origins)];
  const changes = after.flatMap((row, at): RowChange[] => {
    const origin = origins[at];
    const isMoved = moved.has(origin ?? -1);
    const change = { was: origin === undefined ? null : origin + 1, now: at + 1, isMoved };
    const { name, cells } = changeOf(before[origin ?? -1], row);
    const kind = origin === undefined ? "added" : cells.length > 0 ? "changed" : "moved";
    return kind === "moved" && !isMoved ? [] : [{ kind, ...change, name, cells }];
  });
  for (const [at, row] of before.entries())
    if (!kept.has(at))
      changes.push({ kind: "removed", was: at + 1, now: null, isMoved: false, ...changeOf(row, undefined) });
  return changes.sort((a, b) => (a.now ?? (a.was as number) - 0.5) - (b.now ?? (b.was as number) - 0.5));
}

/** A spreadsheet saves line ends in its own way. */
const rowsOf = ({ actionTable }: Definition): Row[] =>
  toRows(actionTable).map((row) => buildRow((column) => row[column].replace(/\r\n?/g, "\n")));

function diffScript(before: string = "", after: string = ""): ScriptChange[] {
  // Other line ends, or none at the end, are no difference that anyone could see.
  const [was = "", now = ""] = [before, after].map((text) => text && `${text.replace(/\r\n?/g, "\n").trimEnd()}\n`);
  const hunks = structuredPatch("", "", was, now, "", "", { context: 2, maxEditLength: MAX_EDITS })?.hunks;
  const marked = (text: string, mark: string): string[] =>
    text
      .split("\n")
      .slice(0, -1)
      .map((line) => mark + line);
  return (
    hunks?.map(({ newStart, lines }) => ({ line: newStart, lines })) ?? [
      { line: 1, lines: [...marked(was, "-"), ...marked(now, "+")] },
    ]
  );
}

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && !Array.isArray(value) && !!value;

function diffDeclarations(was: unknown, now: unknown, path: readonly string[]): DeclarationChange[] {
  // At the top, a section that is left out is an empty one.
  const [old, next] = path.length === 1 && (isObject(was) || isObject(now)) ? [was ?? {}, now ?? {}] : [was, now];
  if (!isObject(old) || !isObject(next))
    return JSON.stringify(was) === JSON.stringify(now) ? [] : [{ path: path.join("."), was, now }];
  const [olds, nows] = [new Map(Object.entries(old)), new Map(Object.entries(next))];
  return [...new Set([...olds.keys(), ...nows.keys()])].flatMap((key) =>
    diffDeclarations(olds.get(key), nows.get(key), [...path, key]),
  );
}

export function declarationsOf({
  $schema: _schema,
  actionTable: _table,
  commonScript: _script,
  ...declared
}: Definition): object {
  return declared;
}

/** What differs between two definitions: row by row, in the common script, and in the declarations. */
export function diffDefinitions(before: Definition, after: Definition): DefinitionDiff {
  const rows = diffRows(rowsOf(before), rowsOf(after));
  const script = diffScript(before.commonScript, after.commonScript);
  const declarations = diffDeclarations(declarationsOf(before), declarationsOf(after), []);
  return { isSame: rows.length + script.length + declarations.length === 0, rows, script, declarations };
}

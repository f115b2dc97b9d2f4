import type { Row, RowObject } from "@actiontable/schema/model";
import { textOf } from "./columns.ts";
import type { Area } from "./selection.ts";

type Rows = readonly RowObject[];

/** Like its neighbour, since rows for one state are mostly added together. */
export function rowLike(neighbour: RowObject | undefined): RowObject {
  return { EventType: "OnChange", State: textOf(neighbour, "State"), Condition: "true", Flags: "0" };
}

/** Lays cells over the rows from `first` on. The table grows as needed. */
export function withCells(rows: Rows, first: number, cells: readonly Partial<Row>[]): Rows {
  const changed = cells.map((each, at) => ({ ...rows[first + at], ...each, ...(each.Flags === "" && { Flags: "0" }) }));
  return [...rows.slice(0, first), ...changed, ...rows.slice(first + cells.length)];
}

export function cleared(rows: Rows, { first, end, columns }: Area): Rows {
  const blank = Object.fromEntries(columns.map((column) => [column, ""]));
  return withCells(
    rows,
    first,
    rows.slice(first, end).map(() => blank),
  );
}

const orderOf = (row: RowObject): number => Number(textOf(row, "EvaluationOrder"));

function numberedGroups(rows: Rows): Map<string, RowObject[]> {
  const groupOf = (row: RowObject): string => {
    const event = textOf(row, "EventType").toLowerCase();
    return `${event} ${textOf(row, event === "onenter" ? "NewState" : "State")}`;
  };
  return Map.groupBy(
    rows.filter((row) => textOf(row, "EvaluationOrder") !== ""),
    groupOf,
  );
}

/** Where EvaluationOrder has followed the rows' places, it goes on doing so, or the move would change nothing. */
export function moved(rows: Rows, { first, end }: Area, to: number): Rows {
  const others = rows.toSpliced(first, end - first);
  const after = [...others.slice(0, to), ...rows.slice(first, end), ...others.slice(to)];
  const [olds, renumbered] = [numberedGroups(rows), new Map<RowObject, RowObject>()];
  for (const [key, group] of numberedGroups(after)) {
    const old = olds.get(key) as RowObject[];
    if (old.some((row, at) => at > 0 && !(orderOf(row) > orderOf(old[at - 1] as RowObject)))) continue;
    for (const [at, row] of group.entries()) renumbered.set(row, { ...row, EvaluationOrder: old[at]?.EvaluationOrder });
  }
  return after.map((row) => renumbered.get(row) ?? row);
}

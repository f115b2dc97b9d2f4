import { CODE_COLUMNS, type Column, type Diagnostic, type RowObject } from "@actiontable/schema/model";

/** In the order in which a row is read, each with its share of the width. */
export const WIDTHS: Record<Column, number> = {
  ID: 5,
  Caption: 12.5,
  EventType: 9,
  State: 8.5,
  NewState: 8.5,
  TransitionACL: 8.5,
  Condition: 21,
  Action: 20,
  ExpiryInterval: 7.5,
  EvaluationOrder: 7.5,
  CompensatingAction: 13,
  Flags: 6.5,
  RowACL: 6,
  DesignToolFields: 10,
};

const ON_REQUEST: readonly Column[] = ["ID", "RowACL", "DesignToolFields"];
const IF_FILLED: readonly Column[] = ["EvaluationOrder", "CompensatingAction"];

export const isCode = (column: Column): boolean => (CODE_COLUMNS as readonly Column[]).includes(column);

export const textOf = (row: RowObject | undefined, column: Column): string =>
  String(row?.[column] ?? (column === "Flags" ? 0 : ""));

/** Those that say nothing of this table are left out, so that the others have room. */
export function columnsOf(
  rows: readonly RowObject[],
  diagnostics: readonly Diagnostic[],
  alsoShown: readonly Column[] | "all",
): Column[] {
  return (Object.keys(WIDTHS) as Column[]).filter((column) => {
    if (alsoShown === "all" || alsoShown.includes(column) || diagnostics.some((found) => found.column === column))
      return true;
    return IF_FILLED.includes(column) ? rows.some((row) => textOf(row, column) !== "") : !ON_REQUEST.includes(column);
  });
}

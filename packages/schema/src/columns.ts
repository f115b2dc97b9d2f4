export const COLUMNS = [
  "ID",
  "Caption",
  "State",
  "NewState",
  "EventType",
  "Condition",
  "EvaluationOrder",
  "Action",
  "ExpiryInterval",
  "RowACL",
  "TransitionACL",
  "DesignToolFields",
  "CompensatingAction",
  "Flags",
] as const;

export const EVENT_TYPES = ["OnCreate", "OnChange", "OnDelete", "OnEnter", "OnExit", "OnExpiry", "OnReceive"] as const;

/** The columns that hold script or a ProgID. */
export const CODE_COLUMNS = ["Condition", "Action", "CompensatingAction"] as const;

export type Column = (typeof COLUMNS)[number];
export type CodeColumn = (typeof CODE_COLUMNS)[number];
export type EventType = (typeof EVENT_TYPES)[number];

/** A row as text, with all fourteen cells. */
export type Row = Record<Column, string>;

/** A row as it is written in JSON or in code. A cell left out is empty, and Flags is then "0". */
export type RowObject = { [Name in Column]?: string | number | boolean | null | undefined };

export const TABLE_LIMITS = { bytes: 64 * 1024 * 1024, rows: 200_000, nesting: 32 } as const;

const VERBATIM: ReadonlySet<Column> = new Set([...CODE_COLUMNS, "DesignToolFields"]);

export function buildRow(cellOf: (column: Column) => string): Row {
  const row = {} as Row;
  for (const column of COLUMNS) row[column] = VERBATIM.has(column) ? cellOf(column) : cellOf(column).trim();
  return row;
}

import type { Column } from "../columns.ts";
import type { Definition } from "../definition.ts";
import { type Diagnostic, finding, type WarningCode } from "../errors.ts";
import type { ParsedRow } from "../parsed-row.ts";
import type { CellTest, Scripts } from "../scripts/scripts.ts";
import type { Table } from "../table.ts";

export type Settings = Pick<Definition, "commands" | "commonScript" | "scriptLanguage" | "roles" | "defaultAcl">;
export type Analysis = (table: Table, scripts: Scripts, settings: Settings) => Generator<Diagnostic>;

export const warn = (code: WarningCode, row: ParsedRow | null, column: Column | null, message: string): Diagnostic =>
  finding("warning", code, row?.number ?? null, column, message);

export const isConstant = (row: ParsedRow, value: boolean): boolean =>
  row.Condition.kind === "constant" && row.Condition.value === value;

/** `members` are in lower case. */
export const mayUse = (scripts: Scripts, ...members: string[]): CellTest =>
  scripts.mayUse(({ member }) => members.includes(member));

/** The states that an instance may be in after this row's action. */
export function statesAfter(table: Table, row: ParsedRow): string[] {
  if (row.stays) return row.state ? [row.state] : table.states();
  if (row.event !== "OnExit") return row.newState ? [row.newState] : [];
  const waysOut = (["OnChange", "OnExpiry", "OnReceive"] as const).flatMap((event) => table.rowsFor(event, row.state));
  return waysOut.flatMap(({ newState }) => newState || []);
}

/** The states that an instance may be in after such an action. */
export function statesEnteredWith(table: Table, isSuch: CellTest): Set<string> {
  return new Set(table.rows.filter((row) => isSuch(row, "Action")).flatMap((row) => statesAfter(table, row)));
}

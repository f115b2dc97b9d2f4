import type { Row } from "./columns.ts";
import { type Diagnostic, finding, quote } from "./errors.ts";
import { parseRow, type ParsedRow, type RowSettings } from "./parsed-row.ts";
import { Table } from "./table.ts";

export interface CheckedTable {
  /** Fit to run only if no finding is an error. */
  table: Table;
  diagnostics: Diagnostic[];
}

const orderError = (code: Diagnostic["code"], row: ParsedRow, message: string): Diagnostic =>
  finding("error", code, row.number, "EvaluationOrder", message);

function describeGroup({ event, state, newState }: ParsedRow): string {
  if (event === "OnCreate") return "The OnCreate rows";
  return `The ${event} rows of ${quote(event === "OnEnter" ? newState : state || "*")}`;
}

function* checkOrder(group: readonly ParsedRow[]): Generator<Diagnostic> {
  if (group.length < 2) return;
  const rows = group.toSorted((a, b) => a.number - b.number);
  const first = rows[0] as ParsedRow;
  const rowsByOrder = new Map<number, number>();
  let repeats = false;
  for (const row of rows) {
    if (row.order === null || Number.isNaN(row.order)) continue;
    const earlier = rowsByOrder.get(row.order);
    if (earlier === undefined) rowsByOrder.set(row.order, row.number);
    else {
      repeats = true;
      const message = `Row ${earlier} of the same group has EvaluationOrder ${row.order} too. Choose another number.`;
      yield orderError("CDOWF_E_ROW_DUPLICATE_ORDER", row, message);
    }
  }
  if (repeats) {
    const message = `${describeGroup(first)} repeat an EvaluationOrder. Give each its own number.`;
    yield orderError("CDOWF_E_DUPLICATE_ORDER", first, message);
  }
  const blanks = rows.filter((row) => row.order === null);
  if (blanks.length === 0 || rowsByOrder.size === 0) return;
  for (const row of blanks) {
    const message = "Other rows of this group have an EvaluationOrder. Give this row one too.";
    yield orderError("CDOWF_E_ROW_INVALID_SEQUENCING", row, message);
  }
  const message = `${describeGroup(first)} mix blank and numbered EvaluationOrder. Number all of them, or none.`;
  yield orderError("CDOWF_INVALID_EVALUATION_ORDER", first, message);
}

function* checkStateCase(rows: readonly Row[]): Generator<Diagnostic> {
  const spellings = new Set<string>();
  const firstSeen = new Map<string, { name: string; row: number }>();
  for (const [index, row] of rows.entries()) {
    for (const column of ["State", "NewState"] as const) {
      const name = row[column];
      if (spellings.has(name)) continue;
      spellings.add(name);
      const first = firstSeen.get(name.toLowerCase());
      if (!first) firstSeen.set(name.toLowerCase(), { name, row: index + 1 });
      else {
        const message = `${quote(name)} differs only in letter case from ${quote(first.name)} in row ${first.row}. Spell the state one way.`;
        yield finding("error", "STATE_CASE_MISMATCH", index + 1, column, message);
      }
    }
  }
}

export function byRow(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
}

/** Finds every error that the rows show by themselves. */
export function checkTable(rows: readonly Row[], settings: RowSettings = {}): CheckedTable {
  const ofRows: Diagnostic[] = [];
  if (rows.length === 0) {
    const message = "The table has no rows. Start with an OnCreate row.";
    ofRows.push(finding("error", "CDOWF_EMPTY_ACTIONTABLE", null, null, message));
  }
  const table = new Table(
    rows.flatMap(
      (row, index) =>
        parseRow(row, index + 1, settings, (code, column, message) =>
          ofRows.push(finding("error", code, index + 1, column, message)),
        ) ?? [],
    ),
  );
  const ofGroups = table.groups().flatMap((group) => [...checkOrder(group)]);
  return { table, diagnostics: byRow([...ofRows, ...ofGroups, ...checkStateCase(rows)]) };
}

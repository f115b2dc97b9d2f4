import type { Row } from "./columns.ts";
import { type Diagnostic, finding, quote } from "./errors.ts";
import { readRule, type Rule } from "./rule.ts";
import { Table } from "./table.ts";

export interface CheckedTable {
  /** Fit to run only if no finding is an error. */
  table: Table;
  diagnostics: Diagnostic[];
}

const orderError = (code: Diagnostic["code"], rule: Rule, message: string): Diagnostic =>
  finding("error", code, rule.row, "EvaluationOrder", message);

function describeGroup({ event, state, newState }: Rule): string {
  return event === "OnCreate" ? "The OnCreate rows" : `The ${event} rows of ${quote(state || newState)}`;
}

function* checkOrder(group: readonly Rule[]): Generator<Diagnostic> {
  if (group.length < 2) return;
  const rules = group.toSorted((a, b) => a.row - b.row);
  const first = rules[0] as Rule;
  const rowsByOrder = new Map<number, number>();
  let repeats = false;
  for (const rule of rules) {
    if (rule.order === null || Number.isNaN(rule.order)) continue;
    const earlier = rowsByOrder.get(rule.order);
    if (earlier === undefined) rowsByOrder.set(rule.order, rule.row);
    else {
      repeats = true;
      const message = `Row ${earlier} of the same group has EvaluationOrder ${rule.order} too. Choose another number.`;
      yield orderError("CDOWF_E_ROW_DUPLICATE_ORDER", rule, message);
    }
  }
  if (repeats) {
    const message = `${describeGroup(first)} repeat an EvaluationOrder. Give each its own number.`;
    yield orderError("CDOWF_E_DUPLICATE_ORDER", first, message);
  }
  const blanks = rules.filter((rule) => rule.order === null);
  if (blanks.length === 0 || rowsByOrder.size === 0) return;
  for (const rule of blanks) {
    const message = "Other rows of this group have an EvaluationOrder. Give this row one too.";
    yield orderError("CDOWF_E_ROW_INVALID_SEQUENCING", rule, message);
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
export function checkTable(
  rows: readonly Row[],
  { allowEmptyConditions = false }: { allowEmptyConditions?: boolean | undefined } = {},
): CheckedTable {
  const ofRows: Diagnostic[] = [];
  if (rows.length === 0) {
    const message = "The table has no rows. Start with an OnCreate row.";
    ofRows.push(finding("error", "CDOWF_EMPTY_ACTIONTABLE", null, null, message));
  }
  const table = new Table(
    rows.flatMap(
      (row, index) =>
        readRule(row, index + 1, allowEmptyConditions, (code, column, message) =>
          ofRows.push(finding("error", code, index + 1, column, message)),
        ) ?? [],
    ),
  );
  const ofGroups = table.groups().flatMap((group) => [...checkOrder(group)]);
  return { table, diagnostics: byRow([...ofRows, ...ofGroups, ...checkStateCase(rows)]) };
}

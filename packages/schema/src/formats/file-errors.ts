import { COLUMNS, type Column, type Row, TABLE_LIMITS } from "../columns.ts";
import { type ActionTableError, type Diagnostic, didYouMean, errorFromFindings, finding, quote } from "../errors.ts";

export interface ReadRows {
  rows: Row[];
  warnings: Diagnostic[];
  /** Of a CSV file or a sheet: the line on which each row starts. */
  lines?: number[];
}

/** The header is looked for among this many lines. */
export const TITLE_LINES = 100;

export function badTable(message: string, line?: number, row: number | null = null): ActionTableError {
  const diagnostic = finding("error", "CDOWF_E_BAD_ACTIONTABLE", row, null, message);
  return errorFromFindings([line ? { ...diagnostic, line } : diagnostic]);
}

export function checkRowCount(count: number): void {
  if (count > TABLE_LIMITS.rows) throw badTable(`The table has more than ${TABLE_LIMITS.rows} rows. Split it up.`);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

const squash = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");
const COLUMNS_BY_SQUASHED_NAME = new Map(COLUMNS.map((column) => [squash(column), column]));

/** The column that a header names, in any letter case and spacing. */
export function columnNamed(header: string): Column | undefined {
  return COLUMNS_BY_SQUASHED_NAME.get(squash(header));
}

/** How many of the fourteen these cells name. */
export function columnsAmong(cells: readonly string[]): number {
  return new Set(cells.flatMap((cell) => columnNamed(cell) ?? [])).size;
}

/** Where each column stands among the headers, with a finding for each that is missing, repeated or unknown. */
export function locateColumns(headers: readonly string[]): { positions: Map<Column, number>; findings: Diagnostic[] } {
  const positions = new Map<Column, number>();
  const findings: Diagnostic[] = [];
  const refuse = (column: Column, message: string): number =>
    findings.push(finding("error", "CDOWF_E_BAD_ACTIONTABLE", null, column, message));
  for (const [position, header] of headers.entries()) {
    const column = columnNamed(header);
    if (column && positions.has(column)) refuse(column, `The column ${column} stands twice. Remove one of the two.`);
    else if (column) positions.set(column, position);
    else if (header.trim()) {
      const message = `The column ${quote(header)} is not one of the fourteen and is left out.${didYouMean(header, COLUMNS)} Notes belong in DesignToolFields.`;
      findings.push(finding("warning", "UNKNOWN_COLUMN", null, null, message));
    }
  }
  for (const column of COLUMNS) {
    if (!positions.has(column)) refuse(column, `The column ${column} is missing. Add it, even if it stays empty.`);
  }
  return { positions, findings };
}

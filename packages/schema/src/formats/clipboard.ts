import { parse } from "#csv-parse";
import { stringify } from "#csv-stringify";
import { type Column, COLUMNS, type Row } from "../columns.ts";
import { badTable, checkRowCount, columnNamed, columnsAmong, locateColumns } from "./file-errors.ts";
import { addGuard, removeGuard } from "./formula-guard.ts";

// Cells as a spreadsheet copies them: lines of text with tabs.

export function cellsToText(rows: readonly Row[], columns: readonly Column[]): string {
  const records = rows.map((row) => columns.map((column) => addGuard(row[column], column)));
  return stringify(records, { delimiter: "\t" });
}

function recordsIn(text: string): string[][] {
  const options = {
    delimiter: "\t",
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_quotes: true,
    relax_column_count: true,
  };
  try {
    return parse(text, options);
  } catch {
    // A spreadsheet does not quote a cell only because it begins with a quotation mark.
    return parse(text, { ...options, quote: false });
  }
}

/**
 * The cells for each row. They go into `columns`, unless a header names theirs, or they are whole rows in the order of
 * a file. `leftOut` has the headers that are none of the fourteen.
 */
export function cellsFromText(text: string, columns: readonly Column[]): { rows: Partial<Row>[]; leftOut: string[] } {
  const records = recordsIn(text);
  checkRowCount(records.length);
  const headers = columnsAmong(records[0] ?? []) > 2 ? records.shift() : undefined;
  const width = records.reduce((most, cells) => Math.max(most, cells.length), 0);
  const order = headers?.map(columnNamed) ?? (width === COLUMNS.length ? COLUMNS : columns);
  const twice =
    headers &&
    locateColumns(headers).findings.find(
      ({ column, severity }) => severity === "error" && order.includes(column as Column),
    );
  if (twice) throw badTable(twice.message);
  if (!headers && width > order.length)
    throw badTable(
      `${width} columns do not fit into the ${order.length} from here on. Copy them with their header, or paste further to the left.`,
    );
  const rowOf = (cells: string[]): Partial<Row> =>
    Object.fromEntries(cells.flatMap((cell, at) => (order[at] ? [[order[at], removeGuard(cell, order[at])]] : [])));
  return { rows: records.map(rowOf), leftOut: headers?.filter((header, at) => header.trim() && !order[at]) ?? [] };
}

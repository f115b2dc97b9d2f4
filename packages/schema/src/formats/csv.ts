import { type CsvError, parse } from "#csv-parse";
import { stringify } from "#csv-stringify";
import { buildRow, COLUMNS, type Row } from "../columns.ts";
import { type Diagnostic, errorFromFindings, finding, hasErrors, quote } from "../errors.ts";
import { withDecimalPoint } from "./decimal-mark.ts";
import { badTable, checkRowCount, columnsAmong, locateColumns, type ReadRows, TITLE_LINES } from "./file-errors.ts";
import { addGuard, removeGuard } from "./formula-guard.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const MAX_HEADER_LENGTH = 100_000;

interface Header {
  offset: number;
  line: number;
  separator: string;
  /** Typed by hand, with a space after each separator. */
  padded: boolean;
}

function findHeader(text: string): Header {
  let best: Header | undefined;
  let mostKnown = 2;
  let line = 0;
  for (const { 1: content = "", index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g).take(TITLE_LINES)) {
    line++;
    if (content.length > MAX_HEADER_LENGTH) continue;
    for (const separator of SEPARATORS) {
      const cells = content.split(separator);
      const known = columnsAmong(cells.map((cell) => cell.replaceAll('"', "")));
      if (known <= mostKnown) continue;
      mostKnown = known;
      best = { offset: index, line, separator, padded: cells.slice(1).every((cell) => cell.startsWith(" ")) };
    }
  }
  if (best) return best;
  throw badTable(
    `No header was found in the first ${TITLE_LINES} lines. Add a line that names the columns: ${COLUMNS.join(",")}`,
    1,
  );
}

function forEachRecord(text: string, header: Header, visit: (cells: string[], line: number) => void): void {
  let line = header.line;
  try {
    parse(text.slice(header.offset), {
      delimiter: header.separator,
      record_delimiter: ["\r\n", "\n", "\r"],
      trim: header.padded,
      relax_quotes: true,
      relax_column_count: true,
      on_record(cells: string[]) {
        visit(cells, line);
        line += cells.reduce((lines, cell) => lines + (cell.match(/\r\n?|\n/g)?.length ?? 0), 1);
        return null;
      },
    });
  } catch (error) {
    const { code, message } = error as CsvError;
    if (!code?.startsWith("CSV_")) throw error;
    const problem = code === "CSV_QUOTE_NOT_CLOSED" ? "A quotation mark in this row is never closed" : message;
    throw badTable(
      `${problem}. Close it, and double each one inside a cell; if the file was cut off, get a whole copy.`,
      line,
    );
  }
}

export function readCsv(text: string): ReadRows {
  if (text.trim() === "") {
    throw errorFromFindings([
      finding("error", "CDOWF_EMPTY_ACTIONTABLE", null, null, "The file is empty. It needs a header and rows."),
    ]);
  }
  const header = findHeader(text);
  const rows: Row[] = [];
  const lines: number[] = [];
  const ragged: Diagnostic[] = [];
  let located: ReturnType<typeof locateColumns> | undefined;
  let headers: string[] = [];
  let needed = 0;
  forEachRecord(text, header, (cells, line) => {
    if (!located) {
      headers = cells;
      located = locateColumns(cells);
      if (hasErrors(located.findings)) throw errorFromFindings(located.findings);
      needed = Math.max(...located.positions.values()) + 1;
      return;
    }
    if (cells.every((cell) => cell.trim() === "")) return;
    const number = lines.push(line);
    checkRowCount(number);
    if (cells.length < needed || cells.some((cell, at) => at >= headers.length && cell.trim())) {
      const remedy =
        cells.length < needed
          ? "Add the missing cells, or remove the line; if the file was cut off, get a whole copy."
          : `Put a cell that holds ${quote(header.separator)} in quotation marks.`;
      const message = `Line ${line} has ${cells.length} cells, but the header has ${headers.length}. ${remedy}`;
      return void ragged.push({ ...finding("error", "CDOWF_E_BAD_ACTIONTABLE", number, null, message), line });
    }
    const { positions } = located;
    const row = buildRow((column) => removeGuard(cells[positions.get(column) as number] as string, column));
    // Spreadsheets that separate with semicolons write a decimal comma; the others use the comma for thousands.
    row.ExpiryInterval &&= withDecimalPoint(row.ExpiryInterval, header.separator === ";" ? "." : ",", number, line);
    rows.push(row);
  });
  if (ragged.length > 0) throw errorFromFindings(ragged);
  return { rows, lines, warnings: located?.findings ?? [] };
}

export function writeCsv(rows: readonly Row[], separator: string): string {
  const records = rows.map((row) => COLUMNS.map((column) => addGuard(row[column], column)));
  const broken = records.findIndex((cells) => cells.some((cell) => !cell.isWellFormed()));
  if (broken >= 0)
    throw badTable("CSV cannot hold half of a surrogate pair. Write XML or JSON.", undefined, broken + 1);
  // Quoting every separator keeps a spreadsheet that expects another one from starting a cell, or a formula, there.
  // Excel takes a file that begins with a bare ID for SYLK.
  const text = stringify([[...COLUMNS], ...records], {
    delimiter: separator,
    record_delimiter: "\r\n",
    quoted_match: /[,;\t\r\n]|^\s|\s$|^ID$/,
  });
  // Without the mark, Excel reads UTF-8 as Windows-1252.
  return /[^\p{ASCII}]/u.test(text) ? `\uFEFF${text}` : text;
}

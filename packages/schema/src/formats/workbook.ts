import { unzipSync } from "fflate";
import type { ReadOptions, Sheet } from "hucre";
import { cellRef, colToLetter, readXlsx, writeXlsx } from "hucre/xlsx";
import { buildRow, type Column, COLUMNS, EVENT_TYPES, type Row, TABLE_LIMITS } from "../columns.ts";
import { ActionTableError, type Diagnostic, errorFromFindings, finding, hasErrors, quote } from "../errors.ts";
import { withDecimalPoint } from "./decimal-mark.ts";
import { badTable, checkRowCount, columnsAmong, locateColumns, type ReadRows, TITLE_LINES } from "./file-errors.ts";

/** The library fills a sheet's whole rectangle, so one cell far to the right would cost gigabytes. */
const SEARCHED_COLUMNS = 64;
const SHEET_ROWS = 2 ** 20;
const CELL_LENGTH = 32_767;
/** An empty file, deflated, takes fewer bytes than this. */
const EMPTY_BYTES = 16;
/** LibreOffice saves a Boolean as a number with a format like `"TRUE";"TRUE";"FALSE"`, in the user's language. */
const BOOLEAN_FORMAT = /^("[^"]+");\1;"[^"]+"$/;
const [NARROWEST, WIDEST] = [12, 60];

/** The library unpacks no file past the size that the archive states, and takes a size of 0 for none. */
function checkUnpackedSize(bytes: Uint8Array): void {
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (originalSize === 0 ? size > EMPTY_BYTES : size === 0) throw new Error(`${quote(name)} has no size`);
      if ((total += originalSize) <= TABLE_LIMITS.bytes) return false;
      throw badTable(
        `The workbook unpacks to more than ${TABLE_LIMITS.bytes >> 20} MB. Copy the table into a new one, or split it up.`,
      );
    },
  });
}

async function sheetsOf(bytes: Uint8Array, options: ReadOptions): Promise<Sheet[]> {
  try {
    checkUnpackedSize(bytes);
    return (await readXlsx(bytes, options)).sheets;
  } catch (error) {
    if (error instanceof ActionTableError) throw error;
    throw badTable(
      `This is no .xlsx workbook, or a damaged one (${(error as Error).message}). Save it again as .xlsx; if it was cut off, get a whole copy.`,
    );
  }
}

interface Header {
  name: string;
  at: number;
  headers: string[];
}

/** The first sheet to name most of the columns, so that a misspelt header is refused, and not passed over for an old copy. */
async function findHeaders(bytes: Uint8Array): Promise<[Header, ...Header[]]> {
  const sheets = await sheetsOf(bytes, { range: `A1:${cellRef(TITLE_LINES - 1, SEARCHED_COLUMNS - 1)}` });
  const byMostColumns = (a: Header, b: Header): number => columnsAmong(b.headers) - columnsAmong(a.headers);
  const bests = sheets.flatMap(({ name, rows, hidden, veryHidden }) =>
    (hidden || veryHidden ? [] : rows)
      .map((cells, at) => ({ name, at, headers: cells.map((cell) => String(cell ?? "")) }))
      .sort(byMostColumns)
      .slice(0, 1),
  );
  const [first = bests.toSorted(byMostColumns)[0], ...others] = bests.filter(
    ({ headers }) => columnsAmong(headers) > COLUMNS.length / 2,
  );
  if (first && columnsAmong(first.headers) > 2) return [first, ...others];
  throw badTable(
    `No visible sheet has a header in its first ${TITLE_LINES} rows. Add a row that names the columns: ${COLUMNS.join(", ")}`,
  );
}

/** A cell that is merged down over several rows is read in each, as it is seen. */
function fillMerged({ rows, merges = [] }: Sheet, headerRow: number): void {
  for (const { startRow, endRow, startCol, endCol } of merges)
    for (const cells of startCol === endCol && startRow > headerRow ? rows.slice(startRow + 1, endRow + 1) : [])
      if (startCol < cells.length) cells[startCol] = rows[startRow]?.[startCol] ?? null;
}

function problemWith({ rows, cells }: Sheet, at: number, position: number): string | undefined {
  const value = rows[at]?.[position] ?? null;
  const { type, formula, style: { numFmt = "" } = {} } = cells?.get(`${at},${position}`) ?? {};
  // `0 "days"` shows 2 as two days, and it would be read as two minutes.
  if (typeof value === "number" && /"[^"]*\p{L}|\\\p{L}/u.test(numFmt) && !BOOLEAN_FORMAT.test(numFmt))
    return "shows words that are only in its number format. Format it as text, and type them.";
  if (value instanceof Date) return "has been turned into a date or a time. Format it as text, and type it again.";
  if (type === "error") return `holds the error ${value}. Mend its formula, or type the text.`;
  if (formula === undefined || value !== null) return undefined;
  return "has a formula without a stored value. Open the workbook in a spreadsheet program, and save it.";
}

function textOf({ rows, cells }: Sheet, at: number, position: number): string {
  const value = rows[at]?.[position] ?? "";
  if (typeof value !== "number") return String(value);
  if (BOOLEAN_FORMAT.test(cells?.get(`${at},${position}`)?.style?.numFmt ?? "")) return String(value !== 0);
  // A spreadsheet shows 15 digits, and so hides that 0.1 + 0.2 is not 0.3.
  return String(Number(value.toPrecision(15)));
}

export async function readWorkbook(bytes: Uint8Array): Promise<ReadRows> {
  const [header, ...others] = await findHeaders(bytes);
  const { positions, findings: warnings } = locateColumns(header.headers);
  if (hasErrors(warnings)) throw errorFromFindings(warnings);
  for (const { name } of others)
    warnings.push(
      finding(
        "warning",
        "SECOND_TABLE",
        null,
        null,
        `The sheet ${quote(name)} has a table too, and is left out. Only the first, ${quote(header.name)}, is read.`,
      ),
    );
  const range = `A1:${cellRef(SHEET_ROWS - 1, Math.max(...positions.values()))}`;
  const [sheet] = (await sheetsOf(bytes, { sheets: [header.name], range, readStyles: true })) as [Sheet];
  fillMerged(sheet, header.at);
  const [rows, lines, refused]: [Row[], number[], Diagnostic[]] = [[], [], []];
  for (let at = header.at + 1; at < sheet.rows.length; at++) {
    const number = rows.length + 1;
    const errorsBefore = refused.length;
    const row = buildRow((column) => {
      const position = positions.get(column) as number;
      const value = sheet.rows[at]?.[position];
      const problem = problemWith(sheet, at, position);
      const isTyped = column === "ExpiryInterval" && typeof value === "string";
      if (!problem) return isTyped ? withDecimalPoint(value.trim(), ".,", number, at + 1) : textOf(sheet, at, position);
      const message = `Cell ${cellRef(at, position)} of ${quote(sheet.name)} ${problem}`;
      refused.push(finding("error", "CDOWF_E_BAD_ACTIONTABLE", number, column, message));
      return "";
    });
    if (refused.length === errorsBefore && COLUMNS.every((column) => row[column].trim() === "")) continue;
    checkRowCount(rows.push(row));
    lines.push(at + 1);
  }
  if (refused.length > 0) throw errorFromFindings(refused);
  return { rows, lines, warnings };
}

/** The format spells some characters like `_x000D_`, and the library leaves text that looks so as it is. */
function cellFor(text: string, row: number, column: Column): string | null {
  if (text.length > CELL_LENGTH)
    throw badTable(
      `A workbook's cell holds up to ${CELL_LENGTH} characters, and ${column} has more. Move script into the common script, or write CSV.`,
      undefined,
      row,
    );
  const escaped = text.replace(
    /_(?=x[\dA-F]{4})|[\p{Cs}\ufffe\uffff]/giu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
  return escaped || null;
}

function widthOf(rows: readonly Row[], column: Column): number {
  const longest = rows.reduce((most, row) => Math.max(most, row[column].length), column.length);
  return Math.min(Math.max(longest + 3, NARROWEST), WIDEST);
}

export function writeWorkbook(rows: readonly Row[]): Promise<Uint8Array> {
  // As text, what is typed later does not become a date or a formula either.
  const style = { numFmt: "@", alignment: { vertical: "top", wrapText: true } } as const;
  const events = colToLetter(COLUMNS.indexOf("EventType"));
  return writeXlsx({
    sheets: [
      {
        name: "Action table",
        columns: COLUMNS.map((column) => ({ width: widthOf(rows, column), style })),
        rows: [[...COLUMNS], ...rows.map((row, at) => COLUMNS.map((column) => cellFor(row[column], at + 1, column)))],
        cells: new Map(COLUMNS.map((value, at) => [`0,${at}`, { value, style: { ...style, font: { bold: true } } }])),
        freezePane: { rows: 1 },
        dataValidations: [
          {
            type: "list",
            values: [...EVENT_TYPES],
            range: `${events}2:${events}${SHEET_ROWS}`,
            allowBlank: true,
            showErrorMessage: true,
          },
        ],
      },
    ],
  });
}

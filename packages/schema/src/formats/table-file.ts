import type { Row, RowObject } from "../columns.ts";
import { ActionTableError, errorFromFindings, quote } from "../errors.ts";
import { readAdoXml, writeAdoXml } from "./ado-xml.ts";
import { readCsv, writeCsv } from "./csv.ts";
import { badTable, type ReadRows } from "./file-errors.ts";
import { parseJson } from "./json.ts";
import { readRowObjects } from "./row-objects.ts";
import { checkFileSize, decodeText } from "./text.ts";

export const TABLE_FORMATS = ["xml", "csv", "tsv", "json"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** Those of text, and the workbook. */
export const FILE_FORMATS = [...TABLE_FORMATS, "xlsx"] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

const startsWith = (file: Uint8Array | string, bytes: number[]): boolean =>
  bytes.every((byte, at) => (typeof file === "string" ? file.charCodeAt(at) : file[at]) === byte);

const isArchive = (file: Uint8Array | string): boolean => startsWith(file, [0x50, 0x4b, 3, 4]);
/** The container of `.xls`, and of any workbook with a password. */
const isCompoundFile = (file: Uint8Array | string): boolean => startsWith(file, [0xd0, 0xcf, 0x11, 0xe0]);

export function isWorkbook(file: Uint8Array | string): boolean {
  return isArchive(file) || isCompoundFile(file);
}

/** By the file name's ending where it has a known one, and by the first character otherwise. */
export function formatOf(text: string, fileName: string = ""): TableFormat {
  const named = TABLE_FORMATS.find((format) => fileName.toLowerCase().endsWith(`.${format}`));
  return named ?? (/^\s*</.test(text) ? "xml" : /^\s*(?:[[{]|\/[/*])/.test(text) ? "json" : "csv");
}

export function toRows(rowObjects: unknown): Row[] {
  const { rows, diagnostics } = readRowObjects(rowObjects);
  if (diagnostics.length > 0) throw errorFromFindings(diagnostics);
  return rows;
}

/** Reads a table's text whole, or throws `CDOWF_E_BAD_ACTIONTABLE`. What the rows say is for `checkTable` to judge. */
export function readTable(file: Uint8Array | string, fileName?: string, encoding?: string): ReadRows {
  if (isWorkbook(file)) throw badTable("This is a workbook, not text. Give its bytes to readTableFile.");
  const text = decodeText(file, encoding);
  const format = formatOf(text, fileName);
  if (format === "json") return { rows: toRows(parseJson(text, "CDOWF_E_BAD_ACTIONTABLE")), warnings: [] };
  return format === "xml" ? readAdoXml(text) : readCsv(text);
}

export function writeTable(rowObjects: readonly RowObject[], format: TableFormat): string {
  if (!TABLE_FORMATS.includes(format)) {
    const message = `${quote(String(format))} is no format of a table. Use one of ${TABLE_FORMATS.join(", ")}.`;
    throw new ActionTableError("INVALID_DATA", message);
  }
  const rows = toRows(rowObjects);
  if (format === "json") return `${JSON.stringify(rows, null, 2)}\n`;
  return format === "xml" ? writeAdoXml(rows) : writeCsv(rows, format === "tsv" ? "\t" : ",");
}

/** As `readTable`, and workbooks too. Their library is loaded only for one. */
export async function readTableFile(
  file: Uint8Array | string,
  fileName?: string,
  encoding?: string,
): Promise<ReadRows> {
  if (typeof file === "string" || !isWorkbook(file)) return readTable(file, fileName, encoding);
  if (isCompoundFile(file))
    throw badTable("This workbook has a password, or the old .xls format. Save it as .xlsx, without a password.");
  checkFileSize(file.length);
  return (await import("./workbook.ts")).readWorkbook(file);
}

/** As `writeTable`. A workbook comes as bytes. */
export async function writeTableFile(rows: readonly RowObject[], format: FileFormat): Promise<string | Uint8Array> {
  return format === "xlsx" ? (await import("./workbook.ts")).writeWorkbook(toRows(rows)) : writeTable(rows, format);
}

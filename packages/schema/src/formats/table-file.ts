import type { Row, RowObject } from "../columns.ts";
import { ActionTableError, errorFromFindings, quote } from "../errors.ts";
import { readAdoXml, writeAdoXml } from "./ado-xml.ts";
import { readCsv, writeCsv } from "./csv.ts";
import type { ReadRows } from "./file-errors.ts";
import { parseJson } from "./json.ts";
import { readRowObjects } from "./row-objects.ts";
import { decodeText } from "./text.ts";

export const TABLE_FORMATS = ["xml", "csv", "tsv", "json"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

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

/** Reads a table whole, or throws `CDOWF_E_BAD_ACTIONTABLE`. What the rows say is for `checkTable` to judge. */
export function readTable(file: Uint8Array | string, fileName?: string, encoding?: string): ReadRows {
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

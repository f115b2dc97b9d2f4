import { buildRow, type Column, COLUMNS, type Row, type RowObject } from "../columns.ts";
import { type Diagnostic, didYouMean, finding, quote } from "../errors.ts";
import { badTable, checkRowCount } from "./file-errors.ts";

const KNOWN: ReadonlySet<string> = new Set(COLUMNS);

/** Fills in row objects. A row with a finding is still given, as far as it could be read. */
export function readRowObjects(input: unknown): { rows: Row[]; diagnostics: Diagnostic[] } {
  if (!Array.isArray(input)) throw badTable("A table in JSON is an array of row objects. Put the rows in [ ].");
  checkRowCount(input.length);
  const diagnostics: Diagnostic[] = [];
  const rows = Array.from(input, (object: unknown, index) => {
    const refuse = (column: Column | null, message: string): string => {
      diagnostics.push(finding("error", "CDOWF_E_BAD_ACTIONTABLE", index + 1, column, message));
      return "";
    };
    if (typeof object !== "object" || object === null || Array.isArray(object)) {
      throw badTable("A row is an object with the column names as keys.", undefined, index + 1);
    }
    for (const key of Object.keys(object)) {
      if (KNOWN.has(key)) continue;
      refuse(
        null,
        `${quote(key)} is no column.${didYouMean(key, COLUMNS) || ` The columns are ${COLUMNS.join(", ")}.`}`,
      );
    }
    return buildRow((column) => {
      const cell = (object as RowObject)[column] ?? (column === "Flags" ? "0" : "");
      // As text, 1.10 and a very long number would no longer be what was written.
      if (
        typeof cell === "number" &&
        !Number.isSafeInteger(cell) &&
        !/^(ExpiryInterval|EvaluationOrder|Flags)$/.test(column)
      ) {
        return refuse(column, `${column} is a number that may lose digits. Write it in quotation marks.`);
      }
      const isPlain = ["string", "number", "boolean"].includes(typeof cell);
      return isPlain ? String(cell) : refuse(column, `${column} is not text. Write it as one string.`);
    });
  });
  return { rows, diagnostics };
}

import { stringify } from "#csv-stringify";
import { addGuard } from "./formula-guard.ts";

/** Any list, for a spreadsheet. One that writes a decimal comma expects semicolons. No text becomes a formula. */
export function listToCsv(records: readonly (readonly unknown[])[], decimalMark: string = "."): string {
  return stringify(records as unknown[][], {
    bom: true,
    delimiter: decimalMark === "," ? ";" : ",",
    record_delimiter: "\r\n",
    quoted_string: true,
    cast: {
      string: (text) => addGuard(text, "Caption"),
      number: (number) => ({ value: String(number).replace(".", decimalMark), quoted_string: false }),
      boolean: String,
    },
  });
}

import { errorFromFindings, finding, quote } from "../errors.ts";

/** An interval with its decimal comma as a point. `thousands` has the marks that may separate thousands in this file. */
export function withDecimalPoint(cell: string, thousands: string, row: number, line: number): string {
  const [, interval = "", unit = ""] = /^([\d.,]*)(.*)$/s.exec(cell) ?? [];
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(interval)?.[1];
  if (!mark || !thousands.includes(mark)) return interval.replace(/^(\d*),(\d+)$/, "$1.$2") + unit;
  const message = `On line ${line}, ${quote(interval)} may have a thousands separator or a decimal mark. Write ${interval.replace(/\D/, "")}, or ${interval}0 for the fraction.`;
  throw errorFromFindings([finding("error", "CDOWF_E_BAD_ACTIONTABLE", row, "ExpiryInterval", message)]);
}

import { toJsDate, toSerial } from "./calendar.ts";
import { asKind, fitsIn, toDate } from "./conversions.ts";
import { fail } from "./errors.ts";
import { EMPTY, isDate, KIND, long, plain, Typed, type Value, VbArray } from "./values.ts";

// Values on their way between a script and its host.

export function toJavaScriptDate(value: Value): Date {
  return toJsDate(toDate(value));
}

/** Empty is undefined, and an array is flat. */
export function toJavaScript(given: Value): unknown {
  const value = plain(given);
  if (value instanceof VbArray) return value.items.map(toJavaScript);
  if (isDate(value)) return toJavaScriptDate(value);
  return value instanceof Typed ? value.value : value === EMPTY ? undefined : value;
}

export function fromJavaScript(value: unknown): Value {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (value === undefined) return EMPTY;
  if (value instanceof Date) return asKind(KIND.Date, toSerial(value.getTime()));
  if (Array.isArray(value)) return VbArray.of(value.map(fromJavaScript));
  if (typeof value === "bigint")
    return Number.isSafeInteger(Number(value))
      ? fromJavaScript(Number(value))
      : fail(6, `no VBScript number holds ${value}`);
  if (typeof value !== "number") fail(13, "the host's value has no VBScript type");
  return Number.isInteger(value) && fitsIn(KIND.Long, value) ? long(value) : value;
}

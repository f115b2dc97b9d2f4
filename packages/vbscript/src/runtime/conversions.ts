import { formatDate, parseDate } from "./calendar.ts";
import { fail } from "./errors.ts";
import { EMPTY, KIND, type Kind, plain, Typed, typeName, type Value, VbArray } from "./values.ts";

const RANGES: Record<Kind, readonly [number, number]> = {
  [KIND.Byte]: [0, 255],
  [KIND.Integer]: [-32768, 32767],
  [KIND.Long]: [-(2 ** 31), 2 ** 31 - 1],
  [KIND.Single]: [-3.4028235e38, 3.4028235e38],
  [KIND.Double]: [-Number.MAX_VALUE, Number.MAX_VALUE],
  [KIND.Currency]: [-922_337_203_685_477.5, 922_337_203_685_477.5],
  [KIND.Date]: [-657_434.999_99, 2_958_465.999_99],
};

export function fitsIn(kind: Kind, value: number): boolean {
  return value >= RANGES[kind][0] && value <= RANGES[kind][1];
}

/** Banker's rounding. */
export function roundHalfEven(value: number, digits: number = 0): number {
  const scaled = value * 10 ** digits;
  if (Math.abs(scaled) >= 2 ** 52) return value;
  const rounded = Math.round(scaled);
  return (rounded - scaled === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded) / 10 ** digits + 0;
}

/** Rounds as the subtype does, and overflows outside its range. */
export function asKind(kind: Kind, number: number): Typed | number {
  const isWhole = kind === KIND.Byte || kind === KIND.Integer || kind === KIND.Long;
  const value =
    isWhole || kind === KIND.Currency
      ? roundHalfEven(number, isWhole ? 0 : 4)
      : kind === KIND.Single
        ? Math.fround(number)
        : number;
  if (!fitsIn(kind, value)) fail(6);
  return kind === KIND.Double ? value : new Typed(kind, value);
}

/** `&HFFFF` is -1: a literal has 16 bits if it fits in them, unless it ends in `&`. */
export function parseBased(text: string): Typed | undefined {
  const [, hex, octal, isLong] = /^&(?:h([\da-f]+)|o?([0-7]+))(&?)$/i.exec(text) ?? [];
  const bits = hex ? parseInt(hex, 16) : parseInt(octal ?? "", 8);
  if (!(bits <= 0xffff_ffff)) return undefined;
  return bits <= 0xffff && !isLong ? new Typed(KIND.Integer, (bits << 16) >> 16) : new Typed(KIND.Long, bits | 0);
}

export function parseNumber(written: string): number | undefined {
  const text = written.trim();
  if (text.startsWith("&")) return parseBased(`${text}&`)?.value;
  const [, sign, digits] =
    /^([+-]?)\$?((?:\d[\d,]*(?:\.\d*)?|\.\d+)(?:[ed][+-]?\d+)?)$/i.exec(text.replace(/^\((.*)\)$/, "-$1")) ?? [];
  return digits === undefined ? undefined : Number(sign + digits.replaceAll(",", "").replace(/d/i, "e"));
}

function mismatch(value: Value, wanted: string): never {
  if (value === null) fail(94);
  fail(13, `${typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : typeName(value)} is not ${wanted}`);
}

export function toNumber(given: Value): number {
  const value = plain(given);
  if (typeof value === "number") return value;
  if (value instanceof Typed) return value.value;
  if (value === EMPTY || typeof value === "boolean") return value === true ? -1 : 0;
  return (typeof value === "string" ? parseNumber(value) : undefined) ?? mismatch(value, "a number");
}

export function toLong(value: Value): number {
  return (asKind(KIND.Long, toNumber(value)) as Typed).value;
}

export function toBoolean(given: Value): boolean {
  const value = plain(given);
  if (typeof value === "boolean") return value;
  return typeof value === "string" && /^(true|false)$/i.test(value) ? value.length === 4 : toNumber(value) !== 0;
}

/** Gives the serial number. */
export function toDate(given: Value): number {
  const value = plain(given);
  const serial =
    typeof value === "string" ? (parseDate(value) ?? parseNumber(value) ?? mismatch(value, "a date")) : toNumber(value);
  return (asKind(KIND.Date, serial) as Typed).value;
}

function formatFloat(value: number, precision: number): string {
  const [mantissa = "", power] = value.toExponential(precision - 1).split("e");
  const exponent = Number(power);
  const short = String(Number(mantissa));
  const decimals = short.replace(/\D/g, "").length - 1 - exponent;
  if (exponent < precision && decimals <= precision)
    return Number(value.toPrecision(precision)).toFixed(Math.max(decimals, 0));
  return `${short}E${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

export function toText(given: Value): string {
  const value = plain(given);
  if (typeof value === "string") return value;
  if (value === null || value instanceof VbArray) return mismatch(value, "text");
  if (value === EMPTY) return "";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return formatFloat(value, 15);
  if (value.kind === KIND.Date) return formatDate(value.value);
  return value.kind === KIND.Single ? formatFloat(value.value, 7) : String(value.value);
}

export function toArray(given: Value): VbArray {
  const value = plain(given);
  return value instanceof VbArray ? value : fail(13, `${typeName(value)} is not an array`);
}

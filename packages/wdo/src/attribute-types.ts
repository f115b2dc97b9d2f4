import { DEFAULT_SCALE, exactMoney, MONEY_LIMITS, roundMoney } from "./money.ts";

export type AttributeType = "STRING" | "BOOLEAN" | "INT32" | "INT64" | "DOUBLE" | "MONEY" | "DATE" | "DATETIME";

/** A value in its JSON form, which is how values are held everywhere but in scripts. */
export type AttributeValue = string | number | boolean;

export interface TypeRules {
  initial: AttributeValue;
  /** What a caller may pass, in words. */
  expected: string;
  /** The JSON form of a caller's value, or undefined if the value does not fit. */
  accept(value: unknown): AttributeValue | undefined;
  /** The same for a value that code has worked out, where that may be rounded. */
  round?(value: unknown): AttributeValue | undefined;
  /** Where scripts have a narrower choice than callers. `from` is for the types that they see in another form. */
  script?: { expected: string; fits(value: unknown): boolean; from?(stored: AttributeValue): bigint | Date };
}

const DAY_MS = 86_400_000;
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;

function moneyRules(limit: number, scale: number): TypeRules {
  const range = `within ±${limit.toLocaleString("en-US")}`;
  const exact = (value: unknown): number | undefined =>
    (typeof value === "number" || typeof value === "string") && Math.abs(Number(value)) <= limit
      ? exactMoney(value, scale)
      : undefined;
  return {
    initial: 0,
    expected: `a number ${range} with up to ${scale} decimals (the attribute's scale), or text like "${(12).toFixed(scale)}"`,
    accept: exact,
    round: (value) => (typeof value === "number" && Math.abs(value) <= limit ? roundMoney(value, scale) : exact(value)),
    script: { expected: `a number ${range}`, fits: (value) => typeof value === "number" },
  };
}

const MONEY_RULES = MONEY_LIMITS.map(moneyRules);

function acceptInt64(value: unknown): string | undefined {
  const isWhole =
    typeof value === "bigint" ||
    Number.isSafeInteger(value) ||
    (typeof value === "string" && /^[+-]?\d{1,20}$/.test(value));
  if (!isWhole) return undefined;
  const whole = BigInt(value as bigint | number | string);
  return BigInt.asIntN(64, whole) === whole ? whole.toString() : undefined;
}

function parseInstant(text: string): number {
  const [, day, time = "00:00", zone = "Z"] = ISO_DATE.exec(text) ?? [];
  // Date.parse would roll 30 February over into March.
  if (day === undefined || (day.slice(8) > "28" && new Date(day).getUTCDate() !== Number(day.slice(8)))) return NaN;
  return Date.parse(`${day}T${time}${zone.toUpperCase()}`);
}

function acceptInstant(value: unknown): string | undefined {
  const time = value instanceof Date ? value.getTime() : typeof value === "string" ? parseInstant(value) : NaN;
  const date = new Date(time);
  const year = date.getUTCFullYear();
  return year >= 0 && year <= 9999 ? date.toISOString() : undefined;
}

/** Text gives the day as written. Date pickers and pg make a Date at local midnight, and ISO text one at midnight UTC. */
function acceptDay(value: unknown): string | undefined {
  if (typeof value === "string") return Number.isNaN(parseInstant(value)) ? undefined : value.slice(0, 10);
  if (!(value instanceof Date)) return undefined;
  if (value.getTime() % DAY_MS === 0) return acceptInstant(value)?.slice(0, 10);
  const localDay = new Date(0).setUTCFullYear(value.getFullYear(), value.getMonth(), value.getDate());
  return acceptInstant(new Date(localDay))?.slice(0, 10);
}

const asDate: TypeRules["script"] = {
  expected: "a valid Date in the years 0 to 9999",
  fits: (value) => value instanceof Date,
  from: (stored) => new Date(stored as string),
};

// Adding 0 turns -0, which JSON cannot carry, into 0.
export const TYPE_RULES: Readonly<Record<AttributeType, TypeRules>> = {
  STRING: { initial: "", expected: "text", accept: (value) => (typeof value === "string" ? value : undefined) },
  BOOLEAN: {
    initial: false,
    expected: "true or false",
    accept: (value) => (typeof value === "boolean" ? value : undefined),
  },
  INT32: {
    initial: 0,
    expected: "a whole number from -2147483648 to 2147483647",
    accept: (value) => (typeof value === "number" && (value | 0) === value ? value + 0 : undefined),
  },
  INT64: {
    initial: "0",
    expected: 'a whole number of up to 64 bits, as a bigint or as text like "9007199254740993"',
    accept: acceptInt64,
    script: {
      expected: "a bigint of up to 64 bits, like 12n",
      fits: (value) => typeof value === "bigint",
      from: BigInt,
    },
  },
  DOUBLE: {
    initial: 0,
    expected: "a finite number",
    accept: (value) => (Number.isFinite(value) ? (value as number) + 0 : undefined),
  },
  MONEY: MONEY_RULES[DEFAULT_SCALE] as TypeRules,
  DATE: {
    initial: "1970-01-01",
    expected: 'a Date or a real day written like "2030-12-31"',
    accept: acceptDay,
    script: asDate,
  },
  DATETIME: {
    initial: "1970-01-01T00:00:00.000Z",
    expected: 'a Date or a real time written like "2030-12-31T09:30:00Z"',
    accept: acceptInstant,
    script: asDate,
  },
};

const RULES_BY_TYPE = new Map(Object.entries(TYPE_RULES));

/** Undefined for a type, or a scale, that there is not. */
export function rulesOf(type: AttributeType, scale?: number): TypeRules | undefined {
  if (scale !== undefined) return type === "MONEY" ? MONEY_RULES[scale] : undefined;
  return RULES_BY_TYPE.get(type);
}

/** The type of a value that nobody declared. */
export function typeOfField(value: unknown): AttributeType | undefined {
  if (typeof value === "string") return "STRING";
  if (typeof value === "number") return "DOUBLE";
  return typeof value === "boolean" ? "BOOLEAN" : undefined;
}

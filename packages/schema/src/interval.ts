export interface Interval {
  /** 0 is no interval. A business day counts as 24 hours here, and the calendar says when it really ends. */
  intervalMs: number;
  businessDays?: number | undefined;
}

const DAY_MS = 86_400_000;
const MAX_INTERVAL_MS = 100 * 365.25 * DAY_MS;
const MAX_BUSINESS_DAYS = 1000;
const UNITS = { week: 7 * DAY_MS, day: DAY_MS, hour: 3_600_000, minute: 60_000, second: 1000 };
const INTERVAL = /^((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:\s*(business\s+day|week|day|hour|minute|second)s?)?$/i;

export const INTERVAL_FORM: string =
  "a number of minutes, like 1440 or 0.5, or a number with a unit, like 90 minutes, 4 hours, 2 days, 1 week or 2 business days. " +
  `Use a decimal point and no thousands separator, and stay within 100 years or ${MAX_BUSINESS_DAYS} whole business days`;

/** Undefined for text that is no interval. */
export function parseInterval(text: string): Interval | undefined {
  const [, digits, unit = "minute"] = INTERVAL.exec(text.trim()) ?? [];
  const number = Number(digits);
  const size = UNITS[unit.toLowerCase() as keyof typeof UNITS];
  if (!size) {
    const isWhole = Number.isInteger(number) && number <= MAX_BUSINESS_DAYS;
    return isWhole ? { intervalMs: number * DAY_MS, businessDays: number || undefined } : undefined;
  }
  if (!(number * size <= MAX_INTERVAL_MS)) return undefined;
  return { intervalMs: number > 0 ? Math.max(1, Math.round(number * size)) : 0 };
}

const SHORT_UNITS = Object.entries({ d: UNITS.day, h: UNITS.hour, min: UNITS.minute, s: UNITS.second });

/** In the largest unit that `fits`, like `4 h`. */
export function describeDuration(ms: number, fits: (unitMs: number) => boolean = (size) => ms % size === 0): string {
  const [unit, size] = SHORT_UNITS.find(([, each]) => fits(each)) ?? ["ms", 1];
  return `${Number((ms / size).toFixed(1))} ${unit}`;
}

export function describeInterval({ intervalMs, businessDays }: Interval): string {
  return businessDays
    ? `${businessDays} business ${businessDays === 1 ? "day" : "days"}`
    : describeDuration(intervalMs);
}

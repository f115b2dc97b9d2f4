// Dates in the en-US locale and UTC, as days from 30 December 1899.

export const DAY_MS = 86_400_000;
const EPOCH_MS = Date.UTC(1899, 11, 30);

export const MONTHS: readonly string[] =
  "January February March April May June July August September October November December".split(" ");
export const WEEKDAYS: readonly string[] = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** Before 1899 the days count backwards, but the time of day still counts forwards. */
export function toJsDate(serial: number): Date {
  const days = Math.trunc(serial);
  return new Date(EPOCH_MS + days * DAY_MS + Math.round(Math.abs(serial - days) * DAY_MS));
}

export function toSerial(time: number): number {
  const days = Math.floor((time - EPOCH_MS) / DAY_MS);
  const fraction = (time - EPOCH_MS - days * DAY_MS) / DAY_MS;
  return days < 0 ? days - fraction : days + fraction;
}

/** VBScript's dates show whole seconds. */
export function toWholeSecond(serial: number): Date {
  return new Date(Math.round(toJsDate(serial).getTime() / 1000) * 1000);
}

/** Months and days out of range carry over. */
export function timeOfDay(year: number, month: number, day: number): number {
  return new Date(0).setUTCFullYear(year >= 0 && year < 100 ? year + (year < 30 ? 2000 : 1900) : year, month - 1, day);
}

export const twoDigits = (number: number): string => String(number).padStart(2, "0");

export function shortDate(date: Date): string {
  return `${date.getUTCMonth() + 1}/${date.getUTCDate()}/${date.getUTCFullYear()}`;
}

export function longTime(date: Date): string {
  const hours = date.getUTCHours();
  return `${hours % 12 || 12}:${twoDigits(date.getUTCMinutes())}:${twoDigits(date.getUTCSeconds())} ${hours < 12 ? "AM" : "PM"}`;
}

export function formatDate(serial: number): string {
  const date = toWholeSecond(serial);
  if (Math.trunc(serial) === 0) return longTime(date);
  return date.getTime() % DAY_MS === 0 ? shortDate(date) : `${shortDate(date)} ${longTime(date)}`;
}

const TIME = /(?:^|[\sT])(\d\d?)(?:(?::(\d\d?)(?::(\d\d?(?:\.\d+)?))?) ?([ap]m)?| ?([ap]m))Z?$/i;

function parseDay(text: string): number | undefined {
  const words = text
    .toLowerCase()
    .split(/[\s,/-]+/)
    .filter(Boolean);
  const isNameOf = (name: string, word: string): boolean =>
    [name, name.slice(0, 3)].some((form) => form.toLowerCase() === word);
  const named = words.map((word) => MONTHS.findIndex((month) => isNameOf(month, word)) + 1).find(Boolean);
  const numbers = words.filter((word) => /^\d{1,4}$/.test(word)).map(Number);
  if (words.length < 2 || words.length > 3 || numbers.length !== words.length - (named ? 1 : 0)) return undefined;
  const [first = 0, second, third] = numbers;
  const thisYear = new Date().getUTCFullYear();
  let parts: (number | undefined)[];
  if (named) parts = first > 31 ? [first, named, second ?? 1] : [second ?? thisYear, named, first];
  else if (first > 31) parts = [first, second, third ?? 1];
  else if (third === undefined && (second ?? 0) > 31) parts = [second, first, 1];
  // 31/12/2030 can only be meant with the day first.
  else parts = first > 12 ? [third ?? thisYear, second, first] : [third ?? thisYear, first, second];
  const [year = 0, month = 0, day = 0] = parts;
  const date = new Date(timeOfDay(year, month, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

export function parseDate(written: string): number | undefined {
  const text = written.trim();
  if (text === "" || text.length > 60) return undefined;
  const time = TIME.exec(text);
  const [hours = 0, minutes = 0, seconds = 0] = time?.slice(1, 4).map((part = "0") => Number(part)) ?? [];
  const half = (time?.[4] ?? time?.[5])?.toLowerCase();
  if (hours > 23 || minutes > 59 || seconds >= 60) return undefined;
  const hour = half && hours <= 12 ? (hours % 12) + (half === "pm" ? 12 : 0) : hours;
  const dayText = text.slice(0, time?.index).trim();
  const day = dayText === "" ? EPOCH_MS : parseDay(dayText);
  return day === undefined ? undefined : toSerial(day + ((hour * 60 + minutes) * 60 + seconds) * 1000);
}

import {
  DAY_MS,
  formatDate,
  longTime,
  MONTHS,
  shortDate,
  timeOfDay,
  toJsDate,
  toSerial,
  toWholeSecond,
  twoDigits,
  WEEKDAYS,
} from "../runtime/calendar.ts";
import { asKind, fitsIn, toBoolean, toDate, toLong, toNumber, toText } from "../runtime/conversions.ts";
import { fail } from "../runtime/errors.ts";
import { integer, KIND, plain, Typed, type Value } from "../runtime/values.ts";
import { type Library, type LibraryFunction, passesNull, takes, within } from "./function.ts";

const MONTHS_IN = new Map(Object.entries({ yyyy: 12, q: 3, m: 1 }));
const MS_IN = new Map(
  Object.entries({ y: DAY_MS, d: DAY_MS, w: DAY_MS, ww: 7 * DAY_MS, h: 3_600_000, n: 60_000, s: 1000 }),
);

const dateOf = (value: Value): Date => toWholeSecond(toDate(value));
const dayOf = (date: Date): number => Math.floor(date.getTime() / DAY_MS);
const monthOf = (date: Date): number => date.getUTCFullYear() * 12 + date.getUTCMonth();
const shownNowMs = (): number => toWholeSecond(toSerial(Date.now())).getTime();
const badInterval = (interval: string): never => fail(5, `"${interval}" is no interval`);

function atTime(time: number): Typed {
  const serial = toSerial(time);
  return fitsIn(KIND.Date, serial)
    ? new Typed(KIND.Date, serial)
    : fail(5, "the date is outside the years 100 to 9999");
}

/** From 0 for Sunday. vbUseSystem is Sunday. */
const firstDayOf = (value: Value): number => Math.max(within(value, 0, 7), 1) - 1;
/** From 0. Day 0 was a Thursday. */
const placeInWeek = (day: number, firstDay: number): number => (((day + 4 - firstDay) % 7) + 7) % 7;

function weekOfYear(date: Date, firstDay: number, rule: number, year: number = date.getUTCFullYear()): number {
  const newYear = timeOfDay(year, 1, 1) / DAY_MS;
  const place = placeInWeek(newYear, firstDay);
  const daysNeeded = rule === 3 ? 7 : rule === 2 ? 4 : 1;
  const start = newYear - place + (7 - place < daysNeeded ? 7 : 0);
  return dayOf(date) < start ? weekOfYear(date, firstDay, rule, year - 1) : Math.floor((dayOf(date) - start) / 7) + 1;
}

const PARTS = new Map<string, (date: Date, firstDay: number, rule: number) => number>([
  ["yyyy", (date) => date.getUTCFullYear()],
  ["q", (date) => Math.floor(date.getUTCMonth() / 3) + 1],
  ["m", (date) => date.getUTCMonth() + 1],
  ["y", (date) => dayOf(date) - timeOfDay(date.getUTCFullYear(), 1, 1) / DAY_MS + 1],
  ["d", (date) => date.getUTCDate()],
  ["w", (date, firstDay) => placeInWeek(dayOf(date), firstDay) + 1],
  ["ww", weekOfYear],
  ["h", (date) => date.getUTCHours()],
  ["n", (date) => date.getUTCMinutes()],
  ["s", (date) => date.getUTCSeconds()],
]);

function datePart(interval: Value, date: Value, firstDay: Value = 1, rule: Value = 1): Value {
  const read = PARTS.get(toText(interval).toLowerCase()) ?? badInterval(toText(interval));
  return plain(date) === null ? null : integer(read(dateOf(date), firstDayOf(firstDay), within(rule, 0, 3)));
}

const part = (interval: string): LibraryFunction => takes(1, 1, (date) => datePart(interval, date));

function addMonths(date: Date, months: number): number {
  const result = new Date(date);
  result.setUTCMonth(date.getUTCMonth() + months);
  // 31 January and one month is the last of February.
  return result.getUTCDate() === date.getUTCDate() ? result.getTime() : result.setUTCDate(0);
}

/** How many boundaries of the interval lie between the two. */
function difference(interval: string, from: Date, to: Date, firstDay: number): number {
  const months = MONTHS_IN.get(interval);
  if (months) return Math.floor(monthOf(to) / months) - Math.floor(monthOf(from) / months);
  if (interval === "w") return Math.trunc((dayOf(to) - dayOf(from)) / 7);
  if (interval === "ww")
    return (dayOf(to) - placeInWeek(dayOf(to), firstDay) - dayOf(from) + placeInWeek(dayOf(from), firstDay)) / 7;
  const ms = MS_IN.get(interval) ?? badInterval(interval);
  return Math.floor(to.getTime() / ms) - Math.floor(from.getTime() / ms);
}

const nameOf = (name: string | undefined, isShort: Value): string =>
  (name ?? "").slice(0, toBoolean(isShort) ? 3 : undefined);

export const DATES: Library = {
  // With its milliseconds, so that it compares rightly with the host's times.
  now: takes(0, 0, () => atTime(Date.now())),
  date: takes(0, 0, () => atTime(shownNowMs() - (shownNowMs() % DAY_MS))),
  time: takes(0, 0, () => new Typed(KIND.Date, (shownNowMs() % DAY_MS) / DAY_MS)),
  timer: takes(0, 0, () => asKind(KIND.Single, (Date.now() % DAY_MS) / 1000)),
  year: part("yyyy"),
  month: part("m"),
  day: part("d"),
  hour: part("h"),
  minute: part("n"),
  second: part("s"),
  weekday: takes(1, 2, (date, firstDay) => datePart("w", date, firstDay)),
  datepart: takes(2, 4, datePart),
  dateserial: takes(3, 3, (year, month, day) => atTime(timeOfDay(toLong(year), toLong(month), toLong(day)))),
  timeserial: takes(3, 3, (hours, minutes, seconds) =>
    asKind(KIND.Date, (toLong(hours) * 3600 + toLong(minutes) * 60 + toLong(seconds)) / 86_400),
  ),
  datevalue: takes(1, 1, (date) => atTime(dayOf(dateOf(date)) * DAY_MS)),
  timevalue: takes(
    1,
    1,
    (date) => new Typed(KIND.Date, (dateOf(date).getTime() - dayOf(dateOf(date)) * DAY_MS) / DAY_MS),
  ),
  dateadd: takes(3, 3, (given, number, date) => {
    if (plain(date) === null) return null;
    const [interval, count, start] = [
      toText(given).toLowerCase(),
      Math.trunc(toNumber(number)),
      toJsDate(toDate(date)),
    ];
    const months = MONTHS_IN.get(interval);
    return atTime(
      months
        ? addMonths(start, months * count)
        : start.getTime() + count * (MS_IN.get(interval) ?? badInterval(interval)),
    );
  }),
  datediff: takes(3, 5, (interval, from, to, firstDay = 1) =>
    plain(from) === null || plain(to) === null
      ? null
      : asKind(KIND.Long, difference(toText(interval).toLowerCase(), dateOf(from), dateOf(to), firstDayOf(firstDay))),
  ),
  monthname: takes(1, 2, (month, isShort = false) => nameOf(MONTHS[within(month, 1, 12) - 1], isShort)),
  weekdayname: takes(1, 3, (day, isShort = false, firstDay = 1) =>
    nameOf(WEEKDAYS[(within(day, 1, 7) - 1 + firstDayOf(firstDay)) % 7], isShort),
  ),
  formatdatetime: passesNull(1, 2, (value, format = 0) => {
    const date = dateOf(value);
    const longDate = `${WEEKDAYS[date.getUTCDay()]}, ${MONTHS[date.getUTCMonth()]} ${date.getUTCDate()}, ${date.getUTCFullYear()}`;
    const shortTime = `${twoDigits(date.getUTCHours())}:${twoDigits(date.getUTCMinutes())}`;
    return [formatDate(toDate(value)), longDate, shortDate(date), longTime(date), shortTime][
      within(format, 0, 4)
    ] as string;
  }),
};

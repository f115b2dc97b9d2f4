import { type Definition, type Interval, WEEKDAYS } from "@actiontable/schema";
import { DateTime } from "luxon";

const DAY_MS = 86_400_000;

/** Tells when an interval ends. */
export class Calendar {
  readonly #zone: string;
  /** From 1 for Monday. */
  readonly #workdays: ReadonlySet<number>;
  readonly #holidays: ReadonlySet<number>;

  constructor({ timeZone = "UTC", workdays = WEEKDAYS.slice(0, 5), holidays = [] }: Definition["calendar"] = {}) {
    this.#zone = timeZone;
    this.#workdays = new Set(workdays.map((day) => WEEKDAYS.indexOf(day) + 1));
    this.#holidays = new Set(holidays.map((day) => Date.parse(day)));
  }

  /** Business days end at the same time on the clock, on the last of those working days after today. */
  after(now: number, { intervalMs, businessDays }: Interval): number {
    if (!businessDays) return now + intervalMs;
    const start = DateTime.fromMillis(now, { zone: this.#zone });
    const today = Date.UTC(start.year, start.month - 1, start.day);
    let days = 0;
    for (let left = businessDays; left > 0;) {
      const weekday = ((start.weekday - 1 + ++days) % 7) + 1;
      if (this.#workdays.has(weekday) && !this.#holidays.has(today + days * DAY_MS)) left--;
    }
    return start.plus({ days }).toMillis();
  }
}

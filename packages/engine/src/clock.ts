import { ActionTableError } from "@actiontable/schema";

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
}

/** What a virtual clock drives: an engine. */
export interface DueWork {
  nextDueAt(): Promise<Date | undefined>;
  runDue(): Promise<void>;
}

const MAX_STOPS = 100_000;

/** A clock that stands still until it is told to move. */
export class VirtualClock implements Clock {
  #time: number;

  constructor(start: Date = new Date()) {
    this.#time = start.getTime();
  }

  now(): number {
    return this.#time;
  }

  /** With an engine, it stops at each due time on the way and lets the engine do what is due. */
  async advance(ms: number, engine?: DueWork): Promise<void> {
    const end = this.#time + Math.round(ms);
    for (let stops = 0; engine; stops++) {
      await engine.runDue();
      const next = (await engine.nextDueAt())?.getTime() ?? Infinity;
      if (next > end) break;
      if (stops > MAX_STOPS) {
        throw new ActionTableError(
          "INVALID_DATA",
          `Timers fell due at more than ${MAX_STOPS} times in one wait. Wait for less.`,
        );
      }
      this.#time = Math.max(this.#time, next);
    }
    this.#time = end;
  }
}

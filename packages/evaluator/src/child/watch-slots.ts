/** The slots of the memory that a child shares with its watchdog. `call` is odd while an isolate is running. */
export const WATCH = { call: 0, timeMs: 1, ceilingMb: 2, usedMb: 3 } as const;

import { Worker } from "node:worker_threads";
import { WATCH } from "./watch-slots.ts";

const slots = new Int32Array(new SharedArrayBuffer(16));

export function startWatchdog(): void {
  // An error in the thread is left unhandled: a child without its watchdog must end.
  new Worker(new URL("./watchdog.js", import.meta.url), {
    workerData: { slots, host: process.ppid },
    execArgv: [],
  }).unref();
}

/** The process is killed if `work` takes longer than `timeMs`, or the process grows past `ceilingMb`. */
export function watched<Result>(timeMs: number, ceilingMb: number, work: () => Result): Result {
  Atomics.store(slots, WATCH.timeMs, timeMs);
  Atomics.store(slots, WATCH.ceilingMb, ceilingMb);
  Atomics.add(slots, WATCH.call, 1);
  Atomics.notify(slots, WATCH.call);
  try {
    return work();
  } finally {
    Atomics.add(slots, WATCH.call, 1);
  }
}

/** The process's resident memory at the watchdog's last look. Each reading is given once. */
export function takeUsedMb(): number {
  return Atomics.exchange(slots, WATCH.usedMb, 0);
}

import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { REPORT, REPORT_FD } from "../sandbox/protocol.ts";
import { WATCH } from "./watch-slots.ts";

// A thread that kills its own process when a script outlasts its time or its memory. V8 cannot interrupt some work,
// such as BigInt arithmetic or one huge allocation, and the main thread is then stuck in it.

const POLL_MS = 10;
const IDLE_POLLS = 100;
const { slots, host } = workerData as { slots: Int32Array; host: number };
const neverChanged = new Int32Array(new SharedArrayBuffer(4));

function die(reason: string): void {
  try {
    writeSync(REPORT_FD, reason);
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

let lastCall = -1;
let polls = 0;
for (;;) {
  const call = Atomics.load(slots, WATCH.call);
  const isRunning = call % 2 !== 0;
  // Counting polls, not time, spares a script whose whole process was paused.
  polls = call === lastCall ? polls + 1 : 0;
  lastCall = call;
  const megabytes = process.memoryUsage.rss() / 2 ** 20;
  Atomics.store(slots, WATCH.usedMb, megabytes);
  if (process.ppid !== host) die("");
  if (isRunning && megabytes > Atomics.load(slots, WATCH.ceilingMb)) die(REPORT.memory);
  const isLate = polls * POLL_MS > Atomics.load(slots, WATCH.timeMs);
  if (isRunning && isLate && call === Atomics.load(slots, WATCH.call)) die(REPORT.timeout);
  if (!isRunning && polls > IDLE_POLLS) Atomics.wait(slots, WATCH.call, call);
  else Atomics.wait(neverChanged, 0, 0, POLL_MS);
}

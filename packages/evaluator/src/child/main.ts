import type { CallResult, ChildSettings, Request } from "../sandbox/protocol.ts";
import { ProgramIsolate } from "./program-isolate.ts";
import { startWatchdog, takeUsedMb } from "./watch.ts";

// The sandbox's child process. It ends by itself when the host's end of the channel closes.

process.env.TZ = "UTC";
// Ctrl-C reaches the whole process group, and the host may want to finish its transitions first.
process.on("SIGINT", () => {});
startWatchdog();

const settings = JSON.parse(process.argv[2] as string) as ChildSettings;
const isolates = new Map<number, ProgramIsolate>();

const BASE_MB = 250;
const ISOLATE_MB = 5;
/** It never falls, since memory that was freed is not always given back. */
let restingMb = BASE_MB;

function answer({ load, unload, calls }: Request): CallResult[] {
  for (const id of unload) {
    isolates.get(id)?.dispose();
    isolates.delete(id);
  }
  for (const program of load) isolates.set(program.id, new ProgramIsolate(program, settings));
  restingMb = Math.max(restingMb, BASE_MB + ISOLATE_MB * isolates.size);
  const results: CallResult[] = [];
  const startedAt = performance.now();
  for (const { program, jobs, timeMs } of calls) {
    const isolate = isolates.get(program) as ProgramIsolate;
    if (takeUsedMb() > restingMb + 2 * isolate.programMb) for (const each of isolates.values()) each.dispose();
    results.push(isolate.call(jobs, timeMs, restingMb));
    if (performance.now() - startedAt > settings.sliceMs) break;
  }
  return results;
}

// One request at a time, each answer written out before the next begins: when this process dies, the host blames
// the oldest request that it has no answer to.
const waiting: Request[] = [];

function work(): void {
  process.send?.(answer(waiting[0] as Request), (error: Error | null) => {
    if (error) process.exit(1);
    waiting.shift();
    if (waiting.length > 0) work();
  });
}

process.on("message", (request: Request) => {
  if (waiting.push(request) === 1) work();
});

import { Socket } from "node:net";
import { type Frame, onFrame, toLine } from "../sandbox/channel.ts";
import {
  CHANNEL_FD,
  type ChildSettings,
  CONTEXT_MB,
  type ChildResponse,
  type ChildRequest,
} from "../sandbox/protocol.ts";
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

/** Drops every isolate once the process has grown too large. False if that was not enough. */
function keepWithin(megabytes: number): boolean {
  if (takeUsedMb() <= megabytes) return true;
  for (const isolate of isolates.values()) isolate.dispose();
  return process.memoryUsage.rss() / 2 ** 20 <= megabytes;
}

function answer({ head: { unload, calls }, texts }: Frame<ChildRequest>): Frame<ChildResponse> {
  for (const id of unload) {
    isolates.get(id)?.dispose();
    isolates.delete(id);
  }
  for (const { home, load } of calls) {
    if (!isolates.has(home.id)) isolates.set(home.id, new ProgramIsolate(home, settings));
    isolates.get(home.id)?.add(load);
  }
  const contexts = isolates.values().reduce((sum, { tenants }) => sum + tenants, 0);
  restingMb = Math.max(restingMb, BASE_MB + ISOLATE_MB * isolates.size + CONTEXT_MB * contexts);
  const response: Frame<ChildResponse> = { head: { calls: [], isSpent: false }, texts: [] };
  const startedAt = performance.now();
  for (const [index, { home, tenant, timeMs }] of calls.entries()) {
    const isolate = isolates.get(home.id) as ProgramIsolate;
    const [results, end] = isolate.call(tenant, texts[index] as string, timeMs, restingMb);
    response.texts.push(results);
    response.head.calls.push(end);
    response.head.isSpent = !keepWithin(restingMb + 2 * home.programMb);
    if (response.head.isSpent || performance.now() - startedAt > settings.sliceMs) break;
  }
  return response;
}

// One request at a time, each answer written out before the next begins: when this process dies, the host blames
// the oldest request that it has no answer to.
const waiting: Frame<ChildRequest>[] = [];
const channel = new Socket({ fd: CHANNEL_FD });

function work(): void {
  channel.write(toLine(answer(waiting[0] as Frame<ChildRequest>)), (error) => {
    if (error) process.exit(1);
    waiting.shift();
    if (waiting.length > 0) work();
  });
}

onFrame<ChildRequest>(channel, (request) => {
  if (waiting.push(request) === 1) work();
});

import { AsyncLocalStorage } from "node:async_hooks";
import { ActionTableError } from "@actiontable/schema";

// A plugin holds its instance while it runs, and may itself send events. This keeps two such waits from locking each other.

interface PluginCall {
  instanceId: string;
  signal: AbortSignal;
  /** The instances that it has events under way on. */
  waitsFor: string[];
}

/** Across processes a circle cannot be seen. Every circle has a wait for a lower id, so that one gives up. */
const PATIENCE_MS = 2000;

const current = new AsyncLocalStorage<PluginCall>();
const running = new Map<string, PluginCall>();

export async function callPlugin(instanceId: string, call: () => unknown, signal: AbortSignal): Promise<unknown> {
  const its: PluginCall = { instanceId, signal, waitsFor: [] };
  running.set(instanceId, its);
  try {
    return await current.run(its, call);
  } finally {
    if (running.get(instanceId) === its) running.delete(instanceId);
  }
}

function holder(instanceId: string): PluginCall | undefined {
  const call = running.get(instanceId);
  return call?.signal.aborted ? undefined : call;
}

function sender(): PluginCall | undefined {
  const call = current.getStore();
  return call && holder(call.instanceId) === call ? call : undefined;
}

function deadlock(instanceId: string): ActionTableError {
  const message =
    "A plugin sent this event while the instance's own plugin is running, and the two may wait for each other. Send it after the transition, for instance from subscribe.";
  return new ActionTableError("BUSY", message, { instanceId });
}

/** Runs an event's wait and work. One that a plugin sends is refused if it could only wait for that plugin. */
export function withoutDeadlock<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
  const call = sender();
  if (!call) return work();
  const awaited = new Set([id]);
  for (const each of awaited) for (const next of holder(each)?.waitsFor ?? []) awaited.add(next);
  if (awaited.has(call.instanceId)) return Promise.reject(deadlock(id));
  call.waitsFor.push(id);
  return work().finally(() => call.waitsFor.splice(call.waitsFor.indexOf(id), 1));
}

/** For an event that has waited this long for another process's lease. */
export function checkPatience(id: string, waitedMs: number): void {
  if (waitedMs > PATIENCE_MS && (sender()?.instanceId ?? "") > id) throw deadlock(id);
}

/** Nothing that a plugin asked for may commit after its time is up: its transition has been compensated by then. */
export function checkStillWanted(): void {
  if (!current.getStore()?.signal.aborted) return;
  const message = "The plugin that sent this event has run out of time, so the event was dropped. Make it faster.";
  throw new ActionTableError("INTERRUPTED", message);
}

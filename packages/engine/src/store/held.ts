import { setTimeout as sleep } from "node:timers/promises";
import { ActionTableError } from "@actiontable/schema/model";
import { StoreError } from "./database.ts";

const WAIT_MS = 10_000;

/** An open transaction holds the instance, so nothing more can be written to it. */
export class HeldError extends ActionTableError {
  constructor(instanceId: string) {
    super("BUSY", "An open transaction holds the instance. End it first, or send this event within it.", {
      instanceId,
    });
  }
}

const isLocked = (error: unknown): boolean => error instanceof StoreError && error.isLocked;

/** Repeats work that meets another transaction's lock, for up to `waitMs`. It holds no connection in between. */
export async function patiently<Result>(waitMs: number, work: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + waitMs;
  for (let delay = 10; ; await sleep((delay = Math.min(2 * delay, 500)))) {
    try {
      return await work();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error;
    }
  }
}

/** For a write to an instance that a transaction of the host's may hold. */
export function whenReleased<Result>(instanceId: string, write: () => Promise<Result>): Promise<Result> {
  return patiently(WAIT_MS, write).catch((error: unknown) =>
    Promise.reject(isLocked(error) ? new HeldError(instanceId) : error),
  );
}

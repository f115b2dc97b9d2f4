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

/** Repeats a write for as long as a transaction of the host's holds its instance. It holds no connection in between. */
export async function whenReleased<Result>(instanceId: string, write: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + WAIT_MS;
  for (let delay = 10; performance.now() < deadline; await sleep((delay = Math.min(2 * delay, 500)))) {
    try {
      return await write();
    } catch (error) {
      if (!(error instanceof StoreError && error.isLocked)) throw error;
    }
  }
  throw new HeldError(instanceId);
}

import type { Context } from "../context.ts";
import type { Turns } from "../events/turns.ts";
import { Worker } from "./worker.ts";

/** Callers share the sandbox and the commits with a backlog of timers, so they wait for at most this many. */
const TIMERS_AT_ONCE = 256;
const CLAIM_MS = 5000;

/** Fires due timers and recovers lapsed leases, for the versions that this process has the plugins of. */
export function createTimerWorker(context: Context, turns: Turns): Worker {
  const { store, versions, settings, now } = context;
  const forMs = Math.min(CLAIM_MS, settings.leaseMs);
  return new Worker(
    context,
    {
      nextAt: async () => store.work.nextTimer(await versions.runnable()),
      async start(limit) {
        const ids = await store.work.claimTimers(await versions.runnable(), { dueBy: now(), forMs, limit });
        return ids.map((id) => turns.wake(id));
      },
    },
    TIMERS_AT_ONCE,
  );
}

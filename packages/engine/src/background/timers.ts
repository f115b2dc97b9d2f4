import type { Context } from "../context.ts";
import type { Turns } from "../events/turns.ts";
import type { Runnable } from "../store/work-queries.ts";
import { type Running, Worker } from "./worker.ts";

/** Callers share the sandbox and the commits with a backlog of timers, so they wait for at most this many. */
const TIMERS_AT_ONCE = 256;
/** A version with this many slow timers under way gets no more, so that the other versions' are not held up. */
const STALLED_PER_VERSION = 32;
const CLAIM_MS = 5000;

/** Fires due timers and recovers lapsed leases, for the versions that this process has the plugins of. */
export function createTimerWorker(context: Context, turns: Turns): Worker<number> {
  const { store, versions, settings, now } = context;
  const forMs = Math.min(CLAIM_MS, settings.leaseMs);
  // A slow timer outlasts its claim, and must not be started again while it waits for its turn.
  const waiting = new Set<string>();

  async function runnable(running: Running<number>): Promise<Runnable> {
    const { lastId, excludedIds } = await versions.runnable();
    const stalled = Map.groupBy(
      [...running].filter(([, { isStalled }]) => isStalled),
      ([{ group }]) => group,
    );
    const saturated = [...stalled]
      .filter(([, { length }]) => length >= STALLED_PER_VERSION)
      .map(([versionId]) => versionId);
    return { lastId, excludedIds: [...excludedIds, ...saturated] };
  }

  function wake(id: string): Promise<void> {
    waiting.add(id);
    return turns.wake(id, () => waiting.delete(id));
  }

  return new Worker(
    context,
    {
      nextAt: async (running) => store.work.nextTimer(await runnable(running)),
      async start(limit, running) {
        const claimed = await store.work.claimTimers(await runnable(running), { dueBy: now(), forMs, limit });
        return claimed
          .filter(({ id }) => !waiting.has(id))
          .map(({ id, version_id }) => ({ group: version_id, done: wake(id) }));
      },
    },
    TIMERS_AT_ONCE,
  );
}

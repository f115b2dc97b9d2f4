import type { Context } from "../context.ts";
import { retryTime } from "../options.ts";
import type { ListedWork, WorkKind } from "../store/work-queries.ts";
import { tracedWork } from "../tracing.ts";
import type { Worker } from "./scheduler.ts";

const INSTANCES_AT_ONCE = 64;

export interface Attempt<Payload> {
  needsPlugins: boolean;
  /** Whatever it throws is the work's failure, which is retried and at last parked. */
  run(payload: Payload, work: ListedWork): Promise<void>;
  /** Removes the work after a success, unless `run` has done so in a commit of its own. */
  finish?(work: ListedWork): Promise<unknown>;
}

export function retryingWorker<Payload>(
  { store, settings, now }: Context,
  kind: WorkKind,
  attempt: Attempt<Payload>,
): Worker<ListedWork> {
  async function run(work: ListedWork): Promise<void> {
    const payload = await store.work.payloadOf<Payload>(work);
    if (payload === undefined) return;
    try {
      await tracedWork(work, () => attempt.run(payload, work));
    } catch (error) {
      if ((error as { code?: string } | null)?.code === "CLOSED") throw error;
      return store.work.fail(
        work,
        retryTime(settings.retry, work.attempts + 1, now()),
        String((error as Error)?.message ?? error),
      );
    }
    await attempt.finish?.(work);
  }
  return {
    queue: store.queueOf(kind),
    capacity: INSTANCES_AT_ONCE,
    claimMs: settings.leaseMs,
    needsPlugins: attempt.needsPlugins,
    run,
  };
}

import type { Context } from "../context.ts";
import type { Amendment } from "../core/amendment.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { Scope } from "../scope.ts";
import { retryTime } from "../options.ts";
import type { ListedWork, WorkKind } from "../store/work-queries.ts";
import { tracedWork } from "../tracing.ts";
import type { Worker } from "./scheduler.ts";

const INSTANCES_AT_ONCE = 64;

export const messageOf = (error: unknown): string => String((error as Error | null)?.message ?? error);

/** Makes a change that is no event. False if the instance has been purged, and has nothing left to amend. */
export function amendLater(
  turns: Scope["turns"],
  id: string,
  amendmentFor: (snapshot: Snapshot, now: number) => Amendment,
): Promise<boolean> {
  return turns.take(id, {
    async run(turn) {
      const { current } = turn;
      return !current || (await turn.amend(amendmentFor(current, turn.now))) ? () => current !== undefined : undefined;
    },
  });
}

export interface Attempt<Payload> {
  needsPlugins: boolean;
  /** Whatever it throws is the work's failure, which is retried and at last parked. */
  run(payload: Payload, work: ListedWork): Promise<void>;
}

export function workerFor<Payload>(
  { store, settings }: Context,
  kind: WorkKind,
  needsPlugins: boolean,
  run: (payload: Payload, work: ListedWork) => Promise<void>,
): Worker<ListedWork> {
  return {
    queue: store.queueOf(kind),
    capacity: INSTANCES_AT_ONCE,
    claimMs: settings.leaseMs,
    needsPlugins,
    async run(work) {
      const payload = await store.work.payloadOf<Payload>(work);
      if (payload !== undefined) await run(payload, work);
    },
  };
}

export function retryingWorker<Payload>(
  context: Context,
  kind: WorkKind,
  attempt: Attempt<Payload>,
): Worker<ListedWork> {
  const { store, settings, now } = context;
  return workerFor<Payload>(context, kind, attempt.needsPlugins, async (payload, work) => {
    try {
      await tracedWork(work, () => attempt.run(payload, work));
    } catch (error) {
      if ((error as { code?: string } | null)?.code === "CLOSED") throw error;
      await store.work.fail(work, retryTime(settings.retry, work.attempts + 1, now()), messageOf(error));
    }
  });
}

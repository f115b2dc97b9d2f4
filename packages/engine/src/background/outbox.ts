import { withTimeLimit } from "@actiontable/evaluator";
import type { Context } from "../context.ts";
import { type Deliver, retryTime } from "../options.ts";
import { Batcher } from "../store/batcher.ts";
import type { OutboxRecord } from "../store/records.ts";
import { type Piece, type Running, Worker } from "./worker.ts";

const MESSAGES_AT_ONCE = 64;

/**
 * Hands committed messages to `deliver`, at least once each. One instance's go one after another, and take one place
 * among those under way. Once `givingUp` aborts, no further message is begun.
 */
export function createOutboxWorker(context: Context, deliver: Deliver, givingUp: AbortSignal): Worker<string> {
  const { store, settings, evaluator, now } = context;
  const claimed = new Set<OutboxRecord>();
  let heartbeat: NodeJS.Timeout | undefined;
  const removals = new Batcher<OutboxRecord, undefined>({
    concurrency: 1,
    weigh: () => 1 / MESSAGES_AT_ONCE,
    run: (messages) => store.work.removeMessages(messages).then(() => []),
  });

  /** Gives the error's text if it failed. */
  async function handOver({ message }: OutboxRecord): Promise<string | undefined> {
    const controller = new AbortController();
    try {
      const send = (): unknown => deliver(JSON.parse(message), { signal: controller.signal });
      await withTimeLimit("deliver", evaluator.limits.pluginTimeMs, send, controller);
      return undefined;
    } catch (error) {
      return String((error as Error)?.message ?? error).slice(0, 2000);
    }
  }

  async function sendInOrder(records: OutboxRecord[]): Promise<void> {
    for (const record of records) claimed.add(record);
    heartbeat ??= setInterval(
      () => store.work.extendClaims([...claimed], settings.leaseMs).catch(settings.onError),
      settings.leaseMs / 3,
    );
    try {
      for (const [index, record] of records.entries()) {
        if (givingUp.aborted) return await store.work.extendClaims(records.slice(index), 0);
        const error = await handOver(record);
        if (error === undefined) await removals.add(record);
        else await store.work.failMessage(record, retryTime(settings.retry, record.attempts + 1, now()), error);
      }
    } finally {
      for (const record of records) claimed.delete(record);
      if (claimed.size === 0) heartbeat = void clearInterval(heartbeat);
    }
  }

  const busyInstances = (running: Running<string>): string[] => [...running.keys()].map(({ group }) => group);

  async function start(limit: number, running: Running<string>): Promise<Piece<string>[]> {
    const records = await store.work.claimMessages(busyInstances(running), {
      dueBy: now(),
      forMs: settings.leaseMs,
      limit,
    });
    const byInstance = Map.groupBy(
      records.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
      ({ instanceId }) => instanceId,
    );
    return [...byInstance].map(([group, its]) => ({ group, done: sendInOrder(its) }));
  }

  return new Worker(
    context,
    { nextAt: (running) => store.work.nextMessage(busyInstances(running)), start },
    MESSAGES_AT_ONCE,
  );
}

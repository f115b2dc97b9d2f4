import { withTimeLimit } from "@actiontable/evaluator";
import type { Context } from "../context.ts";
import { InstanceQueue } from "../events/instance-queue.ts";
import { type Deliver, retryTime } from "../options.ts";
import { Batcher } from "../store/batcher.ts";
import type { OutboxRecord } from "../store/records.ts";
import { Worker } from "./worker.ts";

const MESSAGES_AT_ONCE = 64;

/** Hands committed messages to `deliver`, at least once each. One instance's go one after another. */
export function createOutboxWorker(context: Context, deliver: Deliver): Worker {
  const { store, settings, evaluator, now } = context;
  const queue = new InstanceQueue();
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

  async function process(record: OutboxRecord): Promise<void> {
    claimed.add(record);
    heartbeat ??= setInterval(
      () => store.work.extendClaims([...claimed], settings.leaseMs).catch(settings.onError),
      settings.leaseMs / 3,
    );
    try {
      const error = await queue.run(record.instanceId, () => handOver(record));
      if (error === undefined) await removals.add(record);
      else await store.work.failMessage(record, retryTime(settings.retry, record.attempts + 1, now()), error);
    } finally {
      claimed.delete(record);
      if (claimed.size === 0) heartbeat = void clearInterval(heartbeat);
    }
  }

  async function start(limit: number): Promise<Promise<void>[]> {
    const records = await store.work.claimMessages({ dueBy: now(), forMs: settings.leaseMs, limit });
    return records.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map(process);
  }

  return new Worker(context, { nextAt: () => store.work.nextMessage(), start }, MESSAGES_AT_ONCE);
}

import { withTimeLimit } from "@actiontable/evaluator";
import { ActionTableError } from "@actiontable/schema";
import type { Context } from "../context.ts";
import type { NewWork } from "../core/amendment.ts";
import type { StoredMessage } from "../core/tracking.ts";
import type { Turns } from "../core/turns.ts";
import type { Deliver, DeliveryError, Refusal } from "../delivery.ts";
import { newId } from "../ids.ts";
import { markUndelivered } from "../operations/undelivered.ts";
import { retryTime } from "../options.ts";
import { type ListedWork, storable } from "../store/work-queries.ts";
import { tracedWork } from "../tracing.ts";
import type { Worker } from "./scheduler.ts";
import { amendLater, messageOf, workerFor } from "./work.ts";

const HOUR_MS = 3_600_000;
/** As long as mail servers try among themselves. */
const TEMPORARY_MS = 5 * 24 * HOUR_MS;

/** For the instance's readers. What `deliver` threw may name machines or passwords, so it stays with the parked work. */
const PARKED = "It is parked. An operator can see why.";

/** `failingSince` is the time of its first temporary refusal. */
type MessagePayload = StoredMessage & { failingSince?: number | undefined };

const reasonsOf = (refusals: readonly Refusal[]): string =>
  [...new Set(refusals.map(({ reason }) => reason))].join("; ");
const recipientsOf = (refusals: readonly Refusal[]): string[] => refusals.map(({ recipient }) => recipient);

/** Hands committed messages to `deliver`, at least once each. */
export function messageWorker(
  context: Context,
  turns: Turns,
  deliver: Deliver,
  givingUp: AbortSignal,
): Worker<ListedWork> {
  const { store, settings, versions, evaluator, now } = context;
  const closing = new Set<(error: Error) => void>();
  // Cut short, a mail that the server has taken would be sent again. So `close` waits a while longer for these.
  givingUp.addEventListener("abort", () => {
    const error = new ActionTableError("CLOSED", "The engine is closing. Another one will send the message.");
    setTimeout(() => closing.forEach((close) => close(error)), evaluator.limits.pluginTimeMs).unref();
  });

  async function handOver(work: ListedWork, { failingSince: _since, ...stored }: MessagePayload): Promise<void> {
    const message = { ...stored, tenant: (await versions.byId(work.version_id)).tenant || null };
    const controller = new AbortController();
    const closed = Promise.withResolvers<never>();
    const close = (error: Error): void => (closed.reject(error), controller.abort(error));
    const send = (): unknown => Promise.race([deliver(message, { signal: controller.signal }), closed.promise]);
    closing.add(close);
    await withTimeLimit("deliver", settings.deliverTimeMs, send, controller, "deliverTimeMs").finally(() =>
      closing.delete(close),
    );
  }

  function report({ id, instanceId }: MessagePayload, refusals: readonly Refusal[], outcome: string): void {
    const message = `Message ${id} did not reach ${recipientsOf(refusals).join(", ")}, and ${outcome}: ${reasonsOf(refusals)}`;
    settings.onError(new ActionTableError("UNDELIVERED", storable(message), { instanceId }));
  }

  /** The message becomes one piece of work for those who are given up on, and one for those who are tried again. */
  async function split(
    work: ListedWork,
    payload: MessagePayload,
    all: Refusal[],
    retryAt: number | null,
    isNamed: boolean,
  ): Promise<void> {
    const { parked = [], waiting = [] } = Object.groupBy(all, ({ isPermanent }) =>
      isPermanent || retryAt === null ? "parked" : "waiting",
    );
    const workOf = (refusals: Refusal[], due_at: number | null, failingSince?: number): NewWork => ({
      id: newId(),
      kind: "message",
      due_at,
      attempts: work.attempts + 1,
      error: storable(reasonsOf(refusals)),
      payload: { ...payload, only: isNamed ? recipientsOf(refusals) : payload.only, failingSince },
    });
    const again = workOf(waiting, retryAt, payload.failingSince ?? (isNamed ? now() : undefined));
    if (parked.length === 0) await store.work.fail(work, retryAt, again.error as string, again.payload);
    else {
      const { id: messageId, subject } = payload;
      const undelivered = {
        messageId,
        to: recipientsOf(parked),
        subject,
        reason: PARKED,
        isParked: true as const,
      };
      await amendLater(turns, work.instance_id, (before, at) => ({
        ...markUndelivered(before, { ...undelivered, at }),
        work: [workOf(parked, null), ...(waiting.length > 0 ? [again] : [])],
        finishes: work.id,
      }));
      report(payload, parked, "is parked");
    }
    if (isNamed && waiting.length > 0 && payload.failingSince === undefined)
      report(payload, waiting, "is tried again for five days");
  }

  function failed(work: ListedWork, payload: MessagePayload, error: unknown): Promise<void> {
    const { to, cc = [], only = [to, cc].flat(), failingSince = now() } = payload;
    const attempts = work.attempts + 1;
    const { name, refusals = [] } = Object(error) as Partial<DeliveryError>;
    if (name !== "DeliveryError" || refusals.length === 0) {
      const all = only.map((recipient) => ({ recipient, reason: messageOf(error), isPermanent: false }));
      return split(work, payload, all, retryTime(settings.retry, attempts, now()), false);
    }
    const delay = Math.min(settings.retry.firstDelayMs * 2 ** (attempts - 1), HOUR_MS);
    return split(work, payload, [...refusals], now() - failingSince < TEMPORARY_MS ? now() + delay : null, true);
  }

  return workerFor<MessagePayload>(context, "message", false, async (payload, work) => {
    try {
      await tracedWork(work, () => handOver(work, payload));
    } catch (error) {
      if ((error as { code?: string } | null)?.code === "CLOSED") throw error;
      return failed(work, payload, error);
    }
    await store.work.remove(work);
  });
}

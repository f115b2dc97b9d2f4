import { type CallContext, type Plugin, TimeLimitError, toJson, withTimeLimit } from "@actiontable/evaluator";
import { ActionTableError } from "@actiontable/schema";
import type { Context } from "../context.ts";
import { amendmentOf } from "../core/amendment.ts";
import { type CallPayload, failedWith, holdsParkedResult, standingOf } from "../core/errands.ts";
import { retryTime } from "../options.ts";
import { type Arrival, recordOf } from "../store/records.ts";
import { type ListedWork, storable } from "../store/work-queries.ts";
import { tracedWork } from "../tracing.ts";
import { bringResult, type Courier, type Notify, recordEnd, wakeEnded } from "./results.ts";
import { CancelledError, type RunningCalls } from "./running-calls.ts";
import { amendLater, messageOf } from "./work.ts";

const DEFAULT_TIMEOUT_MS = 600_000;

export interface CallParts extends Courier {
  context: Context;
  running: RunningCalls;
  /** Aborts when the engine has waited long enough to close. */
  givingUp: AbortSignal;
  notify: Notify;
}

const permanent = (message: string): Error => Object.assign(new Error(message), { permanent: true });

/** Ends a call with this result, whoever has it. False if its instance has been purged. */
export async function endCall(
  courier: Courier,
  work: ListedWork,
  call: CallPayload,
  result: Arrival["result"],
  how: Pick<Arrival, "canUndo" | "isByHand"> = {},
): Promise<boolean> {
  const { store, turns } = courier;
  const { instance_id, id: workId } = work;
  const { number } = call;
  if (number !== undefined)
    return bringResult(courier, instance_id, {
      number,
      result,
      errand: call,
      workId,
      attempts: work.attempts + 1,
      ...how,
    });
  if ((await store.work.payloadOf({ ...work, payload: null })) === undefined) return true;
  await recordEnd(turns, instance_id, result, result.error ? undefined : workId);
  if (result.error) await store.work.fail(work, null, result.error.message);
  return true;
}

/** One attempt of a call, or of its undo. It holds no lock. */
export class CallAttempt {
  readonly #parts: CallParts;
  readonly #work: ListedWork;
  readonly #call: CallPayload;
  readonly #plugin: Plugin | undefined;
  readonly #leave: () => void;
  #isCancelled = false;

  /** `leave` frees its place among the plugin's calls. */
  constructor(parts: CallParts, work: ListedWork, call: CallPayload, leave: () => void) {
    this.#leave = leave;
    this.#parts = parts;
    this.#work = work;
    this.#call = call;
    this.#plugin = parts.context.evaluator.plugins.resolve(call.name)?.plugin;
  }

  /** An attempt whose process died may have got through. Only running it again, under the same key, tells what to undo. */
  get #mayHaveReturned(): boolean {
    return this.#work.lapses > 0 && this.#plugin?.undo !== undefined;
  }

  async run(): Promise<void> {
    const { store } = this.#parts;
    const { number, returned } = this.#call;
    if (returned) return this.#undo(returned.value);
    if (number !== undefined && !this.#work.isFresh) {
      const row = await store.load.row(this.#work.instance_id);
      const standing = row && standingOf(recordOf(row), number);
      this.#isCancelled = standing !== "pending";
      if (this.#isCancelled && !(standing === "unused" && this.#mayHaveReturned))
        return store.work.removeIfStillHeld(this.#work);
    }
    let running: Promise<unknown> | undefined;
    let value: unknown;
    try {
      value = await this.#invoke("run", (context) => (running = this.#runPlugin(context)));
    } catch (error) {
      if (error instanceof TimeLimitError) this.#awaitLateReturn(running);
      return this.#failed(error);
    }
    await this.#returned(value);
  }

  async #runPlugin(context: CallContext): Promise<unknown> {
    const { name, input } = this.#call;
    if (!this.#plugin?.run)
      throw new Error(`This process has no plugin ${name} with a run. Register that version too.`);
    return this.#plugin.run(JSON.parse(input), context);
  }

  async #invoke(method: "run" | "undo", invoke: (context: CallContext) => unknown): Promise<unknown> {
    const { context, running, givingUp } = this.#parts;
    const { instance_id: instanceId, version_id, attempts, lapses } = this.#work;
    const { id: idempotencyKey, number, timeoutMs = DEFAULT_TIMEOUT_MS } = this.#call;
    const controller = new AbortController();
    const unwatch = running.watch(instanceId, {
      number: method === "run" && !this.#isCancelled ? number : undefined,
      controller,
    });
    const closing = Promise.withResolvers<never>();
    const close = (): void => {
      const error = new ActionTableError("CLOSED", "The engine is closing. Another one will run the call again.");
      closing.reject(error);
      controller.abort(error);
    };
    const tenant = (await context.versions.byId(version_id)).tenant || null;
    const given = { idempotencyKey, attempt: attempts + lapses + 1, signal: controller.signal, instanceId, tenant };
    givingUp.addEventListener("abort", close);
    try {
      return await tracedWork(this.#work, () =>
        withTimeLimit(
          `Its ${method}`,
          timeoutMs,
          () => Promise.race([invoke(given), closing.promise]),
          controller,
          "the call's timeout",
        ),
      );
    } finally {
      this.#isCancelled ||= controller.signal.reason instanceof CancelledError;
      givingUp.removeEventListener("abort", close);
      unwatch();
      this.#leave();
    }
  }

  /** An attempt that outlasts its time may return all the same, and is then used or undone like any other. */
  #awaitLateReturn(running: Promise<unknown> | undefined): void {
    const { context, store, notify, givingUp } = this.#parts;
    const { instance_id } = this.#work;
    const returned = async (value: unknown): Promise<void> => {
      if (givingUp.aborted) {
        const message = `${this.#call.name} returned after its timeout, and after the engine had closed. If instance ${instance_id} no longer waits for it, undo it by hand.`;
        throw new ActionTableError("CLOSED", message);
      }
      await this.#returned(value);
      const row = await store.load.row(instance_id);
      const hasEnded = (number: number, workId: string): boolean =>
        number === this.#call.number && !(row && holdsParkedResult(recordOf(row), workId));
      await wakeEnded(context, notify, instance_id, hasEnded);
    };
    if (running) this.#parts.running.addOverdue(running.then(returned, () => {}).catch(context.settings.onError));
  }

  #asJson(value: unknown): unknown {
    const { outputLength } = this.#parts.context.evaluator.limits;
    const json = toJson(value, "what it returns");
    if (json.length <= outputLength) return JSON.parse(json);
    throw new Error(`It returned more than ${outputLength} characters. Return less.`);
  }

  async #returned(given: unknown): Promise<void> {
    const { name: from } = this.#call;
    let value: unknown;
    try {
      value = this.#asJson(given);
    } catch (error) {
      await this.#undoAtOnce(given);
      return this.#failed(permanent(messageOf(error)));
    }
    const result = { from, value, error: null, state: null };
    if (!(await endCall(this.#parts, this.#work, this.#call, result, { canUndo: this.#plugin?.undo !== undefined })))
      await this.#undoAtOnce(value);
  }

  /** When to try again. Null once the attempts are used up. */
  #retryTime(error: unknown, attempts: number | undefined): number | null {
    const { settings, now } = this.#parts.context;
    if ((error as { permanent?: unknown } | null)?.permanent === true) return null;
    return retryTime(
      { ...settings.retry, attempts: attempts ?? settings.retry.attempts },
      this.#work.attempts + 1,
      now(),
    );
  }

  async #postpone(retryAt: number | null, message: string): Promise<void> {
    await this.#parts.store.work.fail(this.#work, retryAt, message);
    if (retryAt !== null) this.#parts.notify(this.#work.kind, retryAt);
  }

  async #failed(error: unknown): Promise<void> {
    const { store, givingUp } = this.#parts;
    if (givingUp.aborted) return store.queueOf(this.#work.kind).extendClaims([this.#work], 0);
    if (this.#isCancelled && !this.#mayHaveReturned) return store.work.removeIfStillHeld(this.#work);
    const { name, attempts } = this.#call;
    const message = storable(messageOf(error));
    const retryAt = this.#retryTime(error, this.#isCancelled ? undefined : attempts);
    if (retryAt !== null || this.#isCancelled) return this.#postpone(retryAt, message);
    await endCall(this.#parts, this.#work, this.#call, failedWith(name, { code: "PLUGIN_ERROR", message }));
  }

  #invokeUndo(value: unknown): Promise<unknown> {
    const { name, input } = this.#call;
    return this.#invoke("undo", (context) => {
      if (!this.#plugin?.undo)
        throw new Error(`This process has no plugin ${name} with an undo. Register it, or undo the call by hand.`);
      return this.#plugin.undo(JSON.parse(input), value, context);
    });
  }

  /** For a value that cannot be stored, so that there is only this one try. */
  async #undoAtOnce(value: unknown): Promise<void> {
    if (this.#plugin?.undo) await this.#invokeUndo(value).catch(this.#parts.context.settings.onError);
  }

  async #undo(value: unknown): Promise<void> {
    const { turns, givingUp } = this.#parts;
    const { instance_id, id: finishes } = this.#work;
    try {
      await this.#invokeUndo(value);
    } catch (error) {
      return givingUp.aborted ? undefined : this.#postpone(this.#retryTime(error, undefined), messageOf(error));
    }
    const notes = [`${this.#call.name} was undone.`];
    await amendLater(turns, instance_id, (before, now) => ({
      ...amendmentOf(before, now, { event: "Undo", notes }),
      finishes,
    }));
  }
}

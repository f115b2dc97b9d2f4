import type { Context } from "../context.ts";
import { standingOf } from "../core/errands.ts";
import { type InstanceRecord, recordOf } from "../store/records.ts";

interface Running {
  /** Undefined for one that is not to be cancelled. */
  number: number | undefined;
  controller: AbortController;
}

export class CancelledError extends Error {}

/** Aborts the signals of the calls that are no longer wanted. What another process commits is seen within `pollMs`. */
export class RunningCalls {
  readonly #context: Context;
  readonly #byInstance = new Map<string, Set<Running>>();
  readonly #overdue = new Set<Promise<unknown>>();
  #polling: NodeJS.Timeout | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Gives the function that ends the watch. */
  watch(instanceId: string, running: Running): () => void {
    const { settings } = this.#context;
    const its = this.#byInstance.get(instanceId) ?? new Set();
    this.#byInstance.set(instanceId, its.add(running));
    this.#polling ??= setInterval(() => void this.#poll().catch(settings.onError), settings.pollMs).unref();
    return () => {
      if (its.delete(running) && its.size === 0) this.#byInstance.delete(instanceId);
      if (this.#byInstance.size === 0) this.#polling = void clearInterval(this.#polling);
    };
  }

  /** An attempt whose time is up, and that may still return. */
  addOverdue(ended: Promise<unknown>): void {
    this.#overdue.add(ended);
    void ended.finally(() => this.#overdue.delete(ended));
  }

  overdueEnded(): Promise<unknown> {
    return Promise.all(this.#overdue);
  }

  /** `record` is undefined for an instance that has been purged. */
  review(instanceId: string, record: InstanceRecord | undefined): void {
    for (const { number, controller } of this.#byInstance.get(instanceId) ?? [])
      if (number !== undefined && (!record || standingOf(record, number) === "unused"))
        controller.abort(new CancelledError("The call was cancelled, since its instance no longer waits for it."));
  }

  async #poll(): Promise<void> {
    const ids = [...this.#byInstance.keys()];
    const records = new Map((await this.#context.store.instances.outlines(ids)).map((row) => [row.id, recordOf(row)]));
    for (const id of ids) this.review(id, records.get(id));
  }
}

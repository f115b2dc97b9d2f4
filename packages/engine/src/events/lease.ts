import type { Intent } from "@actiontable/evaluator";
import { ActionTableError } from "@actiontable/schema";
import type { Context } from "../context.ts";
import type { AcceptedEvent, InstanceRecord } from "../store/records.ts";
import { Stale } from "./stale.ts";
import { writeOver } from "./step.ts";

export function leaseLost(): ActionTableError {
  const message =
    "The process running this transition stopped or stalled, so the transition was compensated and changed nothing. It can be sent again.";
  return new ActionTableError("INTERRUPTED", message);
}

/** Keeps other processes off an instance while its plugins touch the outside world, and tells them what to undo. */
export class HeldLease {
  /** As last written. */
  record: InstanceRecord;
  isHeld = false;
  readonly #context: Context;
  readonly #event: AcceptedEvent;
  readonly #onLost: (error: Error) => void;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(context: Context, record: InstanceRecord, event: AcceptedEvent, onLost: (error: Error) => void) {
    this.#context = context;
    this.record = record;
    this.#event = event;
    this.#onLost = onLost;
  }

  /** Takes the lease, or updates its intent. */
  async write(intent: Intent): Promise<void> {
    const { store, settings, snapshots, now } = this.#context;
    const { seq, details } = this.record;
    const record = {
      ...this.record,
      seq: seq + 1,
      wakeAt: now() + settings.leaseMs,
      details: { ...details, lease: { intent, event: this.#event } },
    };
    snapshots.forget(record.id);
    if (!(await store.committer.commit(writeOver(this.record, record)))) throw this.isHeld ? leaseLost() : new Stale();
    this.record = record;
    this.isHeld = true;
    this.#heartbeat ??= setInterval(() => this.#renew().catch(settings.onError), settings.leaseMs / 3);
  }

  stopRenewing(): void {
    clearInterval(this.#heartbeat);
  }

  async #renew(): Promise<void> {
    const { store, settings, now } = this.#context;
    const { record } = this;
    const isRenewed = await store.instances.renewLease(record, now() + settings.leaseMs);
    if (!isRenewed && record === this.record) this.#onLost(leaseLost());
  }
}

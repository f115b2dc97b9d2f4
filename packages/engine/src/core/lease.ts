import type { Intent } from "@actiontable/evaluator";
import { ActionTableError } from "@actiontable/schema";
import type { Snapshot } from "./snapshot.ts";

export function leaseLost(): ActionTableError {
  const message =
    "The process running this transition stopped or stalled, so the transition was compensated and changed nothing. It can be sent again.";
  return new ActionTableError("INTERRUPTED", message);
}

/** How a stored lease looks to another process: it waits for a live one, and recovers a lapsed one. */
export function standingOf({ record }: Snapshot, now: number): "free" | "live" | "lapsed" {
  return !record.details.lease ? "free" : (record.dueAt ?? 0) <= now ? "lapsed" : "live";
}

/** Each gives false if another process has written the instance since this one did. */
export interface LeaseStore {
  write(intent: Intent): Promise<boolean>;
  renew(): Promise<boolean>;
}

/**
 * Keeps other processes off an instance while its plugins touch the outside world, and tells them what to undo.
 *
 *     none ─ hold ─▶ held ─ end ─▶ ended
 *       ▲  │           └─ a write or a renewal is refused ─▶ lost
 *       └──┘ refused: nothing has happened yet
 */
export class Lease {
  state: "none" | "held" | "lost" | "ended" = "none";
  readonly #store: LeaseStore;
  readonly #leaseMs: number;
  readonly #onLost: (error: Error) => void;
  #heartbeat: NodeJS.Timeout | undefined;
  /** A renewal that crosses one of this process's own writes is refused too, and proves nothing. */
  #writes = 0;

  constructor(store: LeaseStore, leaseMs: number, onLost: (error: Error) => void) {
    this.#store = store;
    this.#leaseMs = leaseMs;
    this.#onLost = onLost;
  }

  /** Takes the lease, or updates its intent. False if it could not be taken; losing it afterwards is an error. */
  async hold(intent: Intent): Promise<boolean> {
    this.#writes++;
    const isWritten = this.state !== "lost" && (await this.#store.write(intent).finally(() => this.#writes++));
    if (!isWritten && this.state === "none") return false;
    if (!isWritten) throw this.#lose();
    this.state = "held";
    this.#heartbeat ??= setInterval(() => void this.#renew(), this.#leaseMs / 3);
    return true;
  }

  end(): void {
    clearInterval(this.#heartbeat);
    if (this.state === "held") this.state = "ended";
  }

  async #renew(): Promise<void> {
    const writes = this.#writes;
    if (writes % 2 === 1 || (await this.#store.renew())) return;
    if (writes === this.#writes && this.state === "held") this.#onLost(this.#lose());
  }

  #lose(): ActionTableError {
    this.state = "lost";
    clearInterval(this.#heartbeat);
    return leaseLost();
  }
}

import { VirtualClock } from "@actiontable/engine";

/** It can be moved on like a virtual clock, and once started, also runs by itself. */
export class DemoClock extends VirtualClock {
  #startedAt: number | undefined;

  start(): void {
    this.#startedAt = Date.now();
  }

  override now(): number {
    return super.now() + (this.#startedAt === undefined ? 0 : Date.now() - this.#startedAt);
  }
}

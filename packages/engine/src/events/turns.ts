import { setTimeout as sleep } from "node:timers/promises";
import { ActionTableError } from "@actiontable/schema";
import type { Context } from "../context.ts";
import { isWhole, type Snapshot } from "../snapshots.ts";
import { InstanceQueue } from "./instance-queue.ts";
import type { Ending } from "./ending.ts";
import { checkPatience, checkStillWanted, withoutDeadlock } from "./plugin-calls.ts";
import { Stale } from "./stale.ts";
import { MAX_TIMERS_FIRST, refusalAfter, timerGoesFirst } from "./timer-first.ts";
import type { TransitionRunner } from "./transition-runner.ts";

export interface TurnOptions {
  /** A timer that is due goes first, if this says that the sender has any business with the instance. */
  admits?(snapshot: Snapshot): boolean;
  /** Nothing is stored under this id, so there is nothing to load. */
  isNew?: boolean;
}

/**
 * Gives work its turn on an instance: after this process's earlier work, after another process's lease, and after a
 * timer that is due. When another process writes first, the work starts again on what that one wrote.
 */
export class Turns {
  readonly #context: Context;
  readonly #runner: TransitionRunner;
  readonly #queue = new InstanceQueue();

  constructor(context: Context, runner: TransitionRunner) {
    this.#context = context;
    this.#runner = runner;
  }

  /**
   * The snapshot may come from the cache. So `work` must either commit, which checks it, or call `requireFresh` before
   * it answers or refuses.
   */
  take<Result>(
    id: string,
    work: (snapshot: Snapshot | undefined, requireFresh: () => void) => Promise<Result>,
    options: TurnOptions = {},
  ): Promise<Result> {
    const takeTurn = async (): Promise<Result> => {
      const { snapshots, now } = this.#context;
      let timersLeft = MAX_TIMERS_FIRST;
      let waitingSince: number | undefined;
      for (let conflicts = 0; ;) {
        checkStillWanted();
        const remembered = snapshots.remembered(id);
        const isFresh = !remembered || !isWhole(remembered);
        const snapshot = !isFresh ? remembered : options.isNew ? undefined : await snapshots.load(id, true);
        const requireFresh = (): void => {
          if (!isFresh) throw new Stale();
        };
        try {
          if (snapshot?.record.details.lease) await this.#outwait(snapshot, (waitingSince ??= performance.now()));
          else if (snapshot && timersLeft > 0 && timerGoesFirst(snapshot, now()) && options.admits?.(snapshot)) {
            const ending = await this.#fire(snapshot, requireFresh);
            const refusal = ending && refusalAfter(snapshot, ending.outcome);
            if (refusal) throw refusal;
            timersLeft = ending?.error ? 0 : timersLeft - 1;
          } else return await work(snapshot, requireFresh);
        } catch (error) {
          if (!(error instanceof Stale)) throw error;
          snapshots.forget(id);
          if (++conflicts > 2) await sleep(Math.random() * Math.min(conflicts, 20));
        }
      }
    };
    return withoutDeadlock(id, () => this.#queue.run(id, takeTurn));
  }

  /** Fires the instance's timer, or recovers its lapsed lease, if that is still due when its turn comes. */
  wake(id: string, onTurn: () => void): Promise<void> {
    return this.#queue.run(id, async () => {
      onTurn();
      const { snapshots } = this.#context;
      for (let snapshot = snapshots.remembered(id); ; snapshot = undefined) {
        try {
          if (!snapshot || !this.#isDue(snapshot)) snapshot = await snapshots.load(id, false);
          if (!snapshot || !this.#isDue(snapshot) || snapshot.version.missingPlugin) return;
          return void (await (snapshot.record.details.lease ? this.#recover(snapshot) : this.#fire(snapshot)));
        } catch (error) {
          snapshots.forget(id);
          if (error instanceof ActionTableError && error.code === "WDO_CORRUPT") return this.#failTimer(id, error);
          if (!(error instanceof Stale)) throw error;
        }
      }
    });
  }

  #isDue({ record }: Snapshot): boolean {
    return record.wakeAt !== null && record.wakeAt <= this.#context.now();
  }

  async #fire(snapshot: Snapshot, requireFresh?: () => void): Promise<Ending | undefined> {
    const now = this.#context.now();
    // The clock may have stepped back since it was last read.
    if (!timerGoesFirst(snapshot, now)) return undefined;
    const missing = snapshot.version.missingPlugin;
    if (!missing) return this.#runner.run(snapshot, { event: "OnExpiry", now, changed: {} });
    requireFresh?.();
    const message = `A timer is due and must go first, but this process cannot run it. ${missing.message} Or try again once another process has run it.`;
    throw new ActionTableError("BUSY", message, { instanceId: snapshot.record.id });
  }

  async #recover(leased: Snapshot): Promise<void> {
    const { lease } = leased.record.details;
    if (lease) await this.#runner.run(await this.#runner.whole(leased), lease.event, undefined, lease.intent);
  }

  async #outwait(leased: Snapshot, since: number): Promise<void> {
    if (this.#isDue(leased) && !leased.version.missingPlugin) return this.#recover(leased);
    const { settings, evaluator } = this.#context;
    const waited = performance.now() - since;
    checkPatience(leased.record.id, waited);
    if (waited > settings.leaseMs + evaluator.limits.pluginTimeMs) {
      const message = "Another process is still running a plugin on this instance. Try again later.";
      throw new ActionTableError("BUSY", message, { instanceId: leased.record.id });
    }
    await sleep(Math.min(2 + waited / 4, 250));
  }

  /** A timer whose instance cannot be read is retried and parked like any other, so that an operator sees it. */
  async #failTimer(id: string, error: ActionTableError): Promise<void> {
    const { store, snapshots, now } = this.#context;
    const record = await store.instances.record(id);
    if (!record || record.details.lease) throw error;
    try {
      await this.#runner.refuse(
        await snapshots.withoutData(record),
        { event: "OnExpiry", now: now(), changed: {} },
        error.toJSON(),
      );
    } finally {
      snapshots.forget(id);
    }
  }
}

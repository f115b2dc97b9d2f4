import type { Context } from "../context.ts";
import type { Turns } from "../core/turns.ts";
import type { Write } from "../store/tables.ts";
import type { Claimed, WorkKind } from "../store/work-queries.ts";
import { compensationWorker } from "./compensations.ts";
import { messageWorker } from "./messages.ts";
import { type Among, Scheduler, type Worker } from "./scheduler.ts";
import { timerWorker } from "./timers.ts";

/** What an engine does by itself. Compensations go with the timers, since both run a table's cells. */
export class Background {
  readonly #schedulers: Partial<Record<WorkKind | "timer", Scheduler>>;

  constructor(context: Context, turns: Turns, givingUp: AbortSignal) {
    const { deliver, timers, delivery } = context.settings;
    function schedule<Item extends Claimed>(worker: Worker<Item>, loops: boolean): Scheduler {
      const scheduler = new Scheduler(context, worker, givingUp);
      if (loops) scheduler.startLoop();
      return scheduler as unknown as Scheduler;
    }
    this.#schedulers = {
      timer: schedule(timerWorker(context, turns), timers),
      compensation: schedule(compensationWorker(context, turns), timers),
      ...(deliver && { message: schedule(messageWorker(context, deliver), delivery) }),
    };
  }

  /** This process has just committed the write. */
  notifyOf({ after, put }: Write): void {
    if (after.due_at !== null) this.notify("timer", after.due_at);
    for (const { kind, due_at } of put.work ?? []) if (due_at !== null) this.notify(kind as WorkKind, due_at);
  }

  notify(kind: WorkKind | "timer", at: number): void {
    this.#schedulers[kind]?.notify(at);
  }

  async runDue({ timers, messages }: { timers: boolean; messages: boolean }, among?: Among): Promise<void> {
    const { timer, compensation, message } = this.#schedulers;
    for (const scheduler of [timers && timer, timers && compensation, messages && message])
      if (scheduler) await scheduler.drain(among);
  }

  async nextDueAt(among?: Among): Promise<Date | undefined> {
    const times = await Promise.all(Object.values(this.#schedulers).map((scheduler) => scheduler.nextDueAt(among)));
    const next = Math.min(...times.map((time) => time ?? Infinity));
    return next === Infinity ? undefined : new Date(next);
  }

  /** Messages stop last, so that those of the calls under way still go out. */
  async stop(callsEnded: Promise<unknown>): Promise<void> {
    const { timer, compensation, message } = this.#schedulers;
    await Promise.all([callsEnded, timer?.stop(false), compensation?.stop(false)]);
    await message?.stop(true);
  }
}

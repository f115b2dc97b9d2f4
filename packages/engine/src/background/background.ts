import { once, setMaxListeners } from "node:events";
import type { Context } from "../context.ts";
import type { Decision } from "../core/decision.ts";
import { callKind, type CallPayload } from "../core/errands.ts";
import type { Turns } from "../core/turns.ts";
import type { Write } from "../store/tables.ts";
import type { Claimed, ListedWork, WorkKind } from "../store/work-queries.ts";
import { CallAttempt, type CallParts } from "./calls.ts";
import { childWorker } from "./children.ts";
import { compensationWorker } from "./compensations.ts";
import { messageWorker } from "./messages.ts";
import { type Notify, resultWorker } from "./results.ts";
import { RunningCalls } from "./running-calls.ts";
import { type Among, Scheduler, type Worker } from "./scheduler.ts";
import { timerWorker } from "./timers.ts";

const DEFAULT_CONCURRENCY = 16;
/** Calls that make each other for ever would keep `runDue` going. */
const MAX_PASSES = 10_000;

/** The option, of the engine and of `runDue`, that a kind of work goes by. */
type Group = "timers" | "calls" | "messages";

/** One for each plugin that has a `run`. Its versions share their places. */
function callWorkers(parts: CallParts): Map<WorkKind, Worker<ListedWork>> {
  const { store, evaluator, settings } = parts.context;
  async function run(work: ListedWork, leave: () => void): Promise<void> {
    const call = await store.work.payloadOf<CallPayload>(work);
    if (call) await new CallAttempt(parts, work, call, leave).run();
  }
  const workers = new Map<WorkKind, Worker<ListedWork>>();
  for (const { progId, plugin } of evaluator.plugins.all) {
    const [kind, capacity] = [callKind(progId), plugin.concurrency ?? DEFAULT_CONCURRENCY];
    if (!plugin.run || capacity === 0 || workers.has(kind)) continue;
    workers.set(kind, {
      queue: store.queueOf(kind),
      capacity,
      claimMs: settings.leaseMs,
      needsPlugins: true,
      isParallel: true,
      isBounded: true,
      run,
    });
  }
  return workers;
}

/** What an engine does by itself. Compensations go with the timers, since both run a table's cells. */
export class Background {
  readonly #schedulers = new Map<WorkKind | "timer", { group: Group; scheduler: Scheduler }>();
  readonly #running: RunningCalls;
  readonly #gaveUp: Promise<unknown>;

  constructor(context: Context, turns: Turns, givingUp: AbortSignal) {
    const { store, settings } = context;
    const { deliver, timers, delivery, calls = timers } = settings;
    const loops = { timers, calls, messages: delivery };
    const schedule = <Item extends Claimed>(kind: WorkKind | "timer", group: Group, worker: Worker<Item>): void => {
      const scheduler = new Scheduler(context, worker, givingUp);
      if (loops[group]) scheduler.startLoop();
      this.#schedulers.set(kind, { group, scheduler: scheduler as unknown as Scheduler });
    };
    const notify: Notify = (kind, at) => this.notify(kind, at);
    // Each running call listens.
    setMaxListeners(0, givingUp);
    this.#running = new RunningCalls(context);
    this.#gaveUp = once(givingUp, "abort");
    schedule("timer", "timers", timerWorker(context, turns));
    schedule("compensation", "timers", compensationWorker(context, turns));
    schedule("child", "calls", childWorker(context, turns, notify));
    schedule("result", "calls", resultWorker(context, turns));
    for (const [kind, worker] of callWorkers({ context, store, turns, running: this.#running, givingUp, notify }))
      schedule(kind, "calls", worker);
    if (deliver) schedule("message", "messages", messageWorker(context, turns, deliver, givingUp));
  }

  /** Claims in a write itself what this process can start at once. Call what it gives when the commit has ended. */
  reserve({ put }: Write, decisions: readonly Decision[]): ((isStored: boolean) => void) | undefined {
    // A later decision may have cancelled what an earlier one asked for.
    if (decisions.length !== 1 || decisions[0]?.after.version.missingPlugin) return undefined;
    const reserved = new Map<Scheduler, ListedWork[]>();
    for (const work of put.work ?? []) {
      const { scheduler } = (work.attempts === 0 && this.#schedulers.get(work.kind as WorkKind)) || {};
      const until = scheduler?.reserve();
      if (!scheduler || !until) continue;
      work.claimed_until = until;
      const item = { ...work, isFresh: true } as ListedWork;
      if (!reserved.get(scheduler)?.push(item)) reserved.set(scheduler, [item]);
    }
    return (isStored) => reserved.forEach((items, scheduler) => scheduler.takeReserved(items, isStored));
  }

  /** This process has just committed the write. */
  notifyOf({ after, put }: Write, decisions: readonly Decision[]): void {
    if (after.due_at !== null) this.notify("timer", after.due_at);
    if (!put.work) return;
    for (const { kind, due_at, claimed_until } of put.work)
      if (due_at !== null && !claimed_until) this.notify(kind as WorkKind, due_at);
    this.#running.review(after.id, decisions.at(-1)?.after.record);
  }

  notify(kind: WorkKind | "timer", at: number): void {
    this.#schedulers.get(kind)?.scheduler.notify(at);
  }

  /** A result may set a timer or make another call, so it goes on until none is left. */
  async runDue(wanted: Record<Group, boolean>, among?: Among): Promise<void> {
    const drain = async (group: Group): Promise<boolean> =>
      wanted[group] && (await Promise.all(this.#of(group).map((each) => each.drain(among)))).includes(true);
    for (let passes = 0; passes < MAX_PASSES; passes++) {
      for (const scheduler of wanted.timers ? this.#of("timers") : []) await scheduler.drain(among);
      if (!(await drain("calls"))) break;
    }
    await drain("messages");
  }

  async nextDueAt(among?: Among): Promise<Date | undefined> {
    const times = await Promise.all(this.#schedulers.values().map(({ scheduler }) => scheduler.nextDueAt(among)));
    const next = Math.min(...times.map((time) => time ?? Infinity));
    return next === Infinity ? undefined : new Date(next);
  }

  /** Messages stop last, so that those of the events under way still go out. */
  async stop(eventsEnded: Promise<unknown>): Promise<void> {
    const stopAll = (): Promise<unknown> =>
      Promise.all([...this.#of("timers"), ...this.#of("calls")].map((each) => each.stop(false)));
    await Promise.all([eventsEnded, stopAll()]);
    // Once more, for the work that their last commits had claimed.
    await stopAll();
    await Promise.race([this.#running.overdueEnded(), this.#gaveUp]);
    await this.#of("messages")[0]?.stop(true);
  }

  #of(wanted: Group): Scheduler[] {
    return [...this.#schedulers.values()].flatMap(({ group, scheduler }) => (group === wanted ? scheduler : []));
  }
}

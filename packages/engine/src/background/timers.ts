import type { Context } from "../context.ts";
import { wakeTimeOf } from "../core/timers.ts";
import type { Turn } from "../core/turn.ts";
import type { Answer, Turns } from "../core/turns.ts";
import { timersOf } from "../store/records.ts";
import type { Claimed } from "../store/work-queries.ts";
import type { Worker } from "./scheduler.ts";

/** Callers share the sandbox and the commits with a backlog of timers, so they wait for at most this many. */
const TIMERS_AT_ONCE = 256;
const CLAIM_MS = 5000;

const done = (): void => {};

async function fireIfDue(turn: Turn): Promise<Answer<void> | undefined> {
  const { current, now } = turn;
  const timer = current && timersOf(current.record.details).find((each) => wakeTimeOf(each) <= now);
  if (!timer || current.version.missingPlugin) return done;
  return (await turn.decideUnattended({ event: "OnExpiry", now, changed: {}, timer: timer.name })) && done;
}

/** Fires due timers. A lapsed lease is due in the same way, and taking the instance's turn recovers it. */
export function timerWorker({ store, settings }: Context, turns: Turns): Worker<Claimed> {
  return {
    queue: store.queueOf("timer"),
    capacity: TIMERS_AT_ONCE,
    claimMs: Math.min(CLAIM_MS, settings.leaseMs),
    needsPlugins: true,
    run: ({ id }) => turns.take(id, { run: fireIfDue, ifLeased: done }),
  };
}

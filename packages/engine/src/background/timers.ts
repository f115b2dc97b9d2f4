import { ActionTableError } from "@actiontable/schema";
import type { Context } from "../context.ts";
import type { Turn } from "../core/turn.ts";
import type { Answer, Turns } from "../core/turns.ts";
import type { AcceptedEvent } from "../store/records.ts";
import type { Claimed } from "../store/work-queries.ts";
import type { Worker } from "./scheduler.ts";

/** Callers share the sandbox and the commits with a backlog of timers, so they wait for at most this many. */
const TIMERS_AT_ONCE = 256;
const CLAIM_MS = 5000;

const done = (): void => {};

async function fireIfDue(turn: Turn): Promise<Answer<void> | undefined> {
  const { current, now } = turn;
  if (!current || (current.record.dueAt ?? Infinity) > now || current.version.missingPlugin) return done;
  const event: AcceptedEvent = { event: "OnExpiry", now, changed: {} };
  // A timer whose data cannot be read is retried and parked like any other, so that an operator sees it.
  const verdict = await turn
    .decide(event)
    .catch((error: unknown) =>
      error instanceof ActionTableError && error.code === "WDO_CORRUPT"
        ? turn.decide(event, { refusal: error.toJSON() })
        : Promise.reject(error),
    );
  return verdict && done;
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

import type { Outcome } from "@actiontable/evaluator";
import { type RetryPolicy, retryTime } from "../options.ts";
import {
  type AcceptedEvent,
  type InstanceDetails,
  type InstanceRecord,
  MAX_CHAIN,
  type Timer,
  timersOf,
} from "../store/records.ts";
import type { Snapshot } from "./snapshot.ts";

// What an event makes of the state's own timer and of the named ones.

type Timers = Pick<InstanceDetails, "timer" | "timers">;

/** Infinity for one that is parked. */
export const wakeTimeOf = ({ failures, dueAt }: Timer): number => (failures ? (failures.retryAt ?? Infinity) : dueAt);

/** Not before now, so that a deadline long past does not go ahead of every other timer each time that it is set. */
export function dueTimeOf(details: InstanceDetails, old: InstanceRecord, now: number): number | null {
  let due = Infinity;
  for (const timer of timersOf(details)) {
    const isNew = !timer.failures && timer !== old.details.timer && !old.details.timers?.includes(timer);
    due = Math.min(due, isNew ? Math.max(timer.dueAt, now) : wakeTimeOf(timer));
  }
  return due === Infinity ? null : due;
}

export function firedBy({ details }: InstanceRecord, { event, timer: name }: AcceptedEvent): Timer | undefined {
  return event === "OnExpiry" ? timersOf(details).find((timer) => timer.name === name) : undefined;
}

/** The state's timer goes on, or if it is the one that fired, runs for one more interval. */
export function ownTimerOnStaying({ record, compiled }: Snapshot, accepted: AcceptedEvent): Timer | undefined {
  const { timer } = record.details;
  if (!timer || firedBy(record, accepted) !== timer) return timer;
  const { intervalMs, businessDays, cause } = timer;
  return intervalMs > 0
    ? { dueAt: compiled.calendar.after(accepted.now, timer), intervalMs, businessDays, cause }
    : undefined;
}

/** Timers that keep making each other due at once are slowed down and parked, like a timer that keeps failing. */
function chained(timer: Timer, fired: Timer | undefined, retry: RetryPolicy, now: number): Timer {
  if (!fired || timer.dueAt > now) return timer;
  const chain = (fired.chain ?? 0) + 1;
  if (chain <= MAX_CHAIN) return { ...timer, chain };
  const error = `${chain} timers in a row were due at once. Look for an action that sets a timer or session.expiresAt to now, or to a past deadline, again and again.`;
  const attempts = chain - MAX_CHAIN;
  return { ...timer, chain, failures: { attempts, retryAt: retryTime(retry, attempts, now), error } };
}

const listed = (timers: Timer[]): Timer[] | undefined =>
  timers.length > 0 ? timers.sort((a, b) => a.dueAt - b.dueAt) : undefined;

/** The named timers that are left once an instance has completed. */
export const withoutKept = (timers: Timer[] = []): Timer[] | undefined => listed(timers.filter(({ keep }) => !keep));

export function timersAfterSuccess(
  before: Snapshot,
  accepted: AcceptedEvent,
  outcome: Partial<Outcome>,
  retry: RetryPolicy,
): Timers {
  const { details } = before.record;
  const { expiresAt, stays, entry, timers: edits } = outcome;
  const { now } = accepted;
  const fired = firedBy(before.record, accepted);
  const { intervalMs = 0, businessDays } = (stays ? details.timer : entry) ?? {};
  const completes = outcome.completed && !before.record.completed;
  let timer = expiresAt === undefined && !completes ? ownTimerOnStaying(before, accepted) : undefined;
  if (typeof expiresAt === "number") timer = chained({ dueAt: expiresAt, intervalMs, businessDays }, fired, retry, now);
  if ((!details.timers && !edits) || outcome.state === null) return { timer, timers: undefined };

  const named = new Map(
    details.timers?.flatMap((each) =>
      each !== fired && !completes && (stays || each.keep) ? [[each.name, each]] : [],
    ),
  );
  for (const { name, when, keep } of edits ?? []) {
    named.delete(name);
    if (when === null) continue;
    const dueAt = typeof when === "number" ? when : before.compiled.calendar.after(now, when);
    named.set(name, chained({ name, dueAt, intervalMs: 0, keep: keep || undefined }, fired, retry, now));
  }
  const timers = [...named.values()];
  return { timer, timers: completes ? withoutKept(timers) : listed(timers) };
}

export function withTimer({ timer, timers }: Timers, old: Timer, next: Timer | undefined): Timers {
  if (old === timer) return { timer: next, timers };
  return { timer, timers: listed((timers ?? []).flatMap((each) => (each === old ? (next ?? []) : each))) };
}

/** Where no row takes it, the state's timer runs again, and a named one is dropped. Otherwise it is retried. */
export function timersAfterFailure(
  before: Snapshot,
  accepted: AcceptedEvent,
  { failure, row }: Partial<Outcome>,
  retry: RetryPolicy,
  now: number,
): Timers {
  const { details } = before.record;
  const fired = firedBy(before.record, accepted);
  if (!fired || !failure) return details;
  if (failure.code === "CDOWF_NO_CONDS_MATCHED" && !row && (fired.name || fired.intervalMs > 0))
    return withTimer(details, fired, fired.name ? undefined : ownTimerOnStaying(before, { ...accepted, now }));
  // A try ahead of its time, for a caller's sake, does not use up the timer's attempts.
  if (wakeTimeOf(fired) > now) return details;
  const attempts = (fired.failures?.attempts ?? 0) + 1;
  const failures = { attempts, retryAt: retryTime(retry, attempts, now), error: failure.message };
  return withTimer(details, fired, { ...fired, chain: undefined, failures });
}

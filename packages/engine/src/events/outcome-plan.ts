import type { Outcome } from "@actiontable/evaluator";
import type { Failure } from "@actiontable/schema";
import { shorten } from "../history.ts";
import { type RetryPolicy, retryTime } from "../options.ts";
import type { Snapshot } from "../snapshots.ts";
import type { AcceptedEvent, InstanceDetails, Timer } from "../store/records.ts";
import type { Plan } from "./step.ts";
import { MAX_CHAIN } from "./timer-first.ts";
import { addressMessages, afterDataChange, withReply } from "./tracking.ts";

const unlessEmpty = <Item>(list: Item[] | undefined): Item[] | undefined => (list?.length ? list : undefined);

/** Timers that keep making each other due at once are slowed down and parked, like a timer that keeps failing. */
function timerAfterSuccess(timer: Timer, fired: Timer | undefined, retry: RetryPolicy, now: number): Timer {
  if (!fired || timer.dueAt > now) return timer;
  const chain = (fired.chain ?? 0) + 1;
  if (chain <= MAX_CHAIN) return { ...timer, chain };
  const error = `${chain} timers in a row were due at once. Look for an action that sets session.expiresAt to now, or to a past deadline, again and again.`;
  return {
    ...timer,
    chain,
    failures: { attempts: chain - MAX_CHAIN, retryAt: retryTime(retry, chain - MAX_CHAIN, now), error },
  };
}

function timerAfterFailure(
  timer: Timer,
  failure: Failure,
  hasPickedRow: boolean,
  retry: RetryPolicy,
  now: number,
): Timer {
  const { dueAt, intervalMs } = timer;
  if (failure.code === "CDOWF_NO_CONDS_MATCHED" && !hasPickedRow && intervalMs > 0)
    return { dueAt: now + intervalMs, intervalMs };
  // A try ahead of its time, for a caller's sake, does not use up the timer's attempts.
  if (timer.failures && (timer.failures.retryAt ?? Infinity) > now) return timer;
  const attempts = (timer.failures?.attempts ?? 0) + 1;
  return {
    dueAt,
    intervalMs,
    failures: { attempts, retryAt: retryTime(retry, attempts, now), error: failure.message },
  };
}

/** What a transition's outcome does to its instance. After a failure: only the history, compensation's messages and a timer's retry. */
export function planFor(
  before: Snapshot,
  accepted: AcceptedEvent,
  outcome: Partial<Outcome>,
  retry: RetryPolicy,
  now: number,
): Plan {
  const { record, version } = before;
  const { event, user, command, reply } = accepted;
  const { failure, rule, state = record.state, expiresAt = null, intervalMs = 0 } = outcome;
  const details: InstanceDetails = { timer: record.details.timer, access: record.details.access, tracking: undefined };
  const plan: Plan = {
    now,
    details,
    entry: {
      event,
      user: user?.id,
      command,
      row: rule?.row,
      rows: unlessEmpty(outcome.rows),
      notes: unlessEmpty(outcome.notes),
      reply: reply && { subject: reply.subject, text: shorten(reply.text) },
      error: failure,
      compensations: unlessEmpty(outcome.compensations),
    },
  };

  let { tracking } = record.details;
  if (!failure) {
    plan.record = { state, revision: record.revision + 1, completed: outcome.completed ?? false };
    if (state !== null) plan.data = { ...accepted.changed, ...outcome.data };
    else plan.removed = [...before.process.wdos.keys()];
    const fired = event === "OnExpiry" ? record.details.timer : undefined;
    details.timer =
      expiresAt === null ? undefined : timerAfterSuccess({ dueAt: expiresAt, intervalMs }, fired, retry, now);
    details.access = outcome.access ?? record.details.access;
    if (state !== record.state) tracking = undefined;
    else if (tracking && reply) tracking = withReply(tracking, reply, accepted.now);
    else if (tracking && Object.keys(accepted.changed).length > 0) tracking = afterDataChange(tracking);
  } else if (event === "OnExpiry" && record.details.timer) {
    details.timer = timerAfterFailure(record.details.timer, failure, rule !== undefined, retry, now);
  }
  if (outcome.messages?.length) {
    const addressed = addressMessages(
      outcome.messages,
      { instanceId: record.id, definition: version.name },
      tracking ?? [],
      now,
    );
    plan.messages = addressed.outgoing;
    tracking = state === null ? undefined : unlessEmpty(addressed.tracking);
  }
  details.tracking = tracking;
  return plan;
}

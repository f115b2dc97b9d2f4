import type { Data, Outcome, Unfinished } from "@actiontable/evaluator";
import type { Failure } from "@actiontable/schema";
import { sameValue } from "@actiontable/wdo";
import { shorten } from "../history.ts";
import { newId } from "../ids.ts";
import { type RetryPolicy, retryTime } from "../options.ts";
import { type AcceptedEvent, MAX_CHAIN, type Timer } from "../store/records.ts";
import { storable } from "../store/work-queries.ts";
import type { Amendment, NewWork } from "./decision.ts";
import type { Snapshot } from "./snapshot.ts";
import { addressMessages, afterDataChange, withReply } from "./tracking.ts";

const unlessEmpty = <Item>(list: Item[] | undefined): Item[] | undefined => (list?.length ? list : undefined);

/** Timers that keep making each other due at once are slowed down and parked, like a timer that keeps failing. */
function timerAfterSuccess(timer: Timer, fired: Timer | undefined, retry: RetryPolicy, now: number): Timer {
  if (!fired || timer.dueAt > now) return timer;
  const chain = (fired.chain ?? 0) + 1;
  if (chain <= MAX_CHAIN) return { ...timer, chain };
  const error = `${chain} timers in a row were due at once. Look for an action that sets session.expiresAt to now, or to a past deadline, again and again.`;
  const attempts = chain - MAX_CHAIN;
  return { ...timer, chain, failures: { attempts, retryAt: retryTime(retry, attempts, now), error } };
}

function timerAfterFailure(
  timer: Timer,
  failure: Failure,
  hasPickedRow: boolean,
  retry: RetryPolicy,
  now: number,
): Timer {
  const { dueAt, intervalMs, cause } = timer;
  if (failure.code === "CDOWF_NO_CONDS_MATCHED" && !hasPickedRow && intervalMs > 0)
    return { dueAt: now + intervalMs, intervalMs, cause };
  // A try ahead of its time, for a caller's sake, does not use up the timer's attempts.
  if (timer.failures && (timer.failures.retryAt ?? Infinity) > now) return timer;
  const attempts = (timer.failures?.attempts ?? 0) + 1;
  return {
    dueAt,
    intervalMs,
    cause,
    failures: { attempts, retryAt: retryTime(retry, attempts, now), error: failure.message },
  };
}

/** What a compensation is resumed with. */
export type CompensationPayload = Pick<Unfinished, "input" | "intent">;

/** One that has failed waits for its retry. Any other is due at once. */
export function compensationWork({ input, intent, failure }: Unfinished, retry: RetryPolicy, now: number): NewWork {
  const progress = failure
    ? { due_at: retryTime(retry, 1, now), attempts: 1, error: storable(failure.message) }
    : { due_at: now, attempts: 0, error: null };
  return { id: newId(), kind: "compensation", ...progress, payload: { input, intent } satisfies CompensationPayload };
}

/** Adds an outcome's messages to its amendment, as work and in the history, and enters the tracked ones in the table. */
export function addMessages(
  amendment: Amendment,
  { record, version }: Snapshot,
  { messages }: Partial<Outcome>,
): Amendment {
  if (!messages?.length) return amendment;
  const { now, details = record.details } = amendment;
  const { outgoing, tracking } = addressMessages(
    messages,
    { instanceId: record.id, definition: version.name },
    details.tracking ?? [],
    now,
  );
  amendment.entry.messages = outgoing.map(({ id, to, subject }) => ({ id, to, subject }));
  const work = outgoing.map((payload): NewWork => ({
    id: payload.id,
    kind: "message",
    due_at: now,
    attempts: 0,
    error: null,
    payload,
  }));
  amendment.work = [...(amendment.work ?? []), ...work];
  amendment.details = {
    ...details,
    tracking: (amendment.record ?? record).state === null ? undefined : unlessEmpty(tracking),
  };
  return amendment;
}

/** What an event's outcome does to its instance. After a failure: only the history, compensation's work and a timer's retry. */
export function amendmentFor(
  before: Snapshot,
  accepted: AcceptedEvent,
  outcome: Partial<Outcome>,
  retry: RetryPolicy,
  now: number,
): Amendment {
  const { record } = before;
  const { event, user, command, reply, changed, move } = accepted;
  const { failure, row, recording, state = record.state, expiresAt = null, intervalMs = 0 } = outcome;
  let { timer, access, tracking, isCancelled } = record.details;
  const fired = event === "OnExpiry" ? timer : undefined;
  const text = reply && shorten(reply.text);
  const amendment: Amendment = {
    now,
    entry: {
      event: move ? "Move" : event,
      reason: move?.reason,
      user: user?.id,
      command,
      row: row?.number,
      rows: unlessEmpty(outcome.rows),
      notes: unlessEmpty(outcome.notes),
      reply: reply && { subject: reply.subject, text: text as string },
      error: failure,
      compensations: unlessEmpty(outcome.compensations),
    },
    inputs: {
      now: now === accepted.now ? undefined : accepted.now,
      roles: user?.roles?.length ? user.roles : undefined,
      data: accepted.sent,
      text: text === reply?.text ? undefined : reply?.text,
      seed: recording?.seed,
      directory: recording?.directory,
      plugins: recording?.plugins,
    },
  };

  if (failure) {
    if (fired) timer = timerAfterFailure(fired, failure, row !== undefined, retry, now);
    amendment.work = (outcome.unfinished ?? [])
      .filter((each) => each.failure)
      .map((each) => compensationWork(each, retry, now));
  } else {
    const data: Data = state === null ? {} : { ...changed, ...outcome.data };
    // An action may have put back what the caller changed.
    for (const name in outcome.data) if (name in changed && sameValue(data[name], before.data[name])) delete data[name];
    amendment.record = { state, revision: record.revision + 1, completed: outcome.completed ?? false };
    amendment.data = data;
    amendment.dropsOtherData = state === null;
    timer = expiresAt === null ? undefined : timerAfterSuccess({ dueAt: expiresAt, intervalMs }, fired, retry, now);
    access = outcome.access ?? access;
    if (move) isCancelled = undefined;
    if (state !== record.state || move) tracking = undefined;
    else if (tracking && reply) tracking = withReply(tracking, reply, accepted.now);
    else if (tracking && event === "OnChange" && Object.keys(data).length > 0) tracking = afterDataChange(tracking);
  }
  amendment.details = { timer, access, tracking, isCancelled };
  return addMessages(amendment, before, outcome);
}

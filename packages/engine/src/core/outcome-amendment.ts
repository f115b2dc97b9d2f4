import type { Data, Outcome, Unfinished } from "@actiontable/evaluator";
import { sameValue } from "@actiontable/wdo";

import { shorten } from "../history.ts";
import { newId } from "../ids.ts";
import { type RetryPolicy, retryTime } from "../options.ts";
import type { AcceptedEvent } from "../store/records.ts";
import { storable } from "../store/work-queries.ts";
import { type Amendment, amendmentOf, type NewWork } from "./amendment.ts";
import { addArrival, addErrands, endErrands, retryOf } from "./errands.ts";
import { addMessages, addQuestionMessage, tellReplier } from "./messages.ts";
import type { Snapshot } from "./snapshot.ts";
import { timersAfterFailure, timersAfterSuccess } from "./timers.ts";
import { afterDataChange, withReply } from "./tracking.ts";
import { changesData, lapsed, opened } from "./votes.ts";

const DATA_CHANGED = "The data has changed since you were asked. Look at it again before you answer.";

const unlessEmpty = <Item>(list: Item[] | undefined): Item[] | undefined => (list?.length ? list : undefined);

/** What a compensation is resumed with. */
export type CompensationPayload = Pick<Unfinished, "input" | "intent">;

/** One that has failed waits for its retry. Any other is due at once. */
export function compensationWork({ input, intent, failure }: Unfinished, retry: RetryPolicy, now: number): NewWork {
  const progress = failure
    ? { due_at: retryTime(retry, 1, now), attempts: 1, error: storable(failure.message) }
    : { due_at: now, attempts: 0, error: null };
  return { id: newId(), kind: "compensation", ...progress, payload: { input, intent } satisfies CompensationPayload };
}

function recorded(before: Snapshot, accepted: AcceptedEvent, outcome: Partial<Outcome>, now: number): Amendment {
  const { event, user, actingFor, command, comment, timer, ballot, arrival, reply, move } = accepted;
  const { failure, row, recording } = outcome;
  const text = reply && shorten(reply.text);
  const amendment = amendmentOf(before, now, {
    event: move ? "Move" : event,
    reason: move?.reason,
    user: user?.id,
    actingFor,
    command,
    comment,
    timer,
    decision: failure ? undefined : ballot?.decision,
    result: arrival && { from: arrival.result.from, error: arrival.result.error, state: arrival.result.state },
    row: row?.number,
    rows: unlessEmpty(outcome.rows),
    notes: unlessEmpty(outcome.notes),
    reply: reply && { subject: reply.subject, text: text as string },
    error: failure,
    compensations: unlessEmpty(outcome.compensations),
  });

  amendment.inputs = {
    now: now === accepted.now ? undefined : accepted.now,
    roles: user?.roles?.length ? user.roles : undefined,
    actingFor: user?.actingFor,
    replier: accepted.replier,
    errand: arrival?.number,
    movedTo: move?.to,
    data: accepted.sent,
    text: text === reply?.text ? undefined : reply?.text,
    value: arrival?.result.value ?? undefined,
    seed: recording?.seed,
    directory: recording?.directory,
    plugins: recording?.plugins,
    refusedCall: recording?.refusedCall,
    wasKilled: recording?.wasKilled,
  };
  amendment.finishes = arrival?.workId;
  return amendment;
}

/** `isEdited`: a caller has changed the data, so that the earlier votes lapse. */
function amendQuestion(
  amendment: Amendment,
  before: Snapshot,
  { ballot }: AcceptedEvent,
  outcome: Partial<Outcome>,
  isLeaving: boolean,
  isEdited: boolean,
): void {
  const { details, entry } = amendment;
  const old = details.question;
  if (old && isEdited && old.votes.length > 0) {
    const voters = old.votes.map(({ user, actingFor }) => actingFor ?? user);
    entry.lapsed = voters;
    entry.notes = [
      ...(entry.notes ?? []),
      shorten(`The data has changed, so the earlier votes have lapsed: ${voters.join(", ")}.`),
    ];
  }
  if (outcome.question && outcome.state !== null) {
    const row = outcome.entry?.Action ? outcome.entry : outcome.row;
    details.question = { ...opened(outcome.question), askedIn: row && [before.version.version, row.number] };
    entry.asked = outcome.question.asked;
    addQuestionMessage(amendment, before);
  } else if (!old || isLeaving || ballot?.decision) details.question = undefined;
  else {
    details.question = ballot?.question ?? (isEdited ? lapsed(old) : old);
    if (isEdited) addQuestionMessage(amendment, before, DATA_CHANGED);
  }
}

function addSuccess(amendment: Amendment, before: Snapshot, accepted: AcceptedEvent, outcome: Partial<Outcome>): void {
  const { record } = before;
  const { details } = amendment;
  const { event, reply, changed, move, ballot, arrival } = accepted;
  const { state = record.state, completed = false, stays } = outcome;
  const data: Data = state === null ? {} : { ...changed, ...outcome.data };
  // An action may have put back what the caller changed.
  for (const name in outcome.data) if (name in changed && sameValue(data[name], before.data[name])) delete data[name];
  amendment.record = { state, revision: record.revision + 1, completed };
  amendment.data = data;
  amendment.dropsOtherData = state === null;
  details.access = outcome.access ?? details.access;
  if (move) details.isCancelled = undefined;

  // What the action of a vote's row writes, such as a tally, is not the voter's doing.
  const isEdited = event === "OnChange" && changesData(ballot ? accepted : { changed: data });
  if (state !== record.state || move) details.tracking = undefined;
  else if (details.tracking && reply) details.tracking = withReply(details.tracking, reply, accepted.now);
  else if (details.tracking && isEdited) details.tracking = afterDataChange(details.tracking);

  const isLeaving = !stays || (completed && !record.completed);
  if (details.question || outcome.question) amendQuestion(amendment, before, accepted, outcome, isLeaving, isEdited);
  if (arrival) addArrival(amendment, arrival, outcome, isLeaving);
  if (isLeaving) endErrands(amendment);
  if (outcome.errands) addErrands(amendment, outcome.errands, completed || state === null);
}

/** What an event's outcome does to its instance. After a failure: only the history, and what has to be tried again. */
export function amendmentFor(
  before: Snapshot,
  accepted: AcceptedEvent,
  outcome: Partial<Outcome>,
  retry: RetryPolicy,
  now: number,
): Amendment {
  const amendment = recorded(before, accepted, outcome, now);
  const { failure, unfinished = [] } = outcome;
  const { timer, timers } = failure
    ? timersAfterFailure(before, accepted, outcome, retry, now)
    : timersAfterSuccess(before, accepted, outcome, retry);
  amendment.details.timer = timer;
  amendment.details.timers = timers;
  if (!failure) addSuccess(amendment, before, accepted, outcome);
  else {
    for (const each of unfinished) if (each.failure) amendment.work.push(compensationWork(each, retry, now));
    if (accepted.replier) tellReplier(amendment, before, accepted.replier, failure);
    if (accepted.arrival) amendment.work.push(retryOf(accepted.arrival, failure, retry, now));
  }
  return addMessages(amendment, before, outcome.messages);
}

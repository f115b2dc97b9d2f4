import type { Data, TransitionInput, Waiting } from "@actiontable/evaluator";
import { actingUser } from "../access.ts";
import { sizeOf } from "../ranges.ts";
import type { AcceptedEvent } from "../store/records.ts";
import { asScriptsSeeIt } from "./errands.ts";
import { isLarge, type Snapshot } from "./snapshot.ts";
import { ownTimerOnStaying } from "./timers.ts";
import { withReply } from "./tracking.ts";
import { changesData } from "./votes.ts";

function waitingFor(snapshot: Snapshot, accepted: AcceptedEvent): Waiting | undefined {
  const { timer, timers, question, errands } = snapshot.record.details;
  if (!timer && !timers && !question && !errands) return undefined;
  const { ballot, arrival } = accepted;
  const votes = ballot?.question.votes ?? (changesData(accepted) ? undefined : question?.votes);
  return {
    expiresAt: ownTimerOnStaying(snapshot, accepted)?.dueAt,
    timers: timers?.flatMap(({ name = "", keep = false }) => (name === accepted.timer ? [] : { name, keep })),
    timer: accepted.timer,
    votes: votes?.map(({ entries: _entries, ...vote }) => vote),
    decision: ballot?.decision,
    isVote: ballot && true,
    result: arrival && asScriptsSeeIt(arrival),
    earlierResults: errands && errands.results.to > errands.results.from ? null : undefined,
    resultsLength: errands?.results.length,
    pending: errands && sizeOf(errands.pending) - (arrival ? 1 : 0),
  };
}

/** What the table's cells get to see of an event. A large WDO is left out even where it is loaded, until a cell touches it. */
export function inputFor(snapshot: Snapshot, accepted: AcceptedEvent): TransitionInput {
  const { event, now, user, actingFor, command, comment, changed, reply, move } = accepted;
  const { record, dataRecords, unloaded } = snapshot;
  const { access, tracking, parent } = record.details;
  const data = { ...snapshot.data, ...changed };
  let large = unloaded.length > 0 ? unloaded.filter((name) => !(name in changed)) : undefined;
  for (const name in snapshot.data) if (!(name in changed) && isLarge(dataRecords.get(name))) (large ??= []).push(name);
  for (const name of large ?? []) delete data[name];
  let previous: Data | undefined;
  for (const name in record.state === null ? {} : changed) (previous ??= {})[name] = snapshot.data[name] ?? {};
  const tracked = reply ? withReply(tracking ?? [], reply, now) : tracking;
  return {
    event,
    state: record.state,
    now,
    instanceId: record.id,
    user: user ? actingUser(user, actingFor, record.owner) : null,
    data,
    previous,
    command,
    comment,
    isCompleted: record.completed || undefined,
    isChild: (parent && event === "OnCreate") || undefined,
    waiting: waitingFor(snapshot, accepted),
    enactingUser: record.owner,
    enactmentTime: record.createdAt,
    access,
    receivedMessage: reply,
    placedIn: move?.to,
    trackingTable: tracked?.map(({ recipient, subject, sentAt, reply: its }) => ({
      recipient,
      subject,
      sentAt,
      reply: its,
    })),
    large: large?.length ? large : undefined,
  };
}

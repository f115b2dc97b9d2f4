import type { Data, TransitionInput } from "@actiontable/evaluator";
import { actingUser } from "../access.ts";
import { largeWdos, type Snapshot } from "../snapshots.ts";
import type { AcceptedEvent } from "../store/records.ts";
import { withReply } from "./tracking.ts";

/** Real events, dry runs and recovery all start from here, so that they cannot disagree. */
export function inputFor(
  snapshot: Snapshot,
  { event, now, user, command, changed, reply }: AcceptedEvent,
): TransitionInput {
  const { record } = snapshot;
  const { access, tracking } = record.details;
  const data = { ...snapshot.data, ...changed };
  const deferred = largeWdos(snapshot).filter((name) => !(name in changed));
  for (const name of deferred) delete data[name];
  let previous: Data | undefined;
  for (const name in record.state === null ? {} : changed) (previous ??= {})[name] = snapshot.data[name] ?? {};
  const tracked = reply ? withReply(tracking ?? [], reply, now) : tracking;
  return {
    event,
    state: record.state,
    now,
    instanceId: record.id,
    user: user ? actingUser(user, record.owner) : null,
    data,
    previous,
    command,
    enactingUser: record.owner,
    enactmentTime: record.createdAt,
    access,
    receivedMessage: reply,
    trackingTable: tracked?.map(({ recipient, subject, sentAt, reply: its }) => ({
      recipient,
      subject,
      sentAt,
      reply: its,
    })),
    deferred: deferred.length > 0 ? deferred : undefined,
  };
}

import type { Failure } from "@actiontable/schema";
import { denialByAuthors, mayRead, personOf } from "../access.ts";
import type { AcceptedEvent } from "../store/records.ts";
import type { Snapshot } from "./snapshot.ts";
import { ballotsOf, isVote, namesOf } from "./votes.ts";

const CANCELLED: Failure = {
  code: "CDOWF_NO_CONDS_MATCHED",
  message: "The instance was cancelled, so no row applies. An operator can move it to take it up again.",
};

/**
 * The event in each name that it may be tried in: the user's own, and then each that they stand in for. Or else why it
 * is refused before the table. On their own instance, nobody is a deputy: they could approve it in their manager's name.
 */
export function waysToTry({ record, version }: Snapshot, accepted: AcceptedEvent): AcceptedEvent[] | Failure {
  const { event, user, move } = accepted;
  if (move) return [accepted];
  if (record.details.isCancelled && event !== "OnDelete") return CANCELLED;
  if (!user || event === "OnReceive") return [accepted];
  if (isVote(record, accepted)) return ballotsOf(record, accepted);
  if (event === "OnCreate")
    return user.actingFor ? namesOf(user).map((actingFor) => ({ ...accepted, actingFor })) : [accepted];
  if (!user.actingFor || user.id === record.owner)
    return denialByAuthors(record, personOf(user, undefined)) ?? [accepted];
  const readers = namesOf(user).filter((name) => mayRead(record, version, personOf(user, name)));
  const authors = readers.filter((name) => !denialByAuthors(record, personOf(user, name)));
  if (authors.length > 0) return authors.map((actingFor) => ({ ...accepted, actingFor }));
  return denialByAuthors(record, personOf(user, undefined)) ?? [accepted];
}

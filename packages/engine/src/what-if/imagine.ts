import { ActionTableError, type Failure } from "@actiontable/schema";
import { acceptChange, acceptCreate } from "../core/accept.ts";
import { Decider, type Verdict, type World } from "../core/decide.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { unknownState } from "../operations/last-resort.ts";
import type { Scope } from "../scope.ts";
import type { AcceptedEvent } from "../store/records.ts";

/** An event as it comes, before the checks that precede the table. */
export type Arriving = Omit<AcceptedEvent, "changed" | "sent"> & { data?: unknown };

export interface Circumstances extends Pick<World, "seed" | "playbackFor" | "isDryRun"> {
  /** The time of a failure, if it is not the event's. */
  failsAt?: number | undefined;
  /** Fail the event so, without running a cell. */
  refusal?: Failure | undefined;
}

function accept(
  { evaluator: { limits } }: Scope,
  before: Snapshot,
  arriving: Arriving,
): AcceptedEvent | Promise<AcceptedEvent> {
  const { event, now, user, command, comment, data, replier, move } = arriving;
  const refusal = move && unknownState(before.version, move.to);
  if (refusal) throw refusal;
  if (!user || replier || move || event === "OnExpiry" || event === "OnReceive") return { ...arriving, changed: {} };
  const request = { user, command, comment, data };
  return event === "OnCreate"
    ? acceptCreate(before.compiled, request, now, limits)
    : acceptChange(before, event, request, now, limits);
}

/** Decides an event, as a live one is decided, on an instance that exists only in memory. No plugin acts. */
export async function imagine(
  scope: Scope,
  before: Snapshot,
  arriving: Arriving,
  { failsAt = arriving.now, refusal, ...given }: Circumstances,
): Promise<Verdict> {
  const world: World = {
    context: { evaluator: scope.evaluator, settings: scope.settings, now: () => failsAt },
    isRehearsal: true,
    ...given,
    complete: async (whole) => whole,
    resultsOf: scope.snapshots.resultsOf,
  };
  const refuse = (failure: Failure): Verdict =>
    new Decider(world, before, { ...arriving, changed: {} }).refuse(failure);
  if (refusal) return refuse(refusal);
  let accepted: AcceptedEvent;
  try {
    accepted = await accept(scope, before, arriving);
  } catch (error) {
    if (!(error instanceof ActionTableError)) throw error;
    return refuse(error.toJSON());
  }
  return (await new Decider(world, before, accepted).decide()) as Verdict;
}

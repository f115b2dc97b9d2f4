import { ActionTableError, type Failure } from "@actiontable/schema";
import type { Context } from "../context.ts";
import { type Amendment, amendmentOf } from "../core/amendment.ts";
import {
  callKind,
  dueWork,
  holdsParkedResult,
  type ResultPayload,
  revived,
  standingOf,
  workFor,
} from "../core/errands.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { afterDueTimers } from "../core/timer-first.ts";
import type { Turn } from "../core/turn.ts";
import type { Answer, Turns } from "../core/turns.ts";
import { has } from "../ranges.ts";
import type { Scope } from "../scope.ts";
import type { Arrival, Errands, StoredErrand } from "../store/records.ts";
import { type ListedWork, storable, type WorkKind } from "../store/work-queries.ts";
import type { Worker } from "./scheduler.ts";
import { amendLater, retryingWorker } from "./work.ts";

// A result may be brought twice. The instance knows which are still to come, and so takes each once.

export type Courier = Pick<Scope, "store" | "turns">;

/** Tells this process's scheduler of work that is due at a time. */
export type Notify = (kind: WorkKind, at: number) => void;

/** `finished`: the commit has removed the work that brought it. `purged`: there is no instance. */
type Fate = "finished" | "dropped" | "purged";

function revival(before: Snapshot, now: number, { number, result }: Arrival, why: string): Amendment {
  const amendment = amendmentOf(before, now, { event: "Retry", notes: [`${result.from} ${why}.`] });
  amendment.details.errands = revived(before.record.details.errands as Errands, number);
  amendment.inputs = { errand: number };
  return amendment;
}

function afterUnusedCall(before: Snapshot, now: number, { result, errand, canUndo, workId }: Arrival): Amendment {
  const { from, value } = result;
  const note = `${from} returned when its result was no longer wanted. ${canUndo ? "It will be undone." : "It has no undo."}`;
  const amendment = amendmentOf(before, now, {
    event: "Call",
    result: { from, error: null, state: null },
    notes: [note],
  });
  if (canUndo) amendment.work.push(dueWork(callKind(from), { ...(errand as StoredErrand), returned: { value } }, now));
  return { ...amendment, finishes: workId };
}

async function arrive(turn: Turn, arrival: Arrival): Promise<Answer<Fate> | undefined> {
  if (!turn.current) return () => "purged";
  const standing = (): ReturnType<typeof standingOf> => standingOf((turn.current as Snapshot).record, arrival.number);
  const hasReturned = arrival.errand?.kind === "call" && !arrival.result.error;
  const isLate =
    hasReturned && standing() === "parked" && has(turn.current.record.details.errands?.unused ?? [], arrival.number);
  if (isLate && !(await turn.amend(revival(turn.current, turn.now, arrival, "returned after its time was up"))))
    return undefined;
  let refusal: Failure | undefined = turn.current.version.missingPlugin;
  try {
    if (standing() === "pending" && !refusal && !(await afterDueTimers(turn))) return undefined;
  } catch (error) {
    if (!(error instanceof ActionTableError && error.code === "BUSY")) throw error;
    refusal = error.toJSON();
  }
  if (standing() === "pending")
    return (
      (await turn.decideUnattended({ event: "OnReceive", now: turn.now, changed: {}, arrival }, refusal)) &&
      (() => "finished")
    );
  if (!hasReturned || standing() !== "unused") return () => "dropped";
  return (await turn.amend(afterUnusedCall(turn.current, turn.now, arrival))) ? () => "finished" : undefined;
}

/** Raises OnReceive if the instance still waits for the result, and has a call undone if it does not. False if it has been purged. */
export async function bringResult({ store, turns }: Courier, id: string, arrival: Arrival): Promise<boolean> {
  const fate = await turns.take(id, { run: (turn) => arrive(turn, arrival) });
  if (fate === "dropped" && arrival.workId) await store.work.remove({ instance_id: id, id: arrival.workId });
  return fate !== "purged";
}

/** The end of a detached errand raises no event. Without `finishes`, its work stays. */
export function recordEnd(
  turns: Courier["turns"],
  id: string,
  { from, error }: Arrival["result"],
  finishes?: string,
): Promise<boolean> {
  return amendLater(turns, id, (before, now) => ({
    ...amendmentOf(before, now, { event: "Call", result: { from, error, state: null } }),
    finishes,
  }));
}

/** After `retry`: a failure runs again, and any other result is offered to the rows again. False if its state has been left. */
async function revive(
  turn: Turn,
  { isUntaken: _isUntaken, retriedBy, ...arrival }: ResultPayload,
  workId: string,
): Promise<Answer<boolean> | undefined> {
  const { current, now } = turn;
  if (!current || !holdsParkedResult(current.record, workId)) return () => false;
  const failed = arrival.result.error && arrival.errand;
  const amendment = revival(current, now, arrival, failed ? "runs again" : "is offered to the rows again");
  amendment.entry.user = retriedBy;
  // With its error, it stays among the failing work until it succeeds.
  const error = storable(arrival.result.error?.message ?? "No row has taken it.");
  amendment.work.push({ ...(failed ? workFor(failed, now) : dueWork("result", arrival, now)), error });
  return (await turn.amend({ ...amendment, finishes: workId })) ? () => true : undefined;
}

/** Brings the results whose event failed, or that no row took. */
export function resultWorker(context: Context, turns: Turns): Worker<ListedWork> {
  const { store } = context;
  return retryingWorker<ResultPayload>(context, "result", {
    needsPlugins: true,
    async run(payload, work) {
      const { instance_id, id, attempts } = work;
      if (!payload.isUntaken)
        await bringResult({ store, turns }, instance_id, { ...payload, workId: id, failures: attempts });
      else if (!(await turns.take(instance_id, { run: (turn) => revive(turn, payload, id) })))
        await store.work.remove(work);
    },
  });
}

/** The work of an instance's errands that are no longer awaited is made due, so that it ends now, or is undone. */
export async function wakeEnded(
  { store, now }: Pick<Context, "store" | "now">,
  notify: Notify,
  id: string,
  hasEnded: (number: number, workId: string) => boolean,
): Promise<void> {
  const ended: ListedWork[] = [];
  for (const work of await store.work.errandsOf(id)) {
    const isWaiting = (work.due_at ?? Infinity) > now();
    const payload = isWaiting ? await store.work.payloadOf<{ number?: number; returned?: unknown }>(work) : undefined;
    if (payload?.number !== undefined && !payload.returned && hasEnded(payload.number, work.id)) ended.push(work);
  }
  await store.work.makeDue(ended, now());
  for (const { kind } of ended) notify(kind, now());
}

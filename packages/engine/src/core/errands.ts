import { type Errand, type ErrandResult, type Outcome, pluginNameOf } from "@actiontable/evaluator";
import { type Failure, quote } from "@actiontable/schema";
import { newId } from "../ids.ts";
import { resultOf } from "../instance.ts";
import { type RetryPolicy, retryTime } from "../options.ts";
import { has, only, union, without } from "../ranges.ts";
import type { Arrival, Errands, InstanceRecord, Parent, StoredErrand } from "../store/records.ts";
import { storable, type WorkKind } from "../store/work-queries.ts";
import type { Amendment, NewWork } from "./amendment.ts";
import type { Snapshot } from "./snapshot.ts";

// What an event makes of an instance's calls and children. A commit touches one instance, so all else is work.

/** With `returned`, it is to be undone. */
export type CallPayload = StoredErrand & { returned?: { value: unknown } };

export type ChildPayload =
  | (StoredErrand & { step: "start" })
  | { step: "report"; parentId: string; arrival: Arrival }
  /** The errands below this number have been cancelled. */
  | { step: "recall"; below: number };

/** With `isUntaken`, no row took it, and it has been stored among the results. */
export type ResultPayload = Arrival & { isUntaken?: true; retriedBy?: string | undefined };

/** A call that outlives this many separate cancellations and failures of later ones is taken to have been used. */
const UNUSED_RANGES = 1000;
const MAX_CHILD_RESULT = 2 ** 20;
const NONE: Errands = { next: 0, pending: [], unused: [], results: { from: 0, to: 0, length: 0 } };

export const callKind = (progId: string): WorkKind => `call:${pluginNameOf(progId)}`;

export const dueWork = (
  kind: WorkKind,
  payload: CallPayload | ChildPayload | ResultPayload,
  now: number,
  id: string = newId(),
): NewWork => ({
  id,
  kind,
  due_at: now,
  attempts: 0,
  error: null,
  payload,
});

export function workFor(errand: StoredErrand, now: number, id?: string): NewWork {
  return errand.kind === "call"
    ? dueWork(callKind(errand.name), errand, now, id)
    : dueWork("child", { ...errand, step: "start" }, now, id);
}

export function standingOf(
  { details: { errands = NONE } }: InstanceRecord,
  number: number,
): "pending" | "parked" | "unused" | "used" {
  if (has(errands.pending, number)) return "pending";
  if (errands.parked?.some((each) => each.number === number)) return "parked";
  return has(errands.unused, number) ? "unused" : "used";
}

export const holdsParkedResult = ({ details }: InstanceRecord, id: string): boolean =>
  details.errands?.parked?.some(({ workId }) => workId === id) ?? false;

/** Always in this order, so that a replay gives the same JSON. */
export function asScriptsSeeIt({ result: { from, value, error, state } }: Arrival): ErrandResult {
  return { from, value, error: error && { message: error.message }, state };
}

export const failedWith = (
  from: string,
  { code, message }: Failure,
  state: string | null = null,
): Arrival["result"] => ({ from, value: null, error: { code, message }, state });

/** Takes a parked result back, so that it is still to come. */
export function revived(errands: Errands, number: number): Errands {
  const { parked = [], results } = errands;
  const position = parked.filter((each) => each.number === number).map((each) => each.position);
  return {
    ...errands,
    pending: union(errands.pending, only(number)),
    unused: without(errands.unused, number),
    results: { ...results, withdrawn: [...(results.withdrawn ?? []), ...position] },
    parked: parked.filter((each) => each.number !== number),
  };
}

/** Cancels what is under way, and forgets the results. */
export function endErrands(amendment: Amendment): void {
  const { details, now } = amendment;
  if (!details.errands) return;
  const { next, pending, unused, results, parked } = details.errands;
  if (pending.length > 0 || parked) amendment.work.push(dueWork("child", { step: "recall", below: next }, now));
  details.errands = {
    next,
    pending: [],
    unused: union(unused, pending).slice(-UNUSED_RANGES),
    results: { from: results.to, to: results.to, length: 0 },
  };
}

/** One that no row takes is parked if it is an error, or if the instance would then wait for nothing. */
export function addArrival(
  amendment: Amendment,
  arrival: Arrival,
  { row }: Partial<Outcome>,
  isLeaving: boolean,
): void {
  const { details, work, now } = amendment;
  const {
    number,
    result: { from, error },
  } = arrival;
  const old = details.errands ?? NONE;
  const errands = (details.errands = {
    ...old,
    pending: without(old.pending, number),
    unused: error || arrival.isByHand ? union(old.unused, only(number)).slice(-UNUSED_RANGES) : old.unused,
  });
  if (isLeaving) return;
  const { to: position, length } = old.results;
  amendment.result = { position, result: JSON.stringify(asScriptsSeeIt(arrival)) };
  errands.results = { ...old.results, to: position + 1, length: length + amendment.result.result.length };
  if (row || (!error && errands.pending.length > 0)) return;
  const workId = newId();
  errands.parked = [...(old.parked ?? []), { number, position, workId }];
  const reason = error?.message ?? `No OnReceive row takes the result of ${quote(from)}, and nothing else is to come.`;
  work.push({
    ...dueWork("result", { ...arrival, isUntaken: true }, now, workId),
    due_at: null,
    attempts: (error && arrival.attempts) || 1,
    error: storable(reason),
  });
}

/** The result is kept until its event goes through, so that the call need not run again. */
export function retryOf(arrival: Arrival, { message }: Failure, retry: RetryPolicy, now: number): NewWork {
  const attempts = (arrival.failures ?? 0) + 1;
  return {
    ...dueWork("result", arrival, now),
    due_at: retryTime(retry, attempts, now),
    attempts,
    error: storable(message),
  };
}

export function addErrands(amendment: Amendment, made: readonly Errand[], areDetached: boolean): void {
  const { details, work, entry, now } = amendment;
  const old = details.errands ?? NONE;
  let { next } = old;
  const errands = made.map((each): StoredErrand => ({
    ...each,
    id: newId(),
    number: each.detach || areDetached ? undefined : next++,
  }));
  details.errands = { ...old, next, pending: union(old.pending, [[old.next, next]]) };
  entry.started = errands.map(({ kind, name, id }) => ({ kind, name, id }));
  for (const errand of errands) work.push(workFor(errand, now, errand.id));
}

/** Those that a decision has made. */
export function errandsIn({
  entry,
  work,
}: Pick<Amendment, "work"> & { entry: Pick<Amendment["entry"], "started"> }): StoredErrand[] {
  const ids = new Set(entry.started?.map(({ id }) => id));
  return work.flatMap(({ id, payload }) => (ids.has(id) ? (payload as StoredErrand) : []));
}

function endOfChild(child: Snapshot): Arrival["result"] {
  const {
    record: { state, details },
    version: { name },
  } = child;
  if (state === null || details.isCancelled)
    return failedWith(
      name,
      { code: "ABORTED", message: `The child was ${state === null ? "deleted" : "cancelled"}.` },
      state,
    );
  const value = resultOf(child);
  if (JSON.stringify(value).length <= MAX_CHILD_RESULT) return { from: name, value, error: null, state };
  const message = `The child's result exceeds ${MAX_CHILD_RESULT} characters. Mark fewer attributes as processOutput.`;
  return failedWith(name, { code: "INVALID_DATA", message }, state);
}

/** Once, when a child that is awaited has come to an end. */
export function isToReport(
  { state, revision, completed }: NonNullable<Amendment["record"]>,
  parent: Parent | undefined,
): boolean {
  return parent?.number !== undefined && !parent.isReported && revision > 0 && (completed || state === null);
}

export function reportOf(child: Snapshot): NewWork {
  const { id, number = 0 } = child.record.details.parent as Parent;
  return dueWork(
    "child",
    { step: "report", parentId: id, arrival: { number, result: endOfChild(child) } },
    child.record.updatedAt,
  );
}

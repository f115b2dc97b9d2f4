import type { Outcome } from "@actiontable/evaluator";
import { ActionTableError } from "@actiontable/schema";
import type { Snapshot } from "../snapshots.ts";

// A timer that is due goes before a caller's event. Real events and dry runs both follow these rules.

/** After this many timers in a row that were each due at once, the next is treated as failing. */
export const MAX_CHAIN = 1000;
/** A caller goes ahead after this many of them, or it could wait for ever. */
export const MAX_TIMERS_FIRST = 100;

function onlyKeepsState({ process, record: { state } }: Snapshot): boolean {
  return process.table.group("OnExpiry", state).every(({ newState }) => newState === state);
}

/** One that has failed does not wait for its retry if it could end the state: its deadline has passed all the same. */
export function timerGoesFirst(snapshot: Snapshot, now: number): boolean {
  const { wakeAt, details } = snapshot.record;
  if (!details.timer) return false;
  if (wakeAt !== null && wakeAt <= now) return true;
  const { failures, dueAt, chain = 0 } = details.timer;
  return failures !== undefined && dueAt <= now && chain <= MAX_CHAIN && !onlyKeepsState(snapshot);
}

/** The refusal of a caller's event, if a timer failed that might have taken the instance elsewhere. */
export function refusalAfter(before: Snapshot, { failure, rule }: Partial<Outcome>): ActionTableError | undefined {
  if (!failure) return undefined;
  const { id, state } = before.record;
  if (rule ? rule.newState === state : failure.code === "CDOWF_NO_CONDS_MATCHED" || onlyKeepsState(before))
    return undefined;
  const message = `A timer is due and must go first, but it fails with ${failure.code}. Try again once its cause, which the history gives, is mended.`;
  return new ActionTableError("BUSY", message, { instanceId: id });
}

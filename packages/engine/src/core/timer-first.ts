import type { Outcome } from "@actiontable/evaluator";
import { ActionTableError } from "@actiontable/schema";
import { type AcceptedEvent, MAX_CHAIN, type Timer, timersOf } from "../store/records.ts";
import type { Verdict } from "./decide.ts";
import type { Snapshot } from "./snapshot.ts";
import { wakeTimeOf } from "./timers.ts";

// A timer that is due goes before a caller's event. Real events and dry runs both follow these rules.

/** A caller goes ahead after this many that were each due at once, or it could wait for ever. */
const MAX_TIMERS_FIRST = 200;

/** A real turn, or a dry run's. */
export interface Timeline {
  readonly current: Snapshot | undefined;
  readonly now: number;
  decide(event: AcceptedEvent): Promise<Pick<Verdict, "outcome"> | undefined>;
}

function onlyKeepsState({ compiled, record: { state, completed } }: Snapshot): boolean {
  return compiled.table
    .rowsFor("OnExpiry", state, completed)
    .every(({ stays, newState }) => stays || newState === state);
}

/** One that has failed does not wait for its retry if it could end the state: its deadline has passed all the same. */
function goesFirst(snapshot: Snapshot, timer: Timer, now: number): boolean {
  const { dueAt, chain = 0 } = timer;
  return wakeTimeOf(timer) <= now || (dueAt <= now && chain <= MAX_CHAIN && !onlyKeepsState(snapshot));
}

function mayHaveLeftState(before: Snapshot, { failure, row }: Partial<Outcome>): boolean {
  return row
    ? !row.stays && row.newState !== before.record.state
    : failure?.code !== "CDOWF_NO_CONDS_MATCHED" && !onlyKeepsState(before);
}

/** Fires the timers that go before a caller's event. False if a race was lost; `BUSY` if one of them is in the way. */
export async function afterDueTimers(timeline: Timeline): Promise<boolean> {
  const failed = new Set<string | undefined>();
  for (let fired = 0; fired < MAX_TIMERS_FIRST; fired++) {
    const { current: before, now } = timeline;
    const timer =
      before && timersOf(before.record.details).find((each) => !failed.has(each.name) && goesFirst(before, each, now));
    if (!timer) break;
    const busy = (cause: string): ActionTableError =>
      new ActionTableError("BUSY", `A timer is due and must go first, but ${cause}`, { instanceId: before.record.id });
    const missing = before.version.missingPlugin;
    if (missing)
      throw busy(`this process cannot run it. ${missing.message} Or try again once another process has run it.`);
    const outcome = (await timeline.decide({ event: "OnExpiry", now, changed: {}, timer: timer.name }))?.outcome;
    if (!outcome) return false;
    if (!outcome.failure) continue;
    failed.add(timer.name);
    if (!mayHaveLeftState(before, outcome)) continue;
    throw busy(`it fails with ${outcome.failure.code}. Try again once its cause, which the history gives, is mended.`);
  }
  return true;
}

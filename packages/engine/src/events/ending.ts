import type { Outcome } from "@actiontable/evaluator";
import type { ActionTableError } from "@actiontable/schema";
import type { Snapshot } from "../snapshots.ts";

/** An event's end, committed. */
export interface Ending {
  after: Snapshot;
  outcome: Partial<Outcome>;
  error?: ActionTableError | undefined;
}

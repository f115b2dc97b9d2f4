import type { ActionTableError } from "@actiontable/schema";
import type { Snapshot } from "../snapshots.ts";

/** An event's end, committed. */
export interface Ending {
  after: Snapshot;
  error?: ActionTableError | undefined;
}

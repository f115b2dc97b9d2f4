import type { Evaluator } from "@actiontable/evaluator";
import type { Settings } from "./options.ts";
import type { Snapshots } from "./core/snapshots.ts";
import type { Store } from "./store/store.ts";
import type { Versions } from "./versions.ts";

/** The parts that one engine's modules share. */
export interface Context {
  settings: Settings;
  store: Store;
  evaluator: Evaluator;
  versions: Versions;
  snapshots: Snapshots;
  /** The clock's time, in whole milliseconds. */
  now(): number;
}

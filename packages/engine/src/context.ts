import type { Evaluator } from "@actiontable/evaluator";
import type { Snapshots } from "./core/snapshots.ts";
import type { Settings } from "./options.ts";
import type { EventStore, Store } from "./store/store.ts";
import type { Versions } from "./versions.ts";

/** The parts that one engine's modules share, for all its tenants. An event needs only an `EventStore`. */
export interface Context<Stored extends EventStore = Store> {
  settings: Settings;
  store: Stored;
  evaluator: Evaluator;
  versions: Versions;
  snapshots: Snapshots;
  /** The clock's time, in whole milliseconds. */
  now(): number;
  /** The store is a transaction of the host's, which a plugin's effects could not be rolled back with. */
  isJoined?: boolean;
}

export type EventContext = Context<EventStore>;

import { Batcher } from "./batcher.ts";
import { Committer } from "./committer.ts";
import type { Connection, Database, Feed } from "./database.ts";
import { whenReleased } from "./held.ts";
import { HistoryQueries } from "./history-queries.ts";
import { InstanceLoader } from "./instance-loader.ts";
import { InstanceQueries } from "./instance-queries.ts";
import { type Purged, purgeInstances } from "./purge.ts";
import type { Write } from "./tables.ts";
import { ValueQueries } from "./value-queries.ts";
import { VersionQueries } from "./version-queries.ts";
import { type Claimed, type WorkKind, WorkQueries, WorkQueue } from "./work-queries.ts";

/** What an event needs of the database. */
export interface EventStore {
  writer: string;
  load: InstanceLoader;
  /** True once the write is stored; false if another write came first. */
  commit(write: Write): Promise<boolean>;
  instances: InstanceQueries;
  versions: VersionQueries;
}

/** Everything that the engine asks of its database. It knows nothing of action tables or scripts. */
export interface Store extends EventStore {
  /** False if the instance has been written since it was read. */
  purge(instance: Purged): Promise<boolean>;
  values: ValueQueries;
  history: HistoryQueries;
  /** The same entries, each in an array with its inputs. */
  recordings: HistoryQueries;
  work: WorkQueries;
  queueOf<Item extends Claimed>(kind: WorkKind | "timer"): WorkQueue<Item>;
  openFeed(backlog: number): Feed;
  /** Gives the work a store in the transaction that the host has open on this connection. */
  within<Result>(connection: unknown, work: (joined: EventStore) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const PURGED_AT_ONCE = 500;

function eventStore(connection: Connection, commit: EventStore["commit"]): EventStore {
  const { writer } = connection;
  return {
    writer,
    commit,
    load: new InstanceLoader(connection),
    instances: new InstanceQueries(connection),
    versions: new VersionQueries(connection),
  };
}

export function createStore(database: Database): Store {
  const committer = new Committer(database);
  const purgeAlone = async (instance: Purged): Promise<boolean> =>
    (await whenReleased(instance.row.id, () => purgeInstances(database, [instance])))[0] as boolean;
  const purges = new Batcher<Purged, boolean>({
    concurrency: 1,
    weigh: () => 1 / PURGED_AT_ONCE,
    run: (all) => purgeInstances(database, all).catch(() => all.map(purgeAlone)),
  });
  return {
    ...eventStore(database, (write) => committer.commit(write)),
    purge: (instance) => purges.add(instance),
    values: new ValueQueries(database),
    history: new HistoryQueries(database, "entry"),
    recordings: new HistoryQueries(database, "withInputs"),
    work: new WorkQueries(database),
    queueOf: (kind) => new WorkQueue(database, kind),
    openFeed: (backlog) => database.openFeed(backlog),
    within: (connection, work) =>
      database.within(connection, (joined) =>
        work(eventStore(joined, async (write) => (await joined.commit([write]))[0] as boolean)),
      ),
    close: () => database.close(),
  };
}

import { Committer } from "./committer.ts";
import type { Database, Feed } from "./database.ts";
import { HistoryQueries } from "./history-queries.ts";
import { InstanceLoader } from "./instance-loader.ts";
import { InstanceQueries } from "./instance-queries.ts";
import { type Purged, purgeInstances } from "./purge.ts";
import type { Write } from "./tables.ts";
import { VersionQueries } from "./version-queries.ts";
import { type Claimed, type WorkKind, WorkQueries, WorkQueue } from "./work-queries.ts";

/** Everything that the engine asks of its database. It knows nothing of action tables or scripts. */
export interface Store {
  writer: string;
  load: InstanceLoader;
  /** True once the write is on disk; false if another write came first. */
  commit(write: Write): Promise<boolean>;
  purge(instances: Purged[]): Promise<number>;
  instances: InstanceQueries;
  history: HistoryQueries;
  versions: VersionQueries;
  work: WorkQueries;
  queueOf<Item extends Claimed>(kind: WorkKind | "timer"): WorkQueue<Item>;
  openFeed(backlog: number): Feed;
  close(): Promise<void>;
}

export function createStore(database: Database): Store {
  const committer = new Committer(database);
  return {
    writer: database.writer,
    load: new InstanceLoader(database),
    commit: (write) => committer.commit(write),
    purge: (instances) => purgeInstances(database, instances),
    instances: new InstanceQueries(database),
    history: new HistoryQueries(database),
    versions: new VersionQueries(database),
    work: new WorkQueries(database),
    queueOf: (kind) => new WorkQueue(database, kind),
    openFeed: (backlog) => database.openFeed(backlog),
    close: () => database.close(),
  };
}

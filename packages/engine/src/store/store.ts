import { Committer } from "./committer.ts";
import type { Database, Feed } from "./database.ts";
import { InstanceLoader } from "./instance-loader.ts";
import { InstanceQueries } from "./instance-queries.ts";
import { VersionQueries } from "./version-queries.ts";
import { WorkQueries } from "./work-queries.ts";

/** Everything that the engine asks of its database. It knows nothing of rows or scripts. */
export interface Store {
  writer: string;
  committer: Committer;
  loader: InstanceLoader;
  instances: InstanceQueries;
  versions: VersionQueries;
  work: WorkQueries;
  openFeed(backlog: number): Feed;
  close(): Promise<void>;
}

export function createStore(database: Database): Store {
  return {
    writer: database.writer,
    committer: new Committer(database),
    loader: new InstanceLoader(database),
    instances: new InstanceQueries(database),
    versions: new VersionQueries(database),
    work: new WorkQueries(database),
    openFeed: (backlog) => database.openFeed(backlog),
    close: () => database.close(),
  };
}

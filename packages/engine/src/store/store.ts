import { Committer } from "./committer.ts";
import type { Database } from "./database.ts";
import { InstanceLoader } from "./instance-loader.ts";
import { InstanceQueries } from "./instance-queries.ts";
import { VersionQueries } from "./version-queries.ts";
import { WorkQueries } from "./work-queries.ts";

/** Everything that the engine asks of its database. It knows nothing of rows or scripts. */
export interface Store {
  committer: Committer;
  loader: InstanceLoader;
  instances: InstanceQueries;
  versions: VersionQueries;
  work: WorkQueries;
  close(): Promise<void>;
}

export function createStore(database: Database): Store {
  return {
    committer: new Committer(database),
    loader: new InstanceLoader(database),
    instances: new InstanceQueries(database),
    versions: new VersionQueries(database),
    work: new WorkQueries(database),
    close: () => database.close(),
  };
}

import { ActionTableError, didYouMean, quote } from "@actiontable/schema";
import type { Context } from "./context.ts";
import type { Snapshots } from "./core/snapshots.ts";
import type { TurnRequest, Turns } from "./core/turns.ts";
import type { OutlineRow } from "./store/records.ts";
import type { EventStore, Store } from "./store/store.ts";
import type { Version, Versions } from "./versions.ts";

// Tenants are kept apart here. An instance belongs to its version's tenant, and whatever serves a caller reaches
// versions by name, and instances by id, only through a scope. Every other query takes versions that a scope gave.

/** What one tenant can reach. */
export interface Scope<Stored extends EventStore = Store> extends Pick<
  Context<Stored>,
  "settings" | "store" | "evaluator" | "now"
> {
  /** Empty for the default one. */
  tenant: string;
  versions: TenantVersions;
  snapshots: Pick<Snapshots, "load" | "complete" | "resultsOf">;
  turns: { take<Result>(id: string, request: TurnRequest<Result>): Promise<Result> };
  /** The row of an instance, or of what is only history. */
  outline(id: string): Promise<OutlineRow | undefined>;
  sees(version: Version): boolean;
}

export type EventScope = Scope<EventStore>;

export function scopeOf<Stored extends EventStore>(
  context: Context<Stored>,
  turns: Turns,
  tenant: string,
): Scope<Stored> {
  const { settings, store, evaluator, versions, snapshots, now } = context;
  const sees = (version: Version): boolean => version.tenant === tenant;
  const viewer = { tenant, sees };
  return {
    ...viewer,
    settings,
    store,
    evaluator,
    now,
    versions: new TenantVersions(versions, tenant),
    snapshots: {
      load: (id, wanted) =>
        snapshots.load(id, wanted).then((found) => (found && sees(found.version) ? found : undefined)),
      complete: (snapshot, wanted) => snapshots.complete(snapshot, wanted),
      resultsOf: (snapshot) => snapshots.resultsOf(snapshot),
    },
    turns: { take: (id, request) => turns.take(id, request, viewer) },
    async outline(id) {
      const row = await store.instances.outline(id);
      return row && sees(await versions.byId(row.version_id)) ? row : undefined;
    },
  };
}

class TenantVersions {
  readonly #all: Versions;
  readonly #tenant: string;

  constructor(all: Versions, tenant: string) {
    this.#all = all;
    this.#tenant = tenant;
  }

  /** Oldest first: of one definition, or of all. A name that is not deployed is `NOT_FOUND`. */
  async of(name?: string): Promise<readonly Version[]> {
    await this.#all.refresh();
    const byName = this.#all.ofTenant(this.#tenant);
    const versions = name === undefined ? [...byName.values()].flat().sort((a, b) => a.id - b.id) : byName.get(name);
    if (versions) return versions;
    const remedy = didYouMean(String(name), byName.keys()) || " Deploy it first.";
    throw new ActionTableError("NOT_FOUND", `No definition is named ${quote(String(name))}.${remedy}`);
  }

  /** The latest version that this process has heard of. */
  knownLatest(name: string): Version | undefined {
    return this.#all.ofTenant(this.#tenant).get(name)?.at(-1);
  }

  /** The latest unless `number` is given. */
  async find(name: string, number?: number): Promise<Version> {
    const versions = await this.of(name);
    const version = versions[(number ?? versions.length) - 1];
    if (version) return version;
    throw new ActionTableError("NOT_FOUND", `${quote(name)} has no version ${number}. It has 1 to ${versions.length}.`);
  }

  /** The version that a new instance starts on. */
  async toStart(name: string): Promise<Version> {
    const version = await this.find(name);
    if ((await this.#all.retiredAmong([version])).size === 0) return version;
    throw new ActionTableError(
      "NOT_FOUND",
      `${quote(name)} is retired, and takes no new instances. Deploy it to take it up again.`,
    );
  }

  /** For the id in a row that this scope gave. */
  readonly byId: Versions["byId"] = (id) => this.#all.byId(id);
  readonly compiled: Versions["compiled"] = (version) => this.#all.compiled(version);
  readonly add: Versions["add"] = (compiled, deploying) => this.#all.add(compiled, deploying);
}

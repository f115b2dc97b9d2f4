import { hash } from "node:crypto";
import { type AllowPlugins, compileDefinition, type Evaluator, type CompiledDefinition } from "@actiontable/evaluator";
import {
  ActionTableError,
  type CodeColumn,
  errorFromFindings,
  type Failure,
  type ParsedRow,
  quote,
} from "@actiontable/schema";
import { LRUCache } from "lru-cache";
import { type Indexing, indexingOf, NO_INDEXING } from "./indexing/indexing.ts";
import type { VersionQueries, VersionRecord } from "./store/version-queries.ts";

/** What can be known of a version without compiling it. */
interface Summary {
  states: string[];
  /** The roles that the definition declares or names in an ACL. */
  readerRoles: string[];
  /** For each state with OnChange rows, the roles that one of them admits; null if one admits any reader. */
  changers: [state: string, roles: string[] | null][];
  plugins: [progId: string, column: CodeColumn][];
  allowPlugins: AllowPlugins;
  startedBy?: readonly string[] | undefined;
  indexing: Indexing;
}

export interface Version extends Omit<VersionRecord, "summary">, Summary {
  /** The id of its definition's first version. */
  definitionId: number;
  /** Why this process cannot run all of the version's cells, if it cannot. */
  missingPlugin: Failure | undefined;
}

const CACHED_PROGRAM_LENGTH = 256 * 2 ** 20;

/** Such a row is true only for someone who is asked, and those are found by name. */
const NEEDS_A_VOTE = /^\s*session\.decision\s*===?\s*(["'])\w+\1\s*(?:&&[^|?,;\n]*)?$/;

function rolesThatChange(group: readonly ParsedRow[]): string[] | null {
  const others = group.filter(({ Condition }) => Condition.kind !== "script" || !NEEDS_A_VOTE.test(Condition.source));
  return others.some(({ acl }) => acl.length === 0) ? null : [...new Set(others.flatMap(({ acl }) => acl))];
}

function summarize({ table, definition, pluginUses, allowPlugins }: CompiledDefinition): Summary {
  const changes = table.states().map((state) => [state, table.rowsFor("OnChange", state)] as const);
  const inAcls = [definition.defaultAcl ?? [], ...table.rows.map(({ acl }) => acl)].flat();
  return {
    states: table.states(),
    indexing: indexingOf(definition),
    readerRoles: [...new Set([...(definition.roles ?? []), ...inAcls])],
    changers: changes.filter(([, group]) => group.length > 0).map(([state, group]) => [state, rolesThatChange(group)]),
    plugins: [
      ...new Map(
        pluginUses.map(({ progId, column }) => [progId + column, [progId, column] as [string, CodeColumn]]),
      ).values(),
    ],
    allowPlugins,
    startedBy: definition.startedBy,
  };
}

/** What a definition would be as a version, for a run that stores nothing. */
export function undeployed(compiled: CompiledDefinition): Version {
  const { tenant, definition } = compiled;
  const record = {
    id: 0,
    tenant: tenant ?? "",
    name: definition.name,
    version: 0,
    hash: "",
    deployed_at: 0,
    deployed_by: null,
  };
  return { ...record, ...summarize(compiled), definitionId: 0, missingPlugin: undefined };
}

export const hashOf = (json: string, allowPlugins: AllowPlugins): string =>
  hash("sha256", json + JSON.stringify(allowPlugins));

export interface Deploying {
  at: number;
  by: string | null;
  basedOn: number | undefined;
}

function conflict(name: string, basedOn: number, latest: Version | undefined): ActionTableError {
  const by = latest?.deployed_by ? ` by ${quote(latest.deployed_by)}` : "";
  const message = !latest
    ? `${quote(name)} has no version ${basedOn}, since it is not deployed. Base it on 0.`
    : `${quote(name)} ${basedOn === 0 ? "exists already" : `is not at version ${basedOn}`}: version ${latest.version} was deployed${by}. Nothing was deployed. Look at that version, and ${basedOn === 0 ? "choose another name or " : ""}base yours on it.`;
  return new ActionTableError("CONFLICT", message);
}

/** The deployed versions. They never change, so they can be kept for good; only new ones have to be looked for. */
class Known {
  /** In the order of their ids, which start at 1. */
  readonly all: Version[] = [];
  readonly byTenant = new Map<string, Map<string, Version[]>>();
  readonly compiled = new LRUCache<number, CompiledDefinition>({
    max: 20_000,
    maxSize: CACHED_PROGRAM_LENGTH,
    sizeCalculation: ({ program }) => Math.min(program.source.length + program.layout.length, CACHED_PROGRAM_LENGTH),
  });
}

const NONE: ReadonlyMap<string, Version[]> = new Map();

/** Every tenant's versions. */
export class Versions {
  readonly #queries: VersionQueries;
  readonly #evaluator: Evaluator;
  readonly #known: Known;
  readonly #compiling = new Map<number, Promise<CompiledDefinition>>();
  #deploying: Promise<unknown> = Promise.resolve();

  constructor(queries: VersionQueries, evaluator: Evaluator, known: Known = new Known()) {
    this.#queries = queries;
    this.#evaluator = evaluator;
    this.#known = known;
  }

  /** The same versions, read on another connection: a transaction must not wait for the pool that it came from. */
  through(queries: VersionQueries): Versions {
    return new Versions(queries, this.#evaluator, this.#known);
  }

  /** As of the last refresh. */
  get all(): readonly Version[] {
    return this.#known.all;
  }

  /** By name, oldest first, as of the last refresh. */
  ofTenant(tenant: string): ReadonlyMap<string, readonly Version[]> {
    return this.#known.byTenant.get(tenant) ?? NONE;
  }

  async refresh(): Promise<void> {
    const { all, byTenant } = this.#known;
    for (const { summary, ...record } of await this.#queries.after(all.length)) {
      if (record.id <= all.length) continue;
      const known: Summary = { indexing: NO_INDEXING, ...JSON.parse(summary) };
      const problems = known.plugins.map((use) => this.#evaluator.plugins.problemWith(...use, known.allowPlugins));
      const byName = byTenant.get(record.tenant) ?? new Map<string, Version[]>();
      const earlier = byName.get(record.name) ?? [];
      const version = {
        ...record,
        ...known,
        definitionId: earlier[0]?.id ?? record.id,
        missingPlugin: problems.find(Boolean),
      };
      all.push(version);
      byTenant.set(record.tenant, byName.set(record.name, [...earlier, version]));
    }
  }

  retiredAmong(versions: readonly Version[]): Promise<Set<number>> {
    return this.#queries.retiredAmong(versions.map(({ id }) => id));
  }

  byId(id: number): Version | Promise<Version> {
    return this.all[id - 1] ?? this.refresh().then(() => this.all[id - 1] as Version);
  }

  compiled(version: Version): CompiledDefinition | Promise<CompiledDefinition> {
    const { id } = version;
    const known = this.#known.compiled.get(id) ?? this.#compiling.get(id);
    if (known) return known;
    const compiling = this.#compile(version).finally(() => this.#compiling.delete(id));
    this.#compiling.set(id, compiling);
    return compiling;
  }

  /** Adds a version, unless the latest one is the same. Either way, the definition is no longer retired. */
  add(compiled: CompiledDefinition, deploying: Deploying): Promise<{ version: Version; isNew: boolean }> {
    // In turn, since deploys compete for the next id.
    const added = this.#deploying.then(() => this.#add(compiled, deploying));
    this.#deploying = added.catch(() => {});
    return added;
  }

  async #add(
    compiled: CompiledDefinition,
    { at, by, basedOn }: Deploying,
  ): Promise<{ version: Version; isNew: boolean }> {
    const { $schema: _forEditors, ...definition } = compiled.definition;
    const { name } = definition;
    const tenant = compiled.tenant ?? "";
    const json = JSON.stringify(definition);
    const digest = hashOf(json, compiled.allowPlugins);
    for (;;) {
      await this.refresh();
      const latest = this.ofTenant(tenant).get(name)?.at(-1);
      if (basedOn !== undefined && basedOn !== (latest?.version ?? 0)) throw conflict(name, basedOn, latest);
      if (latest?.hash === digest) {
        await this.#queries.setRetired(latest.id, false);
        return { version: latest, isNew: false };
      }
      const id = this.all.length + 1;
      const summary = JSON.stringify(summarize(compiled));
      if (
        !(await this.#queries.add(
          {
            id,
            tenant,
            name,
            version: (latest?.version ?? 0) + 1,
            hash: digest,
            deployed_at: at,
            deployed_by: by,
            summary,
          },
          json,
        ))
      )
        continue;
      this.#known.compiled.set(id, compiled);
      return { version: await this.byId(id), isNew: true };
    }
  }

  async #compile({ id, allowPlugins, tenant, states }: Version): Promise<CompiledDefinition> {
    const definition = JSON.parse(await this.#queries.definition(id));
    const { compiled, diagnostics } = await compileDefinition(definition, {
      allowPlugins,
      tenant: tenant || null,
      isStarAState: states.includes("*"),
    });
    if (!compiled) throw errorFromFindings(diagnostics);
    this.#known.compiled.set(id, compiled);
    return compiled;
  }
}

import { hash } from "node:crypto";
import { compileDefinition, type Evaluator, type CompiledDefinition } from "@actiontable/evaluator";
import {
  ActionTableError,
  type CodeColumn,
  didYouMean,
  errorFromFindings,
  type Failure,
  quote,
} from "@actiontable/schema";
import { LRUCache } from "lru-cache";
import type { VersionQueries, VersionRecord } from "./store/version-queries.ts";

/** What can be known of a version without compiling it. */
interface Summary {
  states: string[];
  /** The roles that the definition declares or names in an ACL. */
  readerRoles: string[];
  /** For each state with OnChange rows, the roles that one of them admits; null if one admits any reader. */
  changers: [state: string, roles: string[] | null][];
  plugins: [progId: string, column: CodeColumn][];
  allowPlugins: readonly string[];
}

export interface Version extends Omit<VersionRecord, "summary">, Summary {
  /** Why this process cannot run all of the version's cells, if it cannot. */
  missingPlugin: Failure | undefined;
}

const CACHED_PROGRAM_LENGTH = 256 * 2 ** 20;

function summarize({ table, definition, pluginUses, allowPlugins }: CompiledDefinition): Summary {
  const changes = table.groups().filter(([first]) => first?.event === "OnChange");
  const inAcls = [definition.defaultAcl ?? [], ...table.rows.map(({ acl }) => acl)].flat();
  return {
    states: table.states(),
    readerRoles: [...new Set([...(definition.roles ?? []), ...inAcls])],
    changers: changes.map((group) => [
      group[0]?.state as string,
      group.some(({ acl }) => acl.length === 0) ? null : [...new Set(group.flatMap(({ acl }) => acl))],
    ]),
    plugins: [
      ...new Map(
        pluginUses.map(({ progId, column }) => [progId + column, [progId, column] as [string, CodeColumn]]),
      ).values(),
    ],
    allowPlugins,
  };
}

/** The deployed versions. They never change, so they can be cached for good; only new ones have to be looked for. */
export class Versions {
  readonly #queries: VersionQueries;
  readonly #evaluator: Evaluator;
  /** In the order of their ids, which start at 1. */
  readonly #all: Version[] = [];
  readonly #byName = new Map<string, Version[]>();
  readonly #compiled: LRUCache<number, CompiledDefinition>;
  #deploying: Promise<unknown> = Promise.resolve();

  constructor(queries: VersionQueries, evaluator: Evaluator) {
    this.#queries = queries;
    this.#evaluator = evaluator;
    this.#compiled = new LRUCache({
      max: 20_000,
      maxSize: CACHED_PROGRAM_LENGTH,
      sizeCalculation: ({ program }) => Math.min(program.source.length + program.layout.length, CACHED_PROGRAM_LENGTH),
      ignoreFetchAbort: true,
      fetchMethod: (id) => this.#compile(this.#all[id - 1] as Version),
    });
  }

  async refresh(): Promise<void> {
    for (const { summary, ...record } of await this.#queries.after(this.#all.length)) {
      if (record.id <= this.#all.length) continue;
      const known = JSON.parse(summary) as Summary;
      const problems = known.plugins.map((use) => this.#evaluator.plugins.problemWith(...use, known.allowPlugins));
      const version = { ...record, ...known, missingPlugin: problems.find(Boolean) };
      this.#all.push(version);
      this.#byName.set(version.name, [...(this.#byName.get(version.name) ?? []), version]);
    }
  }

  /** Oldest first, as of the last refresh. A name that is not deployed is `NOT_FOUND`. */
  of(name?: string): readonly Version[] {
    const versions = name === undefined ? this.#all : this.#byName.get(name);
    if (versions) return versions;
    const remedy = didYouMean(String(name), this.#byName.keys()) || " Deploy it first.";
    throw new ActionTableError("NOT_FOUND", `No definition is named ${quote(String(name))}.${remedy}`);
  }

  /** The latest version that this process has heard of. */
  knownLatest(name: string): Version | undefined {
    return this.#byName.get(name)?.at(-1);
  }

  /** The latest unless `number` is given. */
  async find(name: string, number?: number): Promise<Version> {
    await this.refresh();
    const versions = this.of(name);
    const version = versions[(number ?? versions.length) - 1];
    if (version) return version;
    throw new ActionTableError("NOT_FOUND", `${quote(name)} has no version ${number}. It has 1 to ${versions.length}.`);
  }

  byId(id: number): Version | Promise<Version> {
    return this.#all[id - 1] ?? this.refresh().then(() => this.#all[id - 1] as Version);
  }

  compiled({ id }: Version): CompiledDefinition | Promise<CompiledDefinition> {
    return this.#compiled.get(id) ?? this.#compiled.forceFetch(id);
  }

  /** Adds a version, unless the latest one is the same. */
  add(compiled: CompiledDefinition, now: number): Promise<{ version: Version; isNew: boolean }> {
    // In turn, since deploys compete for the next id.
    const added = this.#deploying.then(() => this.#add(compiled, now));
    this.#deploying = added.catch(() => {});
    return added;
  }

  async #add(compiled: CompiledDefinition, deployedAt: number): Promise<{ version: Version; isNew: boolean }> {
    const { $schema: _forEditors, ...definition } = compiled.definition;
    const { name } = definition;
    const json = JSON.stringify(definition);
    const digest = hash("sha256", json + JSON.stringify(compiled.allowPlugins));
    for (;;) {
      await this.refresh();
      const latest = this.knownLatest(name);
      if (latest?.hash === digest) return { version: latest, isNew: false };
      const id = this.#all.length + 1;
      const summary = JSON.stringify(summarize(compiled));
      if (
        !(await this.#queries.add(
          { id, name, version: (latest?.version ?? 0) + 1, hash: digest, deployedAt, summary },
          json,
        ))
      )
        continue;
      this.#compiled.set(id, compiled);
      return { version: await this.byId(id), isNew: true };
    }
  }

  async #compile({ id, allowPlugins }: Version): Promise<CompiledDefinition> {
    const { compiled, diagnostics } = await compileDefinition(JSON.parse(await this.#queries.definition(id)), {
      allowPlugins,
    });
    if (!compiled) throw errorFromFindings(diagnostics);
    return compiled;
  }
}

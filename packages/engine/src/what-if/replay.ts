import { compileDefinition, UnrecordedError } from "@actiontable/evaluator";
import { closedObject, errorFromFindings } from "@actiontable/schema";
import * as z from "zod";
import type { Target } from "../operations/migrate-state.ts";
import { timeSchema } from "../queries/statistics.ts";
import type { Scope } from "../scope.ts";
import { hashOf, undeployed, type Version } from "../versions.ts";
import { describeDifference } from "./describe-difference.ts";
import { type Life, livesOf } from "./lives.ts";
import { type Difference, type Replaying, replayOne } from "./replay-one.ts";

export interface ReplayOptions {
  /** Only the instances that were created from then on. */
  since?: Date | string | undefined;
  /** How many `differences`, and how many `unknowns`, are listed. The counts are whole all the same. Default: 10,000. */
  limit?: number | undefined;
  onProgress?: ((progress: ReplayCounts) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export interface ReplayCounts {
  replayed: number;
  same: number;
  different: number;
  unknown: number;
}

/** The instances that differ in one way, or are unknown for one reason. */
export interface ReplayGroup {
  kind: "different" | "unknown";
  how: string;
  count: number;
  /** The first 20. */
  instances: { instanceId: string; title: string | null }[];
}

export interface ReplayReport extends ReplayCounts {
  /** How many of them were compared only from their migration on. */
  fromMigration: number;
  differences: Difference[];
  unknowns: { instanceId: string; reason: string }[];
  /** The largest first. */
  groups: ReplayGroup[];
}

export const replaySchema = closedObject({
  since: timeSchema.optional(),
  limit: z.int().min(0).default(10_000),
  onProgress: z.custom<ReplayOptions["onProgress"]>().optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

/** Live callers share the sandbox and the event loop with it, and so wait for one event of at most this many. */
const INSTANCES_AT_ONCE = 64;
const SLOW_MS = 250;
const GROUP_INSTANCES = 20;
const MAX_GROUPS = 200;

/** A deployed version stands for itself, whatever later checks find in it. Any other needs no plugin, since none runs. */
async function targetOf({ versions, tenant }: Scope, definition: unknown): Promise<Target> {
  const { name } = Object(definition);
  const deployed = (await versions.of()).filter((version) => version.name === name);
  const json = deployed.length > 0 ? JSON.stringify(definition) : "";
  const version = deployed.findLast(({ hash, allowPlugins }) => hash === hashOf(json, allowPlugins));
  if (version) return { version, compiled: await versions.compiled(version) };
  const { compiled, diagnostics } = await compileDefinition(definition, {
    allowPlugins: true,
    checks: "all",
    tenant: tenant || null,
  });
  if (!compiled) throw errorFromFindings(diagnostics);
  return { version: undeployed(compiled), compiled };
}

class Tally {
  readonly counts: ReplayCounts = { replayed: 0, same: 0, different: 0, unknown: 0 };
  fromMigration = 0;
  readonly #differences: ReplayReport["differences"] = [];
  readonly #unknowns: ReplayReport["unknowns"] = [];
  readonly #groups = new Map<string, ReplayGroup>();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  add({ record: { id: instanceId, title, reference } }: Life, found: Difference | UnrecordedError | undefined): void {
    const kind = !found ? "same" : found instanceof Error ? "unknown" : "different";
    this.counts.replayed++;
    const isListed = this.counts[kind]++ < this.#limit;
    if (!found || kind === "same") return;
    if (isListed && found instanceof Error) this.#unknowns.push({ instanceId, reason: found.message });
    else if (isListed) this.#differences.push(found as Difference);
    const described = found instanceof Error ? found.message : describeDifference(found);
    const hasRoom = this.#groups.size < MAX_GROUPS || this.#groups.has(kind + described);
    const how = hasRoom ? described : "In other ways.";
    const group = this.#groups.get(kind + how) ?? { kind, how, count: 0, instances: [] };
    if (group.count++ < GROUP_INSTANCES) group.instances.push({ instanceId, title: title ?? reference });
    this.#groups.set(kind + how, group);
  }

  get report(): ReplayReport {
    const groups = [...this.#groups.values()].sort((a, b) => b.count - a.count);
    return {
      ...this.counts,
      fromMigration: this.fromMigration,
      differences: this.#differences,
      unknowns: this.#unknowns,
      groups,
    };
  }
}

/** Runs the stored instances of a definition's name through it, a batch at a time. It stores nothing. */
export async function replay(
  scope: Scope,
  definition: unknown,
  { since, limit, onProgress, signal: given }: z.output<typeof replaySchema>,
  closing: AbortSignal,
): Promise<ReplayReport> {
  const { versions, store } = scope;
  const signal = given ? AbortSignal.any([given, closing]) : closing;
  const target = await targetOf(scope, definition);
  const all = await versions.of(target.version.name);
  const owns = new Map<number, Target | Promise<Target>>([[target.version.version, target]]);
  async function load(number: number): Promise<Target> {
    const version: Version = all[number - 1] ?? (await versions.find(target.version.name, number));
    return { version, compiled: await versions.compiled(version) };
  }
  const versionOf: Replaying["versionOf"] = (number) =>
    owns.get(number) ?? (owns.set(number, load(number)), versionOf(number));
  const tally = new Tally(limit);
  const createdFrom = since === undefined ? -Infinity : new Date(since).getTime();
  // Before any instance is read, so that no timer is taken to be due that a later event may have ended.
  const replaying = { scope, versionOf, signal, until: scope.now(), onFromMigration: () => void tally.fromMigration++ };
  const outcomeOf = (life: Life): Promise<Difference | UnrecordedError | undefined> =>
    replayOne(replaying, life, target).catch((error: unknown) =>
      error instanceof UnrecordedError ? error : Promise.reject(error),
    );
  // Few at a time while they are slow, as with a script that loops, so that progress shows and a stop is prompt.
  let width = 1;
  for await (const lives of livesOf(scope, store.instances.allOf(all, INSTANCES_AT_ONCE, { createdFrom }))) {
    while (lives.length > 0) {
      signal.throwIfAborted();
      const [slice, began] = [lives.splice(0, width), performance.now()];
      const outcomes = await Promise.all(slice.map(outcomeOf));
      for (const [at, life] of slice.entries()) tally.add(life, outcomes[at]);
      width = performance.now() - began > SLOW_MS ? 1 : Math.min(2 * width, INSTANCES_AT_ONCE);
      onProgress?.({ ...tally.counts });
    }
  }
  return tally.report;
}

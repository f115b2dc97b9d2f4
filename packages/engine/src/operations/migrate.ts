import { asCodedError, type CompiledDefinition } from "@actiontable/evaluator";
import { ActionTableError, closedObject, didYouMean, quote, type User, userSchema } from "@actiontable/schema";
import type { WdoRecord } from "@actiontable/wdo";
import * as z from "zod";
import type { Scope } from "../scope.ts";
import type { Amendment } from "../core/amendment.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { Turn } from "../core/turn.ts";
import type { Answer } from "../core/turns.ts";
import { NEWEST, positionOf, statesOf } from "../store/instance-queries.ts";
import type { Version } from "../versions.ts";
import { migrateData } from "./migrate-data.ts";
import { type Consequence, StateMigration } from "./migrate-state.ts";

export interface MigrateOptions {
  /** Default: the latest version. */
  to?: number | undefined;
  /** Default: every version before `to`. */
  from?: number | undefined;
  /** Old state to new state. A state that is not listed keeps its name. */
  states?: Record<string, string> | undefined;
  /** Values for attributes that are unset, as `{ Wdo: { attribute: value } }`. For a list, they go into each item. */
  defaults?: Record<string, Record<string, unknown>> | undefined;
  /** Report what would happen, and change nothing. */
  dryRun?: boolean | undefined;
  /** Go ahead although the new version has no place for some values. */
  dropData?: boolean | undefined;
  /** Go ahead, and leave on their version the instances whose state, or whose question's commands, the new one lacks. */
  skipStranded?: boolean | undefined;
  includeCompleted?: boolean | undefined;
  /** Default: 100. */
  batchSize?: number | undefined;
  /** For the history. */
  user?: User | undefined;
  onProgress?: ((progress: MigrationProgress) => void) | undefined;
  /** Stops after the batch that is under way. The same call again goes on from there. */
  signal?: AbortSignal | undefined;
}

export interface MigrationProgress {
  /** Every instance is checked before the first is moved. */
  phase: "check" | "move";
  done: number;
}

export interface MigrationProblem {
  kind:
    | "stranded-state"
    | "stranded-question"
    | "dropped-data"
    | "missing-default"
    | "damaged"
    | "unused-mapping"
    | Consequence;
  /** The state, the attribute, or the damaged instance. */
  subject: string;
  instances: number;
  /** False if an option accepts it, or it only tells what the migration does. */
  blocking: boolean;
  message: string;
}

export interface MigrationReport {
  definition: string;
  to: number;
  dryRun: boolean;
  /** Moved, or in a dry run, ready to be. */
  migrated: number;
  skipped: number;
  problems: MigrationProblem[];
}

export const migrateSchema = closedObject({
  to: z.int().optional(),
  from: z.int().optional(),
  states: z.record(z.string(), z.string()).default({}),
  defaults: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
  dryRun: z.boolean().default(false),
  dropData: z.boolean().default(false),
  skipStranded: z.boolean().default(false),
  includeCompleted: z.boolean().default(false),
  batchSize: z.int().min(1).max(1000).default(100),
  user: userSchema.optional(),
  onProgress: z.custom<MigrateOptions["onProgress"]>().optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

type Options = z.output<typeof migrateSchema>;
type Problem = Pick<MigrationProblem, "kind" | "subject">;

interface Examined {
  problems: Problem[];
  /** Without it, the instance stays where it is. */
  amendment?: Amendment;
}

const REMEDIES: Record<Problem["kind"], (subject: string) => string> = {
  "stranded-state": (state) => `The new version has no state ${quote(state)}. Map it in states, or pass skipStranded.`,
  "stranded-question": (command) =>
    `The new version has no command ${quote(command)}, which an open question needs. Declare it again, or pass skipStranded.`,
  "dropped-data": (path) =>
    `The new version has no place for the values of ${path}. Declare it again, or pass dropData.`,
  "missing-default": (path) => `The new version requires ${path}. Give it a value in defaults.`,
  damaged: (id) => `The stored data of ${id} is damaged. Restore its records from a backup.`,
  "unused-mapping": (state) => `No instance is in ${quote(state)}, so its entry in states does nothing.`,
  "timer-dropped": (state) => `The new version has no timer in ${quote(state)}, so the running one is dropped.`,
  "timer-set": (state) => `The new version has a timer in ${quote(state)}. It is set, counted from the migration.`,
  "timer-unknown": (state) =>
    `No OnEnter condition of ${quote(state)} is true without an event, so no timer is set. Add a last row that is true.`,
  completed: (state) => `${quote(state)} is an end state of the new version, so the instance is completed.`,
  reopened: (state) => `${quote(state)} is no end state of the new version, so the instance is open again.`,
};

function checkStates(states: Options["states"], sources: readonly Version[], target: Version): void {
  const known = sources.flatMap((version) => version.states);
  for (const [from, to] of Object.entries(states)) {
    const [unknown, names] = !target.states.includes(to)
      ? [to, target.states]
      : known.includes(from)
        ? []
        : [from, known];
    if (unknown === undefined || !names || sources.length === 0) continue;
    const side = unknown === to ? `Version ${target.version} has no` : "No version to migrate from has a";
    throw new ActionTableError("INVALID_DATA", `states: ${side} state ${quote(unknown)}.${didYouMean(unknown, names)}`);
  }
}

function checkDefaults(defaults: Options["defaults"], { wdos }: CompiledDefinition): Record<string, WdoRecord> {
  const checked = Object.entries(defaults).map(([name, record]) => {
    const wdo = wdos.get(name);
    if (!wdo)
      throw new ActionTableError(
        "INVALID_DATA",
        `defaults: The new version has no WDO ${quote(name)}.${didYouMean(name, wdos.keys())}`,
      );
    try {
      return [name, wdo.acceptDefaults(record)];
    } catch (error) {
      throw asCodedError(error);
    }
  });
  return Object.fromEntries(checked);
}

/** Moves instances to another version. Each moves in a commit of its own turn, so callers and timers carry on meanwhile. */
export async function migrate(
  scope: Scope,

  name: string,
  options: Options,
): Promise<MigrationReport> {
  const { versions, store, snapshots, turns } = scope;
  const version = await versions.find(name, options.to);
  const compiled = await versions.compiled(version);
  const candidates =
    options.from === undefined
      ? (await versions.of(name)).slice(0, version.version - 1)
      : [await versions.find(name, options.from)];
  const sources = candidates.filter((source) => source !== version);
  checkStates(options.states, sources, version);
  const defaults = checkDefaults(options.defaults, compiled);
  const states = new Map(Object.entries(options.states));
  const isBlocking = ({ kind }: Problem): boolean =>
    kind === "missing-default" ||
    kind === "damaged" ||
    (kind === "dropped-data" && !options.dropData) ||
    (kind.startsWith("stranded") && !options.skipStranded);
  const stateMigration = new StateMigration(scope.evaluator, { version, compiled });
  const seenStates = new Set<string>();

  async function examine(snapshot: Snapshot | undefined): Promise<Examined | undefined> {
    if (!snapshot?.record.state || !sources.includes(snapshot.version)) return undefined;
    const { record } = snapshot;
    seenStates.add(snapshot.record.state);
    const state = states.get(snapshot.record.state) ?? snapshot.record.state;
    if (!version.states.includes(state)) return { problems: [{ kind: "stranded-state", subject: state }] };
    const { yes, no } = record.details.question ?? {};
    const lost = snapshot.compiled.commands.find(
      (each) => (each === yes || each === no) && !compiled.commands.includes(each),
    );
    if (lost) return { problems: [{ kind: "stranded-question", subject: lost }] };
    const { data, dropped, missing } = migrateData(snapshot.data, snapshot.compiled, compiled, defaults);
    const problems = [
      ...[...dropped].map((subject): Problem => ({ kind: "dropped-data", subject })),
      ...[...missing].map((subject): Problem => ({ kind: "missing-default", subject })),
    ];
    if (problems.some(isBlocking)) return { problems };
    const { amendment, consequences } = await stateMigration.apply(snapshot, { state, data, now: scope.now() });
    problems.push(...consequences.map((kind): Problem => ({ kind, subject: state })));
    amendment.inputs = { ...amendment.inputs, data: defaults };
    amendment.entry.user = options.user?.id;
    amendment.entry.notes = [
      `From version ${snapshot.version.version} to ${version.version}.`,
      ...[...dropped].map((path) => `Dropped ${path}.`),
      ...consequences.map((kind) => REMEDIES[kind](state)),
    ];

    return { problems, amendment };
  }

  async function move(turn: Turn): Promise<Answer<Examined | undefined> | undefined> {
    if (turn.current && !(await turn.load(turn.current.unloaded))) return undefined;
    const examined = await examine(turn.current);
    const { id = "", details } = turn.current?.record ?? {};
    // Before the commit, so that a crash between the two strands nothing.
    if (examined?.amendment && (details?.errands || details?.parent)) await store.work.moveErrands(id, version.id);
    return !examined?.amendment || (await turn.amend(examined.amendment)) ? () => examined : undefined;
  }

  function unusedMappings(): MigrationProblem[] {
    const kind = "unused-mapping";
    return [...states.keys()]
      .filter((subject) => !seenStates.has(subject))
      .map((subject) => ({ kind, subject, instances: 0, blocking: false, message: REMEDIES[kind](subject) }));
  }

  async function pass(phase: MigrationProgress["phase"]): Promise<MigrationReport> {
    const report: MigrationReport = {
      definition: name,
      to: version.version,
      dryRun: phase === "check",
      migrated: 0,
      skipped: 0,
      problems: [],
    };
    const problems = new Map<string, MigrationProblem>();
    const filter = {
      states: statesOf(sources),
      completed: options.includeCompleted ? undefined : false,
    };
    const visit = (id: string): ReturnType<typeof examine> =>
      (phase === "check" ? snapshots.load(id, "all").then(examine) : turns.take(id, { run: move })).catch(
        (error: unknown) =>
          (error as ActionTableError).code === "WDO_CORRUPT"
            ? { problems: [{ kind: "damaged", subject: id }] }
            : Promise.reject(error),
      );
    for (let before = NEWEST; ;) {
      options.signal?.throwIfAborted();
      const records = await store.instances.list(filter, before, options.batchSize);
      const last = records.at(-1);
      if (!last) return { ...report, problems: [...problems.values(), ...unusedMappings()] };
      for (const examined of await Promise.all(records.map(({ id }) => visit(id)))) {
        if (examined) report[examined.amendment ? "migrated" : "skipped"]++;
        for (const problem of examined?.problems ?? []) {
          const message = REMEDIES[problem.kind](problem.subject);
          const instances = (problems.get(message)?.instances ?? 0) + 1;
          problems.set(message, { ...problem, instances, blocking: isBlocking(problem), message });
        }
      }
      options.onProgress?.({ phase, done: report.migrated + report.skipped });
      before = positionOf(last);
    }
  }

  const checked = await pass("check");
  if (options.dryRun) return checked;
  const blocking = checked.problems.filter((problem) => problem.blocking);
  if (blocking.length === 0) return pass("move");
  const lines = blocking
    .slice(0, 20)
    .map(({ message, instances }) => `${message} (${instances} ${instances === 1 ? "instance" : "instances"})`);
  throw new ActionTableError("MIGRATION_REFUSED", ["Nothing was migrated.", ...lines].join("\n"));
}

import type { Data } from "@actiontable/evaluator";
import { ActionTableError, closedObject, nameSchema, type User, userSchema } from "@actiontable/schema";
import * as z from "zod";
import { mayRead, readsByRole } from "../access.ts";
import type { Context } from "../context.ts";
import { instanceOf, type InstanceSummary, summaryOf } from "../instance.ts";
import type { ListFilter, Position, VersionState } from "../store/instance-queries.ts";
import type { InstanceRecord } from "../store/records.ts";
import type { Version } from "../versions.ts";
import type { DryRuns } from "./dry-run.ts";
import { fromCursor, type Page, pageOf, type PageOptions, pageShape, toCursor } from "./page.ts";

export interface ListOptions extends PageOptions {
  definition?: string | undefined;
  version?: number | undefined;
  state?: string | undefined;
  completed?: boolean | undefined;
  /** Only what this user may read. */
  user?: User | undefined;
  /** Only what `user` has a command for; where a definition has no commands, what they may change. */
  actionable?: boolean | undefined;
  /** Add each instance's WDOs, but for those of more than 35,100 characters. */
  withData?: boolean | undefined;
}

export interface ListedInstance extends InstanceSummary {
  /** With `actionable`: the commands that would go through. */
  available?: string[];
  data?: Data;
}

export const listSchema = closedObject({
  definition: z.string().optional(),
  version: z.int().optional(),
  state: z.string().optional(),
  completed: z.boolean().optional(),
  user: userSchema.optional(),
  actionable: z.boolean().optional(),
  withData: z.boolean().optional(),
  ...pageShape,
}).refine(({ actionable, user }) => !actionable || user, "actionable needs a user.");

type Options = z.output<typeof listSchema>;

export const NEWEST: Position = [Number.MAX_SAFE_INTEGER, ""];
/** Conditions decide what is actionable, so one page tries at most this many instances, and may come out short. */
const MAX_TRIED = 2000;
const positionSchema = z.tuple([z.int(), nameSchema]);

export const positionOf = ({ createdAt, id }: InstanceRecord): Position => [createdAt, id];

function filterFor(
  versions: readonly Version[],
  { version: number, state, completed, user, actionable }: Options,
): ListFilter {
  const chosen = versions.filter(({ version }) => version === (number ?? version));
  const pairs = (version: Version, states: string[]): VersionState[] =>
    states.filter((each) => each === (state ?? each)).map((each) => [version.id, each]);
  const statesOf = (version: Version, roles?: readonly string[]): string[] =>
    actionable
      ? version.changers
          .filter(([, acl]) => !roles || !acl || acl.some((role) => roles.includes(role)))
          .map(([each]) => each)
      : version.states;
  return {
    completed,
    states: chosen
      .filter((version) => !user || readsByRole(version, user))
      .flatMap((version) => pairs(version, statesOf(version, user?.roles))),
    user: user && { id: user.id, ownStates: chosen.flatMap((version) => pairs(version, statesOf(version))) },
  };
}

async function describe(
  { versions, snapshots }: Context,
  dryRuns: DryRuns,
  record: InstanceRecord,
  options: Options,
): Promise<ListedInstance | undefined> {
  const { user, actionable, withData } = options;
  const summary = summaryOf(record, await versions.byId(record.versionId));
  if (!actionable && !withData) return summary;
  try {
    const snapshot = await snapshots.load(record.id, false);
    if (!snapshot?.record.state || (user && !mayRead(snapshot.record, snapshot.version, user))) return undefined;
    const { data, result: _result, ...current } = instanceOf(snapshot);
    const listed: ListedInstance = withData ? { ...current, data } : current;
    if (!actionable || !user) return listed;
    const available = await dryRuns.commandsOf(snapshot, user);
    const hasCommands = Object.keys(snapshot.process.definition.commands ?? {}).length > 0;
    return (hasCommands ? available.length > 0 : await dryRuns.passes(snapshot, user))
      ? { ...listed, available }
      : undefined;
  } catch (error) {
    // One damaged instance must not take the whole list with it. `get` tells what is wrong with it.
    if (error instanceof ActionTableError && error.code === "WDO_CORRUPT") return summary;
    throw error;
  }
}

/** Newest first. */
export async function listInstances(
  context: Context,
  dryRuns: DryRuns,
  options: Options,
): Promise<Page<ListedInstance>> {
  const { versions, store } = context;
  const { limit } = options;
  await versions.refresh();
  const filter = filterFor(versions.of(options.definition), options);
  const found: { item: ListedInstance; position: Position }[] = [];
  let before = fromCursor(options.cursor, positionSchema) ?? NEWEST;
  for (let tried = 0, size = limit + 1; ; size = Math.max(size, 100)) {
    const records = await store.instances.list(filter, before, size);
    const items = await Promise.all(records.map((record) => describe(context, dryRuns, record, options)));
    for (const [index, record] of records.entries()) {
      const item = items[index];
      before = positionOf(record);
      if (item) found.push({ item, position: before });
    }
    const page = pageOf(
      found,
      limit,
      ({ position }) => position,
      ({ item }) => item,
    );
    if (page.next !== null || records.length < size) return page;
    if ((tried += size) >= MAX_TRIED) return { items: page.items, next: toCursor(before) };
  }
}

export interface StateCount {
  version: number;
  state: string;
  count: number;
}

export async function countByState(
  { versions, store }: Context,
  name: string,
  user: User | undefined,
): Promise<StateCount[]> {
  await versions.refresh();
  const all = versions.of(name);
  const reader = user && {
    id: user.id,
    versionIds: all.filter((version) => readsByRole(version, user)).map(({ id }) => id),
  };
  const counts = await store.instances.countByState(
    all.map(({ id }) => id),
    reader,
  );
  return counts.map(({ version_id, state, count }) => ({
    version: all.find(({ id }) => id === version_id)?.version as number,
    state,
    count,
  }));
}

import { setImmediate as yieldToCallers } from "node:timers/promises";
import type { Data } from "@actiontable/evaluator";
import { ActionTableError, closedObject, nameSchema, type User } from "@actiontable/schema";
import { sizeOfValue } from "@actiontable/wdo";
import * as z from "zod";
import { keysOf, mayRead, readsByRole } from "../access.ts";
import type { Context } from "../context.ts";
import { instanceOf, type InstanceSummary, summaryOf } from "../instance.ts";
import type { ListFilter, Position, VersionState } from "../store/instance-queries.ts";
import { type OutlineRow, recordOf } from "../store/records.ts";
import { readingUser } from "../user.ts";
import type { Version } from "../versions.ts";
import { choicesOf } from "./dry-run.ts";
import { fromCursor, type Page, pageOf, type PageOptions, pageShape, toCursor } from "./page.ts";

export interface ListOptions extends PageOptions {
  definition?: string | undefined;
  version?: number | undefined;
  state?: string | undefined;
  completed?: boolean | undefined;
  /** Only what this user may read. */
  user?: User;
  /** Only what `user` has a command for; where a definition has no commands, what they may change. */
  actionable?: boolean | undefined;
  /** Add each instance's WDOs, but for those of more than 35,100 characters. */
  withData?: boolean | undefined;
}

export interface ListedInstance extends InstanceSummary {
  /** With `actionable`: the commands that would go through. */
  available?: string[];
  data?: Data;
  /** With `withData`: the WDOs that were left out for their size, or as damaged. `get` gives them. */
  omitted?: string[];
}

export const listSchema = closedObject({
  definition: z.string().optional(),
  version: z.int().optional(),
  state: z.string().optional(),
  completed: z.boolean().optional(),
  user: readingUser,
  actionable: z.boolean().optional(),
  withData: z.boolean().optional(),
  ...pageShape,
}).refine(({ actionable, user }) => !actionable || user, "actionable needs a user.");

type Options = z.output<typeof listSchema>;

export const NEWEST: Position = [Number.MAX_SAFE_INTEGER, ""];
/** Conditions decide what is actionable. After trying this many instances, a page that has any item ends, even if short. */
const MAX_TRIED = 2000;
/** So does one with this many characters of data. */
const PAGE_LENGTH = 8 * 2 ** 20;
const LOADED_AT_ONCE = 100;
const positionSchema = z.tuple([z.int(), nameSchema]);

export const positionOf = ({ created_at, id }: OutlineRow): Position => [created_at, id];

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
    user: user && { keys: keysOf(user), ownStates: chosen.flatMap((version) => pairs(version, statesOf(version))) },
  };
}

async function describe(
  context: Context,
  row: OutlineRow,
  { user, actionable, withData }: Options,
): Promise<ListedInstance | undefined> {
  if (!actionable && !withData) return summaryOf(recordOf(row), await context.versions.byId(row.version_id));
  const snapshot = await context.snapshots.load(row.id);
  if (!snapshot?.record.state || (user && !mayRead(snapshot.record, snapshot.version, user))) return undefined;
  const { data, omitted = [], result: _result, ...summary } = instanceOf(snapshot, true);
  const listed: ListedInstance = withData ? { ...summary, data, omitted } : summary;
  if (!actionable || !user) return listed;
  try {
    const { available, canAct } = await choicesOf(context, snapshot, user);
    return canAct ? { ...listed, available } : undefined;
  } catch (error) {
    // One damaged instance must not take the whole list with it. `get` tells what is wrong with it.
    if (error instanceof ActionTableError && error.code === "WDO_CORRUPT") return listed;
    throw error;
  }
}

/** Newest first. */
export async function listInstances(context: Context, options: Options): Promise<Page<ListedInstance>> {
  const { versions, store } = context;
  const { limit } = options;
  await versions.refresh();
  const filter = filterFor(versions.of(options.definition), options);
  const found: { item: ListedInstance; position: Position }[] = [];
  let before = fromCursor(options.cursor, positionSchema) ?? NEWEST;
  const loads = options.actionable || options.withData;
  let length = 0;
  for (let tried = 0, size = loads ? Math.min(limit + 1, LOADED_AT_ONCE) : limit + 1; ; size = LOADED_AT_ONCE) {
    const records = await store.instances.list(filter, before, size);
    const items = await Promise.all(records.map((record) => describe(context, record, options)));
    for (const [index, record] of records.entries()) {
      const item = items[index];
      before = positionOf(record);
      if (item) found.push({ item, position: before });
      for (const value of Object.values(item?.data ?? {})) length += sizeOfValue(value);
    }
    const page = pageOf(
      found,
      limit,
      ({ position }) => position,
      ({ item }) => item,
    );
    if (page.next !== null || records.length < size) return page;
    tried += size;
    if (found.length > 0 && (tried >= MAX_TRIED || length >= PAGE_LENGTH))
      return { items: page.items, next: toCursor(before) };
    await yieldToCallers();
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
    keys: keysOf(user),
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

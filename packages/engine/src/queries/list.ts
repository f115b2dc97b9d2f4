import { setImmediate as yieldToCallers } from "node:timers/promises";
import {
  ActionTableError,
  closedObject,
  type CommandOf,
  type DataOf,
  type Definition,
  nameSchema,
  type OrderOf,
  type StateOf,
  type User,
  type WhereOf,
} from "@actiontable/schema";
import { sizeOfValue } from "@actiontable/wdo";
import * as z from "zod";
import { allRolesOf, awaitedKey, childKey, inTenant, keysOf, mayRead, readsByRole } from "../access.ts";
import { awaitsVoteOf } from "../core/votes.ts";
import type { Scope } from "../scope.ts";
import { instanceOf, type InstanceSummary, summaryOf } from "../instance.ts";
import { type ListFilter, NEWEST, type Position, type VersionState } from "../store/instance-queries.ts";
import { type OutlineRow, recordOf } from "../store/records.ts";
import { readingUser } from "../user.ts";
import type { Version } from "../versions.ts";
import { criteriaOfSearch, criterionOf, indexedAs, operatorsOf, orderOf } from "./criteria.ts";
import { choicesOf } from "./dry-run.ts";
import { type Finder, finderFor } from "./finder.ts";
import { fromCursor, type Page, pageOf, type PageOptions, pageShape, toCursor } from "./page.ts";

export interface ListOptions<D extends Definition = Definition> extends PageOptions {
  /** A name, or for typed answers, what `defineProcess` gave. */
  definition?: string | D | undefined;
  version?: number | undefined;
  state?: StateOf<NoInfer<D>> | readonly StateOf<NoInfer<D>>[] | undefined;
  completed?: boolean | undefined;
  /** By indexed attributes: `{ "Order.supplier": "Acme", "Order.total": { gt: 5000 } }`. */
  where?: WhereOf<NoInfer<D>> | undefined;
  /** An indexed attribute, with `-` before it for the highest first. Default: the newest first. */
  orderBy?: OrderOf<NoInfer<D>> | undefined;
  /** Words, or their beginnings, of the title and the reference. */
  search?: string | undefined;
  /** Only what this user may read. */
  user?: User;
  /** Only what `user` has a command for; where a definition has no commands, what they may change. */
  actionable?: boolean | undefined;
  /** Only what awaits a vote of `user`, in their own name or as a deputy. With `actionable`, false leaves that out, and a page may then be empty though more follow. */
  asked?: boolean | undefined;
  /** Only the children of this instance. */
  parent?: string | undefined;
  /** Add each instance's WDOs, but for those of more than 35,100 characters. */
  withData?: boolean | undefined;
}

export interface ListedInstance<D extends Definition = Definition> extends InstanceSummary<D> {
  /** With `actionable`: the commands that would go through. */
  available?: CommandOf<D>[];
  data?: DataOf<D>;
  /** With `withData`: the WDOs that were left out for their size, or as damaged. `get` gives them. */
  omitted?: string[];
}

export interface InstancePage<D extends Definition = Definition> extends Page<ListedInstance<D>> {
  /** The versions whose instances `where` or `orderBy` passed over, since they do not index the attribute. Migrate them. */
  unindexed?: { definition: string; version: number }[];
}

export const listSchema = closedObject({
  definition: z
    .union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)], "Expected a name.")
    .optional(),
  where: z.record(z.string(), z.unknown()).optional(),
  orderBy: z.string().optional(),
  search: z.string().max(1000).optional(),
  version: z.int().optional(),
  state: z
    .union([z.string(), z.array(z.string()).max(1000).readonly()], "Expected a state, or a list of them.")
    .optional(),
  completed: z.boolean().optional(),
  user: readingUser,
  actionable: z.boolean().optional(),
  asked: z.boolean().optional(),
  parent: nameSchema.optional(),
  withData: z.boolean().optional(),
  ...pageShape,
})
  .refine(({ actionable, user }) => !actionable || user, "actionable needs a user.")
  .refine(({ asked, user }) => !asked || user, "asked needs a user.");

type Options = z.output<typeof listSchema>;

/** Conditions decide what is actionable. After trying this many instances, a page that has any item ends, even if short. */
const MAX_TRIED = 2000;
/** So does one with this many characters of data. */
const PAGE_LENGTH = 8 * 2 ** 20;
const LOADED_AT_ONCE = 100;
const positionSchema = z.tuple([z.int(), nameSchema]);

const sortedPositionSchema = z.tuple([z.int(), nameSchema, z.string().regex(/^[^\0\p{Cs}]+$/u)]);

function filterFor(
  chosen: readonly Version[],
  { state, completed, user, actionable, asked, parent }: Options,
): ListFilter {
  const wanted = state === undefined ? undefined : new Set([state].flat());
  const pairs = (version: Version, states: string[]): VersionState[] =>
    states.filter((each) => wanted?.has(each) ?? true).map((each) => [version.id, each]);
  const statesOf = (version: Version, roles?: readonly string[]): string[] =>
    actionable
      ? version.changers
          .filter(([, acl]) => !roles || !acl || acl.some((role) => roles.includes(role)))
          .map(([each]) => each)
      : version.states;
  const ofUser = user && keysOf(user);
  const keys = parent === undefined ? (asked ? ofUser?.map(awaitedKey) : ofUser) : [childKey(parent)];
  const byRole = asked || parent !== undefined ? [] : chosen.filter((version) => !user || readsByRole(version, user));
  return {
    completed,
    states: byRole.flatMap((version) => pairs(version, statesOf(version, user && allRolesOf(user)))),
    user: keys && {
      keys: inTenant(chosen[0]?.tenant ?? "", keys),
      ownStates: chosen.flatMap((version) => pairs(version, statesOf(version))),
    },
  };
}

async function describe(
  scope: Scope,
  row: OutlineRow,
  { user, actionable, asked, withData }: Options,
): Promise<ListedInstance | undefined> {
  if (actionable && asked === false && awaitsVoteOf(recordOf(row), user as User)) return undefined;
  if (!actionable && !withData) return summaryOf(recordOf(row), await scope.versions.byId(row.version_id));
  const snapshot = await scope.snapshots.load(row.id);
  if (!snapshot?.record.state || (user && !mayRead(snapshot.record, snapshot.version, user))) return undefined;
  const { data, omitted = [], result: _result, ...summary } = instanceOf(snapshot, true);
  const listed: ListedInstance = withData ? { ...summary, data, omitted } : summary;
  if (!actionable || !user) return listed;
  try {
    const { available, canAct } = await choicesOf(scope, snapshot, user);
    return canAct ? { ...listed, available } : undefined;
  } catch (error) {
    // One damaged instance must not take the whole list with it. `get` tells what is wrong with it.
    if (error instanceof ActionTableError && error.code === "WDO_CORRUPT") return listed;
    throw error;
  }
}

async function findersFor(
  scope: Scope,
  versions: readonly Version[],
  options: Options,
): Promise<{ find: Finder; unindexed: Version[] }> {
  const { where = {}, orderBy, search = "", user, completed, asked, parent } = options;
  const conditions = Object.entries(where).filter(([, condition]) => operatorsOf(condition).length > 0);
  const attributes = conditions.map(([path]) => indexedAs("where", path, versions));
  const order = orderBy === undefined ? undefined : orderOf(orderBy, versions);
  let [chosen, passedOver] = [versions, versions];
  for (const indexed of order ? [...attributes, order] : attributes) {
    chosen = indexed.versions.filter(Set.prototype.has.bind(new Set(chosen)));
    passedOver = passedOver.filter(({ definitionId }) => indexed.definitionIds.includes(definitionId));
  }
  const criteria = [
    ...attributes.map((each, at) => criterionOf(each, conditions[at]?.[1])),
    ...criteriaOfSearch(search, chosen),
  ];
  const filter = filterFor(chosen, options);
  const { instances } = scope.store;
  const byId = new Map(chosen.map((version) => [version.id, version]));
  const states = new Set((filter.user?.ownStates ?? filter.states).map((pair) => pair.join(" ")));
  function admits(row: OutlineRow): boolean {
    if (row.state === null || !states.has(`${row.version_id} ${row.state}`)) return false;
    const record = recordOf(row);
    return (
      record.completed === (completed ?? record.completed) &&
      (parent === undefined || record.details.parent?.id === parent) &&
      (!user || (asked ? awaitsVoteOf(record, user) : mayRead(record, byId.get(row.version_id) as Version, user)))
    );
  }
  const unindexed: Version[] = [];
  for (const version of passedOver.filter(({ id }) => !byId.has(id)))
    if ((await instances.list(filterFor([version], options), NEWEST, 1)).length > 0) unindexed.push(version);
  return { find: await finderFor(scope, { filter, criteria, order, admits }), unindexed };
}

export async function listInstances(scope: Scope, options: Options): Promise<InstancePage> {
  const { definition, version: number } = options;
  const versions = (await scope.versions.of(definition)).filter(({ version }) => version === (number ?? version));
  const { find, unindexed } = await findersFor(scope, versions, options);
  const page = await fillPage(scope, find, options);
  return unindexed.length === 0
    ? page
    : { ...page, unindexed: unindexed.map(({ name, version }) => ({ definition: name, version })) };
}

async function fillPage(scope: Scope, find: Finder, options: Options): Promise<InstancePage> {
  const { limit, cursor, orderBy } = options;
  const found: { item: ListedInstance; position: Position }[] = [];
  let before = fromCursor<Position>(scope, cursor, orderBy ? sortedPositionSchema : positionSchema);
  const loads = options.actionable || options.withData;
  let length = 0;
  for (let tried = 0, size = loads ? Math.min(limit + 1, LOADED_AT_ONCE) : limit + 1; ; size = LOADED_AT_ONCE) {
    const records = await find(before, size);
    const items = await Promise.all(records.map(({ row }) => describe(scope, row, options)));
    for (const [index, record] of records.entries()) {
      const item = items[index];
      before = record.position;
      if (item) found.push({ item, position: before });
      for (const value of Object.values(item?.data ?? {})) length += sizeOfValue(value);
    }
    const page = pageOf(
      scope,
      found,
      limit,
      ({ position }) => position,
      ({ item }) => item,
    );
    if (page.next !== null || records.length < size) return page;
    tried += size;
    // Someone who is asked in every instance would otherwise have them all read, for a list that is nearly empty.
    const isEnough = options.actionable && options.asked === false && tried >= MAX_TRIED / 4;
    if (isEnough || (found.length > 0 && (tried >= MAX_TRIED || length >= PAGE_LENGTH)))
      return { items: page.items, next: toCursor(scope, before) };
    await yieldToCallers();
  }
}

export interface StateCount {
  version: number;
  state: string;
  count: number;
}

export const countSchema = closedObject({ user: listSchema.shape.user, completed: z.boolean().optional() });

export async function countByState(
  { versions, store, tenant }: Scope,
  name: string,
  { user, completed }: z.output<typeof countSchema>,
): Promise<StateCount[]> {
  const all = await versions.of(name);
  const reader = user && {
    keys: inTenant(tenant, keysOf(user)),
    versionIds: all.filter((version) => readsByRole(version, user)).map(({ id }) => id),
  };
  const counts = await store.instances.countByState(
    all.map(({ id }) => id),
    completed,
    reader,
  );
  return counts.map(({ version_id, state, count }) => ({
    version: all.find(({ id }) => id === version_id)?.version as number,
    state,
    count,
  }));
}

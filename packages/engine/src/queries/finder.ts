import { setImmediate as yieldToCallers } from "node:timers/promises";
import { afterAllWith, compareKeys, KINDS, UNSET } from "../indexing/sort-keys.ts";
import type { Scope } from "../scope.ts";
import { groupsOf, type ListFilter, NEWEST, type Position, positionOf } from "../store/instance-queries.ts";
import type { OutlineRow } from "../store/records.ts";
import { type Candidate, type Criterion, type Source, sourceOf } from "../store/value-queries.ts";
import type { orderOf } from "./criteria.ts";

// One index gives candidates in the list's order, and the other criteria are checked on those. Which index is chosen
// here, by counting, since neither database's planner can know how many rows a range holds.

export interface Found {
  row: OutlineRow;
  position: Position;
}

/** Gives the next `size` instances, and fewer only at the end. */
export type Finder = (after: Position | undefined, size: number) => Promise<Found[]>;

export interface Search {
  filter: ListFilter;
  criteria: Criterion[];
  order: ReturnType<typeof orderOf> | undefined;
  /** The state, and the user's access. */
  admits(row: OutlineRow): boolean;
}

/** The list's own index gives whole rows. */
type Stream = (after: Position | undefined, size: number) => Promise<(Candidate | OutlineRow)[]>;

/** An index range of so few entries is read whole and sorted. Failing that, a larger one still beats a scan. */
const FEW = 1000;
const SEVERAL = 20_000;
const MAX_MERGED = 16;
const MAX_CANDIDATES = 1000;

async function merged(lists: Promise<Candidate[]>[], isDescending: boolean, size: number): Promise<Candidate[]> {
  const all = (await Promise.all(lists)).flat();
  const compare = (a: Candidate, b: Candidate): number =>
    compareKeys(a.sort ?? "", b.sort ?? "") || a.created_at - b.created_at || (a.id < b.id ? -1 : 1);
  return lists.length < 2 ? all : all.sort((a, b) => (isDescending ? compare(b, a) : compare(a, b))).slice(0, size);
}

/** It holds all that the filter admits. */
function sourceOfFilter({ states, user, completed }: ListFilter): Source {
  if (user && states.length === 0) return { index: "readers", items: user.keys.map((key) => [key]) };
  return { index: "states", items: groupsOf(user?.ownStates ?? states, completed) };
}

/** The stream of candidates, and the criterion that they are known to meet. */
async function plan(
  { store: { values, instances } }: Scope,
  { filter, criteria, order }: Search,
): Promise<[Stream, Criterion?]> {
  const byFilter: Stream = (after = NEWEST, size) => instances.list(filter, after, size);
  if (criteria.length === 0 && !order) return [byFilter];
  const options = [
    ...criteria.map((criterion) => ({ source: sourceOf(criterion), criterion })),
    { source: sourceOfFilter(filter), criterion: undefined },
  ];
  async function smallest(limit: number, among: typeof options): Promise<(typeof options)[number] | undefined> {
    const counts = await Promise.all(among.map(({ source }) => values.count(source, limit)));
    return among[counts.indexOf(Math.min(limit - 1, ...counts))];
  }
  const few = await smallest(FEW, options);

  if (order) {
    const { path, type, definitionIds, isDescending } = order;
    const own = criteria.find(({ attribute }) => attribute === path);
    const [lowest, highest] = [own?.from ?? UNSET, own?.to ?? afterAllWith(KINDS[type])];
    const startOf = (after: Position | undefined): Required<Position> =>
      (after ?? (isDescending ? [NEWEST[0], "", highest] : [-NEWEST[0], "", lowest])) as Required<Position>;
    const small =
      few ??
      (await smallest(
        SEVERAL / 2,
        options.filter(({ criterion }) => !own || criterion !== own),
      ));
    if (small)
      return [
        (after, size) => values.sortedOf(small.source, path, isDescending, startOf(after), size),
        small.criterion as Criterion,
      ];
    const end = isDescending ? lowest : highest;
    return [
      (after, size) =>
        merged(
          definitionIds.map((id) => values.sorted(id, path, isDescending, startOf(after), end, size)),
          isDescending,
          size,
        ),
    ];
  }

  const equal = options.find(({ source, criterion }) => criterion?.values && source.items.length <= MAX_MERGED);
  const chosen = few ?? equal ?? (await smallest(SEVERAL, options.slice(0, -1)));
  if (!chosen?.criterion) return [byFilter];
  const { source, criterion } = chosen;
  if (chosen !== equal) return [(after = NEWEST, size) => values.newestOf(source, after, size), criterion];
  const newest: Stream = (after = NEWEST, size) =>
    merged(
      source.items.map(([id, , sort]) =>
        values.newestWith(id as number, criterion.attribute, sort as string, after, size),
      ),
      true,
      size,
    );
  return [newest, criterion];
}

export async function finderFor(scope: Scope, search: Search): Promise<Finder> {
  const { values, instances } = scope.store;
  const [stream, met] = await plan(scope, search);
  const others = search.criteria.filter((criterion) => criterion !== met);
  return async (start, size) => {
    const found: Found[] = [];
    for (let after = start, asked = size, tried = 0; ;) {
      const candidates = await stream(after, asked);
      const positions = new Map(candidates.map((each) => [each.id, positionOf(each)]));
      const rows = new Map(candidates.flatMap((each) => ("seq" in each ? [[each.id, each]] : [])));
      let ids = [...positions.keys()];
      for (const criterion of others) if (ids.length > 0) ids = await values.meeting(ids, criterion);
      const kept = new Set(ids);
      for (const ordered = [...positions.keys()].filter((id) => kept.has(id)); ordered.length > 0;) {
        const some = ordered.splice(0, Math.max(size - found.length, 20));
        const unread = some.filter((id) => !rows.has(id));
        for (const row of unread.length > 0 ? await instances.outlines(unread) : []) rows.set(row.id, row);
        for (const id of some) {
          const row = rows.get(id);
          if (row && search.admits(row) && found.push({ row, position: positions.get(id) as Position }) === size)
            return found;
        }
      }
      if (candidates.length < asked) return found;
      after = positionOf(candidates.at(-1) as Candidate);
      // As many as should fill the page at the rate so far, and a few more.
      asked = Math.min(
        MAX_CANDIDATES,
        Math.ceil((1.3 * (size - found.length) * (tried += asked)) / (found.length + 0.5)) + 10,
      );
      await yieldToCallers();
    }
  };
}

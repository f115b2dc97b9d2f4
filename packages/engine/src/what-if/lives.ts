import type { EventInputs } from "../core/amendment.ts";
import type { EntryRecord } from "../history.ts";
import type { Scope } from "../scope.ts";
import { type InstanceRecord, type OutlineRow, recordOf } from "../store/records.ts";

/** A history entry with its inputs. One that no row had a part in, or that the first release wrote, may have none. */
export type Recorded = [entry: EntryRecord & { at: number }, inputs: EventInputs | null];

/** An instance as it is stored, and the way there. */
export interface Life {
  record: InstanceRecord;
  /** Oldest first, as often as it is asked for. */
  entries(): Iterable<Recorded> | AsyncIterable<Recorded>;
}

const PAGE_ENTRIES = 200;
/** Each may hold megabytes. */
const LONG_LIVES_AT_ONCE = 4;

/** It is read a page at a time, and ends with the entry that was the row's last. */
export function lifeOf({ store }: Scope, row: OutlineRow): Life {
  async function* entries(): AsyncGenerator<Recorded> {
    for (let from: number | undefined, hasMore = true; hasMore;) {
      const page = await store.recordings.page(row, from, PAGE_ENTRIES, false);
      for (const { entry } of page.entries) yield JSON.parse(entry);
      from = page.entries.at(-1)?.seq;
      hasMore = page.hasMore && from !== undefined;
    }
  }
  return { record: recordOf(row), entries };
}

/** In groups that can be in memory together. The short ones take one query for all. */
async function* groupsOf(scope: Scope, rows: readonly OutlineRow[]): AsyncGenerator<Life[]> {
  const short = await scope.store.recordings.shortLivesOf(rows.filter(({ entries }) => entries <= PAGE_ENTRIES));
  yield rows.flatMap((row) => {
    const entries = short.get(row.id)?.map((json): Recorded => JSON.parse(json));
    return entries ? { record: recordOf(row), entries: () => entries } : [];
  });
  const long = rows.filter(({ id }) => !short.has(id));
  while (long.length > 0) yield long.splice(0, LONG_LIVES_AT_ONCE).map((row) => lifeOf(scope, row));
}

/** The next group is read while this one is worked on. A lease is no history yet, so an instance with only that is left out. */
export async function* livesOf(scope: Scope, batches: AsyncIterable<OutlineRow[]>): AsyncGenerator<Life[]> {
  async function* all(): AsyncGenerator<Life[]> {
    for await (const rows of batches)
      yield* groupsOf(
        scope,
        rows.filter(({ entries }) => entries > 0),
      );
  }
  const groups = all();
  let next = groups.next();
  try {
    for (let group = await next; !group.done; group = await next) {
      (next = groups.next()).catch(() => {});
      yield group.value;
    }
  } finally {
    await next.catch(() => {});
  }
}

import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import { checkReadable, mayRead } from "../access.ts";
import { referenceName } from "../core/references.ts";
import type { EventScope, Scope } from "../scope.ts";
import { type HistoryEntry, readEntry } from "../history.ts";
import { type Instance, instanceOf, wdosInAnswer } from "../instance.ts";
import { existing, notFound, type Snapshot } from "../core/snapshot.ts";
import { dataRecordsIn, type OutlineRow, recordOf } from "../store/records.ts";
import { readingUser } from "../user.ts";
import { fromCursor, type Page, type PageOptions, pageShape, toCursor } from "./page.ts";

export interface ReadOptions {
  /** Read as this user. Without the key, it is the host that reads. */
  user?: User;
}

export interface GetOptions extends ReadOptions {
  /** Leave WDOs of more than 35,100 characters unread. */
  omitLarge?: boolean | undefined;
}

export interface HistoryOptions extends ReadOptions, PageOptions {
  newestFirst?: boolean | undefined;
}

/** The pieces of one WDO's XML: the data record's, then the overflow records'. */
export interface WdoRecords {
  name: string;
  pieces: string[];
}

export const readSchema = closedObject({ user: readingUser });
export const getSchema = closedObject({ ...readSchema.shape, omitLarge: z.boolean().optional() });
export const historySchema = closedObject({
  ...readSchema.shape,
  ...pageShape,
  newestFirst: z.boolean().default(false),
});

export async function getInstance(scope: EventScope, id: string, options: GetOptions): Promise<Instance> {
  return wholeInstance(scope, existing(id, await scope.snapshots.load(id)), options);
}

/** Null too where the user may not read it. */
export async function findInstance(
  scope: EventScope,
  name: string,
  reference: string,
  options: GetOptions,
): Promise<Instance | null> {
  const { versions, store, snapshots } = scope;
  const id = await store.load.idByName(
    referenceName(versions.knownLatest(name) ?? (await versions.find(name)), reference),
  );
  const found = id === undefined ? undefined : await snapshots.load(id);
  if (!found?.record.state || (options.user && !mayRead(found.record, found.version, options.user))) return null;
  return wholeInstance(scope, found, options);
}

async function wholeInstance(
  { snapshots }: EventScope,
  small: Snapshot,
  { user, omitLarge }: GetOptions,
): Promise<Instance> {
  const { id } = small.record;
  checkReadable(small.record, small.version, user);
  // If a large WDO is written between the two reads, the third takes it all at one moment.
  const snapshot =
    (await snapshots.complete(small, wdosInAnswer(small, omitLarge))) ?? existing(id, await snapshots.load(id, "all"));
  checkReadable(snapshot.record, snapshot.version, user);
  return instanceOf(snapshot, omitLarge);
}

/** Gives the row of an instance, or of what is only history, if the user may read it. */
export async function readableRow(
  { outline, versions }: EventScope,
  id: string,
  user: User | undefined,
): Promise<OutlineRow> {
  const row = await outline(id);
  if (!row) throw notFound(id);
  checkReadable(recordOf(row), await versions.byId(row.version_id), user);
  return row;
}

/** It outlives a delete or a failed create, until a purge. */
export async function readHistory(
  scope: Scope,
  id: string,
  options: z.output<typeof historySchema>,
): Promise<Page<HistoryEntry>> {
  const { user, limit, cursor, newestFirst } = options;
  const from = fromCursor(
    scope,
    cursor,
    z
      .int32()
      .min(0)
      .max(2 ** 31 - 2),
  );
  const { entries, hasMore } = await scope.store.history.page(
    await readableRow(scope, id, user),
    from,
    limit,
    newestFirst,
  );
  const items = entries.map(({ seq, entry }) => readEntry(seq, entry));
  return { items, next: hasMore && items.length > 0 ? toCursor(scope, items.at(-1)?.sequence) : null };
}

export async function readRecords(scope: Scope, id: string, user: User | undefined): Promise<WdoRecords[]> {
  const { store, versions } = scope;
  const version = await versions.byId((await readableRow(scope, id, user)).version_id);
  const { row, overflow } = await store.load.withOverflow(id, [...(await versions.compiled(version)).wdos.keys()]);
  if (!row?.state) throw notFound(id);
  if (row.version_id !== version.id) return readRecords(scope, id, user);
  checkReadable(recordOf(row), version, user);
  return [...dataRecordsIn(row.data_records)].map(([name, { piece }]) => ({
    name,
    pieces: [piece, ...overflow.flatMap((record) => (record.name === name ? record.piece : []))],
  }));
}

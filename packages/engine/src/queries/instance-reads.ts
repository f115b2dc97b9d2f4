import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import { checkReadable } from "../access.ts";
import type { Context } from "../context.ts";
import { type HistoryEntry, readEntry } from "../history.ts";
import { type Instance, instanceOf } from "../instance.ts";
import { notFound } from "../snapshots.ts";
import { pauseIfLarge } from "../pause.ts";
import { readingUser } from "../user.ts";
import { fromCursor, type Page, type PageOptions, pageShape, toCursor } from "./page.ts";

export interface ReadOptions {
  /** Read as this user. Without the key, it is the host that reads. */
  user?: User;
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
export const historySchema = closedObject({
  ...readSchema.shape,
  ...pageShape,
  newestFirst: z.boolean().default(false),
});

export async function getInstance(context: Context, id: string, user: User | undefined): Promise<Instance> {
  const snapshot = await context.snapshots.load(id, true);
  if (!snapshot || snapshot.record.state === null) throw notFound(id);
  checkReadable(snapshot.record, snapshot.version, user);
  await pauseIfLarge(snapshot.data);
  return instanceOf(snapshot);
}

export async function checkAccess({ store, versions }: Context, id: string, user: User | undefined): Promise<void> {
  const record = await store.instances.record(id);
  if (!record) throw notFound(id);
  checkReadable(record, await versions.byId(record.versionId), user);
}

/** It outlives a delete or a failed create, until a purge. */
export async function readHistory(
  context: Context,
  id: string,
  options: z.output<typeof historySchema>,
): Promise<Page<HistoryEntry>> {
  const { user, limit, cursor, newestFirst } = options;
  const { entries, hasMore } = await context.store.instances.history(
    id,
    fromCursor(cursor, z.int32()),
    limit,
    newestFirst,
  );
  await checkAccess(context, id, user);
  const items = entries.map(({ seq, entry }) => readEntry(seq, entry));
  return { items, next: hasMore ? toCursor(items.at(-1)?.sequence ?? fromCursor(cursor, z.int32()) ?? 0) : null };
}

export async function readRecords(
  { store, versions }: Context,
  id: string,
  user: User | undefined,
): Promise<WdoRecords[]> {
  const stored = await store.loader.loadWhole(id);
  if (!stored || stored.record.state === null) throw notFound(id);
  checkReadable(stored.record, await versions.byId(stored.record.versionId), user);
  return stored.wdos.map(({ name, piece, overflow }) => ({
    name,
    pieces: [piece ?? "", ...overflow.map((record) => record.piece)],
  }));
}

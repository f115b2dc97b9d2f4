import { setImmediate as yieldToCallers } from "node:timers/promises";
import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import { namedReaders } from "../access.ts";
import type { Context } from "../context.ts";
import { recordOf } from "../store/records.ts";

export interface PurgeOptions {
  /** Only instances that nothing has happened to for this long. */
  olderThanMs: number;
  definition?: string | undefined;
}

export const purgeSchema = closedObject({ olderThanMs: z.int().min(0), definition: z.string().optional() });

const BATCH = 500;

/** Removes completed and deleted instances with their history. One with a timer or with work left stays. */
export async function purge(
  { store, versions, snapshots, now }: Context,
  { olderThanMs, definition }: PurgeOptions,
): Promise<number> {
  await versions.refresh();
  const versionIds = versions.of(definition).map(({ id }) => id);
  const before = now() - olderThanMs;
  let purged = 0;
  for (let afterId = ""; ; await yieldToCallers()) {
    const rows = await store.instances.ended(versionIds, before, afterId, BATCH);
    if (rows.length === 0) return purged;
    purged += await store.purge(rows.map((row) => ({ row, readers: namedReaders(recordOf(row)) })));
    for (const { id } of rows) snapshots.forget((afterId = id));
  }
}

import { closedObject, nameSchema } from "@actiontable/schema";
import * as z from "zod";
import { inTenant, namedReaders } from "../access.ts";
import { heldName } from "../core/references.ts";
import { isId } from "../core/snapshot.ts";
import type { Scope } from "../scope.ts";
import { type OutlineRow, recordOf } from "../store/records.ts";

export type PurgeOptions =
  /** The completed and deleted instances that nothing has happened to for this long. */
  | { olderThanMs: number; definition?: string | undefined }
  /** One instance, open or not. */
  | { id: string }
  /** All that this user created, open or not. */
  | { owner: string; definition?: string | undefined };

export const purgeSchema = closedObject({
  olderThanMs: z.int().min(0).optional(),
  id: z.string().optional(),
  owner: nameSchema.optional(),
  definition: z.string().optional(),
})
  .refine(
    ({ olderThanMs, id, owner }) => [olderThanMs, id, owner].filter((each) => each !== undefined).length === 1,
    "Give one of olderThanMs, id and owner.",
  )
  .refine(({ id, definition }) => id === undefined || definition === undefined, "An id needs no definition.");

const BATCH = 500;

async function purgeRow({ store, versions, tenant }: Scope, row: OutlineRow): Promise<boolean> {
  const record = recordOf(row);
  const names = [row.name, heldName(record, await versions.byId(row.version_id))].flatMap((name) => name ?? []);
  return store.purge({ row, readers: inTenant(tenant, namedReaders(record)), names });
}

/** In the instance's turn, so that no plugin is acting on it. */
function purgeOne(scope: Scope, id: string): Promise<boolean> {
  return scope.turns.take<boolean>(id, {
    async run(turn) {
      if (!turn.current) return () => false;
      return (await turn.purge((row) => purgeRow(scope, row))) ? () => true : undefined;
    },
  });
}

/** Removes instances with their history, and gives their number. */
export async function purge(
  scope: Scope,
  { olderThanMs = 0, id, owner, definition }: z.output<typeof purgeSchema>,
): Promise<number> {
  if (id !== undefined) return Number(isId(id) && (await purgeOne(scope, id)));
  const { instances } = scope.store;
  const versions = await scope.versions.of(definition);
  let purged = 0;
  async function count(all: Promise<boolean>[]): Promise<void> {
    purged += (await Promise.all(all)).filter(Boolean).length;
  }
  const before = scope.now() - olderThanMs;
  for await (const rows of instances.allOf(versions, BATCH, owner === undefined || undefined)) {
    if (owner !== undefined) await count(rows.flatMap((row) => (row.owner === owner ? purgeOne(scope, row.id) : [])));
    else {
      const ended = rows.filter((row) => row.updated_at <= before && row.due_at === null && !row.is_parked);
      const busy = await instances.withWork(ended.map((row) => row.id));
      await count(ended.flatMap((row) => (busy.has(row.id) ? [] : purgeRow(scope, row))));
    }
  }
  return purged;
}

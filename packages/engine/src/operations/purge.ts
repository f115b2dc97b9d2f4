import { closedObject, nameSchema } from "@actiontable/schema";
import * as z from "zod";
import { childKey, inTenant, listedUnder } from "../access.ts";
import { bringResult } from "../background/results.ts";
import { type ChildPayload, failedWith } from "../core/errands.ts";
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
  return store.purge({ row, readers: inTenant(tenant, [...new Set(listedUnder(record))]), names });
}

export function childrenOf({ store, tenant }: Scope, id: string): Promise<string[]> {
  return store.instances.idsUnder(inTenant(tenant, [childKey(id)])[0] as string);
}

const sum = async (counts: Promise<number | boolean>[]): Promise<number> =>
  (await Promise.all(counts)).reduce<number>((total, count) => total + Number(count), 0);

async function purgeChildren(scope: Scope, id: string): Promise<number> {
  let purged = 0;
  for (const ids = await childrenOf(scope, id); ids.length > 0;)
    purged += await sum(ids.splice(0, BATCH).map((child) => purgeOne(scope, child, false)));
  return purged;
}

/** It gets the child's report if that is on its way, and otherwise an error. */
async function tellParent(scope: Scope, row: OutlineRow): Promise<void> {
  const { id: parentId = "", number } = recordOf(row).details.parent ?? {};
  if (number === undefined) return;
  for (const work of await scope.store.work.errandsOf(row.id)) {
    const payload = work.kind === "child" ? await scope.store.work.payloadOf<ChildPayload>(work) : undefined;
    if (payload?.step === "report") await bringResult(scope, parentId, payload.arrival);
  }
  const { name } = await scope.versions.byId(row.version_id);
  await bringResult(scope, parentId, {
    number,
    result: failedWith(name, { code: "ABORTED", message: "The child was purged." }),
  });
}

/**
 * Children go first, so that a purge that is cut off can be repeated, and once more afterwards, for those that began
 * meanwhile. The instance goes in its turn, so that no plugin is acting on it. Gives the number of them all.
 */
export async function purgeOne(scope: Scope, id: string, tellsParent: boolean): Promise<number> {
  const row = await scope.outline(id);
  if (!row) return 0;
  if (tellsParent) await tellParent(scope, row);
  const children = recordOf(row).details.errands ? await purgeChildren(scope, id) : 0;
  const purged = await scope.turns.take(id, {
    async run(turn) {
      const { current } = turn;
      return !current || (await turn.purge((its) => purgeRow(scope, its))) ? () => current : undefined;
    },
  });
  return (
    children + Number(purged !== undefined) + (purged?.record.details.errands ? await purgeChildren(scope, id) : 0)
  );
}

/** Removes instances with their history, and gives their number. */
export async function purge(
  scope: Scope,
  { olderThanMs = 0, id, owner, definition }: z.output<typeof purgeSchema>,
): Promise<number> {
  if (id !== undefined) return isId(id) ? purgeOne(scope, id, true) : 0;
  const { instances } = scope.store;
  const versions = await scope.versions.of(definition);
  let purged = 0;
  const before = scope.now() - olderThanMs;
  for await (const rows of instances.allOf(versions, BATCH, { completed: owner === undefined || undefined })) {
    // A parent has its child's owner, so it goes too, unless it is of another definition.
    if (owner !== undefined)
      purged += await sum(
        rows.flatMap((row) => (row.owner === owner ? purgeOne(scope, row.id, definition !== undefined) : [])),
      );
    else {
      const ended = rows.filter((row) => row.updated_at <= before && row.due_at === null && !row.failing);
      const busy = await instances.withWork(ended.map((row) => row.id));
      purged += await sum(ended.flatMap((row) => (busy.has(row.id) ? [] : purgeRow(scope, row))));
    }
  }
  return purged;
}

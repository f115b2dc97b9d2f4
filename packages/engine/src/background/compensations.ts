import type { Data, Unfinished } from "@actiontable/evaluator";
import { ActionTableError, type Failure } from "@actiontable/schema";
import type { Context } from "../context.ts";
import { amendmentOf } from "../core/amendment.ts";
import { addMessages } from "../core/messages.ts";
import { type CompensationPayload, compensationWork } from "../core/outcome-amendment.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { Turns } from "../core/turns.ts";
import type { ListedWork } from "../store/work-queries.ts";
import type { Worker } from "./scheduler.ts";
import { amendLater, retryingWorker } from "./work.ts";

const RESUMED: Failure = { code: "INTERRUPTED", message: "" };

/** Stores a compensation that has to run again, after its transition is over. */
export async function scheduleCompensation(
  { settings }: Context,
  turns: Turns,
  { record, version }: Snapshot,
  unfinished: Unfinished,
): Promise<void> {
  const [row] = unfinished.intent.started;
  const reason = unfinished.failure ? "Its compensation failed" : "Its action ended after its time limit";
  const isStored = await amendLater(turns, record.id, (snapshot, now) => ({
    ...amendmentOf(snapshot, now, {
      event: "Compensate",
      row,
      notes: [`${reason}, so row ${row} will be compensated again.`],
    }),
    work: [{ ...compensationWork(unfinished, settings.retry, now), versionId: version.id }],
  }));
  if (!isStored)
    throw new ActionTableError("NOT_FOUND", `${reason}, but the instance has been purged. Undo row ${row} by hand.`, {
      instanceId: record.id,
    });
}

/** Runs a compensation again, on the data and with the idempotency key that it first had. Its success is in the history. */
export function compensationWorker(context: Context, turns: Turns): Worker<ListedWork> {
  const { evaluator, versions, snapshots } = context;
  return retryingWorker<CompensationPayload>(context, "compensation", {
    needsPlugins: true,
    async run({ input, intent }, { id, instance_id, version_id }) {
      const compiled = await versions.compiled(await versions.byId(version_id));
      const loadLarge = async (): Promise<Data> => (await snapshots.load(instance_id, "all"))?.data ?? {};
      const outcome = await evaluator
        .begin(compiled, input, { loadLarge, loadResults: async () => [] }, intent)
        .abort(RESUMED);
      const { compensations = [], notes } = outcome ?? {};
      const failure = compensations[0]?.failure;
      if (failure) throw new ActionTableError(failure.code, failure.message);
      const entry = {
        event: "Compensate" as const,
        row: intent.started[0],
        compensations,
        notes: notes?.length ? notes : undefined,
      };
      await amendLater(turns, instance_id, (snapshot, now) =>
        addMessages({ ...amendmentOf(snapshot, now, { ...entry }), finishes: id }, snapshot, outcome?.messages),
      );
    },
  });
}

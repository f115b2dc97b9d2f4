import { ActionTableError, type Failure, quote } from "@actiontable/schema";
import type { Context } from "../context.ts";
import { acceptCreate, unborn } from "../core/accept.ts";
import { type ChildPayload, failedWith, standingOf } from "../core/errands.ts";
import type { Turn } from "../core/turn.ts";
import type { Answer, Turns } from "../core/turns.ts";
import { cancelChild } from "../operations/last-resort.ts";
import { childrenOf, purgeOne } from "../operations/purge.ts";
import { type Scope, scopeOf } from "../scope.ts";
import { type InstanceRecord, recordOf, type StoredErrand } from "../store/records.ts";
import type { ListedWork } from "../store/work-queries.ts";
import type { Version } from "../versions.ts";
import { bringResult, type Notify, recordEnd, wakeEnded } from "./results.ts";
import type { Worker } from "./scheduler.ts";
import { retryingWorker } from "./work.ts";

const MAX_DEPTH = 32;
const AT_ONCE = 256;
/** These say nothing of the child itself, so its start is tried again. */
const PASSING = new Set(["STORE_ERROR", "INTERRUPTED", "BUSY", "CLOSED", "PLUGIN_NOT_REGISTERED"]);

async function versionToStart(
  { versions }: Scope,
  name: string,
  starter: string,
  mayBeStale: boolean,
): Promise<Version> {
  const known = mayBeStale ? versions.knownLatest(name) : undefined;
  const version = known?.startedBy?.includes(starter) ? known : await versions.toStart(name);
  if (version.startedBy?.includes(starter)) return version;
  throw new ActionTableError(
    "ACCESS_DENIED",
    `${quote(starter)} may not start ${quote(name)}. Add it to that definition's "startedBy".`,
  );
}

/** Its id was chosen with the parent's commit, so a second try finds it. Gives the failure of its create, if it has one. */
async function create(
  scope: Scope,
  parent: InstanceRecord,
  { id, name, input, number }: StoredErrand,
): Promise<Failure | undefined> {
  const starter = (await scope.versions.byId(parent.versionId)).name;
  const depth = (parent.details.parent?.depth ?? 0) + 1;
  let tries = 0;
  async function run(turn: Turn): Promise<Answer<Failure | undefined> | undefined> {
    if (turn.current?.record.revision) return () => undefined;
    if (depth > MAX_DEPTH)
      throw new ActionTableError(
        "INVALID_DATA",
        `Children nest up to ${MAX_DEPTH} deep. Look for one that starts itself.`,
      );
    const version = await versionToStart(scope, name, starter, tries++ === 0);
    if (version.missingPlugin) throw new ActionTableError("PLUGIN_NOT_REGISTERED", version.missingPlugin.message);
    const compiled = await scope.versions.compiled(version);
    const event = await acceptCreate(
      compiled,
      { user: { id: parent.owner }, data: JSON.parse(input) },
      turn.now,
      scope.evaluator.limits,
    );
    const child = unborn(id, version, compiled, parent.owner, null, turn.current?.record.createdAt ?? turn.now);
    child.record.details.parent = { id: parent.id, depth, number };
    turn.beginCreate(child, null);
    const verdict = await turn.decide(event);
    return verdict && (() => verdict.outcome.failure);
  }
  return scope.turns
    .take(id, { run })
    .catch((error: unknown) =>
      error instanceof ActionTableError && !PASSING.has(error.code) ? error.toJSON() : Promise.reject(error),
    );
}

async function start(scope: Scope, errand: StoredErrand, work: ListedWork): Promise<void> {
  const { store, turns } = scope;
  const { id, name, number } = errand;
  const readParent = (): Promise<InstanceRecord | undefined> =>
    store.load.row(work.instance_id).then((row) => row && recordOf(row));
  const wants = (parent: InstanceRecord): boolean => number === undefined || standingOf(parent, number) !== "unused";
  const before = await readParent();
  const isToCome = before && (number === undefined || standingOf(before, number) === "pending");
  const refusal = isToCome ? await create(scope, before, errand) : undefined;
  // The parent may have recalled its children, or been purged, a moment before this one was there to be found.
  const after = await readParent();
  if (!after) await purgeOne(scope, id, false);
  else if (!wants(after)) await cancelChild(scope, id);
  else if (refusal) {
    const result = failedWith(name, refusal);
    if (number !== undefined)
      return void (await bringResult(scope, after.id, { number, result, errand, workId: work.id }));
    await recordEnd(turns, after.id, result);
    return store.work.fail(work, null, refusal.message);
  }
  await store.work.remove(work);
}

async function cancelChildren(scope: Scope, parentId: string, below: number): Promise<void> {
  for (const ids = await childrenOf(scope, parentId); ids.length > 0;) {
    const children = (await scope.store.instances.outlines(ids.splice(0, AT_ONCE))).map(recordOf);
    const awaited = children.filter(
      ({ details: { parent } }) => (parent?.number ?? Infinity) < below && !parent?.isReported,
    );
    await Promise.all(awaited.map(({ id }) => cancelChild(scope, id)));
  }
}

/** Does what crosses from one instance to another: a child's start, its report, and its recall. Each may be done twice. */
export function childWorker(context: Context, turns: Turns, notify: Notify): Worker<ListedWork> {
  const worker = retryingWorker<ChildPayload>(context, "child", {
    needsPlugins: true,
    async run(payload, work) {
      const scope = scopeOf(context, turns, (await context.versions.byId(work.version_id)).tenant);
      if (payload.step === "start") return start(scope, payload, work);
      if (payload.step === "report") await bringResult(scope, payload.parentId, payload.arrival);
      else {
        await cancelChildren(scope, work.instance_id, payload.below);
        await wakeEnded(context, notify, work.instance_id, (number) => number < payload.below);
      }
      await context.store.work.remove(work);
    },
  });
  return { ...worker, capacity: AT_ONCE, isParallel: true };
}

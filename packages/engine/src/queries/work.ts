import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import type { CallPayload, ChildPayload, ResultPayload } from "../core/errands.ts";
import type { CompensationPayload } from "../core/outcome-amendment.ts";
import type { OutgoingMessage } from "../delivery.ts";
import { isoTime } from "../instance.ts";
import type { Scope } from "../scope.ts";
import { type InstanceRecord, recordOf, type Timer, timersOf } from "../store/records.ts";
import type { ListedWork } from "../store/work-queries.ts";
import { readableRow, readSchema } from "./instance-reads.ts";
import { fromCursor, type Page, pageOf, pageShape } from "./page.ts";

// Lists of background work: what is parked, all that is failing, and one instance's.

type WorkKind =
  /** `timer` is its name, and null for the state's own. */
  | { kind: "timer"; state: string; timer: string | null }
  | { kind: "message"; messageId: string; to: string | string[]; subject: string }
  | { kind: "compensation"; id: string; version: number; row: number }
  /** A `result` is one that no row took, or whose event keeps failing. `from` is the ProgID or the definition. */
  | { kind: "call" | "undo" | "child" | "result"; id: string; from: string };

/** Background work that has used up its attempts. */
export type ParkedWork = { instanceId: string; definition: string; attempts: number; error: string } & WorkKind;

export type BackgroundWork = WorkKind & {
  /** For `retry`. */
  id: string;
  instanceId: string;
  definition: string;
  /** The instance's title, or else its reference. */
  title: string | null;
  /** When it was asked for. Of a timer, when it is due. */
  since: string;
  /** Those that have failed since it was asked for, or last retried by hand. */
  attempts: number;
  /** Of the last attempt. */
  error: string | null;
  /** Null if it is parked. */
  nextAttemptAt: string | null;
};

/** In the order in which parked work is listed. */
const KINDS = ["timer", "message", "compensation", "call", "child", "result"] as const;

export const workPageSchema = closedObject(pageShape);
export const workOfSchema = closedObject({ ...readSchema.shape, ...pageShape });
type PageRequest = z.output<typeof workPageSchema>;

export type WorkPayload = OutgoingMessage & CompensationPayload & CallPayload & ResultPayload;

export const idOfTimer = ({ name }: Timer): string => (name === undefined ? "timer" : `timer:${name}`);

export function kindOf(
  { id, kind }: ListedWork,
  payload: WorkPayload,
  { name, version }: { name: string; version: number },
): WorkKind {
  if (kind === "message")
    return { kind, messageId: payload.id, to: payload.only ?? payload.to, subject: payload.subject };
  if (kind === "compensation") return { kind, id, version, row: payload.intent.started[0] as number };
  if (kind === "child")
    return { kind, id, from: (payload as unknown as ChildPayload).step === "start" ? payload.name : name };
  if (kind !== "result") return { kind: payload.returned ? "undo" : "call", id, from: payload.name };
  const { isUntaken, result, errand } = payload;
  return { kind: isUntaken && result.error ? (errand?.kind ?? "child") : kind, id, from: result.from };
}

async function describeTimer({ versions }: Scope, record: InstanceRecord, timer: Timer): Promise<BackgroundWork> {
  const { attempts = 0, error = null, retryAt = timer.dueAt } = timer.failures ?? {};
  return {
    kind: "timer",
    state: record.state ?? "",
    timer: timer.name ?? null,
    id: idOfTimer(timer),
    instanceId: record.id,
    definition: (await versions.byId(record.versionId)).name,
    title: record.title ?? record.reference,
    since: isoTime(timer.dueAt),
    attempts,
    error,
    nextAttemptAt: retryAt === null ? null : isoTime(retryAt),
  };
}

async function describeWork({ store, versions }: Scope, all: readonly ListedWork[]): Promise<BackgroundWork[]> {
  const ids = [...new Set(all.map(({ instance_id }) => instance_id))];
  const titles = new Map(
    (ids.length > 0 ? await store.instances.outlines(ids) : []).map((row) => [row.id, row.title ?? row.reference]),
  );
  const described: BackgroundWork[] = [];
  for (const work of all) {
    const { id, instance_id: instanceId, attempts, error, due_at } = work;
    const version = await versions.byId(work.version_id);
    const payload = await store.work.payloadOf<WorkPayload>(work);
    const progress = {
      since: isoTime(work.created_at),
      attempts,
      error,
      nextAttemptAt: due_at === null ? null : isoTime(due_at),
    };
    if (payload)
      described.push({
        ...kindOf(work, payload, version),
        id,
        instanceId,
        definition: version.name,
        title: titles.get(instanceId) ?? null,
        ...progress,
      });
  }
  return described;
}

/** For each instance, its first timer that is such. */
async function timersIn(
  scope: Scope,
  versionIds: number[],
  afterId: string,
  limit: number,
  onlyParked: boolean,
): Promise<BackgroundWork[]> {
  const records = (await scope.store.instances.failing(versionIds, afterId, limit, onlyParked)).map(recordOf);
  const isSuch = ({ failures }: Timer): boolean => (onlyParked ? failures?.retryAt === null : failures !== undefined);
  return Promise.all(
    records.map((record) => describeTimer(scope, record, timersOf(record.details).find(isSuch) as Timer)),
  );
}

/** Lists one source after another. */
async function pageAcross<Source extends string>(
  scope: Scope,
  { limit, cursor }: PageRequest,
  sources: readonly [Source, ...Source[]],
  read: (source: Source, versionIds: number[], afterId: string, limit: number) => Promise<BackgroundWork[]>,
): Promise<Page<BackgroundWork>> {
  const [first, afterId] = fromCursor<[Source, string]>(
    scope,
    cursor,
    z.tuple([z.enum(sources), z.uuid()]) as never,
  ) ?? [sources[0], ""];
  const versionIds = (await scope.versions.of()).map(({ id }) => id);
  const found: [Source, BackgroundWork][] = [];
  for (const source of sources.slice(sources.indexOf(first)))
    for (const work of await read(source, versionIds, source === first ? afterId : "", limit + 1 - found.length))
      found.push([source, work]);
  return pageOf(
    scope,
    found,
    limit,
    ([source, work]) => [source, work.kind === "timer" ? work.instanceId : work.id],
    ([, work]) => work,
  );
}

function asParked({ title: _title, since: _since, nextAttemptAt: _next, id, ...work }: BackgroundWork): ParkedWork {
  return {
    ...work,
    ...(work.kind !== "timer" && work.kind !== "message" && { id }),
    error: work.error ?? "",
  } as ParkedWork;
}

export async function listParked(scope: Scope, request: PageRequest): Promise<Page<ParkedWork>> {
  const { items, next } = await pageAcross(scope, request, KINDS, async (kind, ...range) =>
    kind === "timer"
      ? timersIn(scope, ...range, true)
      : describeWork(scope, await scope.store.work.parked(kind, ...range)),
  );
  return { items: items.map(asParked), next };
}

export function listFailing(scope: Scope, request: PageRequest): Promise<Page<BackgroundWork>> {
  return pageAcross(scope, request, ["timer", "other"], async (source, ...range) =>
    source === "timer"
      ? timersIn(scope, ...range, false)
      : describeWork(scope, await scope.store.work.failing(...range)),
  );
}

/** Its timers come first, on the first page, beside `limit` others. */
export async function workOf(
  scope: Scope,
  id: string,
  { user, limit, cursor }: PageRequest & { user?: User | undefined },
): Promise<Page<BackgroundWork>> {
  const record = recordOf(await readableRow(scope, id, user));
  const afterId = fromCursor(scope, cursor, z.uuid());
  const { items, next } = pageOf(
    scope,
    await scope.store.work.of(id, afterId ?? "", limit + 1),
    limit,
    (work) => work.id,
    (work) => work,
  );
  const timers = await Promise.all(
    (afterId ? [] : timersOf(record.details)).map((timer) => describeTimer(scope, record, timer)),
  );
  return { items: [...timers, ...(await describeWork(scope, items))], next };
}

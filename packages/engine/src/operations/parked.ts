import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import type { Background } from "../background/background.ts";
import type { Scope } from "../scope.ts";
import { amendmentOf } from "../core/amendment.ts";
import type { CallPayload, ChildPayload, ResultPayload } from "../core/errands.ts";
import type { CompensationPayload } from "../core/outcome-amendment.ts";
import { notFound } from "../core/snapshot.ts";
import { refusing } from "../core/turns.ts";
import type { OutgoingMessage } from "../delivery.ts";
import { fromCursor, type Page, pageOf, pageShape } from "../queries/page.ts";
import { recordOf, type Timer, timersOf } from "../store/records.ts";
import type { ListedWork } from "../store/work-queries.ts";

/** Background work that has used up its attempts. */
export type ParkedWork = { instanceId: string; definition: string; attempts: number; error: string } & ParkedKind;

type ParkedKind =
  /** `timer` is its name, and null for the state's own. */
  | { kind: "timer"; state: string; timer: string | null }
  | { kind: "message"; messageId: string; to: string | string[]; subject: string }
  | { kind: "compensation"; id: string; version: number; row: number }
  /** A `result` is one that no row took, or whose event keeps failing. `from` is the ProgID or the definition. */
  | { kind: "call" | "undo" | "child" | "result"; id: string; from: string };

export interface Retried {
  /** Calls, undos, children and results. */
  calls: number;
  timers: number;
  messages: number;
  compensations: number;
}

/** In the order in which they are listed. */
const KINDS = ["timer", "message", "compensation", "call", "child", "result"] as const;

export const parkedSchema = closedObject(pageShape);
const positionSchema = z.tuple([z.enum(KINDS), z.uuid()]);

type Payload = OutgoingMessage & CompensationPayload & CallPayload & ResultPayload;

function describe({ id, kind }: ListedWork, payload: Payload, version: number, definition: string): ParkedKind {
  if (kind === "message")
    return { kind, messageId: payload.id, to: payload.only ?? payload.to, subject: payload.subject };
  if (kind === "compensation") return { kind, id, version, row: payload.intent.started[0] as number };
  if (kind === "child")
    return { kind, id, from: (payload as unknown as ChildPayload).step === "start" ? payload.name : definition };
  if (kind !== "result") return { kind: payload.returned ? "undo" : "call", id, from: payload.name };
  const { isUntaken, result, errand } = payload;
  return { kind: isUntaken && result.error ? (errand?.kind ?? "child") : kind, id, from: result.from };
}

async function* parkedOf(
  { store, versions }: Scope,
  versionIds: number[],
  kind: (typeof KINDS)[number],
  afterId: string,
  limit: number,
): AsyncGenerator<[position: [kind: string, id: string], ParkedWork]> {
  if (kind === "timer") {
    for (const row of await store.instances.parked(versionIds, afterId, limit)) {
      const { id, versionId, state, details } = recordOf(row);
      const timer = timersOf(details).find(({ failures }) => failures?.retryAt === null);
      const { attempts = 0, error = "" } = timer?.failures ?? {};
      const { name: definition } = await versions.byId(versionId);
      yield [
        [kind, id],
        { kind, instanceId: id, definition, state: state ?? "", timer: timer?.name ?? null, attempts, error },
      ];
    }
    return;
  }
  for (const work of await store.work.parked(kind, versionIds, afterId, limit)) {
    const { id, instance_id: instanceId, attempts } = work;
    const { name: definition, version } = await versions.byId(work.version_id);
    const payload = await store.work.payloadOf<Payload>(work);
    if (payload)
      yield [
        [kind, id],
        { ...describe(work, payload, version, definition), instanceId, definition, attempts, error: work.error ?? "" },
      ];
  }
}

export async function listParked(
  scope: Scope,
  { limit, cursor }: z.output<typeof parkedSchema>,
): Promise<Page<ParkedWork>> {
  const [first, afterId] = fromCursor(scope, cursor, positionSchema) ?? [KINDS[0], ""];
  const versionIds = (await scope.versions.of()).map(({ id }) => id);
  const found: [position: unknown, ParkedWork][] = [];
  for (const kind of KINDS.slice(KINDS.indexOf(first)))
    found.push(
      ...(await Array.fromAsync(
        parkedOf(scope, versionIds, kind, kind === first ? afterId : "", limit + 1 - found.length),
      )),
    );
  return pageOf(
    scope,
    found,
    limit,
    ([position]) => position,
    ([, work]) => work,
  );
}

/** Makes an instance's failed timer and parked work due now, with all their attempts again. */
export async function retryParked(
  { store, turns, now }: Scope,
  background: Background,
  id: string,
  user: User | undefined,
): Promise<Retried> {
  const timers = await turns.take(id, {
    async run(turn) {
      if (!turn.current) return refusing(notFound(id));
      const { details } = turn.current.record;
      const { length } = timersOf(details).filter(({ failures }) => failures);
      if (length === 0 && !details.undelivered?.some(({ isParked }) => isParked)) return () => 0;
      const afresh = (timer: Timer): Timer =>
        timer.failures ? { ...timer, chain: undefined, failures: undefined } : timer;
      const amendment = amendmentOf(turn.current, turn.now, { event: "Retry", user: user?.id });
      amendment.details.timer = details.timer && afresh(details.timer);
      amendment.details.timers = details.timers?.map(afresh);
      amendment.details.undelivered = details.undelivered?.filter(({ isParked }) => !isParked);
      return (await turn.amend(amendment)) ? () => length : undefined;
    },
  });
  const kinds = await store.work.unpark(id, now());
  for (const kind of kinds) background.notify(kind, now());
  const [messages = 0, compensations = 0] = ["message", "compensation"].map(
    (wanted) => kinds.filter((kind) => kind === wanted).length,
  );
  return { timers, messages, compensations, calls: kinds.length - messages - compensations };
}

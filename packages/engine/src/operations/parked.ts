import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import type { Background } from "../background/background.ts";
import type { Scope } from "../scope.ts";
import type { CompensationPayload } from "../core/outcome-amendment.ts";
import { notFound } from "../core/snapshot.ts";
import { refusing } from "../core/turns.ts";
import type { OutgoingMessage } from "../options.ts";
import { fromCursor, type Page, pageOf, pageShape } from "../queries/page.ts";
import { recordOf } from "../store/records.ts";

/** Background work that has used up its attempts. */
export type ParkedWork = { instanceId: string; definition: string; attempts: number; error: string } & (
  | { kind: "timer"; state: string }
  | { kind: "message"; messageId: string; to: string | string[]; subject: string }
  | { kind: "compensation"; id: string; version: number; row: number }
);

export interface Retried {
  timers: number;
  messages: number;
  compensations: number;
}

/** In the order in which they are listed. */
const KINDS = ["timer", "message", "compensation"] as const;

export const parkedSchema = closedObject(pageShape);
const positionSchema = z.tuple([z.enum(KINDS), z.uuid()]);

async function* parkedOf(
  { store, versions }: Scope,
  versionIds: number[],
  kind: ParkedWork["kind"],
  afterId: string,
  limit: number,
): AsyncGenerator<[id: string, ParkedWork]> {
  if (kind === "timer") {
    for (const { id, versionId, state, details } of (await store.instances.parked(versionIds, afterId, limit)).map(
      recordOf,
    )) {
      const { attempts = 0, error = "" } = details.timer?.failures ?? {};
      yield [
        id,
        {
          kind,
          instanceId: id,
          definition: (await versions.byId(versionId)).name,
          state: state ?? "",
          attempts,
          error,
        },
      ];
    }
    return;
  }
  for (const work of await store.work.parked(kind, versionIds, afterId, limit)) {
    const { id, instance_id: instanceId, attempts } = work;
    const { name: definition, version } = await versions.byId(work.version_id);
    const common = { instanceId, definition, attempts, error: work.error ?? "" };
    const payload = await store.work.payloadOf<OutgoingMessage & CompensationPayload>(work);
    if (!payload) continue;
    if (kind === "message") yield [id, { kind, ...common, messageId: id, to: payload.to, subject: payload.subject }];
    else yield [id, { kind, ...common, id, version, row: payload.intent.started[0] as number }];
  }
}

export async function listParked(
  scope: Scope,
  { limit, cursor }: z.output<typeof parkedSchema>,
): Promise<Page<ParkedWork>> {
  const [first, afterId] = fromCursor(scope, cursor, positionSchema) ?? [KINDS[0], ""];
  const versionIds = (await scope.versions.of()).map(({ id }) => id);
  const found: [id: string, ParkedWork][] = [];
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
    ([id, { kind }]) => [kind, id],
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
      if (!details.timer?.failures) return () => 0;
      const timer = { dueAt: details.timer.dueAt, intervalMs: details.timer.intervalMs };
      const isAmended = await turn.amend({
        now: turn.now,
        details: { ...details, timer },
        entry: { event: "Retry", user: user?.id },
      });
      return isAmended ? () => 1 : undefined;
    },
  });
  const kinds = await store.work.unpark(id, now());
  for (const kind of kinds) background.notify(kind, now());
  const messages = kinds.filter((kind) => kind === "message").length;
  return { timers, messages, compensations: kinds.length - messages };
}

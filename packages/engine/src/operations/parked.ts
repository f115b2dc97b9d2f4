import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import type { Context } from "../context.ts";
import type { TransitionRunner } from "../events/transition-runner.ts";
import type { Turns } from "../events/turns.ts";
import type { OutgoingMessage } from "../options.ts";
import { fromCursor, type Page, pageOf, pageShape } from "../queries/page.ts";
import { notFound } from "../snapshots.ts";

/** A timer or a message that has used up its attempts. */
export type ParkedWork = { instanceId: string; definition: string; attempts: number; error: string } & (
  | { kind: "timer"; state: string }
  | { kind: "message"; messageId: string; to: string | string[]; subject: string }
);

export interface Retried {
  timers: number;
  messages: number;
}

export const parkedSchema = closedObject(pageShape);
const positionSchema = z.tuple([z.enum(["timer", "message"]), z.uuid()]);

/** Timers first, then messages. */
export async function listParked(
  { store, versions }: Context,
  { limit, cursor }: z.output<typeof parkedSchema>,
): Promise<Page<ParkedWork>> {
  const [kind, afterId] = fromCursor(cursor, positionSchema) ?? ["timer", ""];
  const found: ParkedWork[] = [];
  for (const { id, versionId, state, details } of kind === "timer"
    ? await store.instances.parked(afterId, limit + 1)
    : []) {
    const { attempts = 0, error = "" } = details.timer?.failures ?? {};
    found.push({
      kind: "timer",
      instanceId: id,
      definition: (await versions.byId(versionId)).name,
      state: state ?? "",
      attempts,
      error,
    });
  }
  for (const { id, instanceId, message, attempts, error } of await store.work.parkedMessages(
    kind === "message" ? afterId : "",
    limit + 1,
  )) {
    const { definition, to, subject } = JSON.parse(
      message ?? (await store.work.message(instanceId, id)),
    ) as OutgoingMessage;
    found.push({ kind: "message", instanceId, definition, messageId: id, to, subject, attempts, error });
  }
  return pageOf(
    found,
    limit,
    (last) => [last.kind, last.kind === "timer" ? last.instanceId : last.messageId],
    (work) => work,
  );
}

/** Makes an instance's failed timer and parked messages due now, with all their attempts again. */
export async function retryParked(
  context: Context,
  turns: Turns,
  runner: TransitionRunner,
  id: string,
  user: User | undefined,
): Promise<Retried> {
  const timers = await turns.take(id, async (snapshot, requireFresh) => {
    requireFresh();
    if (!snapshot) throw notFound(id);
    const { timer } = snapshot.record.details;
    if (!timer?.failures) return 0;
    const details = { ...snapshot.record.details, timer: { dueAt: timer.dueAt, intervalMs: timer.intervalMs } };
    await runner.apply(snapshot, { now: context.now(), details, entry: { event: "Retry", user: user?.id } });
    return 1;
  });
  return { timers, messages: await context.store.work.unparkMessages(id, context.now()) };
}

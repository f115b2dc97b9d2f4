import { closedObject, type User } from "@actiontable/schema";
import * as z from "zod";
import type { Background } from "../background/background.ts";
import { amendLater } from "../background/work.ts";
import { amendmentOf } from "../core/amendment.ts";
import { isId, notFound } from "../core/snapshot.ts";
import { refusing } from "../core/turns.ts";
import { type ReadOptions, readSchema } from "../queries/instance-reads.ts";
import { idOfTimer, kindOf, type WorkPayload } from "../queries/work.ts";
import type { Scope } from "../scope.ts";
import { type Timer, timersOf } from "../store/records.ts";
import type { WorkKind } from "../store/work-queries.ts";

export interface RetryOptions extends ReadOptions {
  /** The `id` of one piece of work that has failed, parked or not. Default: all that is parked, and every timer that has failed. */
  work?: string | undefined;
}

export interface Retried {
  /** Calls, undos, children and results. */
  calls: number;
  timers: number;
  messages: number;
  compensations: number;
}

export const retrySchema = closedObject({ ...readSchema.shape, work: z.string().max(1000).optional() });

/** Gives their number. Without `only`, parked messages no longer count as undelivered either. */
function retryTimers({ turns }: Scope, id: string, user: User | undefined, only: string | undefined): Promise<number> {
  return turns.take(id, {
    async run(turn) {
      if (!turn.current) return refusing(notFound(id));
      const { details } = turn.current.record;
      const chosen = timersOf(details).filter(
        (timer) => timer.failures?.attempts && idOfTimer(timer) === (only ?? idOfTimer(timer)),
      );
      const hasMessages = only === undefined && details.undelivered?.some(({ isParked }) => isParked);
      if (chosen.length === 0 && !hasMessages) return () => 0;
      // It keeps its error, and so stays among the failing work until it succeeds.
      const afresh = (timer: Timer): Timer =>
        timer.failures && chosen.includes(timer)
          ? { ...timer, chain: undefined, failures: { ...timer.failures, attempts: 0, retryAt: turn.now } }
          : timer;
      const amendment = amendmentOf(turn.current, turn.now, {
        event: "Retry",
        user: user?.id,
        timer: only === undefined ? undefined : chosen[0]?.name,
      });
      amendment.details.timer = details.timer && afresh(details.timer);
      amendment.details.timers = details.timers?.map(afresh);
      if (hasMessages) amendment.details.undelivered = details.undelivered?.filter(({ isParked }) => !isParked);
      return (await turn.amend(amendment)) ? () => chosen.length : undefined;
    },
  });
}

/** Of two that ask at once, one does it. Work that has succeeded meanwhile is no error. */
async function retryOne(scope: Scope, id: string, workId: string, user: User | undefined): Promise<WorkKind[]> {
  const { store, turns, versions, now } = scope;
  const work = await store.work.find(id, workId);
  const payload = work && (await store.work.payloadOf<WorkPayload>(work));
  if (!work || !payload) return [];
  // A parked result writes its own entry when it is taken up.
  if (payload.isUntaken)
    return (await store.work.retry(work, now(), { ...payload, retriedBy: user?.id })) ? [work.kind] : [];
  if (!(await store.work.retry(work, now()))) return [];
  const what = kindOf(work, payload, await versions.byId(work.version_id));
  const note =
    what.kind === "message"
      ? `The message "${what.subject.slice(0, 200)}"`
      : "from" in what
        ? `The ${what.kind} of ${what.from}`
        : `The compensation of row ${"row" in what && what.row}`;
  await amendLater(turns, id, (before, at) => {
    const amendment = amendmentOf(before, at, { event: "Retry", user: user?.id, notes: [`${note} is tried again.`] });
    const recipients = new Set([payload.only ?? [payload.to, payload.cc ?? []]].flat(2));
    amendment.details.undelivered = before.record.details.undelivered?.filter(
      (each) =>
        !(
          each.isParked &&
          each.messageId === payload.id &&
          each.at <= work.created_at &&
          each.to.every((to) => recipients.has(to))
        ),
    );
    return amendment;
  });
  return [work.kind];
}

/** Makes failed work due now, with all its attempts again. */
export async function retry(
  scope: Scope,
  background: Background,
  id: string,
  { user, work }: z.output<typeof retrySchema>,
): Promise<Retried> {
  const { store, now } = scope;
  // This also refuses an instance that is not the tenant's.
  const timers = await retryTimers(scope, id, user, work);
  const kinds =
    work === undefined ? await store.work.unpark(id, now()) : isId(work) ? await retryOne(scope, id, work, user) : [];
  for (const kind of kinds) background.notify(kind, now());
  const [messages = 0, compensations = 0] = ["message", "compensation"].map(
    (wanted) => kinds.filter((kind) => kind === wanted).length,
  );
  return { timers, messages, compensations, calls: kinds.length - messages - compensations };
}

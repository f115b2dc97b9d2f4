import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import { type Amendment, amendmentOf } from "../core/amendment.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { EntryRecord } from "../history.ts";
import type { Scope } from "../scope.ts";
import type { Undelivered } from "../store/records.ts";
import { storable } from "../store/work-queries.ts";

/** The history has them all. */
const KEPT = 20;
const KEPT_REASON_LENGTH = 300;

export interface Bounce {
  /** The `id` that `deliver` was given. */
  messageId: string;
  /** Default: all of its `to`. */
  to?: string[] | undefined;
  reason: string;
}

export const bounceSchema = closedObject({
  messageId: z.uuid(),
  to: z.array(z.string().max(1000)).max(1000).optional(),
  reason: z.string(),
});

export function markUndelivered(before: Snapshot, undelivered: Undelivered): Amendment {
  const { to, subject, reason, at } = undelivered;
  const message = storable(`"${subject.slice(0, 200)}" did not reach ${to.join(", ")}: ${reason}`);
  const amendment = amendmentOf(before, at, { event: "Undelivered", error: { code: "UNDELIVERED", message } });
  const kept = { ...undelivered, reason: storable(reason.slice(0, KEPT_REASON_LENGTH)) };
  amendment.details.undelivered = [...(before.record.details.undelivered ?? []), kept].slice(-KEPT);
  return amendment;
}

/** False if the instance has sent no such message. A bounce that is reported twice counts once. */
export async function reportBounce(
  scope: Scope,
  id: string,
  { messageId, reason, ...bounce }: Bounce,
): Promise<boolean> {
  const row = await scope.outline(id);
  const entry = row && (await scope.store.history.latestWith<EntryRecord>(row, "entry", messageId));
  const message = entry?.messages?.find((each) => each.id === messageId);
  if (!message) return false;
  return scope.turns.take(id, {
    async run(turn) {
      const { current, now: at } = turn;
      const known = current?.record.details.undelivered?.filter(
        (each) => each.messageId === messageId && !each.isParked,
      );
      const to = (bounce.to ?? [message.to].flat()).filter((one) => !known?.some((each) => each.to.includes(one)));
      if (!current || to.length === 0) return () => current !== undefined;
      const amendment = markUndelivered(current, { messageId, to, subject: message.subject, reason, at });
      return (await turn.amend(amendment)) ? () => true : undefined;
    },
  });
}

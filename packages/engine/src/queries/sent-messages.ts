import type { EventInputs } from "../core/amendment.ts";
import { hashOf, instanceIdOf, recipientOf } from "../core/tracking.ts";
import type { Scope } from "../scope.ts";
import { recordOf } from "../store/records.ts";

export interface SentMessage {
  instanceId: string;
  to: string;
  subject: string;
  /** Null for a message from schema 1, which did not keep it, and for one that is 10,000 history entries back. */
  text: string | null;
}

/** The tracked message that had this token, whether or not that is still good. */
export async function sentWith({ store, outline }: Scope, token: string): Promise<SentMessage | undefined> {
  const instanceId = instanceIdOf(token);
  const row = instanceId && (await outline(instanceId));
  if (!instanceId || !row) return undefined;
  const tokenHash = hashOf(token);
  const { sent = [] } = (await store.history.latestWith<EventInputs>(row, "inputs", tokenHash)) ?? {};
  for (const { recipientsByHash, subject, text } of sent) {
    const to = recipientsByHash[tokenHash];
    if (to !== undefined) return { instanceId, to, subject, text };
  }
  const { details } = recordOf(row);
  const tracking = [...(details.tracking ?? []), ...(details.question?.tracking ?? [])];
  const { recipient: to } = recipientOf(tracking, token) ?? {};
  const entry = tracking.find(({ recipient }) => recipient === to);
  return entry && { instanceId, to: entry.recipient, subject: entry.subject, text: null };
}

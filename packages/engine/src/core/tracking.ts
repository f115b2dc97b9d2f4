import { hash, randomBytes } from "node:crypto";
import type { Message, ReceivedMessage } from "@actiontable/evaluator";
import { newId } from "../ids.ts";
import type { OutgoingMessage } from "../delivery.ts";
import type { TrackedRecipient } from "../store/records.ts";

/** A recipient who is reminded again and again can answer any of this many of the latest messages. */
const TOKENS_PER_RECIPIENT = 100;
const TOKEN = /^([\da-f-]{36})\.[\da-f]{32}$/;

/** Its tenant is its version's. */
export type StoredMessage = Omit<OutgoingMessage, "tenant">;

export const hashOf = (token: string): string => hash("sha256", token, "base64url");

/** Undefined for text that is no token. */
export function instanceIdOf(token: string): string | undefined {
  return TOKEN.exec(token)?.[1];
}

export function recipientOf(
  tracking: readonly TrackedRecipient[] | undefined,
  token: string,
): { recipient: string; isStale: boolean } | undefined {
  const tokenHash = hashOf(token);
  for (const { recipient, tokenHashes, staleHashes } of tracking ?? []) {
    if (tokenHashes.includes(tokenHash)) return { recipient, isStale: false };
    if (staleHashes?.includes(tokenHash)) return { recipient, isStale: true };
  }
  return undefined;
}

/** A reply is about the data that its sender was shown. Once a caller changes that, no earlier message is answered. */
export function afterDataChange(tracking: readonly TrackedRecipient[]): TrackedRecipient[] {
  return tracking.map((entry) => ({
    ...entry,
    reply: null,
    tokenHashes: [],
    staleHashes: [...(entry.staleHashes ?? []), ...entry.tokenHashes].slice(-TOKENS_PER_RECIPIENT),
  }));
}

/** Enters the reply, and spends all of its recipient's tokens: one recipient, one vote. */
export function withReply(
  tracking: readonly TrackedRecipient[],
  { from, subject, text }: ReceivedMessage,
  now: number,
): TrackedRecipient[] {
  return tracking.map((entry) =>
    entry.recipient === from ? { ...entry, reply: { subject, text, receivedAt: now }, tokenHashes: [] } : entry,
  );
}

/** Gives a message its id. A tracked one becomes one for each recipient, with a token of their own. */
export function addressMessage(
  { track, to, cc, subject, text }: Message,
  origin: Pick<OutgoingMessage, "instanceId" | "definition">,
): StoredMessage[] {
  if (!track) return [{ id: newId(), ...origin, to, cc, subject, text }];
  return [...new Set([to, cc ?? []].flat())].map((recipient) => {
    const token = `${origin.instanceId}.${randomBytes(16).toString("hex")}`;
    return { id: newId(), ...origin, to: recipient, subject, text, token };
  });
}

export function withToken(entry: TrackedRecipient | undefined, token: string): string[] {
  return [...(entry?.tokenHashes ?? []), hashOf(token)].slice(-TOKENS_PER_RECIPIENT);
}

/** The table, once it expects the replies to these messages. */
export function expecting(
  tracking: readonly TrackedRecipient[] = [],
  sent: readonly StoredMessage[],
  now: number,
): TrackedRecipient[] | undefined {
  const table = new Map(tracking.map((entry) => [entry.recipient, entry]));
  for (const { to, subject, token } of sent) {
    if (!token) continue;
    const recipient = to as string;
    const earlier = table.get(recipient);
    const tokenHashes = withToken(earlier, token);
    table.set(recipient, { ...earlier, recipient, subject, sentAt: now, reply: null, tokenHashes, told: undefined });
  }
  return table.size > 0 ? [...table.values()] : undefined;
}

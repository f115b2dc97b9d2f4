import { didYouMean } from "@actiontable/schema/model";
import { describeValue } from "@actiontable/wdo/values";
import type { Message, MessageInput } from "./types.ts";

// Checks what cells pass to the session. Scripts have no types, so nothing is taken on trust.

const MESSAGE_KEYS = ["to", "cc", "subject", "text", "track"];
export const MAX_LIST_LENGTH = 10_000;

export function wrongArgument(what: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${expected}, not ${describeValue(value)}.`);
}

/** A user id, a role or an address. */
export function acceptName(value: unknown, what: string): string {
  if (typeof value === "string" && /^[^\p{Cc}\p{Cs}]{1,255}$/u.test(value)) return value;
  throw wrongArgument(what, "one line of 1 to 255 characters", value);
}

export function acceptNames(value: unknown, what: string): string[] {
  if (!Array.isArray(value) || value.length > MAX_LIST_LENGTH) {
    throw wrongArgument(what, `a list of up to ${MAX_LIST_LENGTH} names`, value);
  }
  return [...new Set(Array.from(value, (name) => acceptName(name, `Each of ${what}`)))];
}

function acceptRecipients(value: unknown, what: string): string | string[] {
  return Array.isArray(value) ? acceptNames(value, what) : acceptName(value, what);
}

export function acceptMessage(input: MessageInput): Message {
  if (typeof input !== "object" || input === null) throw wrongArgument("A message", "{ to, subject, text }", input);
  const unknown = Object.keys(input).find((key) => !MESSAGE_KEYS.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(
      `A message has no "${unknown}".${didYouMean(unknown, MESSAGE_KEYS)} It has ${MESSAGE_KEYS.join(", ")}.`,
    );
  }
  const { to, cc, subject = "", text = "", track = false } = input;
  if (typeof subject !== "string") throw wrongArgument("A message's subject", "text", subject);
  if (typeof text !== "string") throw wrongArgument("A message's text", "text", text);
  if (typeof track !== "boolean") throw wrongArgument("A message's track", "true or false", track);
  const message: Message = { to: acceptRecipients(to, "a message's to"), subject, text, track };
  if (message.to.length === 0) throw new TypeError("A message needs at least one recipient in to.");
  if (cc !== undefined) message.cc = acceptRecipients(cc, "a message's cc");
  return message;
}

/** About how much there is to store and send: a tracked message goes out once for each recipient. */
export function lengthOfMessage({ to, cc = [], subject, text, track }: Message): number {
  const recipients = [to, cc].flat();
  return (track ? recipients.length : 1) * (100 + subject.length + text.length) + recipients.join().length;
}

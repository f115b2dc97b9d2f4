import { didYouMean } from "@actiontable/schema/model";
import { describeValue } from "@actiontable/wdo/values";
import type { Effects, Message, MessageInput, Question } from "./types.ts";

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

/** An object with no keys but these. `what` begins a sentence. */
export function acceptObject(given: unknown, what: string, keys: readonly string[]): Record<string, unknown> {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw wrongArgument(what, `{ ${keys.join(", ")} }`, given);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown === undefined) return given as Record<string, unknown>;
  throw new TypeError(`${what} has no "${unknown}".${didYouMean(unknown, keys)} It has ${keys.join(", ")}.`);
}

export function acceptText(value: unknown, what: string): string {
  if (typeof value === "string") return value;
  throw wrongArgument(what, "text", value);
}

export function acceptFlag(value: unknown, what: string): boolean {
  if (typeof value === "boolean") return value;
  throw wrongArgument(what, "true or false", value);
}

export function acceptMessage(input: MessageInput): Message {
  const { to, cc, subject = "", text = "", track = false } = acceptObject(input, "A message", MESSAGE_KEYS);
  const message: Message = {
    to: acceptRecipients(to, "a message's to"),
    subject: acceptText(subject, "A message's subject"),
    text: acceptText(text, "A message's text"),
    track: acceptFlag(track, "A message's track"),
  };
  if (message.to.length === 0) throw new TypeError("A message needs at least one recipient in to.");
  if (cc !== undefined) message.cc = acceptRecipients(cc, "a message's cc");
  return message;
}

/** About how much there is to store and send: a tracked message goes out once for each recipient. */
export function lengthOfMessage({ to, cc = [], subject, text, track }: Message): number {
  const recipients = [to, cc].flat();
  return (track ? recipients.length : 1) * (100 + subject.length + text.length) + recipients.join().length;
}

export function lengthOfQuestion({ asked, message }: Question): number {
  return JSON.stringify(asked).length + (message ? asked.length * (message.subject.length + message.text.length) : 0);
}

/** What counts against `limits.outputLength`. */
export function lengthOfOutput({ notes = [], messages = [], errands = [], question }: Effects): number {
  return [
    ...notes.map((note) => note.length + 20),
    ...messages.map(lengthOfMessage),
    ...errands.map(({ input }) => input.length),
  ].reduce((sum, length) => sum + length, question ? lengthOfQuestion(question) : 0);
}

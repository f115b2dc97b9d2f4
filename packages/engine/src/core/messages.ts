import type { Message } from "@actiontable/evaluator";
import type { ErrorCode, Failure } from "@actiontable/schema";
import type { AcceptedEvent, OpenQuestion } from "../store/records.ts";
import type { Amendment } from "./amendment.ts";
import type { Snapshot } from "./snapshot.ts";
import { addressMessage, expecting, hashOf, type StoredMessage, withToken } from "./tracking.ts";

/** These are written for the sender. Any other failure may name rows, scripts or machines. */
const FOR_THE_SENDER = new Set<ErrorCode>(["NO_VOTE", "STALE_REPLY", "WRONG_SENDER"]);

/** Adds a message to an amendment, as work and in the history. */
export function addMessage(amendment: Amendment, { record, version }: Snapshot, message: Message): StoredMessage[] {
  const { entry, work, now } = amendment;
  const outgoing = addressMessage(message, { instanceId: record.id, definition: version.name });
  for (const payload of outgoing) {
    const { id, to, subject } = payload;
    (entry.messages ??= []).push({ id, to, subject });
    work.push({ id, kind: "message", due_at: now, attempts: 0, error: null, payload });
  }
  if (!message.track) return outgoing;
  const recipientsByHash = Object.fromEntries(outgoing.map(({ to, token = "" }) => [hashOf(token), to as string]));
  ((amendment.inputs ??= {}).sent ??= []).push({ subject: message.subject, text: message.text, recipientsByHash });
  return outgoing;
}

export function addMessages(
  amendment: Amendment,
  before: Snapshot,
  messages: readonly Message[] | undefined,
): Amendment {
  if (!messages?.length) return amendment;
  const sent = messages.flatMap((message) => addMessage(amendment, before, message));
  const tracking = expecting(amendment.details.tracking, sent, amendment.now);
  amendment.details.tracking = (amendment.record ?? before.record).state === null ? undefined : tracking;
  return amendment;
}

const below = (preface: string, text: string = ""): string => [preface, text].filter(Boolean).join("\n\n");

/** Sends the question's message, with `preface` before its text, to each awaited user who is asked by id. */
export function addQuestionMessage(amendment: Amendment, before: Snapshot, preface: string = ""): void {
  const question = amendment.details.question as OpenQuestion;
  const { message, asked, waiting } = question;
  const to = waiting.flatMap((at) => (typeof asked[at] === "object" ? asked[at].user : []));
  if (!message || to.length === 0) return;
  const sent = addMessage(amendment, before, { ...message, to, text: below(preface, message.text), track: true });
  amendment.details.question = { ...question, tracking: expecting(question.tracking, sent, amendment.now) };
}

function inSendersWords({ code, message }: Failure): string {
  if (FOR_THE_SENDER.has(code)) return message;
  if (code === "ABORTED") return `Your reply did not count: ${message}`;
  if (code === "ACCESS_DENIED") return "Your reply did not count, since you may not give this answer.";
  if (code === "CDOWF_NO_CONDS_MATCHED")
    return "Your reply did not count, since it is none of the answers that are expected. You can reply again.";
  return "Your reply did not count, because of a fault on our side. Reply again later.";
}

/** Says why a reply did not count. Only once for each reason, since a responder may not say that it is automatic. */
export function tellReplier(
  amendment: Amendment,
  before: Snapshot,
  { recipient: to, isVoter }: NonNullable<AcceptedEvent["replier"]>,
  failure: Failure,
): void {
  const { details } = amendment;
  const question = isVoter ? details.question : undefined;
  const table = (question ?? details).tracking ?? [];
  const entry = table.find(({ recipient }) => recipient === to);
  if (!entry || entry.told?.includes(failure.code)) return;
  // A new token would let them answer for data that they have not seen.
  const track = failure.code !== "STALE_REPLY";
  const text = below(inSendersWords(failure), track ? question?.message?.text : "");
  const { token } = addMessage(amendment, before, { to, subject: entry.subject, text, track })[0] as StoredMessage;
  const tokenHashes = token ? withToken(entry, token) : entry.tokenHashes;
  const tracking = table.with(table.indexOf(entry), {
    ...entry,
    tokenHashes,
    told: [...(entry.told ?? []), failure.code],
  });
  if (question) details.question = { ...question, tracking };
  else details.tracking = tracking;
}

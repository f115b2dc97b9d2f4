import type { Message } from "@actiontable/evaluator";
import type { OpenQuestion, TrackedRecipient } from "../store/records.ts";
import type { Amendment } from "./amendment.ts";
import type { Snapshot } from "./snapshot.ts";
import { addressMessages } from "./tracking.ts";

/** Adds messages to an amendment, as work and in the history. Gives the table with the tracked ones entered. */
function send(
  { entry, work, now }: Amendment,
  { record, version }: Snapshot,
  messages: readonly Message[],
  table: readonly TrackedRecipient[] = [],
): TrackedRecipient[] | undefined {
  const { outgoing, tracking } = addressMessages(
    messages,
    { instanceId: record.id, definition: version.name },
    table,
    now,
  );
  for (const payload of outgoing) {
    const { id, to, subject } = payload;
    (entry.messages ??= []).push({ id, to, subject });
    work.push({ id, kind: "message", due_at: now, attempts: 0, error: null, payload });
  }
  return tracking.length > 0 ? tracking : undefined;
}

export function addMessages(
  amendment: Amendment,
  before: Snapshot,
  messages: readonly Message[] | undefined,
): Amendment {
  if (!messages?.length) return amendment;
  const tracking = send(amendment, before, messages, amendment.details.tracking);
  amendment.details.tracking = (amendment.record ?? before.record).state === null ? undefined : tracking;
  return amendment;
}

/** Sends the question's message, with `preface` before its text. By default it goes to each awaited user who is asked by id. */
export function addQuestionMessage(
  amendment: Amendment,
  before: Snapshot,
  preface: string = "",
  recipient?: string,
): void {
  const question = amendment.details.question as OpenQuestion;
  const { message, asked, waiting } = question;
  const to = recipient ? [recipient] : waiting.flatMap((at) => (typeof asked[at] === "object" ? asked[at].user : []));
  if (!message || to.length === 0) return;
  const text = preface ? `${preface}\n\n${message.text}` : message.text;
  const tracking = send(amendment, before, [{ to, subject: message.subject, text, track: true }], question.tracking);
  amendment.details.question = { ...question, tracking };
}

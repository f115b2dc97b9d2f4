import type { ReceivedMessage } from "@actiontable/evaluator";
import type { Failure } from "@actiontable/schema";
import type * as z from "zod";
import { shorten } from "../history.ts";
import type { Instance } from "../instance.ts";
import type { Scope } from "../scope.ts";
import type { AcceptedEvent, OpenQuestion } from "../store/records.ts";
import { amendmentOf } from "./amendment.ts";
import { send } from "./events.ts";
import { addQuestionMessage } from "./messages.ts";
import { MAX_COMMENT_LENGTH, type replySchema } from "./requests.ts";
import type { Snapshot } from "./snapshot.ts";
import { afterDueTimers } from "./timer-first.ts";
import { instanceIdOf, recipientOf } from "./tracking.ts";
import type { Turn } from "./turn.ts";
import { type Answer, refusing } from "./turns.ts";
import { hasVoted } from "./votes.ts";

export type ReplyResult =
  | { accepted: true; instance: Instance }
  /** `bad-token`: there is none, it is wrong, it was used, or the instance has left the state. */
  | { accepted: false; reason: "automatic" | "bad-token" }
  /** A caller has changed the data since the message was sent. */
  | { accepted: false; reason: "stale" }
  /** It answers a question, and its first line is no vote. */
  | { accepted: false; reason: "no-vote" };

const STALE_REPLY: Failure = {
  code: "STALE_REPLY",
  message: "The data has changed since the message was sent, so this reply does not count. Look at the instance again.",
};

/** After this many, it may be a responder that does not say that it is automatic. */
const EXPLAINED_REPLIES = 3;

function addresseeOf(
  snapshot: Snapshot | undefined,
  token: string,
): { recipient: string; isStale: boolean; isVoter?: true } | undefined {
  const { tracking, question } = snapshot?.record.details ?? {};
  const voter = question && recipientOf(question.tracking, token);
  if (!voter) return recipientOf(tracking, token);
  return hasVoted(question, voter.recipient) ? undefined : { ...voter, isVoter: true };
}

/** The question's commands that can be sent, each with its label. */
function answersTo({ record, compiled }: Snapshot): { command: string; label: string }[] {
  const { yes, no } = record.details.question as OpenQuestion;
  const declared = [yes, no].filter((command) => compiled.commands.includes(command));
  return declared.map((command) => ({ command, label: compiled.definition.commands?.[command]?.label ?? command }));
}

const spelling = (text: string): string => text.normalize().trim().replace(/\.$/, "").toLowerCase();

function voteIn(snapshot: Snapshot, text: string): Pick<AcceptedEvent, "command" | "comment"> | undefined {
  const [first = ""] = text.trimStart().split(/[\r\n]/, 1);
  const said = spelling(first);
  const [answer, other] = answersTo(snapshot).filter(
    ({ command, label }) => said && [command, label].map(spelling).includes(said),
  );
  const comment = text.trimStart().slice(first.length).trim().slice(0, MAX_COMMENT_LENGTH);
  return answer && !other ? { command: answer.command, comment: comment || undefined } : undefined;
}

/** Records a reply that is no vote, and tells its sender how to answer. */
function explainVoting(turn: Turn, { from, subject, text }: ReceivedMessage): Promise<boolean> {
  const before = turn.current as Snapshot;
  const question = before.record.details.question as OpenQuestion;
  const words = answersTo(before)
    .map(({ label }) => `"${label}"`)
    .join(" or ");
  const message = `The reply did not count as a vote. To vote, reply with only ${words} on the first line. A comment can follow below it.`;
  const amendment = amendmentOf(before, turn.now, {
    event: "OnReceive",
    user: from,
    reply: { subject, text: shorten(text) },
    error: { code: "NO_VOTE", message },
  });
  const earlier = question.tracking?.find(({ recipient }) => recipient === from)?.unclearReplies ?? 0;
  const tracking = question.tracking?.map((each) =>
    each.recipient === from ? { ...each, unclearReplies: earlier + 1 } : each,
  );
  amendment.details.question = { ...question, tracking };
  if (earlier < EXPLAINED_REPLIES) addQuestionMessage(amendment, before, message, from);
  return turn.amend(amendment);
}

async function takeReply(
  turn: Turn,
  token: string,
  subject: string,
  text: string,
): Promise<Answer<ReplyResult> | undefined> {
  try {
    if (addresseeOf(turn.current, token) && !(await afterDueTimers(turn))) return undefined;
  } catch (error) {
    return refusing(error);
  }
  const { recipient: from, isStale, isVoter } = addresseeOf(turn.current, token) ?? {};
  if (from === undefined) return () => ({ accepted: false, reason: "bad-token" });
  const reply = { from, subject, text };
  const event: AcceptedEvent = { event: "OnReceive", now: turn.now, user: { id: from }, changed: {}, reply };
  if (isStale)
    return (await turn.decide(event, { refusal: STALE_REPLY })) && (() => ({ accepted: false, reason: "stale" }));
  const vote = isVoter && voteIn(turn.current as Snapshot, text);
  if (isVoter && !vote)
    return (await explainVoting(turn, reply)) ? () => ({ accepted: false, reason: "no-vote" }) : undefined;
  const answer = await send(turn, vote ? { ...event, event: "OnChange", reply: undefined, ...vote } : event, {});
  return answer && (() => ({ accepted: true, instance: answer() }));
}

/** A reply to a tracked message raises OnReceive. One to a question's message is a vote. */
export async function receive(
  { turns }: Scope,
  { token = "", subject, text, automatic }: z.output<typeof replySchema>,
): Promise<ReplyResult> {
  if (automatic) return { accepted: false, reason: "automatic" };
  const id = instanceIdOf(token);
  if (id === undefined) return { accepted: false, reason: "bad-token" };
  return turns.take(id, { run: (turn) => takeReply(turn, token, subject, text) });
}

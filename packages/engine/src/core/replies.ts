import { type Failure, quote } from "@actiontable/schema";
import type * as z from "zod";
import { shorten } from "../history.ts";
import type { Instance } from "../instance.ts";
import { type SentMessage, sentWith } from "../queries/sent-messages.ts";
import type { Scope } from "../scope.ts";
import type { AcceptedEvent, OpenQuestion } from "../store/records.ts";
import { amendmentOf } from "./amendment.ts";
import { fingerprintOf, send } from "./events.ts";
import { usedKeyFor, userKey } from "./idempotency.ts";
import { addMessage } from "./messages.ts";
import { MAX_COMMENT_LENGTH, type replySchema } from "./requests.ts";
import type { Snapshot } from "./snapshot.ts";
import { afterDueTimers } from "./timer-first.ts";
import { recipientOf } from "./tracking.ts";
import type { Turn } from "./turn.ts";
import { type Answer, refusing } from "./turns.ts";
import { hasVoted } from "./votes.ts";

type Received = z.output<typeof replySchema> & { token: string };

export type ReplyResult =
  | { accepted: true; instance: Instance }
  /** `bad-token`: there is none, it is wrong, it was used, or the instance has left the state. */
  | { accepted: false; reason: "automatic" | "bad-token" }
  /** It is from an address that is not its recipient's. */
  | { accepted: false; reason: "wrong-sender" }
  /** A caller has changed the data since the message was sent. */
  | { accepted: false; reason: "stale" }
  /** It answers a question, and its first line is no vote. */
  | { accepted: false; reason: "no-vote" };

type Reason = Exclude<ReplyResult, { accepted: true }>["reason"];

const STALE_REPLY: Failure = {
  code: "STALE_REPLY",
  message: "Your reply did not count, since the data has changed after the message was sent. Look at it again.",
};

const LATE_REPLY: Failure = {
  code: "LATE_REPLY",
  message: "Your reply came too late to count. You have answered already, or the matter has moved on.",
};

const refused =
  (reason: Reason): Answer<ReplyResult> =>
  () => ({ accepted: false, reason });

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

function noVote(snapshot: Snapshot): Failure {
  const words = answersTo(snapshot).map(({ label }) => `"${label}"`);
  const message = `Your reply did not count as a vote. To vote, reply with only ${words.join(" or ")} on the first line. A comment can follow below it.`;
  return { code: "NO_VOTE", message };
}

function wrongSender(from: string): Failure {
  const message = `A reply from ${quote(from)} did not count, since only the one who was asked can answer, from their own address.`;
  return { code: "WRONG_SENDER", message };
}

async function isFrom({ settings, tenant }: Scope, recipient: string, from: string | undefined): Promise<boolean> {
  if (from === undefined) return true;
  const addressesOf = settings.addressesOf ?? settings.deliver?.addressesOf;
  const addresses = addressesOf ? await addressesOf(recipient, { tenant: tenant || null }) : [recipient];
  return addresses.some((address) => address.toLowerCase() === from.toLowerCase());
}

/** Tells its sender, once for each message. The notice has no token, so a responder's answer to it ends the exchange. */
async function takeLateReply(turn: Turn, { token, subject, text }: Received, sent: SentMessage): Promise<boolean> {
  const usedKey = usedKeyFor(userKey("", token), "OnReceive", {});
  if ((await fingerprintOf(turn, usedKey.key)) !== undefined) return true;
  const before = turn.current as Snapshot;
  const amendment = amendmentOf(before, turn.now, {
    event: "OnReceive",
    user: sent.to,
    reply: { subject, text: shorten(text) },
    error: LATE_REPLY,
  });
  addMessage(amendment, before, { to: sent.to, subject: sent.subject, text: LATE_REPLY.message, track: false });
  return turn.amend({ ...amendment, usedKey });
}

async function takeReply(
  turn: Turn,
  received: Received,
  sent: SentMessage,
  isRightSender: boolean,
): Promise<Answer<ReplyResult> | undefined> {
  const { token, subject, text, from = "" } = received;
  // With this, a mail that is read again after a crash is not told that it came too late.
  const usedKey = usedKeyFor(userKey("", JSON.stringify([token, text])), "OnReceive", {});
  if (!turn.current || (await fingerprintOf(turn, usedKey.key)) !== undefined) return refused("bad-token");
  try {
    if (isRightSender && addresseeOf(turn.current, token) && !(await afterDueTimers(turn))) return undefined;
  } catch (error) {
    return refusing(error);
  }
  const { recipient, isStale, isVoter = false } = addresseeOf(turn.current, token) ?? {};
  if (recipient === undefined)
    return !isRightSender || (await takeLateReply(turn, received, sent)) ? refused("bad-token") : undefined;
  const event: AcceptedEvent = {
    event: "OnReceive",
    now: turn.now,
    user: isRightSender ? { id: recipient } : undefined,
    changed: {},
    reply: { from: recipient, subject, text },
    replier: { recipient, isVoter },
  };
  const refuse = async (reason: Reason, refusal: Failure): Promise<Answer<ReplyResult> | undefined> =>
    (await turn.decide(event, { refusal })) && refused(reason);
  if (!isRightSender) return refuse("wrong-sender", wrongSender(from));
  if (isStale) return refuse("stale", STALE_REPLY);
  const vote = isVoter && voteIn(turn.current, text);
  if (isVoter && !vote) return refuse("no-vote", noVote(turn.current));
  const answer = await send(
    turn,
    vote ? { ...event, event: "OnChange", reply: undefined, ...vote } : event,
    {},
    usedKey,
  );
  return answer && (() => ({ accepted: true, instance: answer() }));
}

/** A reply to a tracked message raises OnReceive. One to a question's message is a vote. */
export async function receive(
  scope: Scope,
  { token = "", ...reply }: z.output<typeof replySchema>,
): Promise<ReplyResult> {
  if (reply.automatic) return { accepted: false, reason: "automatic" };
  const sent = await sentWith(scope, token);
  if (!sent) return { accepted: false, reason: "bad-token" };
  const isRightSender = await isFrom(scope, sent.to, reply.from);
  return scope.turns.take(sent.instanceId, {
    run: (turn) => takeReply(turn, { ...reply, token }, sent, isRightSender),
  });
}

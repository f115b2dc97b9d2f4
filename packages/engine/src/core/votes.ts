import type { Question } from "@actiontable/evaluator";
import { type Failure, quote, type User } from "@actiontable/schema";
import { isAsked, personOf } from "../access.ts";
import type { AcceptedEvent, Ballot, InstanceRecord, OpenQuestion } from "../store/records.ts";
import { afterDataChange } from "./tracking.ts";

// Who may vote on a question, and what the votes come to.

export function opened(question: Question): OpenQuestion {
  return { ...question, votes: [], waiting: [...question.asked.keys()] };
}

/** A vote is for the data that its voter saw, and so is the message that asked for it. */
export function lapsed(question: OpenQuestion): OpenQuestion {
  return { ...opened(question), tracking: question.tracking && afterDataChange(question.tracking) };
}

export const changesData = ({ changed }: Pick<AcceptedEvent, "changed">): boolean => Object.keys(changed).length > 0;

export function isVote({ details: { question } }: InstanceRecord, { event, command }: AcceptedEvent): boolean {
  return question !== undefined && event === "OnChange" && (command === question.yes || command === question.no);
}

/**
 * Gives as many approvals as possible an entry each. Someone who fits two may move over to make room, so an entry that
 * is filled is still waiting if its approval could go to a free one.
 */
function waitingEntries(entries: number, approvals: readonly (readonly number[])[]): number[] {
  const filledBy: (readonly number[] | undefined)[] = Array.from({ length: entries });
  function place(approval: readonly number[], tried: Set<number>): boolean {
    return approval.some((entry) => {
      if (tried.has(entry)) return false;
      tried.add(entry);
      const other = filledBy[entry];
      return (!other || place(other, tried)) && Boolean((filledBy[entry] = approval));
    });
  }
  for (const approval of approvals) place(approval, new Set());
  const waiting = new Set(filledBy.keys().filter((entry) => !filledBy[entry]));
  for (const free of waiting) filledBy.forEach((approval, entry) => approval?.includes(free) && waiting.add(entry));
  return [...waiting].sort((a, b) => a - b);
}

export const hasVoted = ({ votes }: OpenQuestion, id: string): boolean =>
  votes.some(({ user, actingFor }) => user === id || actingFor === id);

function tally(question: OpenQuestion): Ballot {
  const { asked, votes, yes, isForAll, count, rejections } = question;
  const approvals = votes.flatMap(({ command, entries }) => (command === yes ? [entries] : []));
  const open = isForAll ? waitingEntries(asked.length, approvals) : [...asked.keys()];
  const isApproved = isForAll ? open.length === 0 : approvals.length >= count;
  const mayStillVote = (at: number): boolean => typeof asked[at] !== "object" || !hasVoted(question, asked[at].user);
  return {
    question: { ...question, waiting: open.filter(mayStillVote) },
    decision: votes.length - approvals.length >= rejections ? "reject" : isApproved ? "approve" : undefined,
  };
}

/** The entries that a user fits, in their own name or another's, or why they cannot vote so. */
function standingOf(
  record: InstanceRecord,
  question: OpenQuestion,
  user: User,
  actingFor: string | undefined,
): number[] | string {
  const person = personOf(user, actingFor);
  const entries = [...question.asked.entries()].flatMap(([at, entry]) => (isAsked(record, entry, person) ? at : []));
  if (entries.length === 0) return [];
  if (actingFor && user.id === record.owner)
    return `${quote(user.id)} owns this instance, and cannot vote on it as a deputy.`;
  if (person.id === record.owner && !question.allowOwner)
    return `${quote(person.id)} owns this instance, and cannot vote on it.`;
  const voted = [person.id, user.id].find((id) => hasVoted(question, id));
  return voted === undefined
    ? entries
    : `${quote(voted)} has voted already, in person or through a deputy, and nobody votes twice.`;
}

export const namesOf = ({ actingFor = [] }: User): (string | undefined)[] => [
  undefined,
  ...actingFor.map(({ id }) => id),
];

export function awaitsVoteOf(record: InstanceRecord, user: User): boolean {
  const { question } = record.details;
  const standings = question ? namesOf(user).map((name) => standingOf(record, question, user, name)) : [];
  return standings.some((each) => typeof each !== "string" && each.some((at) => question?.waiting.includes(at)));
}

/** The vote, counted in each name that the user could give it in. One that is awaited comes first. */
export function ballotsOf(record: InstanceRecord, accepted: AcceptedEvent): AcceptedEvent[] | Failure {
  const { command, comment = null, now: at } = accepted;
  const [user, stored] = [accepted.user as User, record.details.question as OpenQuestion];
  const question = changesData(accepted) ? lapsed(stored) : stored;
  const [awaited, others]: [AcceptedEvent[], AcceptedEvent[]] = [[], []];
  let reason: string | undefined;
  for (const actingFor of namesOf(user)) {
    const entries = standingOf(record, question, user, actingFor);
    if (typeof entries === "string") reason ??= entries;
    else if (entries.length > 0) {
      const vote = { user: user.id, actingFor, command: command as string, comment, at, entries };
      const ballot = tally({ ...question, votes: [...question.votes, vote] });
      (entries.some((each) => question.waiting.includes(each)) ? awaited : others).push({
        ...accepted,
        actingFor,
        ballot,
      });
    }
  }
  if (awaited.length + others.length > 0) return [...awaited, ...others];
  const asked = question.asked.slice(0, 10).map((each) => (typeof each === "string" ? each : quote(each.user)));
  return {
    code: "ACCESS_DENIED",
    message: reason ?? `${quote(user.id)} is not asked to vote. The question is for ${asked.join(", ")}.`,
  };
}

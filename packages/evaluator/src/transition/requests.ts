import { didYouMean, type Interval, INTERVAL_FORM, parseInterval, PROG_ID, quote } from "@actiontable/schema/model";
import { acceptFlag, acceptName, acceptObject, acceptText, wrongArgument } from "./arguments.ts";
import { timeOf } from "./data-view.ts";
import type { Asked, Errand, Question, TimerEdit } from "./types.ts";

// Checks what cells pass to `setTimer`, `ask`, `call` and `start`.

export const MAX_TIMERS = 100;
export const MAX_ASKED = 100;
export const MAX_ERRANDS = 1000;
export const MAX_ATTEMPTS = 1000;
/** Below what `setTimeout` can count. */
export const MAX_TIMEOUT_MS: number = 21 * 86_400_000;
export const LATEST_TIME: number = Date.UTC(9999, 11, 31);

export type QuestionInput = ({ all: readonly Asked[] } | { any: readonly Asked[]; count?: number | undefined }) & {
  /** How many reject it. Default: 1. */
  rejections?: number | undefined;
  /** The commands. Default: `approve` and `reject`. */
  yes?: string | undefined;
  no?: string | undefined;
  allowOwner?: boolean | undefined;
  /** It goes, tracked, to each user who is asked by id. */
  message?: { subject?: string | undefined; text?: string | undefined } | undefined;
};

export interface CallOptions {
  /** Default: the engine's `retry.attempts`. */
  attempts?: number | undefined;
  /** Of one attempt, written like an ExpiryInterval. Default: 10 minutes. */
  timeout?: string | number | undefined;
  /** It is never cancelled, and raises no event. */
  detach?: boolean | undefined;
}

function acceptCount(value: unknown, what: string, most: number): number {
  if (Number.isInteger(value) && (value as number) >= 1 && (value as number) <= most) return value as number;
  throw wrongArgument(what, `a whole number from 1 to ${most}`, value);
}

export function acceptTimer(name: unknown, when: unknown, options: unknown = {}): TimerEdit {
  const { keep = false } = acceptObject(options, "A timer's third argument", ["keep"]);
  const time = when instanceof Date ? timeOf(when) : NaN;
  const due = time <= LATEST_TIME ? time : typeof when === "string" ? parseInterval(when) : undefined;
  if (due === undefined)
    throw wrongArgument(
      "A timer's time",
      'a valid Date before the year 10000, or text like "4 hours" or "2 business days"',
      when,
    );
  return { name: acceptName(name, "A timer's name"), when: due, keep: acceptFlag(keep, "A timer's keep") };
}

function acceptAsked(list: unknown, what: string): Asked[] {
  if (!Array.isArray(list) || list.length === 0 || list.length > MAX_ASKED)
    throw wrongArgument(what, `a list of 1 to ${MAX_ASKED} roles or { user }`, list);
  return Array.from(list, (each) =>
    typeof each === "string"
      ? acceptName(each, "A role")
      : {
          user: acceptName(acceptObject(each, "Whoever is not asked by role", ["user"]).user, "The user who is asked"),
        },
  );
}

function acceptCommand(given: unknown, key: string, declared: readonly string[] | undefined): string {
  const command = acceptName(given, `A question's ${key}`);
  if (!declared || declared.includes(command)) return command;
  const remedy = didYouMean(command, declared) || ` Add it to "commands", or name another in ${key}.`;
  throw new TypeError(`The command ${quote(command)} is not declared, so nobody could vote with it.${remedy}`);
}

/** It refuses a question that nobody could answer. */
export function acceptQuestion(input: unknown, commands: readonly string[] | undefined): Question {
  const given = acceptObject(input, "A question", [
    "all",
    "any",
    "count",
    "rejections",
    "yes",
    "no",
    "allowOwner",
    "message",
  ]);
  const { all, any, count, rejections = 1, yes = "approve", no, allowOwner = false, message } = given;
  const isForAll = all !== undefined;
  if (isForAll === (any !== undefined))
    throw new TypeError('A question has either all or any, like { any: ["Director"] }.');
  if (isForAll && count !== undefined)
    throw new TypeError("A question for all takes no count. Use any, or repeat an entry.");
  const asked = acceptAsked(isForAll ? all : any, `A question's ${isForAll ? "all" : "any"}`);
  const question: Question = {
    asked,
    isForAll,
    count: isForAll ? asked.length : acceptCount(count ?? 1, "A question's count", MAX_ASKED),
    rejections: acceptCount(rejections, "A question's rejections", MAX_ASKED),
    yes: acceptCommand(yes, "yes", commands),
    no: no === undefined ? "reject" : acceptCommand(no, "no", commands),
    allowOwner: acceptFlag(allowOwner, "A question's allowOwner"),
  };
  const users = asked.flatMap((each) => (typeof each === "string" ? [] : each.user));
  const { size } = new Set(users);
  if (isForAll ? size < users.length : users.length === asked.length && size < question.count)
    throw new TypeError("Nobody votes twice, so this question asks too few different users for its approvals.");
  if (question.yes === question.no) throw new TypeError("A question's yes and no must be different commands.");
  if (asked.includes("Owner") && !question.allowOwner)
    throw new TypeError("A question to the Owner needs allowOwner: true.");
  if (message === undefined) return question;
  const { subject = "", text = "" } = acceptObject(message, "A question's message", ["subject", "text"]);
  return {
    ...question,
    message: { subject: acceptText(subject, "A message's subject"), text: acceptText(text, "A message's text") },
  };
}

/** A Date becomes its ISO text, and a bigint its digits. What JSON would drop without a word is refused. */
export function toJson(value: unknown, what: string): string {
  return JSON.stringify(value ?? null, (_key, held: unknown) => {
    if (typeof held === "bigint") return `${held}`;
    const isLost =
      typeof held === "function" ||
      typeof held === "symbol" ||
      held instanceof Map ||
      held instanceof Set ||
      (typeof held === "number" && !Number.isFinite(held));
    if (isLost) throw wrongArgument(`All of ${what}`, "what JSON can hold", held);
    return held;
  });
}

function acceptTimeout(timeout: unknown): number {
  const interval: Interval | undefined = parseInterval(String(timeout));
  if (interval?.intervalMs && !interval.businessDays && interval.intervalMs <= MAX_TIMEOUT_MS)
    return interval.intervalMs;
  throw wrongArgument(
    "A call's timeout",
    interval ? "above 0 and up to 21 days, and no business days" : INTERVAL_FORM,
    timeout,
  );
}

export function acceptCall(progId: unknown, input: unknown, options: unknown = {}): Omit<Errand, "row"> {
  if (!PROG_ID.test(acceptName(progId, "A call's ProgID")))
    throw wrongArgument("A call's ProgID", "Program.Component or Program.Component.Version", progId);
  const {
    attempts,
    timeout,
    detach = false,
  } = acceptObject(options, "A call's third argument", ["attempts", "timeout", "detach"]);
  return {
    kind: "call",
    name: progId as string,
    input: toJson(input, "a call's input"),
    detach: acceptFlag(detach, "A call's detach"),
    attempts: attempts === undefined ? undefined : acceptCount(attempts, "A call's attempts", MAX_ATTEMPTS),
    timeoutMs: timeout === undefined ? undefined : acceptTimeout(timeout),
  };
}

export function acceptChild(definition: unknown, data: unknown = {}): Omit<Errand, "row"> {
  const input = toJson(data, "a child's data");
  if (!input.startsWith("{")) throw wrongArgument("A child's data", "an object of WDOs by name", data);
  return { kind: "child", name: acceptName(definition, "A child's definition"), input, detach: false };
}

import {
  EMPTY,
  fail,
  fromJavaScript,
  type Member,
  dictionaryOf,
  NOTHING,
  required,
  toBoolean,
  toJavaScript,
  toText,
  type Value,
  VbArray,
  VbObject,
} from "@actiontable/vbscript/runtime";
import type { CallOptions, QuestionInput } from "../../transition/requests.ts";
import type { ErrandResult } from "../../transition/types.ts";
import type { ScriptSession } from "../script-session.ts";
import { type Bridge, bridged, reading } from "./bridge.ts";

// Timers, questions, calls and children. VBScript has no object literal, so a Dictionary stands for one.

const MAX_DEPTH = 100;

function toPlain(value: Value | undefined, depth: number = 0): unknown {
  if (depth > MAX_DEPTH) fail(5, "a Dictionary holds itself, or nests too deep");
  if (value instanceof VbArray) return value.items.map((item) => toPlain(item, depth + 1));
  if (value === NOTHING) return null;
  if (!(value instanceof VbObject) || value.typeName !== "Dictionary")
    return value === undefined ? value : toJavaScript(value);
  const { items } = value.get("items", []) as VbArray;
  return Object.fromEntries([...value.items()].map((key, at) => [toText(key), toPlain(items[at], depth + 1)]));
}

function fromPlain(value: unknown): Value {
  if (Array.isArray(value)) return VbArray.of(value.map(fromPlain));
  if (typeof value !== "object" || value === null) return fromJavaScript(value ?? undefined);
  return dictionaryOf(Object.entries(value).map(([key, held]) => [key, fromPlain(held)]));
}

export const resultObject = bridged<{ bridge: Bridge; result: ErrandResult }>({
  name: "Result",
  members: {
    from: reading(({ result }) => result.from),
    value: { get: ({ result }) => fromPlain(result.value) },
    error: reading(({ result }) => result.error?.message),
    state: reading(({ result }) => result.state),
  },
});

export const voteObject = bridged<{ bridge: Bridge; vote: ScriptSession["votes"][number] }>({
  name: "Vote",
  members: {
    user: reading(({ vote }) => vote.user),
    actingfor: reading(({ vote }) => vote.actingFor),
    command: reading(({ vote }) => vote.command),
    comment: reading(({ vote }) => vote.comment),
    at: reading(({ vote }) => vote.at),
  },
});

const text = (argument: Value | undefined): string => toText(required(argument));
const optional = (argument: Value | undefined): unknown => (argument === EMPTY ? undefined : toPlain(argument));

function ask(
  { session }: Bridge,
  key: "all" | "any",
  asked: Value | undefined,
  count: Value | undefined,
  [subject, body, more]: (Value | undefined)[],
): void {
  if (more !== undefined || (subject !== undefined && body === undefined))
    fail(450, 'several who are asked go in one Array("A", "B"), and a message needs a subject and a text');
  const message = subject === undefined ? undefined : { subject: toText(subject), text: text(body) };
  session.ask({
    [key]: [toPlain(required(asked))].flat(),
    count: optional(count),
    message,
  } as unknown as QuestionInput);
}

export const WAITING_MEMBERS: Record<string, Member<{ bridge: Bridge }>> = {
  timer: reading(({ bridge }) => bridge.session.timer),
  settimer: {
    call: ({ bridge }, name, when, keep = false) =>
      bridge.session.setTimer(text(name), toPlain(required(when)) as string, { keep: toBoolean(keep) }),
  },
  cleartimer: { call: ({ bridge }, name) => bridge.session.clearTimer(text(name)) },
  ask: { call: ({ bridge }, question) => bridge.session.ask(toPlain(required(question)) as QuestionInput) },
  askall: { call: ({ bridge }, asked, ...message) => ask(bridge, "all", asked, undefined, message) },
  askany: { call: ({ bridge }, asked, count, ...message) => ask(bridge, "any", asked, count, message) },
  user: { call: (_state, id) => fromPlain({ user: text(id) }) },
  decision: reading(({ bridge }) => bridge.session.decision),
  votes: { get: ({ bridge }) => VbArray.of(bridge.session.votes.map((vote) => voteObject({ bridge, vote }))) },
  call: {
    call: ({ bridge }, progId, input, attempts, timeout, detach = false) =>
      bridge.session.call(text(progId), toPlain(input), {
        attempts: optional(attempts),
        timeout: optional(timeout),
        detach: toBoolean(detach),
      } as CallOptions),
  },
  start: {
    call: ({ bridge }, name, data) => bridge.session.start(text(name), toPlain(data) as Record<string, unknown>),
  },
  result: {
    get: ({ bridge }) => (bridge.session.result ? resultObject({ bridge, result: bridge.session.result }) : NOTHING),
  },
  results: {
    get: ({ bridge }) =>
      bridge.keep("results", () =>
        VbArray.of(bridge.session.results.map((result) => resultObject({ bridge, result }))),
      ),
  },
  pending: reading(({ bridge }) => bridge.session.pending),
};

import type { Question } from "@actiontable/evaluator";
import type { Failure } from "@actiontable/schema";
import {
  type AttributeValue,
  sameValue,
  TYPE_RULES,
  type WdoRecord,
  type WdoType,
  type WdoValue,
} from "@actiontable/wdo";
import type { Decision } from "../core/decision.ts";
import { errandsIn } from "../core/errands.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { StoredMessage } from "../core/tracking.ts";
import { shorten } from "../history.ts";

/** What came, or would have come, of one event. */
export interface Course {
  state: string | null;
  completed: boolean;
  error: Failure | null;
  /** The row that the event picked. */
  row: number | null;
  /** The attributes in which the two courses differ, up to 20. One that is unset is null. */
  data: Record<string, AttributeValue | null>;
  recipients: string[];
  /** The one that is open afterwards. */
  question: Omit<Question, "message"> | null;
  /** The ProgIDs called and the children started. */
  started: string[];
}

export const ASPECTS = ["state", "error", "data", "recipients", "question", "started", "completed", "access"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** Without a decision, nothing has happened to the instance. */
export interface Step {
  after: Snapshot;
  decision: Decision | undefined;
}

const LISTED_ATTRIBUTES = 20;

/** Of each message. */
function recipientsOf({ decision }: Step): string[][] {
  const messages =
    decision?.work.flatMap(({ kind, payload }) => (kind === "message" ? (payload as StoredMessage) : [])) ?? [];
  return messages.map(({ to, cc = [] }) => [to, cc].flat().sort());
}

function courseOf(step: Step): Course {
  const {
    after: { record },
    decision,
  } = step;
  const { event, error, row } = decision?.entry ?? {};
  // A timer that no row takes has done no more than one that never fired.
  const isIdle = event === "OnExpiry" && error?.code === "CDOWF_NO_CONDS_MATCHED" && !row;
  const open = record.details.question;
  return {
    state: record.state,
    completed: record.completed,
    error: (!isIdle && error) || null,
    row: row ?? null,
    data: {},
    recipients: [...new Set(recipientsOf(step).flat())].sort(),
    question: open
      ? {
          asked: open.asked,
          isForAll: open.isForAll,
          count: open.count,
          rejections: open.rejections,
          yes: open.yes,
          no: open.no,
          allowOwner: open.allowOwner,
        }
      : null,
    started: decision ? errandsIn(decision).map(({ name }) => name) : [],
  };
}

/** A constant is a rule and not data, and an attribute that only one side declares counts once it is set. */
function isAlike(name: string, values: (AttributeValue | undefined)[], wdos: (WdoType | undefined)[]): boolean {
  const [was, now] = wdos.map((wdo) => wdo?.attributes.get(name));
  if ((was || now) && [was, now].every((declared) => !declared || declared.constant !== undefined)) return true;
  const only = was && now ? undefined : (was ?? now);
  const [one, other] = values.map((value) => value ?? (only && TYPE_RULES[only.type].initial));
  return one === other || (was?.type !== now?.type && String(one) === String(other));
}

function compareData(before: Step, after: Step, was: Course["data"], now: Course["data"]): void {
  let listed = 0;
  for (const name of Object.keys({ ...before.decision?.written, ...after.decision?.written })) {
    const values = [before, after].map(({ after: { data } }): WdoValue | undefined => data[name]);
    if (sameValue(values[0], values[1])) continue;
    const wdos = [before, after].map(({ after: { compiled } }) => compiled.wdos.get(name));
    const [olds = [], nows = []] = values.map((value): WdoRecord[] =>
      Array.isArray(value) ? value : value ? [value] : [],
    );
    const isList = values.some(Array.isArray);
    if (isList && olds.length !== nows.length)
      [was[`${name}.length`], now[`${name}.length`]] = [olds.length, nows.length];
    for (let at = 0; at < Math.max(olds.length, nows.length); at++) {
      for (const key of Object.keys({ ...olds[at], ...nows[at] })) {
        const pair = [olds[at], nows[at]].map((record = {}) => (Object.hasOwn(record, key) ? record[key] : undefined));
        if (isAlike(key, pair, wdos)) continue;
        if (listed++ === LISTED_ATTRIBUTES) return;
        const path = `${name}${isList ? `[${at}]` : ""}.${key}`;
        [was[path], now[path]] = [shorten(pair[0] ?? null), shorten(pair[1] ?? null)];
      }
    }
  }
}

/** Their order is no matter. */
const asBag = (items: readonly unknown[]): string =>
  items
    .map((each) => JSON.stringify(each))
    .sort()
    .join();

const termsOf = ({ question }: Course): string =>
  question ? JSON.stringify({ ...question, asked: asBag(question.asked) }) : "";

const errandsOf = ({ decision }: Step): string =>
  decision?.entry.started ? asBag(errandsIn(decision).map(({ name, input }) => [name, input])) : "";

function accessOf({ after: { record } }: Step): string {
  const { access } = record.details;
  return access
    ? asBag(Object.entries(access).flatMap(([list, items = []]) => items.map((item: unknown) => [list, item])))
    : "";
}

export function compare(before: Step, after: Step): { was: Course; now: Course; differs: Aspect[] } {
  const [was, now] = [courseOf(before), courseOf(after)];
  if (was.state !== null && now.state !== null) compareData(before, after, was.data, now.data);
  const isDifferent: Record<Aspect, boolean> = {
    state: was.state !== now.state,
    error: was.error?.code !== now.error?.code,
    data: Object.keys(was.data).length > 0,
    recipients: asBag(recipientsOf(before)) !== asBag(recipientsOf(after)),
    question: termsOf(was) !== termsOf(now),
    started: errandsOf(before) !== errandsOf(after),
    completed: was.completed !== now.completed,
    access: accessOf(before) !== accessOf(after),
  };
  return { was, now, differs: ASPECTS.filter((aspect) => isDifferent[aspect]) };
}

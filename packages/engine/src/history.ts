import type { Asked, Compensation, Data, StartingEvent } from "@actiontable/evaluator";
import type { Failure } from "@actiontable/schema";
import type { AttributeValue, Sliced, WdoRecord, WdoValue } from "@actiontable/wdo";
import { isoTime } from "./instance.ts";

/** `from` or `to` is left out where the attribute was, or is, unset. */
export interface Change {
  attribute: string;
  from?: AttributeValue | undefined;
  to?: AttributeValue | undefined;
}

export interface HistoryEntry {
  /** Rises, with gaps. */
  sequence: number;
  at: string;
  event: StartingEvent | "Migrate" | "Retry" | "Compensate" | "Move" | "Cancel" | "Call" | "Undo" | "Undelivered";
  /** What the operator gave for a Move or a Cancel. */
  reason: string | null;
  user: string | null;
  /** Whom `user` stood in for. */
  actingFor: string | null;
  command: string | null;
  comment: string | null;
  /** The named timer of an OnExpiry. */
  timer: string | null;
  /** Of the vote that decided. */
  decision: "approve" | "reject" | null;
  /** Whom the event put a question to. */
  asked: Asked[];
  /** Whose votes lapsed, since the event changed the data. */
  lapsed: string[];
  /** The calls and children that it made. `id` is a call's idempotency key, or a child's id. */
  started: { kind: "call" | "child"; name: string; id: string }[];
  /** The end of a call or a child. A `Call` entry has one that raised no event. */
  result: { from: string; error: Failure | null; state: string | null } | null;
  version: number;
  /** The instance's revision afterwards. */
  revision: number;
  from: string | null;
  /** The state afterwards: the same as `from` after a failure. */
  to: string | null;
  /** The row that the event picked. */
  row: number | null;
  /** The rows whose actions started, OnExit and OnEnter rows included. */
  rows: number[];
  changes: Change[];
  /** How many more changes there were than are listed. */
  moreChanges: number;
  notes: string[];
  messages: { id: string; to: string | string[]; subject: string }[];
  /** What the reply of an OnReceive said. */
  reply: { subject: string; text: string } | null;
  error: Failure | null;
  compensations: Compensation[];
}

type Always = "event" | "version" | "revision" | "from" | "to";

/** As it is stored: what is empty is left out. `by` tells the writing engine from any other. */
export type EntryRecord = Pick<HistoryEntry, Always> & { at?: number; by?: string } & {
  [Key in Exclude<keyof HistoryEntry, Always | "at" | "sequence">]?: HistoryEntry[Key] | undefined;
};

const LISTED_CHANGES = 200;
const LISTED_LENGTH = 1000;
const ITEMS_AT_ONCE = 10_000;

export function readEntry(sequence: number, json: string): HistoryEntry {
  const entry = {
    sequence,
    at: "",
    reason: null,
    user: null,
    actingFor: null,
    command: null,
    comment: null,
    timer: null,
    decision: null,
    asked: [],
    lapsed: [],
    started: [],
    result: null,
    row: null,
    rows: [],
    changes: [],
    moreChanges: 0,
    notes: [],
    messages: [],
    reply: null,
    error: null,
    compensations: [],
  };
  const { by: _writer, ...stored } = JSON.parse(json);
  return Object.assign(entry, stored, { at: isoTime(stored.at) });
}

export function shorten<Value>(value: Value): Value | string {
  if (typeof value !== "string" || value.length <= LISTED_LENGTH) return value;
  return `${value.slice(0, LISTED_LENGTH)}… (${value.length} characters)`;
}

/** Enters in a decision's entry what it has changed. Lists compare item by item, in slices. */
export function* changesOf({
  entry,
  previous,
  written,
}: {
  entry: EntryRecord;
  previous: Data;
  written: Data;
}): Sliced<void> {
  for (const name of Object.keys(written)) {
    const [old, now] = [previous[name], written[name]];
    if (Array.isArray(old) || Array.isArray(now)) yield* compareLists(entry, name, itemsOf(old), itemsOf(now));
    else compare(entry, name, old, now);
  }
}

function* compareLists(entry: EntryRecord, name: string, olds: WdoRecord[], nows: WdoRecord[]): Sliced<void> {
  for (let at = 0; at < Math.max(olds.length, nows.length); at++) {
    compare(entry, `${name}[${at}]`, olds[at], nows[at]);
    if (at % ITEMS_AT_ONCE === ITEMS_AT_ONCE - 1) yield;
  }
}

const itemsOf = (value: WdoValue = []): WdoRecord[] => (Array.isArray(value) ? value : [value]);

function compare(entry: EntryRecord, path: string, old: WdoRecord = {}, now: WdoRecord = {}): void {
  for (const key in now)
    if (old[key] !== now[key]) add(entry, `${path}.${key}`, Object.hasOwn(old, key) ? old[key] : undefined, now[key]);
  for (const key in old) if (!Object.hasOwn(now, key)) add(entry, `${path}.${key}`, old[key], undefined);
}

function add(entry: EntryRecord, attribute: string, from: Change["from"], to: Change["to"]): void {
  if (entry.changes?.length === LISTED_CHANGES) entry.moreChanges = (entry.moreChanges ?? 0) + 1;
  else (entry.changes ??= []).push({ attribute, from: shorten(from), to: shorten(to) });
}

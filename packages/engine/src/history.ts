import type { Compensation, Data, StartingEvent } from "@actiontable/evaluator";
import type { Failure } from "@actiontable/schema";
import type { AttributeValue, WdoRecord } from "@actiontable/wdo";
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
  event: StartingEvent | "Migrate" | "Retry";
  user: string | null;
  command: string | null;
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
export type StoredEntry = Pick<HistoryEntry, Always> & { at: number; by: string } & {
  [Key in Exclude<keyof HistoryEntry, Always | "at" | "sequence">]?: HistoryEntry[Key] | undefined;
};

const LISTED_CHANGES = 200;
const LISTED_LENGTH = 1000;

export function readEntry(sequence: number, json: string): HistoryEntry {
  const { at, by: _writer, ...stored } = JSON.parse(json);
  const empty = {
    user: null,
    command: null,
    row: null,
    rows: [],
    changes: [],
    moreChanges: 0,
    notes: [],
    messages: [],
  };
  return { sequence, at: isoTime(at), ...empty, reply: null, error: null, compensations: [], ...stored };
}

export function shorten<Value>(value: Value): Value | string {
  if (typeof value !== "string" || value.length <= LISTED_LENGTH) return value;
  return `${value.slice(0, LISTED_LENGTH)}… (${value.length} characters)`;
}

/** What differs between the WDOs of `after` and those of the same names in `before`. Lists compare item by item. */
export function listChanges(before: Data, after: Data): Pick<StoredEntry, "changes" | "moreChanges"> {
  const changes: Change[] = [];
  let more = 0;
  function compare(path: string, old: WdoRecord = {}, now: WdoRecord = {}): void {
    for (const key of Object.keys({ ...old, ...now })) {
      const from = Object.hasOwn(old, key) ? old[key] : undefined;
      const to = Object.hasOwn(now, key) ? now[key] : undefined;
      if (from === to) continue;
      if (changes.length === LISTED_CHANGES) more++;
      else changes.push({ attribute: `${path}.${key}`, from: shorten(from), to: shorten(to) });
    }
  }
  for (const name in after) {
    const [old, now] = [before[name], after[name]];
    if (!Array.isArray(old) && !Array.isArray(now)) compare(name, old, now);
    else {
      const [olds, nows] = [[old ?? []].flat(), [now ?? []].flat()];
      for (let at = 0; at < Math.max(olds.length, nows.length); at++) compare(`${name}[${at}]`, olds[at], nows[at]);
    }
  }
  return { changes: changes.length > 0 ? changes : undefined, moreChanges: more || undefined };
}

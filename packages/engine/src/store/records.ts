import type {
  Access,
  Data,
  Errand,
  ErrandResult,
  Intent,
  Question,
  ReceivedMessage,
  StartingEvent,
  TrackingEntry,
  Vote,
} from "@actiontable/evaluator";
import type { ErrorCode, Failure, Interval, User } from "@actiontable/schema";
import type { Ranges } from "../ranges.ts";
import type { InstanceRow } from "./tables.ts";

// An instance's row, as the engine works with it. Times are milliseconds since 1970.

/** After this many timers in a row that were each due at once, the next is treated as failing. */
export const MAX_CHAIN = 1000;

/** Its interval is that of the OnEnter row that ran. A named timer has none. */
export interface Timer extends Interval {
  dueAt: number;
  name?: string | undefined;
  keep?: true | undefined;
  /** How many timers in a row before this one were due at once. */
  chain?: number | undefined;
  /** Set once the timer's transition has failed. `retryAt` is null when the timer is parked. */
  failures?: { attempts: number; retryAt: number | null; error: string } | undefined;
  /** The span of the transition that set it, if that was traced. */
  cause?: string | undefined;
}

export interface TrackedRecipient extends TrackingEntry {
  /** Of the tokens that are still good. */
  tokenHashes: string[];
  /** Of those that were sent before a caller changed the data. */
  staleHashes?: string[] | undefined;
  /** Why their replies to the latest message did not count. They are told each reason once. */
  told?: ErrorCode[] | undefined;
}

export interface Undelivered {
  messageId: string;
  to: string[];
  subject: string;
  reason: string;
  at: number;
  /** It has not bounced, so `retry` sends it again. */
  isParked?: true;
}

/** Numbers of entries are places in `asked`. */
export interface OpenQuestion extends Question {
  votes: (Vote & { entries: number[] })[];
  /** The entries for which one more approval would count. */
  waiting: number[];
  /** The version and the row that asked it. */
  askedIn?: [version: number, row: number] | undefined;
  /** Of its message. */
  tracking?: TrackedRecipient[] | undefined;
}

/** A vote, counted. */
export interface Ballot {
  question: OpenQuestion;
  decision: "approve" | "reject" | undefined;
}

/** `id` is a call's idempotency key, or a child's id. One that is detached has no number. */
export type StoredErrand = Errand & { id: string; number?: number | undefined };

/** An instance's calls and children, which are numbered through its whole life. */
export interface Errands {
  next: number;
  pending: Ranges;
  /** Cancelled or failed. If such a call returns after all, it is undone. */
  unused: Ranges;
  /** The state's results are those of `at_returns` at these positions. `length` counts their characters. */
  results: { from: number; to: number; length: number; withdrawn?: number[] };
  /** Those that no row took, and that an operator has to see to. */
  parked?: { number: number; position: number; workId: string }[] | undefined;
}

/** The end of a call or a child, on its way to the instance that waits for it. */
export interface Arrival {
  number: number;
  result: Omit<ErrandResult, "error"> & { error: Failure | null };
  /** With it, a failure can be run again. */
  errand?: StoredErrand | undefined;
  canUndo?: boolean | undefined;
  /** How often the call has run. */
  attempts?: number | undefined;
  /** It is not the plugin's own, so whatever that still returns is undone. */
  isByHand?: true | undefined;
  /** The work of that instance's that brings it, and how often its event has failed. */
  workId?: string | undefined;
  failures?: number | undefined;
}

export interface Parent {
  id: string;
  /** 1 for the child of an instance that has no parent. */
  depth: number;
  /** The errand, unless it is detached. */
  number?: number | undefined;
  isReported?: true;
}

/** An event that has passed the checks which come before the table. */
export interface AcceptedEvent {
  event: StartingEvent;
  now: number;
  user?: User | undefined;
  /** The id of the one among `user.actingFor` in whose place the event is tried. */
  actingFor?: string | undefined;
  command?: string | undefined;
  comment?: string | undefined;
  ballot?: Ballot | undefined;
  /** The named timer that fires. */
  timer?: string | undefined;
  arrival?: Arrival | undefined;
  /** The WDOs that the caller changes, whole. */
  changed: Data;
  /** Only the attributes and lists that the caller named. */
  sent?: Data | undefined;
  reply?: ReceivedMessage | undefined;
  /** Whose token the reply had. They are told if it does not count. */
  replier?: { recipient: string; isVoter: boolean } | undefined;
  /** An operator puts the instance into a state. Scripts see an OnChange. */
  move?: { to: string; reason: string | undefined } | undefined;
}

/** A transition that may have touched the outside world and has not committed yet. */
export interface StoredLease {
  intent: Intent;
  event: AcceptedEvent;
}

/** What no query looks into. It is stored as JSON. */
export interface InstanceDetails {
  /** The state's own. */
  timer?: Timer | undefined;
  timers?: Timer[] | undefined;
  question?: OpenQuestion | undefined;
  errands?: Errands | undefined;
  parent?: Parent | undefined;
  access?: Access | undefined;
  tracking?: TrackedRecipient[] | undefined;
  undelivered?: Undelivered[] | undefined;
  lease?: StoredLease | undefined;
  isCancelled?: true | undefined;
}

export interface InstanceRecord {
  id: string;
  versionId: number;
  /** Null while there is no instance, only its history: it is being created, its create failed, or it was deleted. */
  state: string | null;
  revision: number;
  completed: boolean;
  owner: string;
  reference: string | null;
  title: string | null;
  createdAt: number;
  /** Of its last history entry. */
  updatedAt: number;
  /** When the lease ends, or else when the next timer is to run. */
  dueAt: number | null;
  details: InstanceDetails;
}

/** A row without what can be long. */
export type OutlineRow = Omit<InstanceRow, "recent_keys" | "data_records">;

export function recordOf(row: OutlineRow): InstanceRecord {
  return {
    id: row.id,
    versionId: row.version_id,
    state: row.state,
    revision: row.revision,
    completed: row.completed === 1,
    owner: row.owner,
    reference: row.reference,
    title: row.title,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    dueAt: row.due_at,
    details: row.details === "{}" ? {} : JSON.parse(row.details),
  };
}

const NO_TIMERS: readonly Timer[] = [];

/** In the order in which they are due. */
export function timersOf({ timer, timers = NO_TIMERS as Timer[] }: InstanceDetails): readonly Timer[] {
  return timer ? [timer, ...timers].sort((a, b) => a.dueAt - b.dueAt) : timers;
}

export function isRestricted({ details }: InstanceRecord): boolean {
  return Boolean(details.access?.readers.length || details.access?.readerRoles?.length);
}

/** An idempotency key and what was sent with it, as short hashes. */
export interface UsedKey {
  key: string;
  fingerprint: string;
}

// `recent_keys` is their text one after another, with this mark in front once older ones have moved to their own table.
export const HAS_OLDER_KEYS = "+";
export const KEY_LENGTH = 20;
export const FINGERPRINT_LENGTH = 12;

export function keysIn(recentKeys: string | null): UsedKey[] {
  const keys: UsedKey[] = [];
  const text = recentKeys ?? "";
  for (let at = text.startsWith(HAS_OLDER_KEYS) ? 1 : 0; at < text.length;)
    keys.push({ key: text.slice(at, (at += KEY_LENGTH)), fingerprint: text.slice(at, (at += FINGERPRINT_LENGTH)) });
  return keys;
}

export interface DataRecord {
  overflowCount: number;
  checksum: number;
  piece: string;
}

// `data_records` has a line for each WDO. Its XML holds no line break, and JSON would escape each of its quotation marks.

const DATA_RECORD = /(\S+) (\d+) (-?\d+) ([^\n]*)\n/g;

export function dataRecordsIn(text: string | null): Map<string, DataRecord> {
  const records = new Map<string, DataRecord>();
  for (let line; text && (line = DATA_RECORD.exec(text));)
    records.set(line[1] as string, {
      overflowCount: Number(line[2]),
      checksum: Number(line[3]),
      piece: line[4] as string,
    });
  return records;
}

export function dataRecordsText(records: ReadonlyMap<string, DataRecord>): string | null {
  let text = "";
  for (const [name, { overflowCount, checksum, piece }] of records)
    text += `${name} ${overflowCount} ${checksum} ${piece}\n`;
  return text || null;
}

import type { Access, Data, Intent, ReceivedMessage, StartingEvent, TrackingEntry } from "@actiontable/evaluator";
import type { User } from "@actiontable/schema";
import type { StoredWdo } from "@actiontable/wdo";

// What is stored. Times are milliseconds since 1970.

export interface Timer {
  dueAt: number;
  /** Of the OnEnter row that ran; 0 if it had none. */
  intervalMs: number;
  /** How many timers in a row before this one were due at once. */
  chain?: number;
  /** Set once the timer's transition has failed. `retryAt` is null when the timer is parked. */
  failures?: { attempts: number; retryAt: number | null; error: string };
}

export interface TrackedRecipient extends TrackingEntry {
  /** Of the tokens that are still good. */
  tokenHashes: string[];
  /** Of those that were sent before a caller changed the data. */
  staleHashes?: string[] | undefined;
}

/** An event that has passed the checks which come before the table. */
export interface AcceptedEvent {
  event: StartingEvent;
  now: number;
  user?: User | undefined;
  command?: string | undefined;
  /** The WDOs that the caller changes. */
  changed: Data;
  reply?: ReceivedMessage | undefined;
}

/** A transition that may have touched the outside world and has not committed yet. */
export interface Lease {
  intent: Intent;
  event: AcceptedEvent;
}

/** What no query looks into. It is stored as JSON. */
export interface InstanceDetails {
  timer?: Timer | undefined;
  access?: Access | undefined;
  tracking?: TrackedRecipient[] | undefined;
  hasFields?: boolean | undefined;
  lease?: Lease | undefined;
}

export interface InstanceRecord {
  id: string;
  /** Raised by every write, a failure's too. */
  seq: number;
  versionId: number;
  /** Null while there is no instance, only its history: it is being created, its create failed, or it was deleted. */
  state: string | null;
  revision: number;
  completed: boolean;
  owner: string;
  createdAt: number;
  updatedAt: number;
  /** When the lease ends, or else when the timer is to run. */
  wakeAt: number | null;
  details: InstanceDetails;
}

export interface StoredHistory {
  seq: number;
  /** JSON. */
  entry: string;
}

export interface OutboxRecord {
  instanceId: string;
  id: string;
  /** JSON. */
  message: string;
  attempts: number;
}

/** Everything that one step changes. It is applied whole, and only if the instance is still as `expected`. */
export interface Write {
  record: InstanceRecord;
  /** Undefined for a new id. */
  expected: Pick<InstanceRecord, "seq" | "updatedAt"> | undefined;
  /** Refuse the write if the record's version is no longer its definition's latest. */
  needsLatestVersion: boolean;
  /** The WDOs that have no overflow records, and had none. */
  shortWdos?: StoredWdo[];
  longWdos?: StoredWdo[];
  removedWdos?: string[] | undefined;
  /** JSON. It is filed under the record's `seq`. */
  history?: string;
  outbox?: Pick<OutboxRecord, "id" | "message">[] | undefined;
  /** Users who can read the instance from now on, or no longer can. */
  readersAdded?: string[];
  readersRemoved?: string[];
  /** The answer to repeat for an idempotency key. */
  result?: { key: string; json: string };
}

export interface VersionRecord {
  id: number;
  name: string;
  version: number;
  hash: string;
  deployedAt: number;
  /** JSON: what can be known of the version without compiling it. */
  summary: string;
}

export const INSTANCE_COLUMNS =
  "id, seq, version_id, state, revision, completed, restricted, parked, owner, created_at, updated_at, wake_at, details";

export interface InstanceRow {
  id: string;
  seq: number;
  version_id: number;
  state: string | null;
  revision: number;
  completed: number;
  restricted: number;
  parked: number;
  owner: string;
  created_at: number;
  updated_at: number;
  wake_at: number | null;
  details: string;
}

export function isRestricted({ details }: InstanceRecord): boolean {
  return Boolean(details.access?.readers.length || details.access?.readerRoles?.length);
}

/** In the order of `INSTANCE_COLUMNS`. */
export function instanceValues(record: InstanceRecord): (string | number | null)[] {
  const { id, seq, versionId, state, revision, owner, createdAt, updatedAt, wakeAt, details } = record;
  const isParked = details.timer?.failures?.retryAt === null;
  const flags = [Number(record.completed), Number(isRestricted(record)), Number(isParked)];
  return [id, seq, versionId, state, revision, ...flags, owner, createdAt, updatedAt, wakeAt, JSON.stringify(details)];
}

export function fromRow(row: InstanceRow): InstanceRecord {
  return {
    id: row.id,
    seq: row.seq,
    versionId: row.version_id,
    state: row.state,
    revision: row.revision,
    completed: row.completed === 1,
    owner: row.owner,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    wakeAt: row.wake_at,
    details: JSON.parse(row.details),
  };
}

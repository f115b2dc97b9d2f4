import { type Sliced, toRecords, type WdoType, type WdoValue, writeXml } from "@actiontable/wdo";
import { namedReaders } from "../access.ts";
import {
  type DataRecord,
  dataRecordsText,
  HAS_OLDER_KEYS,
  type InstanceRecord,
  isRestricted,
  keysIn,
} from "../store/records.ts";
import { type InstanceRow, MARK_EVERY, type Write } from "../store/tables.ts";
import type { Decision } from "./decision.ts";
import { isLarge, type Snapshot } from "./snapshot.ts";
import type { Stored } from "./snapshots.ts";

/** A row holds this many characters of keys: 16 keys. More than most instances ever get. */
const RECENT_KEYS_LENGTH = 512;

/** What a commit is made of. */
export interface Pending {
  before: Stored | undefined;
  after: Snapshot;
  /** None for a lease. */
  decisions: readonly Decision[];
  /** Set for the first commit of a create. `name` is how a repeat finds the instance. */
  creating: { name: string | null } | undefined;
}

function* writeWdos({ put, remove }: Write, { before, after, decisions }: Pending): Sliced<Map<string, DataRecord>> {
  const instance_id = after.record.id;
  const records = new Map<string, DataRecord>();
  for (const [name, wdo] of after.compiled.wdos) {
    const old = before?.dataRecords.get(name);
    const value: WdoValue | undefined = after.data[name];
    if (!value || !decisions.some(({ written }) => written.includes(name))) {
      if (old && (value || after.unloaded.includes(name))) records.set(name, old);
      continue;
    }
    const xml = yield* writeXml(wdo as WdoType, value);
    if (xml.length > 2 ** 20) yield;
    const { piece, overflowCount, checksum, overflow } = toRecords(instance_id, name, xml);
    records.set(name, { overflowCount, checksum, piece: piece as string });
    for (const each of overflow)
      (put.overflow ??= []).push({ instance_id, name, sequence: each.sequence, piece: each.piece });
    if (isLarge(records.get(name))) yield;
  }
  for (const [name, { overflowCount }] of before?.dataRecords ?? []) {
    for (let sequence = overflowCount; sequence > (records.get(name)?.overflowCount ?? 0); sequence--)
      (remove.overflow ??= []).push({ instance_id, name, sequence });
  }
  return records;
}

function writeReaders({ put, remove }: Write, before: InstanceRecord | undefined, after: InstanceRecord): void {
  const exists = (record: InstanceRecord | undefined): record is InstanceRecord => Boolean(record?.state);
  if (before?.details.access === after.details.access && exists(before) === exists(after)) return;
  const [old, now] = [
    new Set(exists(before) ? namedReaders(before) : []),
    new Set(exists(after) ? namedReaders(after) : []),
  ];
  const rowOf = (user_id: string): { user_id: string; created_at: number; instance_id: string } => ({
    user_id,
    created_at: after.createdAt,
    instance_id: after.id,
  });
  for (const reader of now) if (!old.has(reader)) (put.readers ??= []).push(rowOf(reader));
  for (const reader of old) if (!now.has(reader)) (remove.readers ??= []).push(rowOf(reader));
}

/** Moves the row on by one decision. */
function writeDecision({ after: row, put, remove }: Write, decision: Decision, writer: string): void {
  const { entry, inputs, work, finishes, usedKey, cause, after } = decision;
  const { id: instance_id, updatedAt: at } = after.record;
  entry.by = writer;
  entry.at = at;
  (put.history ??= []).push({
    at,
    instance_id,
    seq: ++row.seq,
    previous_at: row.updated_at,
    previous_seq: row.last_entry,
    is_mark: Number(++row.entries % MARK_EVERY === 0),
    entry: JSON.stringify(entry),
    inputs: inputs ? JSON.stringify(inputs) : null,
  });
  row.updated_at = at;
  row.last_entry = row.seq;
  if (usedKey) row.recent_keys = (row.recent_keys ?? "") + usedKey.key + usedKey.fingerprint;
  if (finishes) (remove.work ??= []).push({ instance_id, id: finishes });
  for (const { payload, versionId = after.version.id, ...each } of work)
    (put.work ??= []).push({
      ...each,
      instance_id,
      version_id: versionId,
      claimed_until: 0,
      cause: cause ?? null,
      payload: JSON.stringify(payload),
    });
}

/** The rows of a commit, table by table, and the instance as it will be stored. `writer` names this engine. */
export function* toWrite(pending: Pending, writer: string): Sliced<{ write: Write; stored: Stored }> {
  const { before, after, decisions, creating } = pending;
  const { record, version, compiled, data, unloaded } = after;
  const old = before?.row;
  const row: InstanceRow = {
    id: record.id,
    seq: (old?.seq ?? 0) + Number(decisions.length === 0),
    version_id: record.versionId,
    state: record.state,
    revision: record.revision,
    completed: Number(record.completed),
    is_restricted: Number(isRestricted(record)),
    is_parked: Number(record.details.timer?.failures?.retryAt === null),
    owner: record.owner,
    created_at: record.createdAt,
    updated_at: old?.updated_at ?? record.updatedAt,
    due_at: record.dueAt,
    claimed_until: old?.claimed_until ?? 0,
    entries: old?.entries ?? 0,
    last_entry: old?.last_entry ?? 0,
    name: old ? old.name : (creating?.name ?? null),
    details: JSON.stringify(record.details),
    recent_keys: old?.recent_keys ?? null,
    data_records: null,
  };
  const write: Write = { before: old, after: row, needsLatestVersion: creating !== undefined, put: {}, remove: {} };
  const dataRecords = yield* writeWdos(write, pending);
  row.data_records = dataRecordsText(dataRecords);
  writeReaders(write, before?.record, record);
  for (const decision of decisions) writeDecision(write, decision, writer);
  // The data that was sent has just been written out once more, for the history.
  if ((write.put.overflow?.length ?? 0) > 256) yield;
  if (row.recent_keys && row.recent_keys.length > RECENT_KEYS_LENGTH) {
    write.put.keys = keysIn(row.recent_keys).map((used) => ({ instance_id: record.id, ...used }));
    row.recent_keys = HAS_OLDER_KEYS;
  }
  return { write, stored: { record, version, compiled, data, unloaded, dataRecords, row } };
}

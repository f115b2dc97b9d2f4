import { type Sliced, toRecords, writeXml } from "@actiontable/wdo";
import { inTenant, listedUnder } from "../access.ts";
import { changesOf } from "../history.ts";
import { pathsToIndex, writeValues } from "../indexing/write-values.ts";
import {
  type DataRecord,
  dataRecordsText,
  HAS_OLDER_KEYS,
  type InstanceRecord,
  isRestricted,
  keysIn,
  timersOf,
} from "../store/records.ts";
import { FAILING, type InstanceRow, MARK_EVERY, type Write } from "../store/tables.ts";
import type { Decision } from "./decision.ts";
import { heldName } from "./references.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Stored } from "./snapshots.ts";

/** A row holds this many characters of keys: 16 keys. More than most instances ever get. */
const RECENT_KEYS_LENGTH = 512;

/** With more characters than these, each pass over them gets a slice of time to itself. */
const LONG_XML = 2 ** 20;

/** What a commit is made of. */
export interface Pending {
  before: Stored | undefined;
  after: Snapshot;
  /** None for a lease. */
  decisions: readonly Decision[];
  /** Set for the first commit of a create. `name` is how a repeat finds the instance. */
  creating: { name: string | null } | undefined;
}

const isWritten = (decisions: readonly Decision[], name: string): boolean =>
  decisions.some(({ written }) => name in written);

function writeRecords({ put, after: { id: instance_id } }: Write, name: string, xml: string): DataRecord {
  const { piece, overflowCount, checksum, overflow } = toRecords(instance_id, name, xml);
  for (const each of overflow)
    (put.overflow ??= []).push({ instance_id, name, sequence: each.sequence, piece: each.piece });
  return { overflowCount, checksum, piece: piece as string };
}

function removeSpareRecords(
  { remove, after: { id: instance_id } }: Write,
  before: Stored | undefined,
  records: Map<string, DataRecord>,
): void {
  before?.dataRecords.forEach(({ overflowCount }, name) => {
    for (let sequence = overflowCount; sequence > (records.get(name)?.overflowCount ?? 0); sequence--)
      (remove.overflow ??= []).push({ instance_id, name, sequence });
  });
}

/** Once the row is full of keys, they all move to their own table. */
function moveOlderKeys({ after: row, put }: Write): void {
  if (!row.recent_keys || row.recent_keys.length <= RECENT_KEYS_LENGTH) return;
  put.keys = keysIn(row.recent_keys).map((used) => ({ instance_id: row.id, ...used }));
  row.recent_keys = HAS_OLDER_KEYS;
}

function writeReaders(
  { put, remove }: Write,
  tenant: string,
  before: InstanceRecord | undefined,
  after: InstanceRecord,
): void {
  const { access, question } = after.details;
  const isAsBefore = before && before.details.access === access && before.details.question === question;
  if (isAsBefore && (before.state === null) === (after.state === null)) return;
  const [old, now] = [
    new Set(before && inTenant(tenant, listedUnder(before))),
    new Set(inTenant(tenant, listedUnder(after))),
  ];
  const rowOf = (user_id: string): { user_id: string; created_at: number; instance_id: string } => ({
    user_id,
    created_at: after.createdAt,
    instance_id: after.id,
  });
  for (const reader of now) if (!old.has(reader)) (put.readers ??= []).push(rowOf(reader));
  for (const reader of old) if (!now.has(reader)) (remove.readers ??= []).push(rowOf(reader));
}

function writeResults(
  { put, remove }: Write,
  before: Snapshot | undefined,
  { record, unstoredResults = [] }: Snapshot,
): void {
  const { id: instance_id, details } = record;
  const { from = 0, to = 0 } = before?.record.details.errands?.results ?? {};
  const first = details.errands?.results.from ?? 0;
  for (let position = from; position < Math.min(to, first); position++)
    (remove.returns ??= []).push({ instance_id, position });
  for (const each of unstoredResults) if (each.position >= first) (put.returns ??= []).push({ instance_id, ...each });
}

function writeReference({ put, remove }: Write, before: Snapshot | undefined, after: Snapshot): void {
  if (before?.record.state && after.record.state) return;
  const [old, now] = [before, after].map((each) => each && heldName(each.record, each.version));
  if (old && old !== now) remove.names = [{ name: old, instance_id: after.record.id }];
  if (now && old !== now) put.names = [{ name: now, instance_id: after.record.id }];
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
      created_at: at,
      claimed_until: 0,
      lapses: 0,
      cause: cause ?? null,
      payload: JSON.stringify(payload),
    });
}

function failingOf({ details }: InstanceRecord): number {
  let worst: number = FAILING.no;
  for (const { failures } of timersOf(details))
    if (failures) worst = Math.max(worst, failures.retryAt === null ? FAILING.parked : FAILING.retried);
  return worst;
}

/** The instance's own row, as yet without its data records and its new entries. */
function rowOf({ before, after: { record }, decisions, creating }: Pending): InstanceRow {
  const old = before?.row;
  return {
    id: record.id,
    seq: (old?.seq ?? 0) + Number(decisions.length === 0),
    version_id: record.versionId,
    state: record.state,
    revision: record.revision,
    completed: Number(record.completed),
    is_restricted: Number(isRestricted(record)),
    failing: failingOf(record),
    owner: record.owner,
    reference: record.reference,
    title: record.title,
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
}

/** The rows of a commit, table by table, and the instance as it will be stored. `writer` names this engine. */
export function* toWrite(pending: Pending, writer: string): Sliced<{ write: Write; stored: Stored }> {
  const { before, after, decisions, creating } = pending;
  const { record, version, compiled, data, unloaded } = after;
  const row = rowOf(pending);
  const write: Write = {
    before: before?.row,
    after: row,
    needsLatestVersion: creating !== undefined,
    put: {},
    remove: {},
  };
  const dataRecords = new Map<string, DataRecord>();
  let isLong = false;
  for (const wdo of compiled.wdos.values()) {
    const { name } = wdo;
    const value = data[name];
    const old = before?.dataRecords.get(name);
    if (value && isWritten(decisions, name)) {
      const xml = yield* writeXml(wdo, value);
      if ((isLong ||= xml.length > LONG_XML)) yield;
      dataRecords.set(name, writeRecords(write, name, xml));
    } else if (old && (value || unloaded.includes(name))) dataRecords.set(name, old);
  }
  row.data_records = dataRecordsText(dataRecords);
  removeSpareRecords(write, before, dataRecords);
  writeReaders(write, version.tenant, before?.record, record);
  writeReference(write, before, after);
  if (record.details.errands) writeResults(write, before, after);
  const paths = pathsToIndex(before, after);
  if (paths.length > 0) yield* writeValues(write, before, after, paths);
  for (const decision of decisions) {
    yield* changesOf(decision);
    if (isLong) yield;
    writeDecision(write, decision, writer);
  }
  if (isLong) yield;
  moveOlderKeys(write);
  return { write, stored: { record, version, compiled, data, unloaded, dataRecords, row } };
}

import type { Data } from "@actiontable/evaluator";
import { sameValue, type Sliced, type StoredWdo, toRecords, type WdoType, writeXml } from "@actiontable/wdo";
import { namedReaders } from "../access.ts";
import { addChanges, type StoredEntry } from "../history.ts";
import type { OutgoingMessage } from "../options.ts";
import type { Snapshot } from "../snapshots.ts";
import type { InstanceDetails, InstanceRecord, Timer, Write } from "../store/records.ts";

/** What is to become of an instance. Whatever is left out stays as it is, except that a lease ends. */
export interface Plan {
  now: number;
  record?: Pick<InstanceRecord, "state" | "revision" | "completed">;
  details?: Pick<InstanceDetails, "timer" | "access" | "tracking">;
  version?: Pick<Snapshot, "version" | "process">;
  /** The WDOs to write. */
  data?: Data;
  /** The WDOs to remove. */
  removed?: string[];
  messages?: OutgoingMessage[];
  entry: Omit<StoredEntry, "at" | "by" | "version" | "revision" | "from" | "to">;
}

/** A write, and the instance as it will be once the write is committed. */
export interface Step {
  write: Write;
  after: Snapshot;
}

/** Not before now, so that a deadline long past does not go ahead of every other timer each time that it is set. */
function wakeTimeOf(timer: Timer | undefined, old: InstanceRecord, now: number): number | null {
  if (!timer || timer.failures) return timer?.failures?.retryAt ?? null;
  return timer === old.details.timer ? timer.dueAt : Math.max(timer.dueAt, now);
}

/** A write of `record` that holds only if `old` is still what is stored. One that was never stored has `seq` 0. */
export function writeOver(old: InstanceRecord, record: InstanceRecord): Write {
  return {
    record,
    expected: old.seq > 0 ? old : undefined,
    needsLatestVersion: old.state === null && !old.details.lease,
  };
}

function changeReaders(write: Write, before: InstanceRecord, after: InstanceRecord): void {
  if (before.details.access === after.details.access && (before.state === null) === (after.state === null)) return;
  const [old, now] = [before, after].map((record) => new Set(record.state === null ? [] : namedReaders(record))) as [
    Set<string>,
    Set<string>,
  ];
  write.readersAdded = [...now.difference(old)];
  write.readersRemoved = [...old.difference(now)];
}

/** Works out the write for a plan, whose entry it completes. `writer` names this engine. */
export function* stepFor(before: Snapshot, plan: Plan, writer: string): Sliced<Step> {
  const { version, process } = plan.version ?? before;
  const { id } = before.record;
  const data = { ...before.data };
  const overflow = { ...before.overflow };
  const written: Data = {};
  const shortWdos: StoredWdo[] = [];
  const longWdos: StoredWdo[] = [];
  for (const name of plan.removed ?? []) {
    delete data[name];
    delete overflow[name];
  }
  for (const name in plan.data) {
    const value = plan.data[name] ?? {};
    // A new version may give the same values other types, which the XML names.
    if (!plan.version && sameValue(value, before.data[name])) continue;
    const stored = toRecords(id, name, yield* writeXml(process.wdos.get(name) as WdoType, value));
    if (stored.overflowCount > 64) yield;
    (stored.overflowCount > 0 || Object.hasOwn(overflow, name) ? longWdos : shortWdos).push(stored);
    data[name] = written[name] = value;
    if (stored.overflowCount > 0) overflow[name] = stored.overflowCount;
    else if (name in overflow) delete overflow[name];
  }

  // Spelt out, since spreading objects of many shapes took a tenth of a transition's time.
  const old = before.record;
  const { timer, access, tracking } = plan.details ?? old.details;
  const { state, revision, completed } = plan.record ?? old;
  const hasFields = "Fields" in written || (old.details.hasFields && !plan.removed?.includes("Fields")) || undefined;
  const record: InstanceRecord = {
    id,
    seq: old.seq + 1,
    versionId: version.id,
    state,
    revision,
    completed,
    owner: old.owner,
    createdAt: old.createdAt,
    updatedAt: plan.now,
    wakeAt: wakeTimeOf(timer, old, plan.now),
    details: { timer, access, tracking, hasFields },
  };
  const entry = plan.entry as StoredEntry;
  entry.at = plan.now;
  entry.by = writer;
  entry.version = version.version;
  entry.revision = revision;
  entry.from = old.state;
  entry.to = state;
  entry.messages = plan.messages?.map((message) => ({ id: message.id, to: message.to, subject: message.subject }));
  addChanges(entry, before.data, written);
  const write = writeOver(old, record);
  write.shortWdos = shortWdos;
  write.longWdos = longWdos;
  write.removedWdos = plan.removed;
  write.history = JSON.stringify(entry);
  write.outbox = plan.messages?.map((message) => ({ id: message.id, message: JSON.stringify(message) }));
  changeReaders(write, before.record, record);
  return { write, after: { record, version, process, data, overflow } };
}

import type { Data } from "@actiontable/evaluator";
import { sameValue, type StoredWdo, toRecords, toXml, type WdoType } from "@actiontable/wdo";
import { namedReaders } from "../access.ts";
import { listChanges, type StoredEntry } from "../history.ts";
import type { OutgoingMessage } from "../options.ts";
import type { Snapshot } from "../snapshots.ts";
import type { InstanceDetails, InstanceRecord, Timer, Write } from "../store/records.ts";

/** What is to become of an instance. Whatever is left out stays as it is, except that a lease ends. */
export interface Plan {
  now: number;
  record?: Partial<Pick<InstanceRecord, "state" | "revision" | "completed">>;
  details?: InstanceDetails;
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

export function wakeTimeOf(timer: Timer | undefined): number | null {
  return timer ? (timer.failures ? timer.failures.retryAt : timer.dueAt) : null;
}

/** A record that has never been written has `seq` 0. */
export function expectationOf(record: InstanceRecord): Pick<Write, "expected" | "needsLatestVersion"> {
  return {
    expected: record.seq > 0 ? record : undefined,
    needsLatestVersion: record.state === null && !record.details.lease,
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

/** Works out the write for a plan. Pure. `writer` names this engine. */
export function stepFor(before: Snapshot, plan: Plan, writer: string): Step {
  const { version, process } = plan.version ?? before;
  const { id, seq, state } = before.record;
  const data = { ...before.data };
  const overflow = { ...before.overflow };
  const written: Data = {};
  const wdos: StoredWdo[] = [];
  for (const name of plan.removed ?? []) {
    delete data[name];
    delete overflow[name];
  }
  for (const name in plan.data) {
    const value = plan.data[name] ?? {};
    // A new version may give the same values other types, which the XML names.
    if (!plan.version && sameValue(value, before.data[name])) continue;
    const stored = toRecords(id, name, toXml(process.wdos.get(name) as WdoType, value));
    wdos.push(stored);
    data[name] = written[name] = value;
    if (stored.overflowCount > 0) overflow[name] = stored.overflowCount;
    else if (name in overflow) delete overflow[name];
  }

  const details: InstanceDetails = { ...before.record.details, ...plan.details, lease: undefined };
  if ("Fields" in written || plan.removed?.includes("Fields")) details.hasFields = "Fields" in written || undefined;
  const record: InstanceRecord = {
    ...before.record,
    ...plan.record,
    seq: seq + 1,
    versionId: version.id,
    updatedAt: plan.now,
    wakeAt: wakeTimeOf(details.timer),
    details,
  };
  const entry: StoredEntry = {
    at: plan.now,
    by: writer,
    version: version.version,
    revision: record.revision,
    from: state,
    to: record.state,
    ...plan.entry,
    ...listChanges(before.data, written),
    messages: plan.messages?.map((message) => ({ id: message.id, to: message.to, subject: message.subject })),
  };
  const write: Write = { record, ...expectationOf(before.record), wdos, history: JSON.stringify(entry) };
  if (plan.removed) write.removedWdos = plan.removed;
  if (plan.messages)
    write.outbox = plan.messages.map((message) => ({
      instanceId: id,
      id: message.id,
      message: JSON.stringify(message),
      attempts: 0,
    }));
  changeReaders(write, before.record, record);
  return { write, after: { record, version, process, data, overflow } };
}

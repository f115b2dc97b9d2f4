import type { Data } from "@actiontable/evaluator";
import type { EntryRecord } from "../history.ts";
import { titleOf } from "../indexing/indexing.ts";
import type { InstanceRecord, UsedKey } from "../store/records.ts";
import type { Amendment, EventInputs, NewWork } from "./amendment.ts";
import { isToReport, reportOf } from "./errands.ts";
import type { Snapshot } from "./snapshot.ts";
import { dueTimeOf } from "./timers.ts";

/** What is to become of an instance, as plain data. Nothing of it is stored yet. */
export interface Decision {
  after: Snapshot;
  /** The data before it. */
  previous: Data;
  /** The WDOs whose values are new. */
  written: Data;
  /** Its `changes` are worked out from those two when it is written. */
  entry: EntryRecord;
  inputs: EventInputs | undefined;
  work: NewWork[];
  /** The id of the work that this completes. */
  finishes?: string | undefined;
  usedKey?: UsedKey | undefined;
  /** The span that decided, if it was traced. */
  cause?: string | undefined;
}

function titleAfter(
  before: Snapshot,
  { version }: Pick<Snapshot, "version">,
  written: Data,
  data: Data,
): string | null {
  const { indexing } = version;
  if (indexing.title.length === 0) return null;
  const isNew = version !== before.version || before.record.state === null;
  return isNew || indexing.wdos.some((name) => name in written) ? titleOf(indexing, data) : before.record.title;
}

export function amend(before: Snapshot, amendment: Amendment): Decision {
  const { now, data: written = {}, dropsOtherData, details, result } = amendment;
  const { version, compiled } = amendment.version ?? before;
  const old = before.record;
  const { state, revision, completed } = amendment.record ?? old;
  const data = dropsOtherData ? written : { ...before.data, ...written };
  const record: InstanceRecord = {
    id: old.id,
    versionId: version.id,
    state,
    revision,
    completed,
    owner: old.owner,
    reference: old.reference,
    title: state === null ? null : titleAfter(before, amendment.version ?? before, written, data),
    createdAt: old.createdAt,
    updatedAt: now,
    dueAt: dueTimeOf(details, old, now),
    details,
  };
  const entry = amendment.entry as EntryRecord;
  entry.version = version.version;
  entry.revision = revision;
  entry.from = old.state;
  entry.to = state;

  const after: Snapshot = {
    record,
    version,
    compiled,
    data,
    unloaded: dropsOtherData ? [] : before.unloaded.filter((name) => !(name in written)),
    dataRecords: before.dataRecords,
    unstoredResults: result ? [...(before.unstoredResults ?? []), result] : before.unstoredResults,
  };
  const { inputs, work, finishes, usedKey } = amendment;
  if (details.parent && isToReport(record, details.parent)) {
    details.parent = { ...details.parent, isReported: true };
    work.push(reportOf(after));
  }
  return {
    after,
    previous: before.data,
    written,
    entry,
    inputs,
    work,
    finishes,
    usedKey,
    cause: undefined,
  };
}

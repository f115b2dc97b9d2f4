import type { Data, Recording } from "@actiontable/evaluator";
import type { EntryRecord } from "../history.ts";
import { titleOf } from "../indexing/indexing.ts";
import type { InstanceDetails, InstanceRecord, UsedKey } from "../store/records.ts";
import type { WorkRow } from "../store/work-queries.ts";
import type { Snapshot } from "./snapshot.ts";

/** What came into an event, beyond what its history entry shows. With it, the event can be decided again. */
export interface EventInputs {
  /** When it began, where a failure's entry has a later time. */
  now?: number | undefined;
  seed?: number | undefined;
  directory?: Recording["directory"];
  plugins?: Recording["plugins"];
  roles?: readonly string[] | undefined;
  data?: Data | undefined;
  /** Of a reply, where the entry has it cut short. */
  text?: string | undefined;
}

export type NewWork = Pick<WorkRow, "id" | "kind" | "due_at" | "attempts" | "error"> & {
  payload: unknown;
  versionId?: number;
};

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

/** A change to an instance. Whatever is left out stays as it is, except that a lease ends. */
export interface Amendment {
  now: number;
  record?: Pick<InstanceRecord, "state" | "revision" | "completed">;
  details?: Omit<InstanceDetails, "lease">;
  version?: Pick<Snapshot, "version" | "compiled">;
  /** The WDOs to write. */
  data?: Data;
  /** Every other WDO goes. */
  dropsOtherData?: boolean;
  entry: Omit<EntryRecord, "version" | "revision" | "from" | "to">;
  inputs?: EventInputs;
  work?: NewWork[];
}

/** Not before now, so that a deadline long past does not go ahead of every other timer each time that it is set. */
function dueTimeOf({ timer }: InstanceDetails, old: InstanceRecord, now: number): number | null {
  if (!timer || timer.failures) return timer?.failures?.retryAt ?? null;
  return timer === old.details.timer ? timer.dueAt : Math.max(timer.dueAt, now);
}

export function amend(before: Snapshot, amendment: Amendment): Decision {
  const { now, data: written = {}, dropsOtherData } = amendment;
  const { version, compiled } = amendment.version ?? before;
  // Spelt out, since spreading objects of many shapes is slow.
  const old = before.record;
  const { timer, access, tracking, isCancelled } = amendment.details ?? old.details;
  const { state, revision, completed } = amendment.record ?? old;
  const details = { timer, access, tracking, isCancelled };
  const data = dropsOtherData ? written : { ...before.data, ...written };
  const { indexing } = version;
  const isTitled = state !== null && indexing.title.length > 0;
  const record: InstanceRecord = {
    id: old.id,
    versionId: version.id,
    state,
    revision,
    completed,
    owner: old.owner,
    reference: old.reference,
    title: !isTitled
      ? null
      : indexing.wdos.some((name) => name in written) || version !== before.version || old.state === null
        ? titleOf(indexing, data)
        : old.title,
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
  };
  const { inputs, work = [] } = amendment;
  return {
    after,
    previous: before.data,
    written,
    entry,
    inputs,
    work,
    finishes: undefined,
    usedKey: undefined,
    cause: undefined,
  };
}

import type { Data, Recording } from "@actiontable/evaluator";
import type { User } from "@actiontable/schema";
import type { EntryRecord } from "../history.ts";
import type { AcceptedEvent, InstanceDetails, InstanceRecord, UsedKey } from "../store/records.ts";
import type { WorkRow } from "../store/work-queries.ts";
import type { Snapshot, StoredResult } from "./snapshot.ts";

/** What came into an event, beyond what its history entry shows. With it, the event can be decided again. */
export interface EventInputs extends Partial<Recording> {
  /** When it began, where a failure's entry has a later time. */
  now?: number | undefined;
  roles?: User["roles"];
  actingFor?: User["actingFor"];
  /** Of a deputy's event: the tries in other names than the entry's. Their own name is the empty one. */
  otherTries?: [actingFor: string, recording: Recording][] | undefined;
  /** It failed for a reason outside the table, such as a lost lease or a stale reply. */
  isRefused?: true | undefined;
  replier?: AcceptedEvent["replier"];
  /** Of a move. Its entry has another state if it failed. */
  movedTo?: string | undefined;
  /** The number of the errand whose result it is, or that it takes up again. */
  errand?: number | undefined;
  /** What the caller sent, or a migration's defaults. */
  data?: Data | undefined;
  /** Of a reply, where the entry has it cut short. */
  text?: string | undefined;
  /** What a call or a child gave. */
  value?: unknown;
  /** No input, but as seldom read: the tracked messages, so that a reply can be told from what it quotes. */
  sent?: { subject: string; text: string; recipientsByHash: Record<string, string> }[] | undefined;
}

export type NewWork = Pick<WorkRow, "id" | "kind" | "due_at" | "attempts" | "error"> & {
  payload: unknown;
  versionId?: number;
};

/** A change to an instance. Whatever is left out stays as it is. */
export interface Amendment {
  now: number;
  record?: Pick<InstanceRecord, "state" | "revision" | "completed">;
  details: InstanceDetails;
  version?: Pick<Snapshot, "version" | "compiled">;
  /** The WDOs to write. */
  data?: Data;
  /** Every other WDO goes. */
  dropsOtherData?: boolean;
  entry: Omit<EntryRecord, "version" | "revision" | "from" | "to">;
  inputs?: EventInputs;
  work: NewWork[];
  /** The id of the work that this completes. */
  finishes?: string | undefined;
  /** One more of the state's results. */
  result?: StoredResult;
  usedKey?: UsedKey;
}

/** One that only adds a history entry and ends a lease, to go on from. */
export function amendmentOf({ record }: Snapshot, now: number, entry: Amendment["entry"]): Amendment {
  // Spelt out, since spreading objects of many shapes is slow.
  const { timer, timers, question, errands, parent, access, tracking, undelivered, isCancelled } = record.details;
  return {
    now,
    entry,
    work: [],
    details: { timer, timers, question, errands, parent, access, tracking, undelivered, isCancelled },
  };
}

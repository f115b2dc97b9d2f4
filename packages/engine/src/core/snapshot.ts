import type { Data, CompiledDefinition } from "@actiontable/evaluator";
import { ActionTableError, quote } from "@actiontable/schema";
import { describeValue } from "@actiontable/wdo";
import type { DataRecord, InstanceRecord } from "../store/records.ts";
import type { Version } from "../versions.ts";

export interface StoredResult {
  position: number;
  /** JSON. */
  result: string;
}

/** An instance at one moment. Nothing in it is ever changed. */
export interface Snapshot {
  record: InstanceRecord;
  version: Version;
  compiled: CompiledDefinition;
  data: Data;
  /** The WDOs that `data` lacks: large ones that nothing has needed yet, and damaged ones. */
  unloaded: readonly string[];
  /** As last stored. */
  dataRecords: ReadonlyMap<string, DataRecord>;
  /** The results of calls and children that have come since it was last stored. */
  unstoredResults?: readonly StoredResult[] | undefined;
}

/** A WDO with more overflow records than this is large: it is read, and sent to the sandbox, only when needed. */
export function isLarge(record: DataRecord | undefined): boolean {
  return record !== undefined && record.overflowCount > 8;
}

export function notFound(id: string): ActionTableError {
  return new ActionTableError("NOT_FOUND", `There is no instance ${quote(id)}. It may have been deleted or purged.`);
}

/** Throws for what is only history, as after a delete. */
export function existing<Found extends Snapshot>(id: string, snapshot: Found | undefined): Found {
  if (!snapshot || snapshot.record.state === null) throw notFound(id);
  return snapshot;
}

export const isId = (text: string): boolean => /^[\da-f-]{36}$/.test(text);

/** Text that cannot be an id never reaches the database. */
export function checkId(id: unknown): string {
  if (typeof id !== "string")
    throw new ActionTableError(
      "INVALID_DATA",
      `An instance's id is text, not ${describeValue(id)}. Pass the id that create gave.`,
    );
  if (!isId(id)) throw notFound(id);
  return id;
}

import type { Data } from "@actiontable/evaluator";
import type { DataOf, Definition } from "@actiontable/schema";
import { copyValue, type WdoRecord } from "@actiontable/wdo";
import type { Snapshot } from "./snapshots.ts";
import type { InstanceRecord } from "./store/records.ts";
import type { Version } from "./versions.ts";

declare const DEFINITION: unique symbol;

/** A string. Its type remembers the definition, so that `change` and `get` know the data and the commands. */
export type InstanceId<D extends Definition = Definition> = string & { readonly [DEFINITION]?: D };

/** Times are ISO 8601. */
export interface InstanceSummary<D extends Definition = Definition> {
  id: InstanceId<D>;
  definition: string;
  version: number;
  /** Null only in the answer to the event that deleted the instance. */
  state: string | null;
  revision: number;
  completed: boolean;
  owner: string;
  createdAt: string;
  updatedAt: string;
  expiresAt: string | null;
}

export interface Instance<D extends Definition = Definition> extends InstanceSummary<D> {
  data: DataOf<D>;
  /** The `processOutput` attributes, while the instance is completed. */
  result: Data | null;
}

export const isoTime = (time: number): string => new Date(time).toISOString();

export function summaryOf(record: InstanceRecord, version: Version): InstanceSummary {
  const { timer } = record.details;
  return {
    id: record.id,
    definition: version.name,
    version: version.version,
    state: record.state,
    revision: record.revision,
    completed: record.completed,
    owner: record.owner,
    createdAt: isoTime(record.createdAt),
    updatedAt: isoTime(record.updatedAt),
    expiresAt: timer ? isoTime(timer.dueAt) : null,
  };
}

function resultOf({ process, data }: Snapshot): Data {
  const result: Data = {};
  for (const [name, value] of Object.entries(data)) {
    const outputs = [...(process.wdos.get(name)?.attributes ?? [])].filter(([, { processOutput }]) => processOutput);
    if (outputs.length === 0) continue;
    const pick = (record: WdoRecord): WdoRecord =>
      Object.fromEntries(
        outputs.filter(([key]) => Object.hasOwn(record, key)).map(([key]) => [key, record[key] as string]),
      );
    result[name] = Array.isArray(value) ? value.map(pick) : pick(value);
  }
  return result;
}

/** The caller's own copy. */
export function instanceOf(snapshot: Snapshot): Instance {
  const data: Data = {};
  for (const name in snapshot.data) data[name] = copyValue(snapshot.data[name] ?? {});
  return Object.assign(summaryOf(snapshot.record, snapshot.version), {
    data,
    result: snapshot.record.completed ? resultOf(snapshot) : null,
  });
}

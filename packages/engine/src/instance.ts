import type { Data } from "@actiontable/evaluator";
import type { DataOf, Definition, ResultOf, StateOf } from "@actiontable/schema";
import { copyValue, type WdoRecord } from "@actiontable/wdo";
import { isLarge, type Snapshot } from "./core/snapshot.ts";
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
  /** The host's own key. */
  reference: string | null;
  /** From the definition's `title`. */
  title: string | null;
  /** Null only in the answer to the event that deleted the instance. */
  state: StateOf<D> | null;
  revision: number;
  completed: boolean;
  /** An operator completed it where it was. */
  cancelled: boolean;
  owner: string;
  createdAt: string;
  updatedAt: string;
  expiresAt: string | null;
}

export interface Instance<D extends Definition = Definition> extends InstanceSummary<D> {
  data: DataOf<D>;
  /** The `processOutput` attributes, while the instance is completed. */
  result: ResultOf<D> | null;
  /** With `omitLarge`: the WDOs that `data` lacks. */
  omitted?: string[];
}

export const isoTime = (time: number): string => new Date(time).toISOString();

export function summaryOf(record: InstanceRecord, version: Version): InstanceSummary {
  const { timer } = record.details;
  return {
    id: record.id,
    definition: version.name,
    version: version.version,
    reference: record.reference,
    title: record.title,
    state: record.state,
    revision: record.revision,
    completed: record.completed,
    cancelled: record.details.isCancelled ?? false,
    owner: record.owner,
    createdAt: isoTime(record.createdAt),
    updatedAt: isoTime(record.updatedAt),
    expiresAt: timer ? isoTime(timer.dueAt) : null,
  };
}

function resultOf({ compiled, data }: Snapshot): Data {
  const result: Data = {};
  for (const [name, value] of Object.entries(data)) {
    const outputs = [...(compiled.wdos.get(name)?.attributes ?? [])].filter(([, { processOutput }]) => processOutput);
    if (outputs.length === 0) continue;
    const pick = (record: WdoRecord): WdoRecord =>
      Object.fromEntries(
        outputs.filter(([key]) => Object.hasOwn(record, key)).map(([key]) => [key, record[key] as string]),
      );
    result[name] = Array.isArray(value) ? value.map(pick) : pick(value);
  }
  return result;
}

/** The WDOs that `instanceOf` needs loaded. A completed instance's result needs its outputs in any case. */
export function wdosInAnswer(
  { unloaded, record, compiled, dataRecords }: Snapshot,
  omitLarge: boolean = false,
): readonly string[] {
  if (!omitLarge) return unloaded;
  const hasOutputs = (name: string): boolean =>
    compiled.wdos
      .get(name)
      ?.attributes.values()
      .some(({ processOutput }) => processOutput) ?? false;
  return unloaded.filter((name) => !isLarge(dataRecords.get(name)) || (record.completed && hasOutputs(name)));
}

/** The caller's own copy. */
export function instanceOf(snapshot: Snapshot, omitLarge: boolean = false): Instance {
  const { record, version, unloaded, dataRecords } = snapshot;
  const instance = summaryOf(record, version) as Instance;
  const omitted = [...unloaded];
  instance.data = {};
  for (const name in snapshot.data) {
    if (omitLarge && isLarge(dataRecords.get(name))) omitted.push(name);
    else instance.data[name] = copyValue(snapshot.data[name] ?? {});
  }
  instance.result = record.completed ? resultOf(snapshot) : null;
  if (omitLarge) instance.omitted = omitted;
  return instance;
}

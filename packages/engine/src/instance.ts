import type { Asked, Data } from "@actiontable/evaluator";
import type { CommandOf, DataOf, Definition, ResultOf, StateOf } from "@actiontable/schema";
import { copyValue, type WdoRecord } from "@actiontable/wdo";
import { isLarge, type Snapshot } from "./core/snapshot.ts";
import { sizeOf } from "./ranges.ts";
import type { InstanceRecord, OpenQuestion } from "./store/records.ts";
import type { Version } from "./versions.ts";

declare const DEFINITION: unique symbol;

/** A string. Its type remembers the definition, so that `change` and `get` know the data and the commands. */
export type InstanceId<D extends Definition = Definition> = string & { readonly [DEFINITION]?: D };

export interface InstanceQuestion<D extends Definition = Definition> {
  /** The roles and users whose approval would count. */
  waitingFor: Asked[];
  /** `actingFor` is whom `user` stood in for. */
  votes: { user: string; actingFor?: string | undefined; command: CommandOf<D>; comment: string | null; at: string }[];
}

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
  /** Of the state's own timer. */
  expiresAt: string | null;
  /** The named ones, in the order in which they are due. */
  timers: { name: string; dueAt: string }[];
  question: InstanceQuestion<D> | null;
  /** How many results of calls and children are still to come. */
  pending: number;
  /** The id of the instance that started it. */
  parent: string | null;
  /** The latest messages that are parked, or have bounced. */
  undelivered: { messageId: string; to: string[]; subject: string; reason: string; at: string }[];
}

export interface Instance<D extends Definition = Definition> extends InstanceSummary<D> {
  data: DataOf<D>;
  /** The `processOutput` attributes, while the instance is completed. */
  result: ResultOf<D> | null;
  /** With `omitLarge`: the WDOs that `data` lacks. */
  omitted?: string[];
}

export const isoTime = (time: number): string => new Date(time).toISOString();

function questionOf({ asked, waiting, votes }: OpenQuestion): InstanceQuestion {
  return {
    waitingFor: structuredClone(asked.filter((_entry, at) => waiting.includes(at))),
    votes: votes.map(({ user, actingFor, command, comment, at }) => ({
      user,
      ...(actingFor && { actingFor }),
      command,
      comment,
      at: isoTime(at),
    })),
  };
}

export function summaryOf(record: InstanceRecord, version: Version): InstanceSummary {
  const { timer, timers = [], question, errands, parent, undelivered = [] } = record.details;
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
    timers: timers.map(({ name = "", dueAt }) => ({ name, dueAt: isoTime(dueAt) })),
    question: question ? questionOf(question) : null,
    pending: errands ? sizeOf(errands.pending) : 0,
    parent: parent?.id ?? null,
    undelivered: undelivered.map(({ isParked: _isParked, ...each }) => ({
      ...each,
      to: [...each.to],
      at: isoTime(each.at),
    })),
  };
}

export function resultOf({ compiled, data }: Snapshot): Data {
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

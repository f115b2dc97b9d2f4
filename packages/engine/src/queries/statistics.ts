import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import type { EntryRecord } from "../history.ts";
import type { Scope } from "../scope.ts";
import type { Version } from "../versions.ts";

export interface StatisticsOptions {
  /** Count only the stays that ended, and the rows that were taken, from then on. */
  since?: Date | string | undefined;
}

export interface StateStatistics {
  state: string;
  /** In it now, completed or not. */
  instances: number;
  /** How often an instance has left it for another. The two times are of those stays, and null without any. */
  stays: number;
  medianMs: number | null;
  p95Ms: number | null;
}

export interface RowStatistics {
  version: number;
  row: number;
  caption: string;
  taken: number;
}

export interface Statistics {
  states: StateStatistics[];
  /** Every row of the latest version, and those of earlier ones that were taken. */
  rows: RowStatistics[];
}

export const timeSchema = z.union(
  [z.date(), z.iso.datetime({ offset: true }), z.iso.date()],
  'Expected a Date, or text like "2030-12-31" or "2030-12-31T09:30:00Z".',
);
export const statisticsSchema = closedObject({ since: timeSchema.optional() });

const INSTANCES_AT_ONCE = 200;

function describeStays(durations: readonly number[]): Pick<StateStatistics, "stays" | "medianMs" | "p95Ms"> {
  const sorted = Float64Array.from(durations).sort();
  const { length } = sorted;
  if (length === 0) return { stays: 0, medianMs: null, p95Ms: null };
  const at = (rank: number): number => sorted[Math.ceil(rank) - 1] as number;
  return { stays: length, medianMs: (at(length / 2) + at((length + 1) / 2)) / 2, p95Ms: at(length * 0.95) };
}

/** It reads the history of each of the definition's instances that has changed since, and no other's. */
export async function statistics(
  { versions, store }: Scope,
  name: string,
  { since }: StatisticsOptions,
): Promise<Statistics> {
  const all = await versions.of(name);
  const latest = all.at(-1) as Version;
  const from = since === undefined ? -Infinity : new Date(since).getTime();
  const states = new Map(latest.states.map((state) => [state, { instances: 0, durations: [] as number[] }]));
  const of = (state: string): { instances: number; durations: number[] } =>
    states.get(state) ?? (states.set(state, { instances: 0, durations: [] }), of(state));
  /** By version, then by row. */
  const taken = all.map((): number[] => []);

  for await (const rows of store.instances.allOf(all, INSTANCES_AT_ONCE)) {
    for (const { state } of rows) if (state !== null) of(state).instances++;
    let enteredAt = 0;
    for await (const { entry: json } of store.history.livesOf(rows.filter(({ updated_at }) => updated_at >= from))) {
      const entry: EntryRecord & { at: number } = JSON.parse(json);
      const counts = taken[entry.version - 1];
      if (entry.error) continue;
      for (const row of counts && entry.at >= from ? (entry.rows ?? []) : [])
        (counts as number[])[row] = (counts?.[row] ?? 0) + 1;
      if (entry.from === entry.to) continue;
      if (entry.from !== null && entry.at >= from) of(entry.from).durations.push(Math.max(0, entry.at - enteredAt));
      enteredAt = entry.at;
    }
  }

  const rows: RowStatistics[] = [];
  for (const [at, version] of all.entries()) {
    const counts = taken[at] as number[];
    for (const { number, caption } of version === latest || counts.length > 0
      ? (await versions.compiled(version)).table.rows
      : [])
      if (version === latest || counts[number])
        rows.push({ version: version.version, row: number, caption, taken: counts[number] ?? 0 });
  }
  return {
    states: [...states].map(([state, { instances, durations }]) => ({ state, instances, ...describeStays(durations) })),
    rows,
  };
}

import type { HistoryEntry, Instance } from "@actiontable/engine";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { FOR_GOOD, type Pages, readAll } from "../../api.ts";

const PAGE_ENTRIES = 100;

function rowsOf(entries: HistoryEntry[], version: number): number[] {
  return entries.flatMap((entry) => (!entry.error && entry.version === version && entry.row) || []);
}

async function readAllRows(id: string, version: number, signal: AbortSignal): Promise<number[]> {
  const rows = new Set<number>();
  for await (const entries of readAll<HistoryEntry>(`/instances/${id}/history`, signal))
    for (const row of rowsOf(entries, version)) rows.add(row);
  return [...rows];
}

/** The rows that the instance has taken on its version. `history` has the newest entries. */
export function useTakenRows({ id, version }: Instance, history: Pages<HistoryEntry>): number[] {
  const newest = history.data?.pages[0];
  // The older ones are read again only when they could have left the first page.
  const older = useQuery({
    queryKey: ["taken", id, version, Math.floor((newest?.items[0]?.sequence ?? 0) / PAGE_ENTRIES)],
    queryFn: ({ signal }) => readAllRows(id, version, signal),
    enabled: Boolean(newest?.next),
    placeholderData: keepPreviousData,
    ...FOR_GOOD,
  }).data;
  return useMemo(() => [...rowsOf(newest?.items ?? [], version), ...(older ?? [])], [newest, older, version]);
}

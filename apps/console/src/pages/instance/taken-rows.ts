import type { HistoryEntry, Instance, Page } from "@actiontable/engine";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { call, type Pages, withQuery } from "../../api.ts";

const PAGE_ENTRIES = 100;

function rowsOf(entries: HistoryEntry[], version: number): number[] {
  return entries.flatMap((entry) => (!entry.error && entry.version === version && entry.row) || []);
}

async function readAllRows(id: string, version: number): Promise<number[]> {
  const rows = new Set<number>();
  for (let cursor: string | null = ""; cursor !== null;) {
    const page: Page<HistoryEntry> = await call(withQuery(`/instances/${id}/history`, { limit: 1000, cursor }));
    for (const row of rowsOf(page.items, version)) rows.add(row);
    cursor = page.next;
  }
  return [...rows];
}

/** The rows that the instance has taken on its version. `history` has the newest entries. */
export function useTakenRows({ id, version }: Instance, history: Pages<HistoryEntry>): number[] {
  const newest = history.data?.pages[0];
  // The older ones are read again only when they could have left the first page.
  const older = useQuery({
    queryKey: ["taken", id, version, Math.floor((newest?.items[0]?.sequence ?? 0) / PAGE_ENTRIES)],
    queryFn: () => readAllRows(id, version),
    enabled: Boolean(newest?.next),
    placeholderData: keepPreviousData,
    staleTime: "static",
    refetchInterval: false,
  }).data;
  return useMemo(() => [...rowsOf(newest?.items ?? [], version), ...(older ?? [])], [newest, older, version]);
}

import type { HistoryEntry } from "@actiontable/engine";

const show = (value: unknown): string => JSON.stringify(value) ?? "unset";

export function describeMove({ from, to, row, error }: HistoryEntry): string {
  const where = row === null ? "" : ` (row ${row})`;
  return error ? `${error.code}: ${error.message}` : `${from ?? "new"} → ${to ?? "deleted"}${where}`;
}

/** What else an entry records, a line each. */
export function describeDetails({
  event,
  reason,
  changes,
  moreChanges,
  notes,
  messages,
  compensations,
}: HistoryEntry): string[] {
  const cut = (text: string): string => (text.length > 100 ? `${text.slice(0, 100)}…` : text);
  return [
    ...(reason ? [`reason: ${reason}`] : []),
    ...changes.map(
      ({ attribute, from, to }) =>
        `${attribute}: ${event === "OnCreate" ? "" : `${cut(show(from))} → `}${cut(show(to))}`,
    ),
    ...(moreChanges > 0 ? [`…and ${moreChanges} more changes`] : []),
    ...compensations.map(({ row, failure }) =>
      failure ? `compensating row ${row} failed: ${failure.message}` : `compensated row ${row}`,
    ),
    ...notes.map((note) => `note: ${note}`),
    ...messages.map(({ to, subject }) => `message to ${[to].flat().join(", ")}: ${subject}`),
  ];
}

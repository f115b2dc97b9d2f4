import type { Asked, HistoryEntry } from "@actiontable/engine";

const show = (value: unknown): string => JSON.stringify(value) ?? "unset";
const cut = (text: string): string => (text.length > 100 ? `${text.slice(0, 100)}…` : text);
const SHOWN_ERRANDS = 20;

export const describeAsked = (asked: readonly Asked[]): string =>
  asked.map((each) => (typeof each === "string" ? each : each.user)).join(", ");

export function describeMove({ from, to, row, error }: HistoryEntry): string {
  const where = row === null ? "" : ` (row ${row})`;
  if (error) return `${error.code}: ${error.message}`;
  return from === to && row === null ? `stays in ${to}` : `${from ?? "new"} → ${to ?? "deleted"}${where}`;
}

function describeResult({ from, error, state }: NonNullable<HistoryEntry["result"]>): string {
  return error ? `${from} failed: ${error.message}` : `${from} ${state === null ? "returned" : `ended in ${state}`}`;
}

/** What else an entry records, a line each. */
export function describeDetails(entry: HistoryEntry): string[] {
  const { event, reason, actingFor, comment, timer, decision, result, asked, started } = entry;
  const { changes, moreChanges, notes, messages, compensations } = entry;
  return [
    ...Object.entries({ reason, "acting for": actingFor, comment, timer, decision }).flatMap(([name, text]) =>
      text ? `${name}: ${text}` : [],
    ),
    ...(result ? [describeResult(result)] : []),
    ...changes.map(
      ({ attribute, from, to }) =>
        `${attribute}: ${event === "OnCreate" ? "" : `${cut(show(from))} → `}${cut(show(to))}`,
    ),
    ...(moreChanges > 0 ? [`…and ${moreChanges} more changes`] : []),
    ...compensations.map(({ row, failure }) =>
      failure ? `compensating row ${row} failed: ${failure.message}` : `compensated row ${row}`,
    ),
    ...notes.map((note) => `note: ${note}`),
    ...(asked.length > 0 ? [`asks ${describeAsked(asked)}`] : []),
    ...started.slice(0, SHOWN_ERRANDS).map(({ kind, name }) => `${kind === "call" ? "calls" : "starts"} ${name}`),
    ...(started.length > SHOWN_ERRANDS ? [`…and ${started.length - SHOWN_ERRANDS} more`] : []),
    ...messages.map(({ to, subject }) => `message to ${[to].flat().join(", ")}: ${subject}`),
  ];
}

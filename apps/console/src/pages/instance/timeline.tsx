import type { HistoryEntry } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { ArrowRight, Mail, MessageSquare, Plug, Reply, StickyNote, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { count, labelOf, Time } from "../../parts/values.tsx";

const EVENTS = {
  OnCreate: "Created",
  OnChange: "Edited",
  OnDelete: "Deleted",
  OnExpiry: "Timer",
  OnReceive: "Reply",
  Migrate: "Migrated",
  Retry: "Retried",
  Compensate: "Compensation",
  Move: "Moved",
  Cancel: "Cancelled",
  Call: "Background work",
  Undo: "Undone",
  Undelivered: "Not delivered",
};
const OPEN_CHANGES = 3;

const show = (value: unknown): string => (value === undefined ? "not set" : value === "" ? "empty" : String(value));

function Changes({ entry: { changes, moreChanges } }: { entry: HistoryEntry }): ReactNode {
  const lines = changes.map(({ attribute, from, to }) => (
    <p key={attribute} className="change">
      <code>{attribute}</code> {from !== undefined && <del>{show(from)}</del>} <ins>{show(to)}</ins>
    </p>
  ));
  if (changes.length <= OPEN_CHANGES) return lines;
  return (
    <details>
      <summary>{count(changes.length + moreChanges, "change")}</summary>
      {lines}
    </details>
  );
}

/** `definition` is of `version`. Rows of other versions go by their events. */
export function Timeline({
  entries,
  definition,
  version,
}: {
  entries: HistoryEntry[];
  definition?: Definition;
  version?: number;
}): ReactNode {
  return (
    <ol className="timeline">
      {entries.map((entry) => {
        const { sequence, at, event, user, command, from, to, row, error, notes, messages, reply, compensations } =
          entry;
        const caption =
          event !== "Compensate" && entry.version === version && row && definition?.actionTable[row - 1]?.Caption;
        return (
          <li key={sequence} className={error ? "failed" : undefined}>
            <p className="row">
              <strong>
                {caption ||
                  (command
                    ? (definition?.commands?.[command]?.label ?? labelOf(command))
                    : entry.result && event === "OnReceive"
                      ? "Result"
                      : EVENTS[event])}
              </strong>
              {error ? (
                <span className="badge danger">{error.code}</span>
              ) : (
                <span className="row muted">
                  {from} <ArrowRight aria-label="to" /> {to}
                </span>
              )}
            </p>
            <small>
              {user ?? (event === "OnExpiry" ? "timer" : "engine")}
              {entry.actingFor && ` for ${entry.actingFor}`} · <Time at={at} /> {row && `· row ${row}`}
            </small>
            {error && <p className="danger-text">{error.message}</p>}
            {reply && (
              <p>
                <Reply aria-label="Reply" /> {reply.text}
              </p>
            )}
            {entry.comment && (
              <p>
                <MessageSquare aria-label="Comment" /> {entry.comment}
              </p>
            )}
            {entry.result && (
              <p className={entry.result.error ? "danger-text" : undefined}>
                <Plug aria-label="Result" /> {entry.result.from}:{" "}
                {entry.result.error?.message ?? entry.result.state ?? "returned"}
              </p>
            )}
            <Changes entry={entry} />
            {[...(entry.reason ? [entry.reason] : []), ...notes].map((note, index) => (
              <p key={index}>
                <StickyNote aria-label="Note" /> {note}
              </p>
            ))}
            {compensations.map(({ row: undone, failure }) => (
              <p key={undone} className={failure && "danger-text"}>
                <Undo2 />{" "}
                {failure ? `Compensating row ${undone} failed: ${failure.message}` : `Row ${undone} was compensated`}
              </p>
            ))}
            {messages.map(({ id, to: recipients, subject }) => (
              <p key={id}>
                <Mail aria-label="Message" /> To {[recipients].flat().join(", ")}: {subject}
              </p>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

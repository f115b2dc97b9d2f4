import type { HistoryEntry } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { ArrowRight, Mail, MessageSquare, Plug, Reply, StickyNote, Undo2, Users } from "lucide-react";
import type { ReactNode } from "react";
import { inPlainWords, nameOfAsked } from "../../parts/plain-words.ts";
import { attributeAt, commandLabel, count, formatValue, Time } from "../../parts/values.tsx";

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

interface TimelineProps {
  entries: readonly HistoryEntry[];
  /** It is of `version`. Rows of other versions go by their events. */
  definition?: Definition | undefined;
  version?: number | undefined;
  /** Rows, codes and the engine's own messages. */
  showsDetails?: boolean | undefined;
  deliveryOf?(messageId: string): ReactNode;
}

type EntryProps = Omit<TimelineProps, "entries"> & { entry: HistoryEntry };

function Changes({ entry: { changes, moreChanges }, definition }: EntryProps): ReactNode {
  const lines = changes.map(({ attribute: path, from, to }) => {
    const { label, attribute } = attributeAt(definition, path);
    // A long value is cut short in the history, and may so be no date.
    const show = (value: typeof from): string => formatValue(value, String(value).length > 100 ? {} : attribute);
    return (
      <p key={path} className="change">
        <span className="muted">{label}:</span> {from !== undefined && <del>{show(from)}</del>} <ins>{show(to)}</ins>
      </p>
    );
  });
  if (changes.length <= OPEN_CHANGES) return lines;
  return (
    <details>
      <summary>{count(changes.length + moreChanges, "change")}</summary>
      {lines}
    </details>
  );
}

function headingOf({
  entry: { event, row, command, result, timer, version: its },
  definition,
  version,
}: EntryProps): string {
  const caption = event !== "Compensate" && its === version && row && definition?.actionTable[row - 1]?.Caption;
  if (caption) return String(caption);
  return command
    ? commandLabel(definition, command)
    : result && event === "OnReceive"
      ? "Result"
      : `${EVENTS[event]} ${timer ?? ""}`;
}

function Entry(props: EntryProps): ReactNode {
  const { entry, showsDetails, deliveryOf } = props;
  const { at, user, from, to, row, error, notes, messages, reply, compensations, result, asked } = entry;
  // That no row was due is how a timer normally waits.
  const isIdle = entry.event === "OnExpiry" && error?.code === "CDOWF_NO_CONDS_MATCHED";
  const explain = (failure: { code: string; message: string }): string =>
    showsDetails ? `${failure.code}: ${failure.message}` : inPlainWords(failure);
  return (
    <li className={error && !isIdle ? "failed" : undefined}>
      <p className="row">
        <strong>{headingOf(props)}</strong>
        {error && !isIdle && entry.event !== "Undelivered" && <span className="badge danger">Did not go through</span>}
        {!error && from !== to && (
          <span className="row muted">
            {from} <ArrowRight aria-label="to" /> {to}
          </span>
        )}
      </p>
      <small>
        {user ?? "Automatic"}
        {entry.actingFor && ` for ${entry.actingFor}`} · <Time at={at} />{" "}
        {showsDetails && `· ${entry.event}, version ${entry.version}${row ? `, row ${row}` : ""}`}
      </small>
      {error && (!isIdle || showsDetails) && <p className="danger-text">{explain(error)}</p>}
      {reply && (
        <p>
          <Reply aria-label="Reply" /> {reply.text}
        </p>
      )}
      {entry.comment && (
        <p className="comment">
          <MessageSquare aria-label="Comment" /> {entry.comment}
        </p>
      )}
      {result && (
        <p className={result.error ? "danger-text" : undefined}>
          <Plug aria-label="Result" /> {result.from}:{" "}
          {result.error ? (showsDetails ? result.error.message : "failed") : (result.state ?? "done")}
        </p>
      )}
      <Changes {...props} />
      {[...(entry.reason ? [entry.reason] : []), ...notes].map((note, index) => (
        <p key={index}>
          <StickyNote aria-label="Note" /> {note}
        </p>
      ))}
      {compensations.map(({ row: undone, failure }) => (
        <p key={undone} className={failure && "danger-text"}>
          <Undo2 /> {failure ? "What it had done could not be undone yet." : "What it had done was undone."}{" "}
          {showsDetails && `Row ${undone}. ${failure?.message ?? ""}`}
        </p>
      ))}
      {asked.length > 0 && (
        <p>
          <Users aria-hidden /> Asked: {asked.map(nameOfAsked).join(", ")}
        </p>
      )}
      {messages.map(({ id, to: recipients, subject }) => (
        <p key={id}>
          <Mail aria-label="Message" /> To {[recipients].flat().join(", ")}: {subject} {deliveryOf?.(id)}
        </p>
      ))}
    </li>
  );
}

export function Timeline({ entries, ...rest }: TimelineProps): ReactNode {
  return (
    <ol className="timeline">
      {entries.map((entry) => (
        <Entry key={entry.sequence} entry={entry} {...rest} />
      ))}
    </ol>
  );
}

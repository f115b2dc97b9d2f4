import type { VersionInfo } from "@actiontable/engine";
import { Archive, CircleAlert, CircleCheck, History, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Draft } from "./draft.ts";
import { addressOf, type View } from "./views.ts";

/** Of the last thing that was done. It replaces the one before, so that an old error never hides a new one. */
export type Outcome = { message: string } | { error: Error };

export function OutcomeNotice({ outcome, onClose }: { outcome: Outcome | undefined; onClose(): void }): ReactNode {
  if (!outcome) return null;
  const isError = "error" in outcome;
  return (
    <p className={`notice ${isError ? "error" : "success"}`} role={isError ? "alert" : "status"}>
      {isError ? <CircleAlert /> : <CircleCheck />} <span>{isError ? outcome.error.message : outcome.message}</span>
      <button className="quiet" aria-label="Dismiss" onClick={onClose}>
        <X />
      </button>
    </p>
  );
}

interface DraftNoticesProps {
  name: string;
  view: View;
  draft: Draft | undefined;
  versions: VersionInfo[];
  isKept: boolean;
}

export function DraftNotices({ name, view, draft, versions, isKept }: DraftNoticesProps): ReactNode {
  const latest = versions.at(-1);
  return (
    <>
      {draft && latest && draft.basedOn < latest.version && view !== "review" && (
        <p className="notice warning">
          <History />{" "}
          <span>
            {latest.deployedBy ?? "Someone"} has deployed version {latest.version} since you began your edits.
          </span>
          <a href={`#${addressOf(name, "review")}`}>See what they changed</a>
        </p>
      )}
      {latest?.retired && (
        <p className="notice">
          <Archive /> <span>It is retired, and takes no new instances. A deploy takes it up again.</span>
        </p>
      )}
      {!isKept && (
        <p className="notice warning">
          <CircleAlert />{" "}
          <span>The browser has no room to keep these edits. Deploy or download them before you leave.</span>
        </p>
      )}
    </>
  );
}

import type { VersionInfo } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { diffDefinitions, mergeDefinitions } from "@actiontable/schema/diff";
import { useQuery } from "@tanstack/react-query";
import { GitMerge, History, Rocket } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { definitionQuery } from "../../../api.ts";
import { Card } from "../../../parts/layout.tsx";
import { Empty, Loaded } from "../../../parts/status.tsx";
import { Time } from "../../../parts/values.tsx";
import type { Draft, DraftStore } from "../draft.ts";
import type { Outcome } from "../notices.tsx";
import { DiffView } from "./diff-view.tsx";
import { Replay } from "./replay.tsx";

interface ReviewProps {
  draft: Draft | undefined;
  versions: VersionInfo[];
  store: DraftStore;
  isSound: boolean;
  isDeploying: boolean;
  onDeploy(draft: Draft): void;
  onOutcome(outcome: Outcome): void;
}

/** Version 0 is an empty one. */
function WithVersion({
  name,
  version,
  children,
}: {
  name: string;
  version: number;
  children(definition: Definition): ReactNode;
}): ReactNode {
  const query = useQuery({ ...definitionQuery(name, version), enabled: version > 0 });
  const empty = useMemo(() => ({ name, actionTable: [] }), [name]);
  return version > 0 ? <Loaded query={query}>{children}</Loaded> : children(empty);
}

function Changes({ title, before, after }: { title: string; before: Definition; after: Definition }): ReactNode {
  return (
    <Card title={title}>
      <DiffView diff={useMemo(() => diffDefinitions(before, after), [before, after])} />
    </Card>
  );
}

function Overtaken({
  draft,
  base,
  theirs,
  latest,
  store,
  onOutcome,
}: ReviewProps & { draft: Draft; base: Definition; theirs: Definition; latest: VersionInfo }): ReactNode {
  function merge(): void {
    const { definition, conflicts } = mergeDefinitions(base, draft.definition, theirs);
    store.set({ definition, basedOn: latest.version });
    const clash = `You both changed ${conflicts.join("; ")}. There, your draft has kept your change, and would undo theirs.`;
    onOutcome(conflicts.length > 0 ? { error: new Error(clash) } : { message: "Their changes are in your draft now." });
  }
  return (
    <div className="stack">
      <p className="notice warning" role="alert">
        <History />
        <span>
          {latest.deployedBy ?? "Someone"} deployed version {latest.version} on <Time at={latest.deployedAt} />, after
          you began. Your draft would undo that, so it cannot be deployed as it is.
        </span>
        <button className="primary" onClick={merge}>
          <GitMerge /> Take in their changes
        </button>
      </p>
      <div className="columns even">
        <Changes title="Their changes" before={base} after={theirs} />
        <Changes title="Your changes" before={base} after={draft.definition} />
      </div>
    </div>
  );
}

/** What a deploy would change, and what that would have done, before it is done. */
export function Review(props: ReviewProps): ReactNode {
  const { draft, versions, isSound, isDeploying, onDeploy } = props;
  if (!draft) return <Empty title="There is nothing to deploy">The definition is as it was deployed.</Empty>;
  const { definition, basedOn } = draft;
  const latest = versions.at(-1);
  const next = versions.length + 1;
  return (
    <WithVersion name={definition.name} version={Math.min(basedOn, versions.length)}>
      {(base) =>
        latest && basedOn < latest.version ? (
          <WithVersion name={definition.name} version={latest.version}>
            {(theirs) => <Overtaken {...props} {...{ draft, base, theirs, latest }} />}
          </WithVersion>
        ) : (
          <div className="columns even">
            <Changes
              title={latest ? `Changes from version ${latest.version}` : "The new workflow"}
              before={base}
              after={definition}
            />
            <div className="stack">
              {latest && <Replay definition={definition} />}
              <Card title="Deploy">
                <div className="padded">
                  <p>
                    New instances will start on version {next}.{" "}
                    {latest && "Those that are running stay on theirs until you migrate them."}
                    {latest?.retired && <strong> It is retired, and this takes it up again.</strong>}
                  </p>
                  <div className="row end">
                    <button
                      className="primary"
                      disabled={!isSound || isDeploying}
                      onClick={() => onDeploy({ definition, basedOn: Math.min(basedOn, versions.length) })}
                    >
                      <Rocket /> {isDeploying ? "Deploying…" : `Deploy version ${next}`}
                    </button>
                  </div>
                </div>
              </Card>
            </div>
          </div>
        )
      }
    </WithVersion>
  );
}

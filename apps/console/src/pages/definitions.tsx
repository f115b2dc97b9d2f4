import type { VersionInfo } from "@actiontable/engine";
import { ChevronRight, Plus, Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCaller, useGet } from "../api.ts";
import { PageHeader } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/status.tsx";
import { Time } from "../parts/values.tsx";
import { draftedNames } from "./definition/draft.ts";
import { NewWorkflowDialog, useTakenNames } from "./definition/new-workflow.tsx";
import { type Outcome, OutcomeNotice } from "./definition/notices.tsx";
import { OpenFile } from "./definition/open-file.tsx";
import { addressOf } from "./definition/views.ts";

type Listed = Partial<VersionInfo> & { name: string };

function List({ all, drafted }: { all: Listed[]; drafted: string[] }): ReactNode {
  return (
    <ul className="card list">
      {all.map(({ name, version, deployedAt, deployedBy, retired }) => (
        <li key={name}>
          <a href={`#${addressOf(name)}`}>
            <span className="grow">
              <strong>{name}</strong>
              <small>
                {deployedAt ? (
                  <>
                    Version {version} · <Time at={deployedAt} />
                  </>
                ) : (
                  "Not deployed yet"
                )}
                {deployedBy && ` · ${deployedBy}`}
              </small>
            </span>
            {retired && <span className="badge">Retired</span>}
            {drafted.includes(name) && <span className="badge warning">Draft</span>}
            <ChevronRight />
          </a>
        </li>
      ))}
    </ul>
  );
}

export default function DefinitionsPage(): ReactNode {
  const caller = useCaller();
  const definitions = useGet<VersionInfo[]>("/definitions");
  const { deployed } = useTakenNames();
  const [isNaming, setNaming] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();
  const drafted = caller.operator ? draftedNames(caller) : [];
  const undeployed = drafted.filter((name) => deployed?.every((each) => each.name !== name)).map((name) => ({ name }));
  return (
    <>
      <PageHeader title="Definitions" subtitle="The workflows that are deployed.">
        {caller.operator && (
          <>
            <OpenFile onOutcome={setOutcome} />
            <button className="primary" onClick={() => setNaming(true)}>
              <Plus /> New workflow
            </button>
          </>
        )}
      </PageHeader>
      <OutcomeNotice outcome={outcome} onClose={() => setOutcome(undefined)} />
      {isNaming && <NewWorkflowDialog onClose={() => setNaming(false)} />}
      <Loaded query={definitions}>
        {(shown) => {
          const hidden =
            (caller.operator && deployed?.filter(({ name }) => shown.every((each) => each.name !== name))) || [];
          return (
            <div className="stack">
              {shown.length + undeployed.length > 0 ? (
                <List all={[...undeployed, ...shown]} drafted={drafted} />
              ) : (
                <Empty title="Nothing is deployed yet" icon={Table2}>
                  An operator can start a workflow from a template, or drop a workbook here.
                </Empty>
              )}
              {hidden.length > 0 && (
                <details className="stack">
                  <summary>{hidden.length} retired</summary>
                  <List all={hidden} drafted={drafted} />
                </details>
              )}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}

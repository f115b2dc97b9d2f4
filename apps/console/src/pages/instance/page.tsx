import type { HistoryEntry, Instance } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { Timer } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { path, useDefinition, useGet, usePages } from "../../api.ts";
import { Diagram } from "../../parts/diagram.tsx";
import { Card, PageHeader } from "../../parts/layout.tsx";
import { Loaded, Paged } from "../../parts/status.tsx";
import { StateBadge, Time, titleOf } from "../../parts/values.tsx";
import { Actions } from "./actions.tsx";
import { Timeline } from "./timeline.tsx";
import { WdoCards } from "./wdo-cards.tsx";

function Details({ instance, definition }: { instance: Instance; definition: Definition }): ReactNode {
  const { id, state, version, owner, revision, createdAt, expiresAt } = instance;
  const history = usePages<HistoryEntry>(`/instances/${id}/history?newestFirst=true`);
  const highlights = useMemo(() => {
    const taken = history.data?.pages
      .flatMap(({ items }) => items)
      .filter((entry) => !entry.error && entry.version === version);
    return { current: state, takenRows: taken?.flatMap(({ row }) => row ?? []) };
  }, [history.data, state, version]);
  const subtitle = (
    <>
      <a href={path`#/definitions/${definition.name}?version=${`${version}`}`}>
        {definition.name}, version {version}
      </a>{" "}
      · started by {owner} on <Time at={createdAt} /> · revision {revision}
    </>
  );
  return (
    <>
      <PageHeader title={titleOf(instance)} subtitle={subtitle}>
        {expiresAt && (
          <span className="badge warning">
            <Timer /> Timer: <Time at={expiresAt} />
          </span>
        )}
        <StateBadge {...instance} />
      </PageHeader>
      <div className="columns">
        <div className="stack">
          <Actions instance={instance} definition={definition} />
          <WdoCards instance={instance} definition={definition} />
        </div>
        <div className="stack">
          <Card title="Path">
            <Diagram definition={definition} highlights={highlights} />
          </Card>
          <Card title="History">
            <Paged query={history} empty={null}>
              {(entries) => <Timeline entries={entries} definition={definition} version={version} />}
            </Paged>
          </Card>
        </div>
      </div>
    </>
  );
}

function WithDefinition({ instance }: { instance: Instance }): ReactNode {
  return (
    <Loaded query={useDefinition(instance.definition, instance.version)}>
      {(definition) => <Details instance={instance} definition={definition} />}
    </Loaded>
  );
}

export default function InstancePage({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useGet<Instance>(path`/instances/${id}`)}>
      {(instance) => <WithDefinition instance={instance} />}
    </Loaded>
  );
}

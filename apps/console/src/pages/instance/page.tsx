import type { HistoryEntry, Instance } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { useMutation } from "@tanstack/react-query";
import { RotateCw, Timer } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { type ApiError, call, type Pages, path, useCaller, useDefinition, useGet, usePages } from "../../api.ts";
import { Diagram } from "../../parts/diagram.tsx";
import { Card, PageHeader } from "../../parts/layout.tsx";
import { ErrorNotice, Loaded, Paged } from "../../parts/status.tsx";
import { StateBadge, Time, titleOf } from "../../parts/values.tsx";
import { Actions } from "./actions.tsx";
import { useTakenRows } from "./taken-rows.ts";
import { Timeline } from "./timeline.tsx";
import { WdoCards } from "./wdo-cards.tsx";

function useHistory(id: string): Pages<HistoryEntry> {
  return usePages(path`/instances/${id}/history?newestFirst=true`);
}

function FailingTimer({ instance: { id, expiresAt } }: { instance: Instance }): ReactNode {
  const { operator } = useCaller();
  const retry = useMutation({ mutationFn: () => call(`/parked/${id}/retry`, { body: {} }) });
  const last = useHistory(id).data?.pages[0]?.items.find(
    ({ event, error, timer }) => (event === "OnExpiry" && !timer) || !error,
  );
  // A timer whose conditions were all false has a new time, and has not failed.
  if (!last?.error || !expiresAt || expiresAt > last.at) return null;
  return (
    <>
      <p className="notice warning">
        <Timer /> <span>The timer failed. It is parked, or waits for another attempt. {last.error.message}</span>
        {operator && (
          <button disabled={retry.isPending} onClick={() => retry.mutate()}>
            <RotateCw /> Retry now
          </button>
        )}
      </p>
      <ErrorNotice error={retry.error} />
    </>
  );
}

function Details({ instance, definition }: { instance: Instance; definition: Definition }): ReactNode {
  const { id, state, version, owner, revision, createdAt, expiresAt } = instance;
  const history = useHistory(id);
  const takenRows = useTakenRows(instance, history);
  const highlights = useMemo(() => ({ current: state, takenRows }), [state, takenRows]);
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
      <FailingTimer instance={instance} />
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

function Deleted({ id }: { id: string }): ReactNode {
  return (
    <Paged query={useHistory(id)} empty={null}>
      {(entries) => (
        <div className="narrow">
          <PageHeader title="Only its history is left" subtitle="This instance was deleted, or its start failed." />
          <Card title="History">
            <Timeline entries={entries} />
          </Card>
        </div>
      )}
    </Paged>
  );
}

export default function InstancePage({ id }: { id: string }): ReactNode {
  const query = useGet<Instance>(path`/instances/${id}`);
  if ((query.error as ApiError | null)?.status === 404) return <Deleted id={id} />;
  return <Loaded query={query}>{(instance) => <WithDefinition instance={instance} />}</Loaded>;
}

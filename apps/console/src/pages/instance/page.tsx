import type { BackgroundWork, HistoryEntry, Instance } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { type ReactNode, useMemo, useState } from "react";
import { type ApiError, type Pages, path, useCaller, useDefinition, useGet, usePages } from "../../api.ts";
import { Check } from "../../parts/checks.tsx";
import { Diagram } from "../../parts/diagram.tsx";
import { Card, PageHeader } from "../../parts/layout.tsx";
import { Loaded, Paged } from "../../parts/status.tsx";
import { labelOf, StateBadge, Time, titleOf } from "../../parts/values.tsx";
import { WORK_POLL_MS } from "../../parts/work-list.tsx";
import { Actions } from "./actions.tsx";
import { LastResort } from "./last-resort.tsx";
import { useTakenRows } from "./taken-rows.ts";
import { Timeline } from "./timeline.tsx";
import { Delivery, Family, Votes, Work } from "./waiting.tsx";
import { WdoCards } from "./wdo-cards.tsx";

function useHistory(id: string): Pages<HistoryEntry> {
  return usePages(path`/instances/${id}/history?newestFirst=true`);
}

function Details({ instance, definition }: { instance: Instance; definition: Definition }): ReactNode {
  const { id, state, version, owner, reference, createdAt } = instance;
  const { operator } = useCaller();
  const [showsDetails, setShowsDetails] = useState(false);
  const history = useHistory(id);
  const work = usePages<BackgroundWork>(`/instances/${id}/work`, WORK_POLL_MS);
  const takenRows = useTakenRows(instance, history);
  const highlights = useMemo(() => ({ current: state, takenRows }), [state, takenRows]);
  const allWork = work.hasNextPage ? undefined : work.data?.pages.flatMap(({ items }) => items);
  const subtitle = (
    <>
      <a href={path`#/definitions/${definition.name}?version=${`${version}`}`}>
        {labelOf(definition.name)}
        {showsDetails && `, version ${version}`}
      </a>
      {reference && ` · ${reference}`} · started by {owner} on <Time at={createdAt} />
    </>
  );
  return (
    <>
      <PageHeader title={titleOf(instance)} subtitle={subtitle}>
        <StateBadge instance={instance} />
        {operator && <LastResort instance={instance} definition={definition} />}
      </PageHeader>
      <div className="columns">
        <div className="stack">
          <Actions instance={instance} definition={definition} history={history.data?.pages[0]?.items ?? []} />
          <Votes instance={instance} definition={definition} />
          <WdoCards instance={instance} definition={definition} showsRecords={showsDetails} />
          <Work query={work} />
          <Family instance={instance} />
        </div>
        <div className="stack">
          <Card
            title="History"
            tools={<Check label="Technical details" isChecked={showsDetails} onChange={setShowsDetails} />}
          >
            <Paged query={history} empty={null}>
              {(entries) => (
                <Timeline
                  {...{ entries, definition, version, showsDetails }}
                  deliveryOf={(messageId) => <Delivery {...{ messageId, instance }} work={allWork} />}
                />
              )}
            </Paged>
          </Card>
          <Card title="Path">
            <Diagram definition={definition} highlights={highlights} />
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
  // Asked for now, so that it does not wait for the instance and its definition.
  useHistory(id);
  if ((query.error as ApiError | null)?.status === 404) return <Deleted id={id} />;
  return <Loaded query={query}>{(instance) => <WithDefinition instance={instance} />}</Loaded>;
}

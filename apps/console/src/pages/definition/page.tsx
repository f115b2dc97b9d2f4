import type { VersionInfo } from "@actiontable/engine";
import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { History, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type ApiError, path, useCaller, useDefinition, useGet } from "../../api.ts";
import { Card, PageHeader } from "../../parts/layout.tsx";
import { onDemand } from "../../parts/on-demand.tsx";
import { Empty, Loaded } from "../../parts/status.tsx";
import { baseQuery, useDraft } from "./draft.ts";
import { Downloads } from "./files.tsx";
import { PlainTable } from "./grid/table.tsx";
import { States } from "./states.tsx";
import { addressOf, viewIn } from "./views.ts";

// It brings the code editor, which only operators need.
const Workbench = onDemand(() => import("./workbench.tsx"));

interface Props {
  name: string;
  query: URLSearchParams;
}

function Reading({ name, version, versions }: { name: string; version: number; versions: VersionInfo[] }): ReactNode {
  return (
    <Loaded query={useDefinition(name, version)}>
      {(definition) => (
        <div className="full">
          <PageHeader title={name} subtitle={`Version ${version}. ${definition.description ?? ""}`}>
            {!versions[0]?.retired && (
              <a className="button" href={path`#/definitions/${name}/new`}>
                <Plus /> New instance
              </a>
            )}
          </PageHeader>
          {version < versions.length && (
            <p className="notice warning">
              <History /> <span>A later version is deployed, and new instances start on that one.</span>
              <a href={`#${addressOf(name)}`}>See version {versions.length}</a>
            </p>
          )}
          <div className="stack">
            <Card title="Action table" tools={<Downloads definition={definition} />}>
              <PlainTable rows={definition.actionTable} />
            </Card>
            <States definition={definition} />
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Editing({ name, query, versions }: Props & { versions: VersionInfo[] }): ReactNode {
  const { draft, past, store } = useDraft(name);
  const client = useQueryClient();
  const version = Math.min(draft?.basedOn ?? Infinity, versions.length);
  // The one before stays until the next has come, with its own number, so that no edit is taken for one of the next.
  const base = useQuery({ ...baseQuery(client, name, version), placeholderData: keepPreviousData });
  return (
    <Loaded query={base}>
      {(loaded) =>
        (draft ?? loaded.definition) ? (
          <Workbench name={name} view={viewIn(query)} base={loaded} versions={versions} />
        ) : (
          <Empty title={past.length > 0 ? "The draft is discarded" : "Not found"}>
            No definition is named {name}. {past.length > 0 && <button onClick={() => store.undo()}>Undo</button>}
          </Empty>
        )
      }
    </Loaded>
  );
}

export default function DefinitionPage({ name, query }: Props): ReactNode {
  const { operator } = useCaller();
  const versions = useGet<VersionInfo[]>(path`/definitions/${name}/versions`);
  const chosen = Number(query.get("version"));
  const [isNew, setNew] = useState(false);
  // A query without data is pending again while it is retried, which must not take the editor away.
  if (!isNew && operator && (versions.error as ApiError | null)?.status === 404) setNew(true);
  return (
    <Loaded query={isNew ? { ...versions, data: versions.data ?? [], error: null } : versions}>
      {(all) =>
        operator && (!chosen || chosen === all.length) ? (
          <Editing name={name} query={query} versions={all} />
        ) : (
          <Reading name={name} version={chosen || all.length} versions={all} />
        )
      }
    </Loaded>
  );
}

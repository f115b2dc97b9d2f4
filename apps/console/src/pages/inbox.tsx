import type { ListedInstance, VersionInfo } from "@actiontable/engine";
import { CheckCheck, Plus, Table2 } from "lucide-react";
import type { ReactNode } from "react";
import { path, useGet, usePages } from "../api.ts";
import { InstanceList } from "../parts/instance-list.tsx";
import { PageHeader } from "../parts/layout.tsx";
import { Empty, Paged } from "../parts/status.tsx";

const SHORTCUTS = 3;

export function InboxPage(): ReactNode {
  const definitions = useGet<VersionInfo[]>("/definitions").data;
  const empty =
    definitions?.length === 0 ? (
      <Empty title="Nothing is deployed yet" icon={Table2}>
        Start with <a href="#/definitions">a definition</a>.
      </Empty>
    ) : (
      <Empty title="Nothing is waiting for you" icon={CheckCheck}>
        What you can act on shows up here as it happens. <a href="#/instances">See all instances</a>.
      </Empty>
    );
  return (
    <>
      <PageHeader title="Inbox" subtitle="What you can act on now.">
        {definitions?.slice(0, SHORTCUTS).map(({ name }) => (
          <a key={name} className="button" href={path`#/definitions/${name}/new`}>
            <Plus /> New {name}
          </a>
        ))}
      </PageHeader>
      <Paged query={usePages<ListedInstance>("/instances?actionable=true&withData=true&limit=25")} empty={empty}>
        {(items) => <InstanceList items={items} />}
      </Paged>
    </>
  );
}

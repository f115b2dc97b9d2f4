import type { ListedInstance, StateCount, VersionInfo } from "@actiontable/engine";
import type { ReactNode } from "react";
import { goTo } from "../address.ts";
import { path, useGet, usePages, withQuery } from "../api.ts";
import { InstanceList } from "../parts/instance-list.tsx";
import { PageHeader } from "../parts/layout.tsx";
import { Empty, Paged } from "../parts/status.tsx";

function Filter({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: string;
  options: string[];
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      <option value="">Any {label.toLowerCase()}</option>
      {[...new Set([...options, value])].filter(Boolean).map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

function StateFilter({ definition, state }: { definition: string; state: string }): ReactNode {
  const states =
    useGet<StateCount[]>(path`/definitions/${definition}/counts`).data?.map((counted) => counted.state) ?? [];
  return (
    <Filter
      label="State"
      value={state}
      options={states}
      onChange={(chosen) => goTo(withQuery("/instances", { definition, state: chosen }))}
    />
  );
}

export function InstancesPage({ query }: { query: URLSearchParams }): ReactNode {
  const [definition, state] = [query.get("definition") ?? "", query.get("state") ?? ""];
  const names = useGet<VersionInfo[]>("/definitions").data?.map(({ name }) => name) ?? [];
  const empty = (
    <Empty title="No instances">
      There are none here that you may read. Start one from <a href="#/definitions">a definition</a>.
    </Empty>
  );
  return (
    <>
      <PageHeader title="Instances" subtitle="Everything that you may read, newest first.">
        <Filter
          label="Definition"
          value={definition}
          options={names}
          onChange={(chosen) => goTo(withQuery("/instances", { definition: chosen }))}
        />
        {definition && <StateFilter definition={definition} state={state} />}
      </PageHeader>
      <Paged
        query={usePages<ListedInstance>(withQuery("/instances", { definition, state, withData: true, limit: 50 }))}
        empty={empty}
      >
        {(items) => <InstanceList items={items} />}
      </Paged>
    </>
  );
}

import type { ListedInstance } from "@actiontable/engine";
import type { ReactNode } from "react";
import { usePages } from "../api.ts";
import { PageHeader } from "../parts/layout.tsx";
import { Empty, Paged } from "../parts/status.tsx";
import { withCriteria } from "./lists/criteria.ts";
import { ExportButton } from "./lists/export.tsx";
import { Filters, useListing } from "./lists/filters.tsx";
import { InstanceTable, UnindexedNotice } from "./lists/instance-table.tsx";

export function InstancesPage({ query }: { query: URLSearchParams }): ReactNode {
  const listing = useListing("/instances", query);
  const target = withCriteria("/instances?withData=true", listing.criteria);
  const pages = usePages<ListedInstance>(`${target}&limit=50`);
  const empty = (
    <Empty title="No instances">
      {query.size > 0 ? "None that you may read fits these filters." : "There are none that you may read."}
    </Empty>
  );
  return (
    <>
      <PageHeader title="Instances" subtitle="Everything that you may read.">
        <ExportButton target={target} columns={listing.columns} />
      </PageHeader>
      <Filters listing={listing} hasStatus />
      <UnindexedNotice query={pages} />
      <Paged query={pages} empty={empty}>
        {(items) => (
          <div className="card">
            <InstanceTable items={items} listing={listing} />
          </div>
        )}
      </Paged>
    </>
  );
}

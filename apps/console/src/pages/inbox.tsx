import type { ListedInstance, VersionInfo } from "@actiontable/engine";
import { CheckCheck, Plus, Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { goTo } from "../address.ts";
import { type Pages, path, useGet, usePages } from "../api.ts";
import { Card, PageHeader } from "../parts/layout.tsx";
import { useSelection } from "../parts/selection.ts";
import { Empty, Paged } from "../parts/status.tsx";
import { labelOf } from "../parts/values.tsx";
import { withCriteria } from "./lists/criteria.ts";
import { DecideDialog } from "./lists/decide-dialog.tsx";
import { ExportButton } from "./lists/export.tsx";
import { Filters, type Listing, useListing } from "./lists/filters.tsx";
import { InstanceTable, UnindexedNotice } from "./lists/instance-table.tsx";

const itemsOf = ({ data }: Pages<ListedInstance>): ListedInstance[] => data?.pages.flatMap(({ items }) => items) ?? [];

interface SectionProps {
  title: string;
  query: Pages<ListedInstance>;
  items: ListedInstance[];
  listing: Listing;
  tools?: ReactNode;
  onDecide(items: ListedInstance[]): void;
}

function Section({ title, query, items, listing, tools, onDecide }: SectionProps): ReactNode {
  const selection = useSelection(items, ({ id }) => id);
  const { length } = selection.chosen;
  if (query.data && items.length === 0 && !query.hasNextPage) return null;
  const decide = (
    <button className={length > 0 ? "primary" : ""} disabled={length === 0} onClick={() => onDecide(selection.chosen)}>
      Decide {length > 0 && `${length} `}selected…
    </button>
  );
  return (
    <Card
      title={title}
      tools={
        <>
          {tools}
          {decide}
        </>
      }
    >
      <Paged query={query} empty={null}>
        {() =>
          items.length > 0 ? (
            <InstanceTable {...{ items, listing, selection }} />
          ) : (
            <p className="padded muted">Nothing among the newest.</p>
          )
        }
      </Paged>
    </Card>
  );
}

function NewMenu({ definitions }: { definitions: VersionInfo[] }): ReactNode {
  return (
    <MenuTrigger>
      <Button className="primary">
        <Plus /> New
      </Button>
      <Popover className="popover" placement="bottom end">
        <Menu className="menu" onAction={(name) => goTo(path`/definitions/${name as string}/new`)}>
          {definitions.map(({ name }) => (
            <MenuItem key={name} id={name}>
              {labelOf(name)}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

export function InboxPage({ query }: { query: URLSearchParams }): ReactNode {
  const definitions = useGet<VersionInfo[]>("/definitions").data;
  const listing = useListing("/", query);
  const [deciding, setDeciding] = useState<ListedInstance[]>();
  const askedTarget = withCriteria("/instances?asked=true&withData=true", listing.criteria);
  const asked = usePages<ListedInstance>(`${askedTarget}&limit=25`);
  const actionable = usePages<ListedInstance>(
    withCriteria("/instances?actionable=true&asked=false&withData=true&limit=25", listing.criteria),
  );
  const isEmpty = [asked, actionable].every((each) => each.data && itemsOf(each).length === 0 && !each.hasNextPage);
  const startable = definitions?.filter(({ retired }) => !retired) ?? [];
  return (
    <>
      <PageHeader title="Inbox" subtitle="What you can act on now.">
        {startable.length > 0 && <NewMenu definitions={startable} />}
      </PageHeader>
      <Filters listing={listing} />
      <div className="stack">
        <UnindexedNotice query={asked} />
        <Section
          title="Awaiting your decision"
          query={asked}
          items={itemsOf(asked)}
          listing={listing}
          tools={<ExportButton target={askedTarget} columns={listing.columns} />}
          onDecide={setDeciding}
        />
        <Section
          title="You can also act on"
          query={actionable}
          items={itemsOf(actionable)}
          listing={listing}
          onDecide={setDeciding}
        />
        {isEmpty &&
          (definitions?.length === 0 ? (
            <Empty title="Nothing is deployed yet" icon={Table2}>
              Start with <a href="#/definitions">a definition</a>.
            </Empty>
          ) : (
            <Empty
              title={query.size > 0 ? "Nothing here fits these filters" : "Nothing is waiting for you"}
              icon={CheckCheck}
            >
              What you can act on shows up here as it happens. <a href="#/instances">See all instances</a>.
            </Empty>
          ))}
      </div>
      {deciding && <DecideDialog items={deciding} onClose={() => setDeciding(undefined)} />}
    </>
  );
}

import type { InstancePage, ListedInstance } from "@actiontable/engine";
import { ArrowDown, ArrowUp, Info, MailWarning } from "lucide-react";
import type { ReactNode } from "react";
import { type Pages, serverNow, useCaller, useDefinition } from "../../api.ts";
import type { Value, Values } from "../../parts/form-data.ts";
import { decimalsOf } from "../../parts/number-text.ts";
import type { Selection } from "../../parts/selection.ts";
import { formatValue, labelOf, StateBadge, TimeFromNow, titleOf } from "../../parts/values.tsx";
import { type IndexedColumn, indexedIn } from "./criteria.ts";
import type { Listing } from "./filters.tsx";

export function valueIn({ data }: ListedInstance, { path }: IndexedColumn): Value | undefined {
  const [wdo = "", key = ""] = path.split(".");
  return (data?.[wdo] as Values | undefined)?.[key];
}

/** A timer that is called so, or else the next one. */
export function deadlineOf({ timers, expiresAt }: ListedInstance): string | undefined {
  return (
    timers.find(({ name }) => /deadline/i.test(name))?.dueAt ??
    [expiresAt, timers[0]?.dueAt].filter((at) => typeof at === "string").sort()[0]
  );
}

/** What an approver needs to see where there are no columns for it. */
export function KeyFacts({ instance }: { instance: ListedInstance }): ReactNode {
  const facts = indexedIn(useDefinition(instance.definition, instance.version).data).flatMap((column) => {
    const value = valueIn(instance, column);
    const isNews = value !== undefined && value !== "" && !instance.title?.includes(String(value));
    return isNews ? `${column.label} ${formatValue(value, column.attribute).slice(0, 60)}` : [];
  });
  return facts.length > 0 && <span className="facts">{facts.slice(0, 3).join(" · ")}</span>;
}

function useStandingIn({ question }: ListedInstance): string | undefined {
  const { user } = useCaller();
  const fits = ({ id, roles }: { id: string; roles?: readonly string[] | undefined }): boolean =>
    question?.waitingFor.some((asked) => (typeof asked === "string" ? roles?.includes(asked) : asked.user === id)) ??
    false;
  return fits(user) ? undefined : user.actingFor?.find(fits)?.id;
}

interface TableProps {
  items: ListedInstance[];
  listing: Listing;
  selection?: Selection<ListedInstance>;
}

const classOf = ({ attribute }: IndexedColumn): string => (decimalsOf(attribute) === undefined ? "" : "figure");

function Row({
  instance,
  listing: { columns, definition: chosen },
  selection,
}: Omit<TableProps, "items"> & { instance: ListedInstance }): ReactNode {
  const [title, deadline, standingIn] = [titleOf(instance), deadlineOf(instance), useStandingIn(instance)];
  const { id, definition, reference, owner, createdAt, undelivered } = instance;
  return (
    <tr>
      {selection && (
        <td className="tick">
          <input {...selection.box(instance)} aria-label={`Select ${title}`} />
        </td>
      )}
      <th scope="row">
        <a href={`#/instances/${id}`}>{title}</a>{" "}
        {undelivered.length > 0 && <MailWarning className="danger-text" aria-label="A message was not delivered" />}
        {!chosen && <KeyFacts instance={instance} />}
        <small>
          {[
            labelOf(definition),
            reference !== title && reference,
            owner,
            standingIn && `you stand in for ${standingIn}`,
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </th>
      {columns.map((column) => {
        const value = valueIn(instance, column);
        return (
          <td key={column.path} className={classOf(column)} data-label={column.label}>
            {value !== undefined && formatValue(value, column.attribute).slice(0, 200)}
          </td>
        );
      })}
      <td data-label="Started">
        <TimeFromNow at={createdAt} />
      </td>
      <td data-label="Due" className={deadline && Date.parse(deadline) < serverNow() ? "danger-text" : undefined}>
        {deadline && <TimeFromNow at={deadline} />}
      </td>
      <td>
        <StateBadge instance={instance} />
      </td>
    </tr>
  );
}

export function InstanceTable({ items, ...rest }: TableProps): ReactNode {
  const {
    listing: {
      columns,
      criteria: { orderBy },
      change,
    },
    selection,
  } = rest;
  function heading(column: IndexedColumn): ReactNode {
    const sort = orderBy === column.path ? "ascending" : orderBy === `-${column.path}` ? "descending" : undefined;
    return (
      <th key={column.path} className={classOf(column)} aria-sort={sort}>
        <button
          className="quiet"
          onClick={() =>
            change({ orderBy: !sort ? column.path : sort === "ascending" ? `-${column.path}` : undefined })
          }
        >
          {column.label} {sort && (sort === "ascending" ? <ArrowUp /> : <ArrowDown />)}
        </button>
      </th>
    );
  }
  return (
    <div className="scroller">
      <table className="instances">
        <thead>
          <tr>
            {selection && (
              <td className="tick">
                <input {...selection.boxForAll} aria-label="Select all" />
              </td>
            )}
            <th>Title</th>
            {columns.map(heading)}
            <th>Started</th>
            <th>Due</th>
            <th>State</th>
          </tr>
        </thead>
        <tbody>
          {items.map((instance) => (
            <Row key={instance.id} instance={instance} {...rest} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function UnindexedNotice({ query }: { query: Pages<ListedInstance> }): ReactNode {
  const versions = (query.data?.pages[0] as InstancePage | undefined)?.unindexed?.map(({ version }) => version);
  return (
    versions && (
      <p className="notice warning">
        <Info /> Instances on version {versions.join(", ")} cannot be filtered or sorted in this way, and are left out.
        An operator can migrate them.
      </p>
    )
  );
}

import type { Definition, VersionInfo } from "@actiontable/engine";
import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { call, path, useGet } from "../../api.ts";
import { Checks } from "../../parts/checks.tsx";
import { readValue, type Value } from "../../parts/form-data.ts";
import { decimalsOf, numberAsTyped } from "../../parts/number-text.ts";
import { statesOf } from "../../parts/states.ts";
import { ValueField } from "../../parts/text-field.tsx";
import { labelOf } from "../../parts/values.tsx";
import { useSettled } from "../../settled.ts";
import { addressWith, type Condition, type Criteria, criteriaIn, type IndexedColumn, indexedIn } from "./criteria.ts";

export interface Listing {
  criteria: Criteria;
  /** The latest version of the one that is chosen. */
  definition: Definition | undefined;
  columns: IndexedColumn[];
  /** With `replaces`, Back does not stop at the address before. */
  change(changes: Partial<Criteria>, replaces?: boolean): void;
}

export function useListing(base: string, query: URLSearchParams): Listing {
  const criteria = criteriaIn(query);
  const target = path`/definitions/${criteria.definition ?? ""}`;
  const definition = useQuery({
    queryKey: [target],
    queryFn: () => call<Definition>(target),
    enabled: criteria.definition !== undefined,
  }).data;
  return {
    criteria,
    definition,
    columns: indexedIn(definition).filter((column) => !column.isInList && !criteria.hidden.includes(column.path)),
    change: (changes, replaces) =>
      location[replaces ? "replace" : "assign"](`#${addressWith(base, { ...criteria, ...changes })}`),
  };
}

function Select({
  label,
  value = "",
  options,
  onChange,
}: {
  label: string;
  value: string | undefined;
  options: [value: string, label: string][];
  onChange(value: string | undefined): void;
}): ReactNode {
  const all = new Map([[value, value], ...options]);
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value || undefined)}>
      {[...new Set([...options.map(([each]) => each), value])].map((each) => (
        <option key={each} value={each}>
          {all.get(each)}
        </option>
      ))}
    </select>
  );
}

function SearchBox({ criteria: { search = "" }, change }: Listing): ReactNode {
  const [typed, setTyped] = useState<string>();
  const settled = useSettled(typed);
  const apply = useEffectEvent((text: string) => change({ search: text.trim() || undefined }, search !== ""));
  useEffect(() => void (settled !== undefined && apply(settled)), [settled]);
  return (
    <label className="search">
      <Search />
      <input
        type="search"
        aria-label="Search"
        placeholder="Search titles and references"
        value={typed ?? search}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => (
          typed !== undefined && typed.trim() !== search && change({ search: typed.trim() || undefined }),
          setTyped(undefined)
        )}
      />
    </label>
  );
}

function AttributeFilter({
  column: { label, attribute },
  condition,
  onChange,
}: {
  column: IndexedColumn;
  condition: Condition | undefined;
  onChange(condition: Condition | undefined): void;
}): ReactNode {
  const { type, choices = type === "BOOLEAN" ? [true, false] : undefined } = attribute;
  if (choices) {
    const options = choices.map((choice): [string, string] => [
      JSON.stringify(choice),
      choice === true ? "Yes" : choice === false ? "No" : String(choice),
    ]);
    return (
      <div className="field">
        <span aria-hidden>{label}</span>
        <Select
          label={label}
          value={JSON.stringify(condition)}
          options={[["", "Any"], ...options]}
          onChange={(json) => onChange(json && JSON.parse(json))}
        />
      </div>
    );
  }
  const operators = typeof condition === "object" ? condition : {};
  const isTime = type === "DATE" || type === "DATETIME";
  function field(operator: keyof typeof operators, suffix: string): ReactNode {
    const value = operators[operator];
    // A day stands for the whole of it, on the browser's clock.
    const read = (text: string): Value | Error | undefined =>
      type === "DATETIME" && text
        ? new Date(`${text}T${operator === "lte" ? "23:59:59.999" : "00:00"}`).toJSON()
        : readValue({ type: decimalsOf(attribute) === undefined ? type : "DOUBLE" }, text || undefined, false);
    const text =
      typeof value === "number"
        ? numberAsTyped(value)
        : type === "DATETIME" && value
          ? new Date(value as string).toLocaleDateString("sv")
          : String(value ?? "");
    return (
      <ValueField
        label={`${label} ${suffix}`}
        text={text}
        read={read}
        waitsForBlur
        input={{ type: isTime ? "date" : "text" }}
        onChange={(next) => onChange({ ...operators, [operator]: next })}
      />
    );
  }
  return type === "STRING" ? (
    field("startsWith", "begins with")
  ) : (
    <>
      {field("gte", "from")}
      {field("lte", "to")}
    </>
  );
}

export function Filters({
  listing,
  hasStatus,
  children,
}: {
  listing: Listing;
  hasStatus?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { criteria, definition, change } = listing;
  const names =
    useGet<VersionInfo[]>("/definitions").data?.map(({ name }): [string, string] => [name, labelOf(name)]) ?? [];
  const indexed = indexedIn(definition);
  const sortable = indexed.filter(({ isInList }) => !isInList);
  const orders = sortable.flatMap(({ path: its, label }): [string, string][] => [
    [its, `${label}, lowest first`],
    [`-${its}`, `${label}, highest first`],
  ]);
  const [isOpenAtFirst] = useState(Object.keys(criteria.where).length > 0);
  return (
    <div className="filters" role="search">
      <div className="row">
        <SearchBox {...listing} />
        <Select
          label="Workflow"
          value={criteria.definition}
          options={[["", "Any workflow"], ...names]}
          onChange={(name) => change({ definition: name, state: undefined, orderBy: undefined, where: {}, hidden: [] })}
        />
        {definition && (
          <Select
            label="State"
            value={criteria.state}
            options={[["", "Any state"], ...statesOf(definition).map((state): [string, string] => [state, state])]}
            onChange={(state) => change({ state })}
          />
        )}
        {hasStatus && (
          <Select
            label="Status"
            value={criteria.completed}
            options={[
              ["", "Open or completed"],
              ["false", "Open"],
              ["true", "Completed"],
            ]}
            onChange={(completed) => change({ completed })}
          />
        )}
        {orders.length > 0 && (
          <Select
            label="Order"
            value={criteria.orderBy}
            options={[["", "Newest first"], ...orders]}
            onChange={(orderBy) => change({ orderBy })}
          />
        )}
        {children}
      </div>
      {indexed.length > 0 && (
        <details open={isOpenAtFirst}>
          <summary>Filters and columns</summary>
          <div className="card padded">
            <div className="pairs">
              {indexed.map((column) => (
                <AttributeFilter
                  key={column.path}
                  column={column}
                  condition={criteria.where[column.path]}
                  onChange={(condition) => change({ where: { ...criteria.where, [column.path]: condition } })}
                />
              ))}
            </div>
            <Checks
              legend="Columns"
              offered={sortable.map((column) => column.path)}
              chosen={listing.columns.map((column) => column.path)}
              labelOf={(its) => sortable.find((column) => column.path === its)?.label ?? its}
              onChange={(shown) =>
                change({ hidden: sortable.flatMap((column) => (shown.includes(column.path) ? [] : column.path)) }, true)
              }
            />
          </div>
        </details>
      )}
    </div>
  );
}

import type { Definition } from "@actiontable/engine";
import { withQuery } from "../../api.ts";
import type { Attribute, Value } from "../../parts/form-data.ts";
import { labelOf } from "../../parts/values.tsx";

export type Condition = Value | Partial<Record<"gte" | "lte" | "startsWith", Value | undefined>>;

/** What a list shows. All of it is in the address, in the API's own terms. */
export interface Criteria {
  search?: string | undefined;
  definition?: string | undefined;
  state?: string | undefined;
  completed?: string | undefined;
  orderBy?: string | undefined;
  where: Record<string, Condition | undefined>;
  /** The indexed attributes that are left out. */
  hidden: string[];
}

export interface IndexedColumn {
  path: string;
  label: string;
  attribute: Attribute;
  /** It has a value for each item, and so filters but does not sort. */
  isInList: boolean;
}

export function criteriaIn(query: URLSearchParams): Criteria {
  const [search, definition, state, completed, orderBy] = ["search", "definition", "state", "completed", "orderBy"].map(
    (name) => query.get(name) || undefined,
  );
  const hidden = query.get("hide")?.split(",") ?? [];
  try {
    return {
      search,
      definition,
      state,
      completed,
      orderBy,
      hidden,
      where: { ...JSON.parse(query.get("where") ?? "{}") },
    };
  } catch {
    return { search, definition, state, completed, orderBy, hidden, where: {} };
  }
}

export function withCriteria(base: string, { where, hidden: _hidden, ...plain }: Criteria): string {
  const isSet = (condition: Condition | undefined): boolean =>
    typeof condition === "object" ? JSON.stringify(condition) !== "{}" : condition !== undefined;
  const given = Object.entries(where).filter(([, condition]) => isSet(condition));
  return withQuery(base, { ...plain, where: given.length > 0 ? JSON.stringify(Object.fromEntries(given)) : undefined });
}

export const addressWith = (base: string, criteria: Criteria): string =>
  withQuery(withCriteria(base, criteria), { hide: criteria.hidden.join() });

export function indexedIn({ wdos = {} }: Partial<Definition> = {}): IndexedColumn[] {
  return Object.entries(wdos).flatMap(([name, { attributes, list = false }]) =>
    Object.entries(attributes).flatMap(([key, attribute]) =>
      attribute.indexed
        ? { path: `${name}.${key}`, label: attribute.label ?? labelOf(key), attribute, isInList: list }
        : [],
    ),
  );
}

import type { Definition } from "@actiontable/schema";

type Wdo = NonNullable<Definition["wdos"]>[string];
export type Attribute = Wdo["attributes"][string];
export type Value = string | number | boolean;
export type Values = Record<string, Value | undefined>;
export type Data = Record<string, Values | Values[] | undefined>;

/** A WDO, with the attributes that a form may write. */
export interface Section {
  name: string;
  isList: boolean;
  /** Further fields can be added. */
  isOpen: boolean;
  attributes: [name: string, attribute: Attribute][];
}

const typeOf = (value: Value | undefined): Attribute["type"] =>
  typeof value === "number" ? "DOUBLE" : typeof value === "boolean" ? "BOOLEAN" : "STRING";

/** Without `writes`, everything that a caller may write. */
export function sectionsOf(
  { wdos = {} }: Definition,
  stored: Data,
  edits: Data,
  writes?: readonly string[],
): Section[] {
  const allows = (path: string): boolean => !writes || writes.includes(path);
  const sections = Object.entries(wdos).map(([name, wdo]): Section => {
    const writable = Object.entries(wdo.internal ? {} : wdo.attributes).filter(
      ([, { internal, constant }]) => !internal && constant === undefined,
    );
    return {
      name,
      isList: wdo.list ?? false,
      isOpen: false,
      attributes: writable.filter(([key]) => allows(name) || allows(`${name}.${key}`)),
    };
  });
  const fields = (stored.Fields ?? {}) as Values;
  const named = (writes ?? []).filter((path) => path.startsWith("Fields.")).map((path) => path.slice("Fields.".length));
  const keys = new Set([...named, ...(allows("Fields") ? Object.keys({ ...fields, ...edits.Fields }) : [])]);
  const isOpen = writes ? allows("Fields") : sections.length === 0 || keys.size > 0;
  sections.push({
    name: "Fields",
    isList: false,
    isOpen,
    attributes: [...keys].map((key) => [key, { type: typeOf(fields[key]) }]),
  });
  return sections.filter((section) => section.isOpen || section.attributes.length > 0);
}

/** What a form sends: only what was edited, with numbers as numbers. A box that is required and unticked says no. */
export function toRequestData(sections: Section[], edits: Data, isCreate: boolean): Data {
  const data: Data = {};
  for (const { name, isList, attributes } of sections) {
    const convert = (values: Values): Values => {
      const entries = attributes.flatMap(([key, { type, requiredAtEnactment }]) => {
        const value = values[key] ?? (isCreate && requiredAtEnactment && type === "BOOLEAN" ? false : undefined);
        if (value === undefined || (value === "" && type !== "STRING")) return [];
        if (type === "DATETIME") return [[key, new Date(value as string).toJSON() ?? value]];
        return [[key, /INT32|DOUBLE|MONEY/.test(type) ? Number(value) : value]];
      });
      return Object.fromEntries(entries);
    };
    const edited = edits[name];
    const value = isList ? (edited as Values[] | undefined)?.map(convert) : convert((edited ?? {}) as Values);
    if (value && (isList || Object.keys(value).length > 0)) data[name] = value;
  }
  return data;
}

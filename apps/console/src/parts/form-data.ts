import type { Definition } from "@actiontable/schema";
import { decimalsOf, formatNumber, readNumber } from "./number-text.ts";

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

function breachOf({ type, min, max }: Attribute, value: string | number): Error | undefined {
  const rank = (each: string | number): string | number | bigint =>
    type === "INT64"
      ? BigInt(each)
      : type === "DATETIME"
        ? Date.parse(each as string)
        : type === "MONEY"
          ? Number(each)
          : each;
  const measure = type === "STRING" ? (value as string).length : rank(value);
  const [least, most] = type === "INT32" ? [min ?? -(2 ** 31), max ?? 2 ** 31 - 1] : [min, max];
  const [side, bound] =
    least !== undefined && measure < rank(least)
      ? ["least", least]
      : most !== undefined && measure > rank(most)
        ? ["most", most]
        : [];
  if (bound === undefined) return undefined;
  const shown = typeof bound === "number" ? formatNumber(bound) : bound;
  return new Error(type === "STRING" ? `Write at ${side} ${shown} characters.` : `It must be at ${side} ${shown}.`);
}

/** What was typed, as a value of the attribute's type. Undefined for a field that is left empty. */
export function readValue(
  attribute: Attribute,
  typed: Value | undefined,
  isRequired: boolean,
): Value | Error | undefined {
  const { type } = attribute;
  if (typeof typed === "boolean" || typeof typed === "number") return typed;
  if (type === "BOOLEAN") return isRequired ? false : undefined;
  if (!typed?.trim())
    return isRequired
      ? new Error(attribute.choices ? "Choose one." : "Fill this in.")
      : type === "STRING"
        ? typed
        : undefined;
  const decimals = decimalsOf(attribute);
  if (type === "INT64" && !/^\s*-?\d{1,19}\s*$/.test(typed)) return new Error("Write a whole number, in digits alone.");
  const value =
    decimals !== undefined
      ? readNumber(typed, decimals)
      : type === "DATETIME"
        ? (new Date(typed).toJSON() ?? typed)
        : type === "STRING"
          ? typed
          : typed.trim();
  return value instanceof Error ? value : (breachOf(attribute, value) ?? value);
}

/** A number or a date that is set cannot be emptied, and what a create requires stays required. */
export const isRequired = ({ type, requiredAtEnactment }: Attribute, isSet: boolean): boolean =>
  Boolean(requiredAtEnactment) || (isSet && type !== "STRING" && type !== "BOOLEAN");

export interface Reading {
  /** Only what was edited. */
  data: Data;
  /** By path, like `Claim.amount` or `Lines[2].text`. */
  problems: Map<string, string>;
}

/** `stored` is undefined for a create. */
export function readForm(sections: Section[], edits: Data, stored: Data | undefined): Reading {
  const [data, problems]: [Data, Reading["problems"]] = [{}, new Map()];
  for (const { name, isList, attributes } of sections) {
    function read(values: Values, path: string, before: Values | undefined): Values {
      const entries = attributes.flatMap(([key, attribute]) => {
        const typed = Object.hasOwn(values, key) ? values[key] : undefined;
        if (typed === undefined && before) return [];
        const value = readValue(attribute, typed, isRequired(attribute, Object.hasOwn(before ?? {}, key)));
        if (value instanceof Error) problems.set(`${path}.${key}`, value.message);
        return value === undefined || value instanceof Error ? [] : [[key, value]];
      });
      return Object.fromEntries(entries);
    }
    const edited = edits[name];
    // An item that was not touched goes back as it came, whatever the rules say by now.
    const untouched = new Set(isList ? ((stored?.[name] ?? []) as Values[]).map((item) => JSON.stringify(item)) : []);
    const value = isList
      ? (edited as Values[] | undefined)?.map((item, at) =>
          untouched.has(JSON.stringify(item)) ? item : read(item, `${name}[${at}]`, undefined),
        )
      : read((edited ?? {}) as Values, name, stored && ((stored[name] ?? {}) as Values));
    if (value && (isList || Object.keys(value).length > 0)) data[name] = value;
  }
  return { data, problems };
}

import { didYouMean } from "@actiontable/schema/model";
import {
  asKind,
  fail,
  fromJavaScript,
  KIND,
  long,
  type Member,
  plain,
  required,
  toBoolean,
  toJavaScriptDate,
  toLong,
  toNumber,
  toText,
  type Value,
} from "@actiontable/vbscript/runtime";
import type { AttributeType, WdoDeclaration } from "@actiontable/wdo/values";
import { type Bridge, bridged } from "./bridge.ts";

type Item = Record<string, unknown>;

/** A WDO's attributes by their lower-case names. */
export type Attributes = ReadonlyMap<string, { name: string; member: Member<RecordState> }>;

interface RecordState {
  bridge: Bridge;
  attributes: Attributes;
  record: Item;
}

interface ListState extends Omit<RecordState, "record"> {
  list: Item[];
}

/** An assignment converts to the attribute's type, as one to a COM property does. */
const CONVERSIONS: Record<AttributeType, (value: Value) => unknown> = {
  STRING: toText,
  BOOLEAN: toBoolean,
  INT32: toLong,
  INT64: (value) =>
    /^-?\d{1,20}$/.test(toText(value)) && typeof plain(value) === "string"
      ? BigInt(toText(value))
      : BigInt(Math.round(toNumber(value))),
  DOUBLE: toNumber,
  MONEY: toNumber,
  DATE: toJavaScriptDate,
  DATETIME: toJavaScriptDate,
};

export function attributesOf({ attributes }: WdoDeclaration): Attributes {
  const entries = Object.entries(attributes).map(([name, { type, scale = 2 }]) => {
    // Currency has four decimals.
    const read = (value: unknown): Value =>
      type === "MONEY" && scale <= 4
        ? asKind(KIND.Currency, value as number)
        : type === "DOUBLE" || type === "MONEY"
          ? (value as number)
          : fromJavaScript(value);
    const member: Member<RecordState> = {
      get: ({ record }) => read(record[name]),
      put: ({ record }, value) => void (record[name] = CONVERSIONS[type](value)),
    };
    return [name.toLowerCase(), { name, member }] as const;
  });
  return new Map(entries);
}

function noAttribute(attributes: Attributes, name: string): never {
  const names = attributes.values().map((attribute) => attribute.name);
  return fail(438, `there is no attribute '${name}'.${didYouMean(name, names)}`);
}

const recordObject = bridged<RecordState>({
  name: "WDO",
  find: ({ attributes }, name) =>
    attributes.get(name)?.member ?? (name === "" || name === "exists" ? undefined : noAttribute(attributes, name)),
  members: {
    exists: {
      call({ attributes, record }, given) {
        const name = toText(required(given));
        return (attributes.get(name.toLowerCase()) ?? noAttribute(attributes, name)).name in record;
      },
    },
  },
});

function placeIn({ list }: ListState, at: Value | undefined): number {
  const index = toLong(required(at));
  return index >= 0 && index < list.length ? index : fail(9, `the list has ${list.length} items, counted from 0`);
}

const itemAt = ({ bridge, attributes, list }: ListState, index: number): Value =>
  recordObject({ bridge, attributes, record: list[index] as Item });

export const listObject = bridged<ListState>({
  name: "WDOList",
  defaultMember: "item",
  members: {
    count: { get: ({ list }) => long(list.length) },
    item: { call: (state, at) => itemAt(state, placeIn(state, at)) },
    add: {
      call: (state, surplus) =>
        surplus === undefined ? itemAt(state, state.list.push({}) - 1) : fail(450, "Add gives a new item to fill in"),
    },
    remove: { call: (state, at) => void state.list.splice(placeIn(state, at), 1) },
    clear: { call: ({ list }) => void (list.length = 0) },
  },
  items: (state) => state.list.map((_item, index) => itemAt(state, index)),
});

export function wdoObject(bridge: Bridge, attributes: Attributes, isList: boolean, view: unknown): Value {
  return isList
    ? listObject({ bridge, attributes, list: view as Item[] })
    : recordObject({ bridge, attributes, record: view as Item });
}

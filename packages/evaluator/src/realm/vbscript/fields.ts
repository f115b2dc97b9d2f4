import {
  EMPTY,
  fail,
  fromJavaScript,
  long,
  plain,
  required,
  toBoolean,
  toJavaScript,
  toJavaScriptDate,
  toLong,
  toNumber,
  toText,
  type Value,
} from "@actiontable/vbscript/runtime";
import { type Bridge, bridged } from "./bridge.ts";

// `WorkflowSession.Fields`, in the manner of ADO.

interface FieldsState {
  bridge: Bridge;
  fields: Record<string, unknown>;
}

/** Exchange kept the state in this field. */
export const CURRENT_STATE_FIELD = "http://schemas.microsoft.com/cdo/workflow/currentstate";

/** Fields hold no dates, so a date is kept as this text, and such text is read as a date. */
const STORED_DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{3})?Z$/;

/** By ADO's DataTypeEnum. */
const CONVERSIONS: [types: number[], convert: (value: Value) => unknown][] = [
  [[2, 3, 16, 17, 18], toLong],
  [[4, 5, 6, 14, 19, 20, 21, 131], toNumber],
  [[7, 64, 133, 134, 135], toJavaScriptDate],
  [[11], toBoolean],
  [[8, 129, 130, 200, 201, 202, 203], toText],
];

/** A field is found by its name in any letter case, or by its number. */
function nameOf({ fields }: FieldsState, given: Value | undefined): string {
  const key = plain(required(given));
  if (typeof key !== "string") return Object.keys(fields)[toLong(key)] ?? fail(3265);
  return key in fields ? key : (Object.keys(fields).find((name) => name.toLowerCase() === key.toLowerCase()) ?? key);
}

function write(
  { fields }: FieldsState,
  name: string,
  given: Value,
  convert: (value: Value) => unknown = toJavaScript,
): void {
  const value: Value = plain(given);
  if (value === null || value === EMPTY) return void delete fields[name];
  const converted = convert(value);
  fields[name] = converted instanceof Date ? converted.toISOString() : converted;
}

export const fieldObject = bridged<FieldsState & { name: string }>({
  name: "Field",
  defaultMember: "value",
  members: {
    name: { get: ({ name }) => name },
    value: {
      get({ bridge, fields, name }) {
        if (!(name in fields) && name.toLowerCase() === CURRENT_STATE_FIELD) return bridge.session.stateFrom ?? EMPTY;
        const value = name in fields ? fields[name] : undefined;
        return fromJavaScript(
          typeof value === "string" && STORED_DATE.test(value) && Date.parse(value) ? new Date(value) : value,
        );
      },
      put: (state, value) => write(state, state.name, value),
    },
  },
});

export const fieldsObject = bridged<FieldsState>({
  name: "Fields",
  defaultMember: "item",
  members: {
    item: { call: (state, key) => fieldObject({ ...state, name: nameOf(state, key) }) },
    count: { get: ({ fields }) => long(Object.keys(fields).length) },
    append: {
      call(state, key, type = 0, _size, _attributes, value = EMPTY) {
        if (value !== EMPTY)
          write(state, nameOf(state, key), value, CONVERSIONS.find(([types]) => types.includes(toLong(type)))?.[1]);
      },
    },
    delete: { call: (state, key) => write(state, nameOf(state, key), null) },
    // Every change is part of the transition already.
    update: { call() {} },
    resync: { call() {} },
  },
  items: (state) => Object.keys(state.fields).map((name) => fieldObject({ ...state, name })),
});

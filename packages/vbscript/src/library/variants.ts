import { parseDate } from "../runtime/calendar.ts";
import { asKind, parseNumber, toArray, toBoolean, toDate, toLong, toNumber, toText } from "../runtime/conversions.ts";
import { newDictionary } from "../runtime/dictionary.ts";
import { fail } from "../runtime/errors.ts";
import { newRegExp } from "../runtime/regexp.ts";
import {
  copyOf,
  EMPTY,
  integer,
  isDate,
  KIND,
  type Kind,
  long,
  plain,
  Typed,
  typeName,
  type Value,
  VbArray,
  VbObject,
} from "../runtime/values.ts";
import { type Library, type LibraryFunction, takes } from "./function.ts";

const VAR_TYPES: Record<string, number> = { ...KIND, Empty: 0, Null: 1, String: 8, Boolean: 11, "Variant()": 8204 };
const OBJECT = 9;

/** Type tests look through a default member where there is one. */
function valueIfAny(value: Value): Value {
  try {
    return plain(value);
  } catch (error) {
    if (value instanceof VbObject && [91, 438, 450].includes((error as { number: number }).number)) return value;
    throw error;
  }
}

const testing = (test: (value: Value) => boolean): LibraryFunction => takes(1, 1, (value) => test(valueIfAny(value)));
const converting = (kind: Kind): LibraryFunction => takes(1, 1, (value) => asKind(kind, toNumber(value)));
const lengthOf = (array: Value, dimension: Value): number =>
  toArray(array).lengths[toLong(dimension) - 1] ?? fail(9, "the array has no such dimension");

/** By lower-case ProgID: the COM classes that reach nothing outside the script. */
export const CREATABLE: ReadonlyMap<string, () => VbObject> = new Map([
  ["vbscript.regexp", newRegExp],
  ["scripting.dictionary", newDictionary],
]);

export const noSuchObject = (name: string): string =>
  `there is no COM here. Write ${JSON.stringify(name)} as a plugin, and name its ProgID in a cell`;

export const VARIANTS: Library = {
  cbool: takes(1, 1, toBoolean),
  cstr: takes(1, 1, toText),
  cdate: takes(1, 1, (value) => new Typed(KIND.Date, toDate(value))),
  cbyte: takes(1, 1, (value) => asKind(KIND.Byte, plain(value) === true ? 255 : toNumber(value))),
  cint: converting(KIND.Integer),
  clng: converting(KIND.Long),
  csng: converting(KIND.Single),
  cdbl: converting(KIND.Double),
  ccur: converting(KIND.Currency),
  typename: takes(1, 1, typeName),
  vartype: takes(1, 1, (given) => {
    const value = valueIfAny(given);
    return integer(value instanceof VbObject ? OBJECT : (VAR_TYPES[typeName(value)] as number));
  }),
  isobject: takes(1, 1, (value) => value instanceof VbObject),
  isarray: testing((value) => value instanceof VbArray),
  isempty: testing((value) => value === EMPTY),
  isnull: testing((value) => value === null),
  isdate: testing((value) => isDate(value) || (typeof value === "string" && parseDate(value) !== undefined)),
  isnumeric: testing((value) => {
    if (typeof value === "string") return Number.isFinite(parseNumber(value));
    return value instanceof Typed
      ? !isDate(value)
      : value === EMPTY || typeof value === "number" || typeof value === "boolean";
  }),
  array: takes(0, Infinity, (...items) => VbArray.of(items.map((item = EMPTY) => copyOf(item)))),
  lbound: takes(1, 2, (array, dimension = 1) => {
    // Every array starts at 0, but the dimension must exist.
    lengthOf(array, dimension);
    return long(0);
  }),
  ubound: takes(1, 2, (array, dimension = 1) => long(lengthOf(array, dimension) - 1)),
  createobject: takes(
    1,
    2,
    (name) => CREATABLE.get(toText(name).toLowerCase())?.() ?? fail(429, noSuchObject(toText(name))),
  ),
  getobject: takes(0, 2, (name = "") => fail(429, noSuchObject(toText(name)))),
  scriptengine: takes(0, 0, () => "VBScript"),
};

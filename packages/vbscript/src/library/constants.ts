import { integer, KIND, long, type Plain } from "../runtime/values.ts";

const TEXTS = {
  Cr: "\r",
  Lf: "\n",
  CrLf: "\r\n",
  NewLine: "\r\n",
  Tab: "\t",
  FormFeed: "\f",
  VerticalTab: "\v",
  NullChar: "\0",
  NullString: "",
};

// oxfmt-ignore
const INTEGERS = {
  ...KIND,
  Empty: 0, Null: 1, String: 8, Object: 9, Error: 10, Boolean: 11, Variant: 12, DataObject: 13, Decimal: 14, Array: 8192,
  True: -1, False: 0, UseDefault: -2, BinaryCompare: 0, TextCompare: 1,
  Sunday: 1, Monday: 2, Tuesday: 3, Wednesday: 4, Thursday: 5, Friday: 6, Saturday: 7,
  UseSystem: 0, UseSystemDayOfWeek: 0, FirstJan1: 1, FirstFourDays: 2, FirstFullWeek: 3,
  GeneralDate: 0, LongDate: 1, ShortDate: 2, LongTime: 3, ShortTime: 4,
  OK: 1, Cancel: 2, Abort: 3, Retry: 4, Ignore: 5, Yes: 6, No: 7,
  OKOnly: 0, OKCancel: 1, AbortRetryIgnore: 2, YesNoCancel: 3, YesNo: 4, RetryCancel: 5,
  Critical: 16, Question: 32, Exclamation: 48, Information: 64, ApplicationModal: 0, SystemModal: 4096,
  DefaultButton1: 0, DefaultButton2: 256, DefaultButton3: 512, DefaultButton4: 768,
};

const LONGS = {
  ObjectError: -2147221504,
  Black: 0,
  Red: 0xff,
  Green: 0xff00,
  Yellow: 0xffff,
  Blue: 0xff0000,
  Magenta: 0xff00ff,
  Cyan: 0xffff00,
  White: 0xffffff,
};

function named<Given>(values: Record<string, Given>, convert: (value: Given) => Plain): [string, Plain][] {
  return Object.entries(values).map(([name, value]) => [`vb${name.toLowerCase()}`, convert(value)]);
}

/** By lower-case name. */
export const CONSTANTS: ReadonlyMap<string, Plain> = new Map([
  ...named(TEXTS, String),
  ...named(INTEGERS, integer),
  ...named(LONGS, long),
]);

import { toBoolean, toLong, toText } from "./conversions.ts";
import { fail } from "./errors.ts";
import { type HostClass, HostObject, required } from "./objects.ts";
import { EMPTY, long, type Value, type VbObject } from "./values.ts";

interface Settings {
  pattern: string;
  global: boolean;
  ignorecase: boolean;
  multiline: boolean;
}

const collection = (name: string): HostClass<Value[]> => ({
  name,
  defaultMember: "item",
  members: {
    count: { get: ({ length }) => long(length) },
    item: { call: (items, at) => items[toLong(required(at))] ?? fail(5) },
  },
  items: (items) => items,
});

const MATCH: HostClass<RegExpExecArray> = {
  name: "IMatch2",
  defaultMember: "value",
  members: {
    value: { get: ([text]) => text },
    firstindex: { get: ({ index }) => long(index) },
    length: { get: ([text]) => long(text.length) },
    submatches: {
      get: ([, ...groups]) =>
        new HostObject(
          collection("ISubMatches"),
          groups.map((group) => group ?? EMPTY),
        ),
    },
  },
};

// VBScript's regular expressions are JScript's, and so a subset of JavaScript's.
function compile({ pattern, ignorecase, multiline }: Settings, global: boolean): RegExp {
  try {
    return new RegExp(pattern, `${global ? "g" : ""}${ignorecase ? "i" : ""}${multiline ? "m" : ""}`);
  } catch {
    return fail(5017, JSON.stringify(pattern.slice(0, 80)));
  }
}

const flag = (name: Exclude<keyof Settings, "pattern">): HostClass<Settings>["members"] => ({
  [name]: { get: (settings) => settings[name], put: (settings, value) => void (settings[name] = toBoolean(value)) },
});

const REGEXP: HostClass<Settings> = {
  name: "IRegExp2",
  members: {
    ...flag("global"),
    ...flag("ignorecase"),
    ...flag("multiline"),
    pattern: { get: ({ pattern }) => pattern, put: (settings, value) => void (settings.pattern = toText(value)) },
    test: { call: (settings, text) => compile(settings, false).test(toText(required(text))) },
    replace: {
      call: (settings, text, by) =>
        toText(required(text)).replace(compile(settings, settings.global), toText(required(by))),
    },
    execute: {
      call(settings, text) {
        const matches = toText(required(text))
          .matchAll(compile(settings, true))
          .take(settings.global ? 2 ** 31 : 1);
        return new HostObject(
          collection("IMatchCollection2"),
          matches.map((match): Value => new HostObject(MATCH, match)).toArray(),
        );
      },
    },
  },
};

export const REGEXP_MEMBERS: readonly string[] = [REGEXP, MATCH, collection("")].flatMap(({ members }) =>
  Object.keys(members),
);

export function newRegExp(): VbObject {
  return new HostObject(REGEXP, { pattern: "", global: false, ignorecase: false, multiline: false });
}

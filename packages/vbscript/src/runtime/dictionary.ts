import { toLong } from "./conversions.ts";
import { fail } from "./errors.ts";
import { type HostClass, HostObject, required } from "./objects.ts";
import { copyOf, EMPTY, long, Typed, type Value, VbArray, type VbObject } from "./values.ts";

interface Dictionary {
  entries: Map<unknown, { key: Value; item: Value }>;
  ignoresCase: boolean;
}

/** Numbers are one key whatever their subtype, and an object is its own key. */
function slotOf({ ignoresCase }: Dictionary, given: Value | undefined): unknown {
  const key = required(given);
  if (key instanceof VbArray) fail(5, "an array cannot be a key");
  if (key === EMPTY) return "";
  return key instanceof Typed ? key.value : ignoresCase && typeof key === "string" ? key.toLowerCase() : key;
}

/** Reading a key that is not there adds it, as in Microsoft's. */
function entryOf(dictionary: Dictionary, key: Value | undefined): { item: Value } {
  const slot = slotOf(dictionary, key);
  const entry = dictionary.entries.get(slot) ?? { key: required(key), item: EMPTY };
  dictionary.entries.set(slot, entry);
  return entry;
}

const keysOf = ({ entries }: Dictionary): Value[] => [...entries.values()].map(({ key }) => key);

export const DICTIONARY: HostClass<Dictionary> = {
  name: "Dictionary",
  defaultMember: "item",
  members: {
    count: { get: ({ entries }) => long(entries.size) },
    comparemode: {
      get: ({ ignoresCase }) => long(Number(ignoresCase)),
      put(dictionary, mode) {
        if (dictionary.entries.size > 0) fail(5, "CompareMode can be set only while the dictionary is empty");
        dictionary.ignoresCase = toLong(mode) !== 0;
      },
    },
    item: {
      call: (dictionary, key) => copyOf(entryOf(dictionary, key).item),
      putAt: (dictionary, key, item) => void (entryOf(dictionary, key).item = item),
    },
    key: {
      putAt(dictionary, old, key) {
        const [from, to] = [slotOf(dictionary, old), slotOf(dictionary, key)];
        if (!dictionary.entries.has(from)) fail(32811);
        if (to !== from && dictionary.entries.has(to)) fail(457);
        const renamed = [...dictionary.entries].map(([slot, entry]) =>
          slot === from ? ([to, { key, item: entry.item }] as const) : ([slot, entry] as const),
        );
        dictionary.entries = new Map(renamed);
      },
    },
    add: {
      call(dictionary, key, item) {
        const value = copyOf(required(item));
        if (dictionary.entries.has(slotOf(dictionary, key))) fail(457);
        entryOf(dictionary, key).item = value;
      },
    },
    exists: { call: (dictionary, key) => dictionary.entries.has(slotOf(dictionary, key)) },
    remove: { call: (dictionary, key) => void (dictionary.entries.delete(slotOf(dictionary, key)) || fail(32811)) },
    removeall: { call: ({ entries }) => entries.clear() },
    keys: { get: (dictionary) => VbArray.of(keysOf(dictionary)) },
    items: { get: ({ entries }) => VbArray.of([...entries.values()].map(({ item }) => copyOf(item))) },
  },
  items: keysOf,
};

export function newDictionary(): VbObject {
  return new HostObject(DICTIONARY, { entries: new Map(), ignoresCase: false });
}

export function dictionaryOf(pairs: readonly [key: string, item: Value][]): VbObject {
  const entries: Dictionary["entries"] = new Map();
  for (const [key, item] of pairs) entries.set(key, { key, item });
  return new HostObject(DICTIONARY, { entries, ignoresCase: false });
}

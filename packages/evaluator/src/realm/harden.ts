import { SCRIPT_GLOBALS } from "@actiontable/schema/model";

/** Built-ins that no global leads to, but that any script can get by making a value. */
function hiddenBuiltIns(): unknown[] {
  const segments = new Intl.Segmenter().segment("");
  const traced = {};
  Error.captureStackTrace(traced);
  return [
    [].values(),
    ""[Symbol.iterator](),
    new Map().values(),
    new Set().values(),
    "".matchAll(/(?:)/g),
    [].values().drop(0),
    Iterator.from({ next: () => ({ done: true, value: undefined }) }),
    segments,
    segments[Symbol.iterator](),
    function* () {},
    async function () {},
    async function* () {},
    (function (): IArguments {
      return arguments;
    })(),
    // All errors share the getter and the setter of their own `stack`.
    new Error(),
    traced,
  ];
}

/**
 * Assigning to an inherited property fails once the prototype is frozen, which would break `error.name = "X"`.
 * A setter that defines the property on the receiver mends that. Gives the values, which are now hidden in getters.
 */
function keepAssignable(prototype: object, keys: readonly PropertyKey[]): unknown[] {
  return keys.map((key) => {
    const { value, writable, configurable } = Object.getOwnPropertyDescriptor(prototype, key) ?? {};
    if (!writable || !configurable) return undefined;
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(this: object, assigned: unknown) {
        Object.defineProperty(this, key, { value: assigned, writable: true, enumerable: true, configurable: true });
      },
    });
    return value;
  });
}

function removeWhatCouldLeak(): void {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!SCRIPT_GLOBALS.includes(name) && !Reflect.deleteProperty(globalThis, name)) {
      Reflect.set(globalThis, name, undefined);
    }
  }
  // RegExp.$1 and its kin hold the last match, whoever made it.
  for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(RegExp))) {
    if (get) Reflect.deleteProperty(RegExp, name);
  }
}

/** Freezes everything that two transitions can both reach, starting from the globals and from `shared`. */
export function harden(shared: readonly unknown[]): void {
  const pending = new Set<unknown>([globalThis, ...hiddenBuiltIns(), ...shared]);
  removeWhatCouldLeak();
  const errors = SCRIPT_GLOBALS.filter((name) => name.endsWith("Error")).map((name) => Reflect.get(globalThis, name));
  const hidden = [
    ...[Object, ...errors].map(({ prototype }) => keepAssignable(prototype, Reflect.ownKeys(prototype))),
    keepAssignable(Function.prototype, ["constructor", "toString", "bind"]),
    ...[Array, Date].map(({ prototype }) => keepAssignable(prototype, ["toString", "toJSON"])),
  ];
  for (const value of hidden.flat()) pending.add(value);

  for (const object of pending) {
    if (Object(object) !== object) continue;
    pending.add(Object.getPrototypeOf(Object.freeze(object)));
    for (const key of Reflect.ownKeys(object as object)) {
      const { value, get, set } = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
      pending.add(value).add(get).add(set);
    }
  }
}

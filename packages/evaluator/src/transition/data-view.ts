import {
  type AttributeValue,
  invalidData,
  TYPE_RULES,
  type WdoRecord,
  type WdoType,
  type WdoValue,
} from "@actiontable/wdo/values";

import type { Data } from "./types.ts";

/** The transition that a view belongs to. */
export interface ViewOwner {
  /** Throws unless the WDO may be written now. */
  willWrite(wdo: WdoType): void;
  /** Runs `check` after each cell, to catch the changes that no trap sees. */
  watch(check: () => void): void;
  /** Where it is set, it gathers the constants that are read, by WDO. */
  constantsRead?: Data | undefined;
}

/** Refuses the ways of changing an object that would get around the checks. */
class GuardedHandler {
  protected readonly owner: ViewOwner;
  protected readonly wdo: WdoType;

  constructor(owner: ViewOwner, wdo: WdoType) {
    this.owner = owner;
    this.wdo = wdo;
  }

  defineProperty(): never {
    throw invalidData(this.wdo.name, "can be changed only by assigning to its attributes.");
  }

  setPrototypeOf(): never {
    this.defineProperty();
  }

  preventExtensions(): never {
    this.defineProperty();
  }
}

class RecordHandler extends GuardedHandler implements ProxyHandler<WdoRecord> {
  readonly #index: number | undefined;
  #dates: Map<string, { date: Date; stored: AttributeValue }> | undefined;

  /** `index` is a list item's. */
  constructor(owner: ViewOwner, wdo: WdoType, index?: number) {
    super(owner, wdo);
    this.#index = index;
  }

  get #path(): string {
    return this.#index === undefined ? this.wdo.name : `${this.wdo.name}[${this.#index}]`;
  }

  get(record: WdoRecord, key: string | symbol): unknown {
    if (typeof key === "symbol") return undefined;
    const declared = this.wdo.attributes.get(key);
    if (Object.hasOwn(record, key)) {
      const stored = record[key] as AttributeValue;
      if (declared?.constant !== undefined) this.#noteConstant(key, stored);
      const from = declared && TYPE_RULES[declared.type].script?.from;
      if (!from) return stored;
      return declared.type === "INT64" ? from(stored) : this.#dateOf(record, key, stored);
    }
    if (declared) {
      const remedy = `Test for it with "${key}" in ${this.#path}, or set initializeAttributes.`;
      throw invalidData(`${this.#path}.${key}`, `is not set. ${remedy}`);
    }
    if (key === "toJSON") return () => this.#copyOf(record);
    // `await` and `Promise.resolve` look for `then` on anything.
    if (this.wdo.open || key === "then" || key in record) return record[key];
    throw this.wdo.undeclared(key, this.#path);
  }

  has(record: WdoRecord, key: string | symbol): boolean {
    return Object.hasOwn(record, key);
  }

  set(record: WdoRecord, key: string | symbol, value: unknown): boolean {
    this.owner.willWrite(this.wdo);
    record[String(key)] = this.wdo.acceptAttribute(String(key), value, "script", this.#path, record[String(key)]);
    return true;
  }

  deleteProperty(record: WdoRecord, key: string | symbol): boolean {
    const name = String(key);
    this.owner.willWrite(this.wdo);
    if (!this.wdo.open && !this.wdo.attributes.has(name)) throw this.wdo.undeclared(name, this.#path);
    if (this.wdo.attributes.get(name)?.constant !== undefined) {
      throw invalidData(`${this.#path}.${name}`, "is a constant and cannot be deleted.");
    }
    return delete record[name];
  }

  #noteConstant(key: string, value: AttributeValue): void {
    const read = this.owner.constantsRead;
    if (read) read[this.wdo.name] = { ...read[this.wdo.name], [key]: value } as WdoRecord;
  }

  #copyOf(record: WdoRecord): WdoRecord {
    for (const [key, { constant }] of this.owner.constantsRead ? this.wdo.attributes : [])
      if (constant !== undefined) this.#noteConstant(key, record[key] as AttributeValue);
    return { ...record };
  }

  /** `Claim.due.setUTCDate(1)` changes the attribute, as it would on a plain object. */
  #dateOf(record: WdoRecord, key: string, stored: AttributeValue): Date {
    const known = (this.#dates ??= new Map()).get(key);
    if (known?.stored === stored) return known.date;
    const held = { date: new Date(stored as string), stored };
    let time = held.date.getTime();
    this.#dates.set(key, held);
    this.owner.watch(() => {
      if (record[key] !== held.stored || Object.is(time, (time = timeOf(held.date)))) return;
      this.set(record, key, new Date(time));
      held.stored = record[key] as AttributeValue;
    });
    return held.date;
  }
}

/** The methods that move items, and from which of their arguments on they take new ones. */
const MOVING_METHODS = new Map(
  Object.entries({ sort: Infinity, reverse: Infinity, shift: Infinity, unshift: 0, splice: 2 }),
);

/** Whatever is put into a list is copied, so that no item stands in two places. An item that only moves stays itself. */
class ListHandler extends GuardedHandler implements ProxyHandler<WdoRecord[]> {
  readonly #views = new Map<WdoRecord, WdoRecord>();
  #isWatched = false;

  get(list: WdoRecord[], key: string | symbol, view?: unknown): unknown {
    if (key === "length" || typeof key === "symbol") return Reflect.get(list, key);
    if (MOVING_METHODS.has(key)) return (...given: unknown[]) => this.#move(list, key, given, view);
    if (!Object.hasOwn(list, key)) {
      if (key in list || !this.wdo.attributes.has(key)) return Reflect.get(list, key);
      throw invalidData(this.wdo.name, `is a list. Read an item's attribute, as in ${this.wdo.name}[0].${key}.`);
    }
    return this.#viewOf(list[Number(key)] as WdoRecord, Number(key));
  }

  #viewOf(record: WdoRecord, index: number): WdoRecord {
    let view = this.#views.get(record);
    if (!view) this.#views.set(record, (view = new Proxy(record, new RecordHandler(this.owner, this.wdo, index))));
    return view;
  }

  #move(list: WdoRecord[], method: string, given: unknown[], view: unknown): unknown {
    this.#willWrite(list);
    if (method === "sort") {
      const records = new Map(list.flatMap((record, at) => [[this.#viewOf(record, at), record] as const]));
      const sorted = [...records.keys()].sort(given[0] as undefined);
      list.length = 0;
      for (const item of sorted) list.push(records.get(item) as WdoRecord);
      return view;
    }
    const firstNew = MOVING_METHODS.get(method) as number;
    const parameters = given.map((each, at) =>
      at < firstNew ? each : this.wdo.acceptRecord(each, "script", `${this.wdo.name}[]`),
    );
    const result: unknown = Reflect.apply(Array.prototype[method as "splice"], list, parameters);
    if (method === "splice") return (result as WdoRecord[]).map((record, at) => this.#viewOf(record, at));
    return method === "shift" ? result && this.#viewOf(result as WdoRecord, 0) : result === list ? view : result;
  }

  getOwnPropertyDescriptor(list: WdoRecord[], key: string | symbol): PropertyDescriptor | undefined {
    const descriptor = Reflect.getOwnPropertyDescriptor(list, key);
    return descriptor && { ...descriptor, value: this.get(list, key) };
  }

  set(list: WdoRecord[], key: string | symbol, value: unknown): boolean {
    this.#willWrite(list);
    if (key === "length") return Reflect.set(list, key, value);
    const path = `${this.wdo.name}[${String(key)}]`;
    if (!/^\d{1,9}$/.test(String(key))) throw invalidData(path, `is no item. Add items with ${this.wdo.name}.push().`);
    const held = list[Number(key)];
    if (held && value !== undefined && value === this.#views.get(held)) return true;
    list[Number(key)] = this.wdo.acceptRecord(value, "script", path);
    return true;
  }

  deleteProperty(list: WdoRecord[], key: string | symbol): boolean {
    this.#willWrite(list);
    return Reflect.deleteProperty(list, key);
  }

  // Array methods leave gaps while they work, so gaps can be refused only once the cell has ended.
  #willWrite(list: WdoRecord[]): void {
    this.owner.willWrite(this.wdo);
    if (this.#isWatched) return;
    this.#isWatched = true;
    this.owner.watch(() => {
      const gap = list.findIndex((item) => item === undefined);
      if (gap < 0) return;
      list.length = gap;
      throw invalidData(
        `${this.wdo.name}[${gap}]`,
        "is a gap in the list. Use push and splice to add and remove items.",
      );
    });
  }
}

/** Reads a Date's time without trusting its own properties. */
export function timeOf(date: Date): number {
  return Date.prototype.getTime.call(date);
}

/** Lets cells read and write `value` in place, with every access checked against the declaration. */
export function viewOf(owner: ViewOwner, wdo: WdoType, value: WdoValue): WdoValue {
  return Array.isArray(value)
    ? new Proxy(value, new ListHandler(owner, wdo))
    : new Proxy(value, new RecordHandler(owner, wdo));
}

/** Stands for something that is not here: any use of it calls `interrupt`. */
export function tripwire<Target extends object>(target: Target, interrupt: () => never): Target {
  return new Proxy(target, new Proxy({}, { get: interrupt }));
}

/** Makes `target` equal to `source` while views of it, and of its items, stay valid. */
export function overwrite(target: WdoValue, source: WdoValue): void {
  if (Array.isArray(target) && Array.isArray(source)) {
    target.length = source.length;
    for (const [index, item] of source.entries()) overwrite((target[index] ??= {}), item);
    return;
  }
  for (const key of Object.keys(target)) if (!Object.hasOwn(source, key)) Reflect.deleteProperty(target, key);
  Object.assign(target, source);
}

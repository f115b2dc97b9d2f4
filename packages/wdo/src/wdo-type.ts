import {
  type AttributeType,
  type AttributeValue,
  rulesOf,
  TYPE_RULES,
  typeOfField,
  type TypeRules,
} from "./attribute-types.ts";
import { type Bounds, breachOf, flawInBounds } from "./bounds.ts";
import { describeValue, invalidData, type WdoError } from "./error.ts";
import { atOnce, SLICE, type Sliced } from "./slices.ts";

export interface AttributeDeclaration extends Bounds {
  type: AttributeType;
  /** Of MONEY: its decimals, from 0 to 6. Default: 2. */
  scale?: number | undefined;
  requiredAtEnactment?: boolean | undefined;
  processOutput?: boolean | undefined;
  internal?: boolean | undefined;
  /** For the engine's lists. */
  indexed?: boolean | undefined;
  constant?: AttributeValue | undefined;
  /** For forms. */
  label?: string | undefined;
  hint?: string | undefined;
}

export interface WdoDeclaration {
  attributes: Readonly<Record<string, AttributeDeclaration>>;
  list?: boolean | undefined;
  initializeAttributes?: boolean | undefined;
  internal?: boolean | undefined;
}

export type WdoRecord = Record<string, AttributeValue>;
export type WdoValue = WdoRecord | WdoRecord[];

/**
 * Who writes. A `caller` passes JSON forms and may not write what is constant or internal; a `script` passes script
 * forms; the `host` passes JSON forms and may write anything that fits. Only a caller's MONEY is never rounded.
 */
export type Writer = "caller" | "script" | "host";

/** A WDO's declaration, ready to check values. Its methods never change their arguments. */
export class WdoType<Declared = WdoDeclaration | "open"> {
  /** Only a type: it carries the declaration to `save` and `load`. */
  declare readonly declared?: Declared;
  readonly name: string;
  readonly list: boolean;
  readonly attributes: ReadonlyMap<string, AttributeDeclaration>;
  /** Takes any text, number or Boolean under any name, as `Fields` does. */
  readonly open: boolean;
  readonly #internal: boolean;
  readonly #blank: WdoRecord = {};
  readonly #constants: string[] = [];

  constructor(name: string, declaration: WdoDeclaration | "open") {
    const declared = declaration === "open" ? { attributes: {} } : declaration;
    this.name = name;
    this.open = declaration === "open";
    this.list = declared.list ?? false;
    this.#internal = declared.internal ?? false;
    this.attributes = new Map(Object.entries(declared.attributes));
    for (const [attribute, each] of this.attributes) {
      const { type, scale, constant } = each;
      if (attribute === "__proto__") throw reserved(name);
      if (!rulesOf(type))
        throw invalidData(`${name}.${attribute}`, `needs one of the types ${Object.keys(TYPE_RULES).join(", ")}.`);
      if (!rulesOf(type, scale))
        throw invalidData(`${name}.${attribute}`, "can have a scale only as MONEY, and only from 0 to 6.");
      const flaw = flawInBounds(each);
      if (flaw) throw invalidData(`${name}.${attribute}`, flaw);
      if (constant !== undefined) this.#constants.push(attribute);
      if (constant !== undefined) this.#blank[attribute] = fit(attribute, each, constant, "host", name);
      else if (declared.initializeAttributes) this.#blank[attribute] = TYPE_RULES[type].initial;
    }
  }

  /** The value before anyone has written to it. */
  initial(): WdoValue {
    return this.list ? [] : { ...this.#blank };
  }

  undeclared(attribute: string, path: string = this.name): WdoError {
    const known = [...this.attributes.keys()];
    const problem = `is not declared. The attributes of ${this.name} are: ${known.join(", ") || "none"}.`;
    return invalidData(`${path}.${attribute}`, problem, { name: attribute, known });
  }

  typeOf(attribute: string, value: unknown, path: string = this.name): AttributeType {
    const type = this.open ? typeOfField(value) : this.attributes.get(attribute)?.type;
    if (type !== undefined && attribute !== "__proto__") return type;
    if (!this.open) throw this.undeclared(attribute, path);
    if (attribute === "__proto__") throw reserved(path);
    throw invalidData(`${path}.${attribute}`, `must be text, a number or a Boolean, not ${describeValue(value)}.`);
  }

  /** Checks one write, and gives the value's JSON form. */
  acceptAttribute(
    attribute: string,
    value: unknown,
    writer: Writer,
    path: string = this.name,
    old?: AttributeValue,
  ): AttributeValue {
    const declared = this.attributes.get(attribute);
    const accepted = fit(attribute, declared ?? { type: this.typeOf(attribute, value, path) }, value, writer, path);
    if (declared?.constant !== undefined && (writer !== "host" || accepted !== this.#blank[attribute])) {
      throw invalidData(`${path}.${attribute}`, "is a constant and cannot be written.");
    }
    if (declared?.internal && writer === "caller") throw internal(`${path}.${attribute}`);
    // What is there already, such as an initial value, may stay outside its bounds.
    if (declared && writer !== "host" && accepted !== old) checkBounds(declared, accepted, `${path}.${attribute}`);
    return accepted;
  }

  /** Lays the attributes that `input` names over `base`. A value that `checked` holds too is taken as it is. */
  acceptRecord(
    input: unknown,
    writer: Writer,
    path: string = this.name,
    base: WdoRecord = this.#blank,
    checked?: WdoRecord,
  ): WdoRecord {
    if (Object.prototype.toString.call(input) !== "[object Object]") {
      throw invalidData(path, `must be an object of attributes, not ${describeValue(input)}.`);
    }
    const record = { ...base };
    for (const attribute of Object.keys(input as object)) {
      const value = (input as Record<string, unknown>)[attribute];
      if (value === undefined && writer !== "script") continue;
      // A script that copies a list item copies its constants too.
      const isCopy = writer === "script" && this.attributes.get(attribute)?.constant !== undefined;
      if (checked && checked[attribute] === value) record[attribute] = value as AttributeValue;
      else if (value === null && this.open && writer === "caller") delete record[attribute];
      else record[attribute] = this.acceptAttribute(attribute, value, isCopy ? "host" : writer, path, base[attribute]);
    }
    return record;
  }

  /** Sets the attributes that `input` names on `current`, or replaces a list whole. */
  accept(input: unknown, writer: Writer, current?: WdoValue): WdoValue {
    return atOnce(this.acceptInSlices(input, writer, current));
  }

  *acceptInSlices(input: unknown, writer: Writer, current?: WdoValue): Sliced<WdoValue> {
    if (this.#internal && writer === "caller") throw internal(this.name);
    if (this.list && writer === "caller") return yield* this.#acceptReturned(input, (current ?? []) as WdoRecord[]);
    if (this.list) return yield* this.#acceptList(input, (item, path) => this.acceptRecord(item, writer, path));
    return this.acceptRecord(input, writer, this.name, current as WdoRecord | undefined);
  }

  /** Checks values for some attributes, internal ones too. MONEY is not rounded. */
  acceptDefaults(input: Readonly<Record<string, unknown>>): WdoRecord {
    const record = this.acceptRecord(input, "host", this.name, {});
    for (const name in record) {
      const declared = this.attributes.get(name) ?? { type: this.typeOf(name, input[name]) };
      checkBounds(declared, fit(name, declared, input[name], "caller", this.name), `${this.name}.${name}`);
    }
    return record;
  }

  /**
   * Checks a whole value as it stands: no unset attribute gets an initial value. A constant that an earlier release
   * rounded another way in `before` gets today's value.
   */
  *acceptStored(value: unknown, before?: WdoValue): Sliced<WdoValue> {
    const stored = Array.isArray(before) ? before[0] : before;
    const kept = this.#constants.filter((name) => stored?.[name] !== undefined && stored[name] !== this.#blank[name]);
    const acceptItem = (item: unknown, path: string): WdoRecord => {
      if (kept.length === 0) return this.acceptRecord(item, "host", path, {}, stored);
      const current = Object.fromEntries(kept.map((name) => [name, this.#blank[name]]));
      return this.acceptRecord({ ...(item as object), ...current }, "host", path, {});
    };
    return this.list ? yield* this.#acceptList(value, acceptItem) : acceptItem(value, this.name);
  }

  /** Throws unless a create's own input, already accepted, names every `requiredAtEnactment` attribute. */
  checkEnactment(input: unknown): void {
    const records = (this.list ? (input ?? []) : [input ?? {}]) as Record<string, unknown>[];
    for (const [attribute, { requiredAtEnactment }] of this.attributes) {
      if (!requiredAtEnactment) continue;
      const index = records.findIndex((record) => !Object.hasOwn(record, attribute) || record[attribute] === undefined);
      if (index < 0) continue;
      const path = `${this.name}${this.list ? `[${index}]` : ""}.${attribute}`;
      throw invalidData(path, "is required at enactment. Pass it in the data of the create.");
    }
  }

  *#acceptList(input: unknown, acceptItem: (item: unknown, path: string) => WdoRecord): Sliced<WdoRecord[]> {
    if (!Array.isArray(input)) throw invalidData(this.name, `must be a list, not ${describeValue(input)}.`);
    const items: WdoRecord[] = [];
    for (const item of input)
      if (items.push(acceptItem(item, `${this.name}[${items.length}]`)) % this.#itemsInSlice === 0) yield;
    return items;
  }

  get #itemsInSlice(): number {
    return Math.ceil(SLICE / (1 + this.attributes.size));
  }

  /** An item that a caller sends back unchanged, with or without what they cannot write, is the stored item still. */
  *#acceptReturned(input: unknown, stored: readonly WdoRecord[]): Sliced<WdoRecord[]> {
    const names = [...this.attributes.keys()];
    const closed = names.filter((name) => {
      const { internal: isInternal, constant } = this.attributes.get(name) as AttributeDeclaration;
      return isInternal || constant !== undefined;
    });
    const isBounded = this.attributes.values().some(({ min, max, choices }) => (min ?? max ?? choices) !== undefined);
    if ((closed.length === 0 && !isBounded) || stored.length === 0)
      return yield* this.#acceptList(input, (item, path) => this.acceptRecord(item, "caller", path));
    const open = names.filter((name) => !closed.includes(name));
    const keyOf = (record: WdoRecord, among: string[]): string => JSON.stringify(among.map((name) => record[name]));
    // By all of an item, and by what a caller can write of it. Last first, so that twins are taken in their order.
    const placesByKey = new Map<string, number[]>();
    for (let at = stored.length - 1; at >= 0; at--) {
      const record = { ...this.#blank, ...stored[at] };
      for (const key of [keyOf(record, names), keyOf(record, open)])
        if (!placesByKey.get(key)?.push(at)) placesByKey.set(key, [at]);
      if ((at + 1) % this.#itemsInSlice === 0) yield;
    }
    const isTaken = new Uint8Array(stored.length);
    return yield* this.#acceptList(input, (item, path) => {
      const isWhole = closed.some((name) => (item as Partial<WdoRecord> | null)?.[name] !== undefined);
      // Only to find it among the stored ones, which may be from before their bounds.
      const record = this.acceptRecord(item, "host", path);
      const places = placesByKey.get(keyOf(record, isWhole ? names : open)) ?? [];
      let at = places.pop();
      while (at !== undefined && isTaken[at]) at = places.pop();
      if (at === undefined) return this.acceptRecord(item, "caller", path);
      isTaken[at] = 1;
      return stored[at] as WdoRecord;
    });
  }
}

function fit(
  attribute: string,
  { type, scale }: AttributeDeclaration,
  value: unknown,
  writer: Writer,
  path: string,
): AttributeValue {
  const rules = rulesOf(type, scale) as TypeRules;
  const script = writer === "script" ? rules.script : undefined;
  const convert = (writer !== "caller" && rules.round) || rules.accept;
  const accepted = script?.fits(value) === false ? undefined : convert(value);
  if (accepted !== undefined) return accepted;
  const problem = `is of type ${type} and takes ${(script ?? rules).expected}, not ${describeValue(value)}.`;
  throw invalidData(`${path}.${attribute}`, problem);
}

function checkBounds(declared: Bounds, value: AttributeValue, path: string): void {
  const breach = breachOf(declared, value);
  if (breach) throw invalidData(path, breach);
}

function reserved(path: string): WdoError {
  return invalidData(`${path}.__proto__`, "is a reserved name. Choose another.");
}

function internal(path: string): WdoError {
  return invalidData(path, "is internal: only actions write it. Leave it out of the data.");
}

export function defineWdo<const Declared extends WdoDeclaration | "open">(
  name: string,
  declaration: Declared,
): WdoType<Declared> {
  return new WdoType<Declared>(name, declaration);
}

function sameRecord(first: WdoRecord, second: WdoRecord): boolean {
  const names = Object.keys(first);
  return names.length === Object.keys(second).length && names.every((name) => first[name] === second[name]);
}

export function sameValue(first: WdoValue | undefined, second: WdoValue | undefined): boolean {
  if (first === second) return true;
  if (first === undefined || second === undefined) return false;
  if (!Array.isArray(first)) return !Array.isArray(second) && sameRecord(first, second);
  return (
    Array.isArray(second) &&
    first.length === second.length &&
    first.every((record, index) => sameRecord(record, second[index] as WdoRecord))
  );
}

export function copyValue(value: WdoValue): WdoValue {
  return Array.isArray(value) ? value.map((record) => ({ ...record })) : { ...value };
}

const LONGEST_ESCAPE = 7;

/** About what escaping adds to a text. */
function escapesIn(text: string): number {
  let added = 0;
  for (let at = text.search(/["&<>_\p{Cc}]/u); at >= 0 && at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 34 || code === 38 || code === 60 || code === 62 || code === 10 || code === 13 || code === 9)
      added += 4;
    else if (code < 32 || (code >= 127 && code < 160) || (code === 95 && text[at + 1] === "x"))
      added += LONGEST_ESCAPE - 1;
  }
  return added;
}

function sizeOf(value: WdoValue, limit: number, withEscapes: boolean): number {
  const isList = Array.isArray(value);
  let size = 0;
  for (const record of isList ? value : [value]) {
    if (isList) size += 13;
    for (const name in typeof record === "object" ? record : {}) {
      const held = record[name];
      size += 42 + name.length + (typeof held === "string" ? held.length + (withEscapes ? escapesIn(held) : 0) : 4);
      if (size > limit) return size;
    }
  }
  return size;
}

/**
 * About how many characters the value takes as XML. The value need not be checked yet. Counting stops past `limit`,
 * and text is read only if escaping could take it there.
 */
export function sizeOfValue(value: WdoValue, limit: number = Infinity): number {
  const size = sizeOf(value, limit, false);
  return size <= limit && size * LONGEST_ESCAPE > limit ? sizeOf(value, limit, true) : size;
}

/** A list's items, or a record's attributes. */
export function lengthOfValue(value: WdoValue | undefined): number {
  return Array.isArray(value) ? value.length : typeof value === "object" && value ? Object.keys(value).length : 0;
}

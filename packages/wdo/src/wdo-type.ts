import { type AttributeType, type AttributeValue, TYPE_RULES, typeOfField } from "./attribute-types.ts";
import { describeValue, invalidData, type WdoError } from "./error.ts";

export interface AttributeDeclaration {
  type: AttributeType;
  requiredAtEnactment?: boolean | undefined;
  processOutput?: boolean | undefined;
  internal?: boolean | undefined;
  constant?: AttributeValue | undefined;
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
 * forms; the `host` passes JSON forms and may write anything that fits.
 */
export type Writer = "caller" | "script" | "host";

/** A WDO's declaration, ready to check values. Its methods never change their arguments. */
export class WdoType {
  readonly name: string;
  readonly list: boolean;
  readonly attributes: ReadonlyMap<string, AttributeDeclaration>;
  /** Takes any text, number or Boolean under any name, as `Fields` does. */
  readonly open: boolean;
  readonly #internal: boolean;
  readonly #blank: WdoRecord = {};

  constructor(name: string, declaration: WdoDeclaration | "open") {
    const declared = declaration === "open" ? { attributes: {} } : declaration;
    this.name = name;
    this.open = declaration === "open";
    this.list = declared.list ?? false;
    this.#internal = declared.internal ?? false;
    this.attributes = new Map(Object.entries(declared.attributes));
    for (const [attribute, { type, constant }] of this.attributes) {
      if (!Object.hasOwn(TYPE_RULES, type)) {
        throw invalidData(`${name}.${attribute}`, `needs one of the types ${Object.keys(TYPE_RULES).join(", ")}.`);
      }
      if (constant !== undefined) this.#blank[attribute] = this.#fit(attribute, type, constant, "host", name);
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
    if (attribute === "__proto__") throw invalidData(`${path}.__proto__`, "is a reserved name. Choose another.");
    throw invalidData(`${path}.${attribute}`, `must be text, a number or a Boolean, not ${describeValue(value)}.`);
  }

  /** Checks one write, and gives the value's JSON form. */
  acceptAttribute(attribute: string, value: unknown, writer: Writer, path: string = this.name): AttributeValue {
    const accepted = this.#fit(attribute, this.typeOf(attribute, value, path), value, writer, path);
    const declared = this.attributes.get(attribute);
    if (declared?.constant !== undefined && (writer !== "host" || accepted !== this.#blank[attribute])) {
      throw invalidData(`${path}.${attribute}`, "is a constant and cannot be written.");
    }
    if (declared?.internal && writer === "caller") throw internal(`${path}.${attribute}`);
    return accepted;
  }

  /** Lays the attributes that `input` names over `base`. */
  acceptRecord(input: unknown, writer: Writer, path: string = this.name, base: WdoRecord = this.#blank): WdoRecord {
    if (Object.prototype.toString.call(input) !== "[object Object]") {
      throw invalidData(path, `must be an object of attributes, not ${describeValue(input)}.`);
    }
    const record = { ...base };
    for (const attribute of Object.keys(input as object)) {
      const value = (input as Record<string, unknown>)[attribute];
      if (value === undefined && writer !== "script") continue;
      // A script that copies a list item copies its constants too.
      const isCopy = writer === "script" && this.attributes.get(attribute)?.constant !== undefined;
      if (value === null && this.open && writer === "caller") delete record[attribute];
      else record[attribute] = this.acceptAttribute(attribute, value, isCopy ? "host" : writer, path);
    }
    return record;
  }

  /** Sets the attributes that `input` names on `current`, or replaces a list whole. */
  accept(input: unknown, writer: Writer, current?: WdoValue): WdoValue {
    if (this.#internal && writer === "caller") throw internal(this.name);
    if (this.list) return this.#acceptList(input, writer, this.#blank);
    return this.acceptRecord(input, writer, this.name, current as WdoRecord | undefined);
  }

  /** Checks a whole value as it stands: no unset attribute gets an initial value. */
  acceptStored(value: unknown): WdoValue {
    return this.list ? this.#acceptList(value, "host", {}) : this.acceptRecord(value, "host", this.name, {});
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

  #acceptList(input: unknown, writer: Writer, base: WdoRecord): WdoRecord[] {
    if (!Array.isArray(input)) throw invalidData(this.name, `must be a list, not ${describeValue(input)}.`);
    return Array.from(input, (item, index) => this.acceptRecord(item, writer, `${this.name}[${index}]`, base));
  }

  #fit(attribute: string, type: AttributeType, value: unknown, writer: Writer, path: string): AttributeValue {
    const rules = TYPE_RULES[type];
    const script = writer === "script" ? rules.script : undefined;
    const accepted = script?.fits(value) === false ? undefined : rules.accept(value);
    if (accepted !== undefined) return accepted;
    const problem = `is of type ${type} and takes ${(script ?? rules).expected}, not ${describeValue(value)}.`;
    throw invalidData(`${path}.${attribute}`, problem);
  }
}

function internal(path: string): WdoError {
  return invalidData(path, "is internal: only actions write it. Leave it out of the data.");
}

export function defineWdo(name: string, declaration: WdoDeclaration | "open"): WdoType {
  return new WdoType(name, declaration);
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
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 34 || code === 38 || code === 60 || code === 62 || code === 10 || code === 13 || code === 9)
      added += 4;
    else if (code < 32 || (code >= 127 && code < 160) || (code === 95 && text[at + 1] === "x"))
      added += LONGEST_ESCAPE - 1;
  }
  return added;
}

function sizeOf(value: WdoValue, withEscapes: boolean): number {
  if (Array.isArray(value)) return value.reduce((size, record) => size + 13 + sizeOf(record, withEscapes), 0);
  let size = 0;
  for (const name in value) {
    const held = value[name];
    size += 42 + name.length + (typeof held === "string" ? held.length + (withEscapes ? escapesIn(held) : 0) : 4);
  }
  return size;
}

/** About how many characters the value takes as XML. Its text is read only if escaping could take it past `limit`. */
export function sizeOfValue(value: WdoValue, limit: number = Infinity): number {
  const size = sizeOf(value, false);
  return size <= limit && size * LONGEST_ESCAPE > limit ? sizeOf(value, true) : size;
}

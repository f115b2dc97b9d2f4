import { fail } from "./errors.ts";

/** The numbers that `VarType` gives. */
export const KIND = { Integer: 2, Long: 3, Single: 4, Double: 5, Currency: 6, Date: 7, Byte: 17 } as const;
export type Kind = (typeof KIND)[keyof typeof KIND];

export const EMPTY: unique symbol = Symbol("Empty");

/** A number of any subtype but Double, which is a plain number. A Date counts days from 30 December 1899. */
export class Typed {
  readonly kind: Kind;
  readonly value: number;

  constructor(kind: Kind, value: number) {
    this.kind = kind;
    this.value = value;
  }
}

/** Null is `null`. `undefined` is no value: it stands for an argument that was left out. */
export type Value = typeof EMPTY | null | boolean | string | number | Typed | VbArray | VbObject;
export type Plain = Exclude<Value, VbObject>;

/** A variable, an array element, or a temporary. Arguments are passed as these, which is how ByRef works. */
export interface Ref {
  value: Value;
}

export type Arguments = readonly (Ref | undefined)[];

/** Members are found by their lower-case names in tables of their own, never among JavaScript's properties. */
export abstract class VbObject {
  abstract readonly typeName: string;
  /** Reads a property or calls a method. The name of the default member is "". */
  abstract get(name: string, parameters: Arguments): Value;
  abstract put(name: string, parameters: Arguments, value: Value, isSet: boolean): void;

  items(): Iterable<Value> {
    return fail(451, this.typeName);
  }
}

class Nothing extends VbObject {
  readonly typeName = "Nothing";

  get(name: string): never {
    return fail(name === "" ? 91 : 424, "it is Nothing");
  }

  put(name: string): never {
    return this.get(name);
  }
}

export const NOTHING: VbObject = new Nothing();

const MAX_ELEMENTS = 2 ** 25;

export class VbArray {
  /** Of each dimension. None before a dynamic array's first ReDim. */
  readonly lengths: readonly number[];
  readonly isFixed: boolean;
  /** The first index varies fastest. */
  readonly items: Value[];

  constructor(lengths: readonly number[], isFixed: boolean = false, items?: Value[]) {
    const length = lengths.reduce((product, each) => product * each, Math.sign(lengths.length));
    if (lengths.some((each) => each < 0)) fail(9);
    if (length > MAX_ELEMENTS) throw new RangeError("Array buffer allocation failed");
    this.lengths = lengths;
    this.isFixed = isFixed;
    this.items = items ?? Array.from<Value>({ length }).fill(EMPTY);
  }

  static of(items: Value[]): VbArray {
    return new VbArray([items.length], false, items);
  }
}

/** What an assignment stores: arrays are copied, and everything else is shared. */
export function copyOf(value: Value): Value {
  return value instanceof VbArray ? new VbArray(value.lengths, false, value.items.map(copyOf)) : value;
}

/** An object stands for the value of its default member. */
export function plain(value: Value): Plain {
  return value instanceof VbObject ? plain(value.get("", [])) : value;
}

export const integer = (value: number): Typed => new Typed(KIND.Integer, value);
export const long = (value: number): Typed => new Typed(KIND.Long, value);

const KIND_NAMES = new Map(Object.entries(KIND).map(([name, kind]) => [kind as number, name]));

export function typeName(value: Value): string {
  if (value instanceof VbObject) return value.typeName;
  if (value instanceof Typed) return KIND_NAMES.get(value.kind) as string;
  if (value instanceof VbArray) return "Variant()";
  if (value === EMPTY || value === null) return value === null ? "Null" : "Empty";
  return typeof value === "number" ? "Double" : typeof value === "string" ? "String" : "Boolean";
}

export function isDate(value: Value): value is Typed & { kind: typeof KIND.Date } {
  return value instanceof Typed && value.kind === KIND.Date;
}

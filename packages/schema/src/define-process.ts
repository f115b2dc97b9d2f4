import type { Definition } from "./definition.ts";

interface OutputTypes {
  STRING: string;
  BOOLEAN: boolean;
  INT32: number;
  INT64: string;
  DOUBLE: number;
  MONEY: number;
  DATE: string;
  DATETIME: string;
}

interface InputTypes extends Omit<OutputTypes, "INT64" | "MONEY" | "DATE" | "DATETIME"> {
  MONEY: number | string;
  INT64: string | bigint | number;
  DATE: string | Date;
  DATETIME: string | Date;
}

interface ScriptTypes extends Omit<OutputTypes, "INT64" | "DATE" | "DATETIME"> {
  INT64: bigint;
  DATE: Date;
  DATETIME: Date;
}

type Field = string | number | boolean;
type Required = { requiredAtEnactment: true };
type Closed = { internal: true } | { constant: Field };
type Flat<Shape> = { [Key in keyof Shape]: Shape[Key] } & {};
type KeysWith<Shape, Trait> = { [Key in keyof Shape]: Shape[Key] extends Trait ? Key : never }[keyof Shape];
type WdosOf<D> = D extends { wdos: infer Wdos } ? Wdos : Record<never, never>;
type AttributesOf<W> = W extends { attributes: infer Attributes } ? Attributes : never;
type TypeOf<Attribute, Types> = Attribute extends { type: infer Type extends keyof Types } ? Types[Type] : never;
type Listed<W, Item> = W extends { list: true } ? Item[] : Item;

/** A WDO's value, with the attributes `Must`, and perhaps those of `May`. */
type ValueOf<W, Types, Must, May, A = AttributesOf<W>> = Listed<
  W,
  Flat<
    { [Key in Must & keyof A]: TypeOf<A[Key], Types> } & {
      [Key in Exclude<May, Must> & keyof A]?: TypeOf<A[Key], Types>;
    }
  >
>;

type AllOf<W> = keyof AttributesOf<W>;
type RequiredOf<W> = KeysWith<AttributesOf<W>, Required>;
type InputRecord<W, Must> = ValueOf<W, InputTypes, Must, Exclude<AllOf<W>, KeysWith<AttributesOf<W>, Closed>>>;
type AlwaysSet<W> = W extends { initializeAttributes: true }
  ? AllOf<W>
  : KeysWith<AttributesOf<W>, { constant: Field }> | (W extends { list: true } ? never : RequiredOf<W>);
type OpenWdos<D> = Exclude<keyof WdosOf<D>, KeysWith<WdosOf<D>, { internal: true }>>;
type NeededWdos<D> = {
  [Name in keyof WdosOf<D>]: WdosOf<D>[Name] extends { list: true }
    ? never
    : [RequiredOf<WdosOf<D>[Name]>] extends [never]
      ? never
      : Name;
}[keyof WdosOf<D>];
type FieldsInput = { Fields?: Record<string, Field | null> };

/** Untyped where the definition is not a literal, such as one read from a file. */
type IfLiteral<D extends Definition, Typed, Untyped> = string extends D["name"] ? Untyped : Typed;

/** An instance's WDOs in their JSON form. */
export type DataOf<D extends Definition> = IfLiteral<
  D,
  {
    -readonly [Name in keyof WdosOf<D>]: ValueOf<
      WdosOf<D>[Name],
      OutputTypes,
      AlwaysSet<WdosOf<D>[Name]>,
      AllOf<WdosOf<D>[Name]>
    >;
  } & { Fields?: Record<string, Field> },
  // oxlint-disable-next-line typescript/no-explicit-any -- Untyped data should not need a cast to be read.
  Record<string, any>
>;

/** An instance's WDOs as a plugin sees them. */
export type SessionDataOf<D extends Definition> = IfLiteral<
  D,
  {
    readonly [Name in keyof WdosOf<D>]: ValueOf<WdosOf<D>[Name], ScriptTypes, AllOf<WdosOf<D>[Name]>, never>;
  } & { readonly Fields: Record<string, Field> },
  DataOf<Definition>
>;

export type ChangeDataOf<D extends Definition> = IfLiteral<
  D,
  { [Name in OpenWdos<D>]?: InputRecord<WdosOf<D>[Name], never> } & FieldsInput,
  Record<string, unknown>
>;

export type CreateDataOf<D extends Definition> = IfLiteral<
  D,
  Flat<
    Omit<ChangeDataOf<D>, NeededWdos<D>> & {
      [Name in NeededWdos<D>]: InputRecord<WdosOf<D>[Name], RequiredOf<WdosOf<D>[Name]>>;
    }
  >,
  Record<string, unknown>
>;

export type CommandOf<D extends Definition> = IfLiteral<D, keyof D["commands"] & string, string>;

/** Gives the definition back with its literal types, from which the engine infers the types of data and commands. */
export function defineProcess<const D extends Definition>(definition: D): D {
  return definition;
}

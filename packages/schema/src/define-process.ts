import type { EventType, RowObject } from "./columns.ts";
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

type RowOf<D extends Definition> = D["actionTable"][number];
type CellOf<Row, Column extends string> = Row extends { [Name in Column]: infer Text extends string }
  ? Exclude<Text, "" | "*">
  : never;
type OrAnyText<Text> = [Text] extends [never] ? string : Text;

export type StateOf<D extends Definition> = IfLiteral<
  D,
  OrAnyText<CellOf<RowOf<D>, "State"> | CellOf<RowOf<D>, "NewState">>,
  string
>;

type OutputsOf<W> = KeysWith<AttributesOf<W>, { processOutput: true }>;

/** A completed instance's `processOutput` attributes. */
export type ResultOf<D extends Definition> = IfLiteral<
  D,
  {
    -readonly [Name in keyof WdosOf<D> as [OutputsOf<WdosOf<D>[Name]>] extends [never] ? never : Name]: ValueOf<
      WdosOf<D>[Name],
      OutputTypes,
      AlwaysSet<WdosOf<D>[Name]> & OutputsOf<WdosOf<D>[Name]>,
      OutputsOf<WdosOf<D>[Name]>
    >;
  },
  DataOf<Definition>
>;

/** Every attribute, with its path. */
type PathsOf<D> = {
  [Name in keyof WdosOf<D> & string]: {
    [Key in AllOf<WdosOf<D>[Name]> & string]: {
      path: `${Name}.${Key}`;
      wdo: WdosOf<D>[Name];
      attribute: AttributesOf<WdosOf<D>[Name]>[Key];
    };
  }[AllOf<WdosOf<D>[Name]> & string];
}[keyof WdosOf<D> & string];
type Indexed<D> = Extract<PathsOf<D>, { attribute: { indexed: true } }>;

/** A value to equal, or what must all hold. */
export type Condition<Value> =
  | Value
  | ({ [Operator in "gt" | "gte" | "lt" | "lte"]?: Value | undefined } & {
      in?: readonly Value[] | undefined;
      startsWith?: (Value & string) | undefined;
    });

export type WhereOf<D extends Definition> = IfLiteral<
  D,
  { [Each in Indexed<D> as Each["path"]]?: Condition<TypeOf<Each["attribute"], InputTypes>> | undefined },
  Record<string, Condition<InputTypes[keyof InputTypes]> | undefined>
>;

export type OrderOf<D extends Definition> = IfLiteral<
  D,
  `${"" | "-"}${Exclude<Indexed<D>, { wdo: { list: true } }>["path"]}`,
  string
>;

type Writable<D> =
  | (OpenWdos<D> & string)
  | Exclude<PathsOf<D>, { attribute: Closed } | { wdo: { list: true } | { internal: true } }>["path"]
  | "Fields"
  | `Fields.${string}`;

/** `Known`, for text that is written out. Text that is worked out passes. */
type IfWritten<Text, Known> = string extends Text ? Text : Known;

/** What the compiler can check of a definition beyond its form. */
type Checked<D extends Definition> = {
  commands?: {
    [Name in keyof D["commands"]]: D["commands"][Name] extends { writes: readonly (infer Path)[] }
      ? { label?: string | undefined; writes: readonly IfWritten<Path, Writable<D>>[] }
      : unknown;
  };
  actionTable: readonly (Omit<RowObject, "EventType"> & {
    EventType?: IfWritten<CellOf<RowOf<D>, "EventType">, EventType> | undefined;
  })[];
};

/** Gives the definition back with its literal types, from which the engine infers those of data, commands and states. */
export function defineProcess<const D extends Definition>(definition: D & NoInfer<Checked<D>>): D {
  return definition;
}

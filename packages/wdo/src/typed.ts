import type { WdoDeclaration, WdoRecord, WdoValue } from "./wdo-type.ts";

interface Loaded {
  STRING: string;
  BOOLEAN: boolean;
  INT32: number;
  INT64: string;
  DOUBLE: number;
  MONEY: number;
  DATE: string;
  DATETIME: string;
}

interface Saved extends Omit<Loaded, "INT64" | "MONEY" | "DATE" | "DATETIME"> {
  INT64: string | bigint | number;
  MONEY: number | string;
  DATE: string | Date;
  DATETIME: string | Date;
}

type RecordOf<D extends WdoDeclaration, Types extends Record<keyof Loaded, unknown>> = {
  -readonly [Name in keyof D["attributes"]]: Types[D["attributes"][Name]["type"]];
};
type Listed<D, Item> = D extends { list: true } ? Item[] : Item;

/** What `load` gives. Without `initializeAttributes`, any attribute may be unset. */
export type LoadedValue<D> = D extends WdoDeclaration
  ? string extends keyof D["attributes"]
    ? WdoValue
    : Listed<D, D extends { initializeAttributes: true } ? RecordOf<D, Loaded> : Partial<RecordOf<D, Loaded>>>
  : WdoRecord;

/** What `save` takes. */
export type SavedValue<D> = D extends WdoDeclaration
  ? string extends keyof D["attributes"]
    ? unknown
    : Readonly<Listed<D, Partial<RecordOf<D, Saved>>>>
  : unknown;

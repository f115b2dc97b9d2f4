import type { AttributeValue, Sliced } from "@actiontable/wdo";
import type { Snapshot } from "../core/snapshot.ts";
import type { Write } from "../store/tables.ts";
import { sortKeyOf, UNSET, WORDS, wordsOf } from "./sort-keys.ts";

const ITEMS_AT_ONCE = 8192;

/** An attribute's sort keys, and for numbers, their text. */
type Values = Map<string, string | null>;

function* valuesOf(snapshot: Snapshot | undefined, path: string): Sliced<Values> {
  const values: Values = new Map();
  if (!snapshot?.record.state) return values;
  const { record, version, data } = snapshot;
  if (path === WORDS)
    for (const word of wordsOf(`${record.title ?? ""} ${record.reference ?? ""}`)) values.set(word, null);
  const indexed = version.indexing.attributes.find((each) => each.path === path);
  const value = indexed && data[indexed.wdo];
  if (!indexed || !value) return values;
  const { attribute, type, isList } = indexed;
  for (const [at, item] of (Array.isArray(value) ? value : [value]).entries()) {
    const held = item[attribute] as AttributeValue;
    if (Object.hasOwn(item, attribute))
      values.set(sortKeyOf(type, held), typeof held === "number" || type === "INT64" ? String(held) : null);
    else if (!isList) values.set(UNSET, null);
    if (at % ITEMS_AT_ONCE === ITEMS_AT_ONCE - 1) yield;
  }
  return values;
}

/** The indexed attributes whose values may differ, and `WORDS` if those may. */
export function pathsToIndex(before: Snapshot | undefined, after: Snapshot): string[] {
  const isAll = before?.version !== after.version || !before.record.state !== !after.record.state;
  const { title, reference } = after.record;
  const paths = (isAll ? (title ?? reference ?? before?.record.title) : title !== before.record.title) ? [WORDS] : [];
  for (const { path, wdo, attribute, isList } of after.version.indexing.attributes) {
    const [old, now] = [before?.data[wdo], after.data[wdo]] as (Record<string, unknown> | undefined)[];
    if (isAll || (isList ? old !== now : old?.[attribute] !== now?.[attribute])) paths.push(path);
  }
  for (const { path } of isAll ? (before?.version.indexing.attributes ?? []) : [])
    if (!paths.includes(path)) paths.push(path);
  return paths;
}

/** Adds the rows that differ. */
export function* writeValues(
  { put, remove }: Write,
  before: Snapshot | undefined,
  after: Snapshot,
  paths: string[],
): Sliced<void> {
  const { id: instance_id, createdAt: created_at } = after.record;
  const definition_id = after.version.definitionId;
  for (const attribute of paths) {
    const old = yield* valuesOf(before, attribute);
    const now = yield* valuesOf(after, attribute);
    for (const sort of old.keys()) if (!now.has(sort)) (remove.values ??= []).push({ instance_id, attribute, sort });
    for (const [sort, number] of now)
      if (!old.has(sort)) (put.values ??= []).push({ instance_id, attribute, sort, definition_id, created_at, number });
    if (now.size > ITEMS_AT_ONCE) yield;
  }
}

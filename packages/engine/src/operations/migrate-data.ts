import type { Data, CompiledDefinition } from "@actiontable/evaluator";
import { type AttributeValue, rulesOf, type WdoRecord, type WdoType } from "@actiontable/wdo";

export interface MigratedData {
  data: Data;
  /** The attributes, or WDOs, whose values the new version has no place for. */
  dropped: Set<string>;
  /** Attributes that the new version requires, and that have neither a value nor a default. */
  missing: Set<string>;
}

/** The value in the new type, if that holds all of it. */
function carryOver(value: AttributeValue, to: WdoType, attribute: string): AttributeValue | undefined {
  const declared = to.attributes.get(attribute);
  const converted = to.open ? value : declared && rulesOf(declared.type, declared.scale)?.accept(value);
  const isSame = String(converted) === String(value) || converted === `${value}T00:00:00.000Z`;
  return isSame ? converted : undefined;
}

/** Fits an instance's data to another version. `defaults` is checked already, and fills the attributes that are unset. */
export function migrateData(
  stored: Data,
  from: CompiledDefinition,
  to: CompiledDefinition,
  defaults: Readonly<Record<string, WdoRecord>>,
): MigratedData {
  const result: MigratedData = { data: {}, dropped: new Set(), missing: new Set() };
  const isConstant = (wdo: WdoType | undefined, attribute: string): boolean =>
    wdo?.attributes.get(attribute)?.constant !== undefined;

  function migrateRecord(old: WdoRecord, name: string, wdo: WdoType | undefined): WdoRecord {
    const record = wdo ? wdo.acceptRecord(defaults[name] ?? {}, "host") : {};
    for (const [attribute, value] of Object.entries(old)) {
      const carried = wdo && carryOver(value, wdo, attribute);
      const isKept = isConstant(wdo, attribute) ? record[attribute] === carried : carried !== undefined;
      if (isKept) record[attribute] = carried as AttributeValue;
      // A constant belongs to its version, not to the instance.
      else if (!isConstant(from.wdos.get(name), attribute)) result.dropped.add(`${name}.${attribute}`);
    }
    for (const [attribute, { requiredAtEnactment }] of wdo?.attributes ?? []) {
      if (requiredAtEnactment && !Object.hasOwn(record, attribute)) result.missing.add(`${name}.${attribute}`);
    }
    return record;
  }

  for (const name of new Set([...Object.keys(stored), ...to.wdos.keys()])) {
    const wdo = to.wdos.get(name);
    const old = stored[name];
    const fits = old !== undefined && wdo?.list === Array.isArray(old);
    if (old && !fits) for (const record of [old].flat()) migrateRecord(record, name, undefined);
    if (!wdo || (wdo.open && !old && !defaults[name])) continue;
    const kept = fits ? old : wdo.list ? [] : {};
    result.data[name] = Array.isArray(kept)
      ? kept.map((record) => migrateRecord(record, name, wdo))
      : migrateRecord(kept, name, wdo);
  }
  return result;
}

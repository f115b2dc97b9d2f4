import { defineWdo, type WdoDeclaration, type WdoType } from "@actiontable/wdo/values";

const MAX_SHARED = 1000;

/** Tenants and versions mostly declare the same WDOs. One copy stays in the processor's cache, and a thousand do not. */
const shared = new Map<string, ReadonlyMap<string, WdoType>>();

/** The declared WDOs and `Fields`, by name. */
export function wdoTypesOf(declarations: Readonly<Record<string, WdoDeclaration>>): ReadonlyMap<string, WdoType> {
  const key = JSON.stringify(declarations, (_key, value) => (typeof value === "bigint" ? `${value}` : value));
  const known = shared.get(key);
  if (known) return known;
  const types = Object.entries(declarations).map(([name, declaration]) => defineWdo(name, declaration));
  const byName = new Map([...types, defineWdo("Fields", "open")].map((type) => [type.name, type]));
  if (shared.size === MAX_SHARED) shared.clear();
  shared.set(key, byName);
  return byName;
}

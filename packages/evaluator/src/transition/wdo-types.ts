import { defineWdo, type WdoDeclaration, type WdoType } from "@actiontable/wdo/values";

/** The declared WDOs and `Fields`, by name. */
export function wdoTypesOf(declarations: Readonly<Record<string, WdoDeclaration>>): Map<string, WdoType> {
  const types = Object.entries(declarations).map(([name, declaration]) => defineWdo(name, declaration));
  return new Map([...types, defineWdo("Fields", "open")].map((type) => [type.name, type]));
}

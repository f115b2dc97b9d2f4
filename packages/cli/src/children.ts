import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type DefinitionSource, readDefinitionFile, readText } from "@actiontable/engine/files";
import { compileDefinition } from "@actiontable/evaluator/compile";
import { ActionTableError, errorFromFindings } from "@actiontable/schema";
import { withFindings } from "./findings.ts";

/** The definitions in the same folder as a file. One that cannot be read is its own check's business. */
export async function childrenBeside(file: string): Promise<DefinitionSource[]> {
  const folder = dirname(file);
  const found: DefinitionSource[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    try {
      if (!entry.isDirectory() && /\.json$/i.test(entry.name) && (await readText(path)).includes('"actionTable"'))
        found.push(await readDefinitionFile(path));
    } catch (error) {
      if (!(error instanceof ActionTableError)) throw error;
    }
  }
  const usable = found.filter(({ definition: { startedBy = [] } }) => Array.isArray(startedBy));
  // Of two with one name, the later counts.
  return usable.toSorted((a, b) => Number("startedBy" in a.definition) - Number("startedBy" in b.definition));
}

/** Those beside a definition that it may start, and that they may. An error in one is reported with its own file. */
export async function descendantsOf(source: DefinitionSource): Promise<DefinitionSource[]> {
  const others = (await childrenBeside(source.file)).filter(
    ({ definition }) => definition.name !== source.definition.name,
  );
  const family = new Set([source]);
  for (const { definition: parent } of family)
    for (const other of others) if (other.definition.startedBy?.includes(parent.name)) family.add(other);
  family.delete(source);
  for (const child of family) {
    const { compiled, diagnostics } = await compileDefinition(child.definition, { checks: "all" });
    if (!compiled) await withFindings(child, () => Promise.reject(errorFromFindings(diagnostics)));
  }
  return [...family];
}

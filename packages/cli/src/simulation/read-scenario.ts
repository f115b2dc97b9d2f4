import { dirname, isAbsolute, join } from "node:path";
import { type DefinitionSource, inFile, readDefinitionFile, resolveDefinition } from "@actiontable/engine/files";
import {
  ActionTableError,
  decodeText,
  parseJson,
  parseOrThrow,
  type Scenario,
  scenarioSchema,
} from "@actiontable/schema";
import { readInput } from "../inputs.ts";

export interface LoadedScenario {
  file: string;
  scenario: Omit<Scenario, "definition">;
  source: DefinitionSource;
}

// The definition is checked when it is deployed, which gives findings with their rows and columns.
const withoutDefinition = scenarioSchema.omit({ definition: true });

export async function readScenario(path: string): Promise<LoadedScenario> {
  const { file, bytes } = await readInput(path);
  return inFile(file, async () => {
    const { definition, ...rest } = Object(parseJson(decodeText(bytes), "INVALID_DATA")) as {
      definition?: string | object;
    };
    if (!definition)
      throw new ActionTableError("INVALID_DATA", 'This is no scenario, which has a "definition" and "steps".');
    const scenario = parseOrThrow(withoutDefinition, rest, "The scenario is not valid");
    if (typeof definition !== "string") return { file, scenario, source: await resolveDefinition(definition, file) };
    return {
      file,
      scenario,
      source: await readDefinitionFile(isAbsolute(definition) ? definition : join(dirname(file), definition)),
    };
  });
}

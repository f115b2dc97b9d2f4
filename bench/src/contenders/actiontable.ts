import { createEngine, type Definition } from "@actiontable/engine";
import { claimDefinition, type Contender, runClaim, STEPS_PER_CLAIM } from "../claim.ts";

export async function openActionTable(database: string, definition: Definition = claimDefinition): Promise<Contender> {
  const engine = await createEngine({ database });
  await engine.deploy(definition);
  return {
    stepsPerUnit: STEPS_PER_CLAIM,
    work: (number) => runClaim(engine, definition.name, number),
    countStored: async () =>
      (await engine.countByState(definition.name)).find(({ state }) => state === "Paid")?.count ?? 0,
    close: () => engine.close(),
  };
}

import { createEngine } from "@actiontable/engine";
import { claimDefinition } from "../claim.ts";
import { approvalLimitOf, DEFINITIONS, type Desk } from "./desk.ts";

const ARCHIVED = { EventType: "OnCreate", NewState: "Archived", Condition: "Claim.amount < 0", Flags: "8" };

export async function openActionTableDesk(database: string): Promise<Desk> {
  const engine = await createEngine({ database });
  const names = Array.from({ length: DEFINITIONS }, (_, at) => `claim${at}`);
  for (const [at, name] of names.entries()) {
    const rows = claimDefinition.actionTable.map((row) => ({
      ...row,
      Condition: String(row.Condition).replace("5000", `${approvalLimitOf(at)}`),
    }));
    await engine.deploy({ ...claimDefinition, name, actionTable: [...rows, ARCHIVED] });
  }
  const create: Desk["create"] = async (definition, Claim, sender) =>
    (await engine.create(names[definition] as string, { ...sender, data: { Claim } })).id;
  return {
    create,
    send: async (id, command, sender) => (await engine.change(id, { ...sender, command })).data.Claim,
    archive: (definition, claim, sender) => create(definition, { ...claim, amount: -1 }, sender),
    async countPaid() {
      let paid = 0;
      for (const name of names)
        paid += (await engine.countByState(name)).find(({ state }) => state === "Paid")?.count ?? 0;
      return paid;
    },
    close: () => engine.close(),
  };
}

import type { Tenant } from "@actiontable/engine";
import { checkPaid, newClaim, users } from "../claim.ts";

const COMMANDS = ["submit", "approve", "pay"] as const;

/** Takes the claims' steps one at a time, so that each step's latency can be measured. */
export function stepper(engine: Tenant, nameOf: (number: number) => string): (number: number) => Promise<void> {
  const open: { id: string; number: number; step: number }[] = [];
  return async (number) => {
    const claim = open.shift();
    if (claim) {
      if (await advance(engine, claim.id, users.clerk(claim.number), claim.step++)) open.push(claim);
    } else {
      const { id } = await engine.create(nameOf(number), {
        user: users.clerk(number),
        data: { Claim: newClaim(number) },
      });
      open.push({ id, number, step: 0 });
    }
  };
}

/** False after the claim's last step. */
export async function advance(engine: Tenant, id: string, clerk: { id: string }, step: number): Promise<boolean> {
  const user = [clerk, users.manager, users.finance][step] as { id: string };
  const { data, completed } = await engine.change(id, { user, command: COMMANDS[step] });
  if (step === COMMANDS.length - 1) checkPaid(data.Claim);
  return !completed;
}

export async function createMany(count: number, create: (number: number) => Promise<unknown>): Promise<void> {
  let created = 0;
  const call = async (): Promise<void> => {
    while (created < count) await create(created++);
  };
  await Promise.all(Array.from({ length: 256 }, call));
}

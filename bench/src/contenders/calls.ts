import { createEngine, type Definition, definePlugin } from "@actiontable/engine";
import { checkPaid, type Claim, claimDefinition, type Contender, newClaim, STEPS_PER_CLAIM, users } from "../claim.ts";

// The claim as three calls in a row, with no waiting for people: the work that DBOS does as three steps.

const call = (step: string): string => `session.call("Claims.Step", { step: "${step}", claim: Claim })`;
const onResult = (
  State: string,
  NewState: string,
  Action: string,
  Flags: string = "0",
): Definition["actionTable"][number] => ({
  EventType: "OnReceive",
  State,
  NewState,
  Condition: "!session.result.error",
  Action,
  Flags,
});

const definition: Definition = {
  ...claimDefinition,
  commands: {},
  actionTable: [
    { EventType: "OnCreate", NewState: "Draft", Condition: "Claim.amount > 0", Action: call("submit") },
    onResult("Draft", "Submitted", `Claim.submittedAt = new Date(session.result.value); ${call("approve")}`),
    onResult("Submitted", "Approved", `Claim.approver = session.result.value; ${call("pay")}`),
    onResult("Approved", "Paid", "Claim.paid = session.result.value", "8"),
  ],
};

const STEPS = {
  submit: () => new Date().toISOString(),
  approve: (claim: Claim) => (claim.amount <= 5000 ? users.manager.id : null),
  pay: () => true,
};

export async function openCalls(database: string, callers: number): Promise<Contender> {
  const plugin = definePlugin({
    concurrency: callers,
    run: async ({ step, claim }) => STEPS[step as keyof typeof STEPS](claim),
  });
  const engine = await createEngine({ database, plugins: { "Claims.Step": plugin } });
  await engine.deploy(definition, { allowPlugins: true });
  const finishers = new Map<string, () => void>();
  engine.subscribe(({ instance }) => instance.completed && finishers.get(instance.id)?.());
  return {
    stepsPerUnit: STEPS_PER_CLAIM,
    async work(number) {
      const { id } = await engine.create("claim", { user: users.clerk(number), data: { Claim: newClaim(number) } });
      await new Promise<void>((resolve) => finishers.set(id, resolve));
      finishers.delete(id);
      checkPaid((await engine.get(id)).data.Claim);
    },
    countStored: async () => (await engine.countByState("claim")).find(({ state }) => state === "Paid")?.count ?? 0,
    close: () => engine.close(),
  };
}

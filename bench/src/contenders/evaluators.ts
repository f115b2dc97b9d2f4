import { createEvaluator } from "@actiontable/evaluator";
import { type Contender, newClaim } from "../claim.ts";

const Condition = "Claim.amount <= 2000 && Claim.currency === 'EUR'";

function judging(
  evaluate: (data: Record<string, unknown>) => boolean | Promise<boolean>,
  close: () => Promise<void>,
): Contender {
  return {
    stepsPerUnit: 1,
    async work(number) {
      const Claim = newClaim(number);
      if ((await evaluate({ Claim })) !== Claim.amount <= 2000) throw new Error("A condition came out wrong.");
    },
    close,
  };
}

export function openEvaluator(): Contender {
  const evaluator = createEvaluator();
  return judging(
    async (data) => (await evaluator.evaluateRow({ Condition }, { data })).matched,
    () => evaluator.close(),
  );
}

export async function openContextPerCall(): Promise<Contender> {
  const { contextPerCall } = await import("./context-per-call.ts");
  return judging(contextPerCall(Condition), async () => {});
}

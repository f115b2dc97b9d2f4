import { errorFromFindings } from "@actiontable/schema";
import { onTestFinished } from "vitest";
import { compileDefinition, createEvaluator } from "./index.ts";

export function evaluatorFor(options) {
  const evaluator = createEvaluator(options);
  onTestFinished(() => evaluator.close());
  return evaluator;
}

export const change = (cells) => ({ EventType: "OnChange", State: "A", NewState: "B", Condition: "true", ...cells });
export const exit = (cells) => ({ EventType: "OnExit", State: "A", Condition: "true", ...cells });
export const enter = (cells) => ({ EventType: "OnEnter", NewState: "B", Condition: "true", ...cells });

export const NOW = Date.UTC(2030, 0, 2, 3, 4, 5);
export const INPUT = {
  event: "OnChange",
  state: "A",
  now: NOW,
  instanceId: "i",
  user: { id: "u", roles: [] },
  data: {},
};

/** Compiles the rows as a stored version is, without a new one's checks. Gives a function that runs a change from state A. */
export async function runnerOf(evaluator, actionTable, { tenant, ...settings } = {}) {
  const definition = { name: "test", actionTable, ...settings };
  const { compiled, diagnostics } = await compileDefinition(definition, {
    registry: evaluator.plugins,
    allowPlugins: true,
    tenant,
  });
  if (!compiled) throw errorFromFindings(diagnostics);
  return (input) => evaluator.begin(compiled, { ...INPUT, ...input }).run();
}

export const claimWdos = {
  Claim: {
    attributes: {
      amount: { type: "MONEY" },
      comment: { type: "STRING" },
      big: { type: "INT64" },
      due: { type: "DATE" },
      limit: { type: "MONEY", constant: 50 },
    },
  },
  Lines: { list: true, initializeAttributes: true, attributes: { text: { type: "STRING" }, count: { type: "INT32" } } },
};

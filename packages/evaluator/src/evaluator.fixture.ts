import { onTestFinished } from "vitest";
import { createEvaluator } from "./index.ts";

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

/** Compiles the rows, and gives a function that runs a change from state A. */
export async function runnerOf(evaluator, actionTable, settings) {
  const process = await evaluator.compile({ name: "test", actionTable, ...settings }, true);
  return (input) => evaluator.begin(process, { ...INPUT, ...input }).run();
}

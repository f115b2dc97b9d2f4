export { type LoadedScenario, readScenario } from "./simulation/read-scenario.ts";
export { runScenario, type StepReport, type StepResult } from "./simulation/simulation.ts";

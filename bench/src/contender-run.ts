import { claimDefinition, type Contender, inVbScript } from "./claim.ts";
import { measure } from "./measure.ts";

// One run of one contender, in a process of its own. It prints its steps a second.

const CONTENDERS = {
  actiontable: async (database) => (await import("./contenders/actiontable.ts")).openActionTable(database),
  vbscript: async (database) =>
    (await import("./contenders/actiontable.ts")).openActionTable(database, inVbScript(claimDefinition)),
  calls: async (database, callers) => (await import("./contenders/calls.ts")).openCalls(database, callers),
  http: async (database, callers) => (await import("./contenders/http.ts")).openHttp(database, callers),
  xstate: async (database) => (await import("./contenders/xstate.ts")).openXState(database, false),
  "xstate-sandboxed": async (database) => (await import("./contenders/xstate.ts")).openXState(database, true),
  openworkflow: async (database, callers) =>
    (await import("./contenders/step-functions.ts")).openOpenWorkflow(database, callers),
  dbos: async (database) => (await import("./contenders/step-functions.ts")).openDbos(database),
  evaluator: async () => (await import("./contenders/evaluators.ts")).openEvaluator(),
  "context-per-call": async () => (await import("./contenders/evaluators.ts")).openContextPerCall(),
} satisfies Record<string, (database: string, callers: number) => Promise<Contender>>;

export type ContenderName = keyof typeof CONTENDERS;

const [name, database = "", callers] = process.argv.slice(2);
const contender: Contender = await CONTENDERS[name as ContenderName](database, Number(callers));
const { rate, units } = await measure(Number(callers), contender.work);
const stored = (await contender.countStored?.()) ?? units;
if (stored !== units) throw new Error(`${name} answered ${units} claims and stored ${stored}.`);
await contender.close();
console.log(rate * contender.stepsPerUnit);
process.exit();

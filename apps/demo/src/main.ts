import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine, type Engine, loadDefinition, VirtualClock } from "@actiontable/engine";
import { directory } from "./cast.ts";
import { narrateMessage } from "./narrator.ts";
import { transfer } from "./payments.ts";
import { tellStory } from "./story.ts";

await using folder = await mkdtempDisposable(join(tmpdir(), "actiontable-demo-"));
const clock = new VirtualClock();
const expense = await loadDefinition(new URL("../expense/workflow.json", import.meta.url));

async function open(): Promise<Engine> {
  const engine = await createEngine({
    database: join(folder.path, "demo.db"),
    plugins: { "Payments.Transfer.1": transfer },
    deliver: narrateMessage,
    directory,
    clock,
  });
  await engine.deploy(expense, { allowPlugins: ["Payments.Transfer"] });
  return engine;
}

console.log(`Expense claims, run by the ${expense.actionTable.length} rows of apps/demo/expense/actions.xml`);
await tellStory(open, clock);

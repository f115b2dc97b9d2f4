import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import {
  createEngine,
  definePlugin,
  type Deliver,
  type Engine,
  loadDefinition,
  type OutgoingMessage,
} from "@actiontable/engine";
import { listen } from "@actiontable/server";
import { directory } from "./cast.ts";
import { DemoClock } from "./clock.ts";
import { narrateMessage } from "./narrator.ts";
import { transfer } from "./payments.ts";
import { printLetter } from "./printer.ts";
import { addSamples } from "./samples.ts";
import { createSite, type Letter } from "./site.ts";
import { tellStory } from "./story.ts";

const ORDERS = "../../../examples/purchase-order/workflow";
const WORKFLOWS = [
  "../expense/workflow.json",
  "../correspondence/workflow.json",
  `${ORDERS}/supplier-check.json`,
  `${ORDERS}/order.json`,
];

const { values: options } = parseArgs({
  options: { "no-serve": { type: "boolean" }, port: { type: "string", default: "0" } },
});
await using folder = await mkdtempDisposable(join(tmpdir(), "actiontable-demo-"));
const clock = new DemoClock();
const mailbox: Letter[] = [];

async function open(announce?: (message: OutgoingMessage) => void): Promise<Engine> {
  const erp = definePlugin({ run: ({ number }: { number: string }) => sleep(2000, `B-${number}`) });
  const plugins = { "Payments.Transfer.1": transfer, "Letters.Print.1": printLetter, "Erp.Post.1": erp };
  const deliver: Deliver = (message) => (mailbox.push({ ...message, at: clock.now() }), announce?.(message));
  const engine = await createEngine({ database: join(folder.path, "demo.db"), plugins, deliver, directory, clock });
  for (const file of WORKFLOWS)
    await engine.deploy(await loadDefinition(new URL(file, import.meta.url)), { allowPlugins: Object.keys(plugins) });
  return engine;
}

console.log("Expense claims, run by the action table in apps/demo/expense/actions.xml");
await tellStory(() => open(narrateMessage), clock);

if (!options["no-serve"]) {
  await using engine = await open();
  await addSamples(engine, clock);
  clock.start();
  const shutdown = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => shutdown.abort());
  const server = await listen(createSite(engine, clock, mailbox, shutdown.signal), { port: Number(options.port) });
  console.log(`\nThe console is at ${server.url}/console/ until you press Ctrl-C.`);
  await once(shutdown.signal, "abort");
  await server.close();
}

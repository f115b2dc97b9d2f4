import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createEngine, loadDefinition } from "@actiontable/engine";
import { createApp } from "./app.ts";
import { postToErp } from "./erp.ts";
import { Orders } from "./orders.ts";
import { directory } from "./people.ts";

const [file = "orders.db", port = "3000"] = process.argv.slice(2);

await using engine = await createEngine({
  database: file,
  plugins: { "Erp.Post": postToErp },
  directory,
  deliver: ({ to, subject }) => console.log(`Mail to ${to}: ${subject}`),
  retry: { firstDelayMs: 500 },
});
for (const name of ["supplier-check", "order"])
  await engine.deploy(await loadDefinition(new URL(`../workflow/${name}.json`, import.meta.url)), {
    allowPlugins: ["Erp.Post"],
  });

const orders = new Orders(engine, file);
const server = createApp(engine, orders).listen(Number(port), "127.0.0.1");
await once(server, "listening");
console.log(`Orders are at http://127.0.0.1:${(server.address() as AddressInfo).port}`);

await once(process, "SIGINT");
await server[Symbol.asyncDispose]();
orders.close();

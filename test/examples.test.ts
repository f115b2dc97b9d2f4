import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { project } from "../packages/cli/src/cli.fixture.ts";

it("the Exchange example checks clean, and its scenario runs every row", () => {
  const { run } = project();
  const folder = join(import.meta.dirname, "../examples/exchange");
  expect(run(["check", join(folder, "workflow.json"), "--json"]).json()).toEqual({ ok: true, diagnostics: [] });
  expect(run(["simulate", join(folder, "scenario.json")])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("5 of 5 rows ran"),
  });
});

const ORDERS = join(import.meta.dirname, "../examples/purchase-order");

it("the purchase order checks clean, and its scenarios run every row", () => {
  const { run } = project({ "erp.mjs": 'export default { "Erp.Post": { run() {} } }' });
  for (const name of ["order", "supplier-check"])
    expect(
      run(["check", join(ORDERS, `workflow/${name}.json`), "--json", "--plugins", "erp.mjs"]).json().diagnostics,
    ).toEqual([]);
  expect(run(["simulate", ...globSync(join(ORDERS, "scenarios/*.json"))])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/17 of 17 rows ran.*\n.*3 of 3 rows ran/),
  });
});

it("the purchase order's application takes an order from its request to its booking", async () => {
  const app = spawn(process.execPath, [join(ORDERS, "src/main.ts"), "orders.db", "0"], { cwd: project().folder });
  onTestFinished(() => void app.kill("SIGKILL"));
  const [url] = /http\S+/.exec(await once(app.stdout, "data"));
  async function send(user, path, body) {
    const headers = { "x-user": user, "content-type": "application/json" };
    return (await fetch(url + path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) })).json();
  }
  async function approve(user) {
    await expect.poll(() => send(user, "/inbox"), { timeout: 10_000 }).toHaveLength(1);
    return send(user, `/tasks/${(await send(user, "/inbox"))[0].id}/approve`, {});
  }
  const order = { supplier: "Acme", total: 20_000, neededBy: "2100-01-01T00:00:00Z" };
  expect(await send("requester", "/orders", { ...order, total: "much" })).toMatchObject({ code: "INVALID_DATA" });
  expect(await send("requester", "/orders", order)).toMatchObject({ reference: "PO-1", state: "Vetting" });
  for (const user of ["buyer", "deputy", "counsel", "controller"]) await approve(user);
  await expect
    .poll(async () => (await send("manager", "/orders/PO-1")).result, { timeout: 15_000 })
    .toEqual({ Order: { booking: "B-PO-1" } });
  expect(await send("requester", "/orders", order)).toMatchObject({ reference: "PO-2", state: "Manager" });
  app.kill("SIGINT");
  expect(await once(app, "exit")).toEqual([0, null]);
});

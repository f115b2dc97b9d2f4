import { cpSync } from "node:fs";
import { join } from "node:path";
import { createEngine, loadDefinition, VirtualClock } from "@actiontable/engine";
import { expect, it } from "vitest";
import { project } from "./cli.fixture.ts";

const DAY = 86_400_000;
const requester = { id: "requester" };

/** Purchase orders in w.db, with the example's files beside it. */
async function withOrders() {
  const { run, folder, write } = project();
  cpSync(join(import.meta.dirname, "../../../examples/purchase-order/workflow"), folder, { recursive: true });
  const clock = new VirtualClock(new Date(Date.now() - 10 * DAY));
  const options = { clock, timers: false, delivery: false, deliver() {}, directory: () => "boss" };
  await using engine = await createEngine({
    database: join(folder, "w.db"),
    plugins: { "Erp.Post": { run: () => "B-1" } },
    ...options,
  });
  for (const file of ["supplier-check.json", "order.json"])
    await engine.deploy(await loadDefinition(join(folder, file)), { allowPlugins: true });
  const order = async (total, isNewSupplier) => {
    const Order = { number: `PO-${total}`, supplier: "Acme", total, neededBy: "2099-01-01T00:00:00Z", isNewSupplier };
    return (await engine.create("purchase-order", { user: requester, data: { Order } })).id;
  };
  const ids = [await order(9000, true), await order(500, false)];
  await clock.advance(1234, engine);
  const [child] = (await engine.list({ parent: ids[0] })).items;
  await engine.change(child.id, { user: { id: "buyer", roles: ["Purchasing"] }, command: "approve" });
  await clock.advance(7 * DAY, engine);
  await engine.change(ids[0], { user: requester, command: "approve" }).catch(() => {});
  for (const id of ids)
    await engine.change(id, { user: { id: "aide", actingFor: [{ id: "boss" }] }, command: "approve" });
  await engine.runDue();
  await engine.move(ids[1], { to: "Review", user: requester });
  await engine.cancel(ids[1], { user: requester });
  const table = await engine.getTable("purchase-order", { format: "csv" });
  return {
    run: (line, env) => run(line, { env: { ACTIONTABLE_DATABASE: "w.db", NO_COLOR: "1", ...env } }),
    write,
    ids,
    table,
  };
}

it("a changed workbook is checked, compared, replayed and deployed", async () => {
  const { run, write, ids, table } = await withOrders();
  write("new.csv", table.replace("total > 10000", "total > 8000"));
  expect(run("convert new.csv -o new.xlsx").status).toBe(0);
  expect(run("diff new.csv new.xlsx").stdout).toBe("No differences.\n");
  expect(run("diff purchase-order@1 new.xlsx").stdout).toBe(
    [
      "Row 7 changed: Above 10,000",
      '    - Condition: session.decision === "approve" && Order.total > 10000',
      '    + Condition: session.decision === "approve" && Order.total > 8000\n',
    ].join("\n"),
  );
  expect(run("replay new.xlsx --name purchase-order --since 30d").stdout).toBe(
    [
      "1 different  In Manager, on approve: it goes to Review. Before: it goes to Posting.",
      `    ${ids[0]}  PO-9000: Acme`,
      "2 instances replayed: 1 the same, 1 different, 0 unknown.\n",
    ].join("\n"),
  );
  expect(run("replay order.json --json").json()).toMatchObject({ replayed: 2, same: 2 });
  expect(run("replay order.json --since 2d --json").json().replayed).toBe(0);
  expect(run("replay new.xlsx")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No definition is named "new"'),
  });
  expect(run("replay order.json", { ACTIONTABLE_TENANT: "other" }).status).toBe(1);

  write("leave.json", { name: "leave", actionTableFile: "leave.xlsx" });
  write("leave.table.json", [{ EventType: "OnCreate", NewState: "Done", Condition: true, Flags: 8 }]);
  run("convert leave.table.json -o leave.xlsx");
  expect(run("deploy leave.json --based-on 0").stdout).toBe("Deployed leave as version 1.\n");
  expect(run("deploy leave.json --based-on 0")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exists already"),
  });
  expect(run("retire leave").status).toBe(0);
  expect(run("versions").stdout).not.toContain("leave");
  expect(run("versions leave").stdout).toMatch(/leave \(retired\) +1 +\S+ +actiontable-cli/);
}, 60_000);

it("an instance's life is written as a scenario that passes", async () => {
  const { run, write, ids } = await withOrders();
  const kinds = ids.map((id) => {
    const written = run(`history ${id} --scenario`);
    write("life/scenario.json", written.stdout);
    expect(run("simulate life/scenario.json")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("all as expected"),
    });
    return written
      .json()
      .steps.flatMap(({ event, child, expect: { state, error } = {} }) =>
        state ? `${child ?? event ?? "wait"} ${error ?? state}` : [],
      );
  });
  expect(kinds).toEqual([
    [
      "create Vetting",
      "supplier-check Passed",
      "wait Manager",
      "change ACCESS_DENIED",
      "change Posting",
      "result Done",
    ],
    ["create Manager", "wait Manager", "change Posting", "result Done", "move Review", "cancel Review"],
  ]);
}, 60_000);

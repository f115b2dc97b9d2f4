import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createEngine, loadDefinition } from "@actiontable/engine";
import { expect, it } from "vitest";

it("tells its whole story", () => {
  const story = execFileSync(process.execPath, [join(import.meta.dirname, "../dist/main.js"), "--no-serve"], {
    encoding: "utf8",
    env: {},
  });
  for (const line of [
    "Approved → Paid",
    "ACCESS_DENIED",
    "Reminder: please approve",
    "Released the reservation",
    "3900 + 3900 + 200",
    "reads back exactly",
  ]) {
    expect(story).toContain(line);
  }
});

it("lets nobody approve their own claim, by a command or by mail", async () => {
  const delivered = [];
  await using engine = await createEngine({
    database: ":memory:",
    plugins: { "Payments.Transfer": { executeAction() {}, compensatingAction() {} } },
    directory: (userId) => userId,
    deliver: (message) => delivered.push(message),
  });
  await engine.deploy(await loadDefinition(new URL("../expense/workflow.json", import.meta.url)), {
    allowPlugins: true,
  });
  const user = { id: "boss", roles: ["Manager", "Director"] };
  for (const amount of [10, 9000]) {
    const { id } = await engine.create("expense", { user, data: { Claim: { title: "t", amount, account: "a" } } });
    await engine.runDue();
    expect(await engine.available(id, user)).toEqual([]);
    await expect(engine.receive({ token: delivered.pop().token, text: "approve" })).rejects.toThrow(
      /owns this instance/,
    );
  }
});

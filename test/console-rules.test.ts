import { readFileSync } from "node:fs";
import { createEngine } from "@actiontable/engine";
import { readTableFile, toRows, writeTable, writeTableFile } from "@actiontable/schema";
import { createApp, listen } from "@actiontable/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { accessibilityFaults, button, hasBrowser, openPage } from "./browser.fixture.ts";

const ROWS = toRows([
  { Caption: "Large", EventType: "OnCreate", NewState: "Waiting", Condition: "Order.total > Order.limit" },
  { Caption: "Small", EventType: "OnCreate", NewState: "Done", Condition: "true", Flags: 8 },
  {
    Caption: "Approve",
    EventType: "OnChange",
    State: "Waiting",
    NewState: "Done",
    Condition: 'session.command === "approve"',
    TransitionACL: "Manager",
    Flags: 8,
  },
]);
const ORDER = {
  name: "order",
  title: "Order of {Order.total}",
  roles: ["Manager", "Finance"],
  commands: { approve: {} },
  wdos: { Order: { attributes: { total: { type: "INT32" }, limit: { type: "MONEY", constant: 5000 } } } },
  actionTable: ROWS,
};
const colleague = { id: "colleague" };
const soon = (read) => expect.poll(read, { timeout: 15_000 });

async function start(address = "/order", options) {
  const engine = await createEngine({ database: ":memory:" });
  const shutdown = new AbortController();
  const authenticate = () => ({ user: { id: "admin" }, operator: true });
  const server = await listen(createApp({ engine, authenticate, signal: shutdown.signal }), { port: 0 });
  onTestFinished(() => (shutdown.abort(), server.close().then(() => engine.close())));
  await engine.deploy(ORDER);
  for (const total of [100, 6000, 7000, 9000])
    await engine.create("order", { user: colleague, data: { Order: { total } } });
  const page = await openPage(`${server.url}/console/#/definitions${address}`, {
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const cell = (place) => page.locator(`[data-cell="${place}"]`);
  return {
    engine,
    page,
    cell,
    column: (name) => page.locator(`[data-cell$=" ${name}"]`).allInnerTexts(),
    tab: (name) => page.getByRole("link", { name, exact: true }).click(),
    /** Words that begin with a capital and name a key are pressed, and the others typed. */
    async keys(...all) {
      for (const each of all)
        await page.keyboard[/^(Enter|Tab|Escape|Delete|Space|Home|Arrow|\w+\+)/.test(each) ? "press" : "type"](each, {
          delay: 15,
        });
    },
    drop: (name, content) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) }),
    async deploy(version) {
      await button(page, "Deploy…").click();
      await button(page, `Deploy version ${version}`).click();
      await page.getByText(`Version ${version} is deployed`).waitFor();
    },
  };
}

describe.runIf(hasBrowser)("changing the rules in the console", { timeout: 90_000 }, () => {
  it("the table is edited with the keyboard, from lists and with completion", async () => {
    const { engine, page, cell, column, keys, deploy } = await start();
    await button(page, "Add row").click();
    await keys("Refuse", "Tab", "Tab", "Tab", "Refused", "Tab", "Enter");
    await page.getByRole("dialog").getByLabel("Finance").check();
    expect(await accessibilityFaults(page)).toEqual([]);
    await keys("Enter");
    await soon(() => page.evaluate(() => document.activeElement.dataset.cell)).toBe("4 TransitionACL");
    await keys("Tab", "Order.to");
    await page.getByRole("option", { name: /^total/ }).waitFor();
    await keys("ArrowDown", "Enter", " > 8000", "Tab", "Tab", "Tab", "Enter");
    await page.getByLabel("NewState ends the process").check();
    await button(page, "Done").click();
    await cell("4 EventType").dblclick();
    await soon(() => page.getByRole("option").count()).toBe(7);
    await keys("Escape", "ArrowRight", "x", "Escape", "Alt+ArrowUp");
    expect(await column("Caption")).toEqual(["Large", "Small", "Refuse", "Approve"]);
    await keys("Control+z");
    expect(await column("Caption")).toEqual(["Large", "Small", "Approve", "Refuse"]);
    await keys("Control+y");
    await cell("4 NewState").click();
    await keys("used", "Enter");
    expect(await cell("4 NewState").innerText()).toBe("used");
    await keys("ref", "Enter");
    await deploy(2);
    expect((await engine.getDefinition("order")).actionTable.slice(2)).toEqual(
      toRows([
        {
          ...ROWS[2],
          Caption: "Refuse",
          NewState: "Refused",
          Condition: "Order.total > 8000",
          TransitionACL: "Finance",
        },
        { ...ROWS[2], NewState: "Refused" },
      ]),
    );
  });

  it("cells are copied to a spreadsheet and pasted from one", async () => {
    const { page, cell, column, keys } = await start();
    const paste = (text) =>
      page.evaluate((given) => navigator.clipboard.writeText(given), text).then(() => keys("Control+v"));
    await cell("2 Condition").click();
    await paste('a\t"b();\nc();"\r\n"x" === y\t\r\nd\te\r\n');
    await soon(() => column("Condition")).toEqual([ROWS[0].Condition, "a", '"x" === y', "d"]);
    expect(await cell("2 Action").innerText()).toBe("b();\nc();");
    await keys("Control+z");
    await cell("1 Caption").click();
    await paste(writeTable(ROWS.toReversed(), "tsv"));
    await soon(() => column("Caption")).toEqual(["Approve", "Small", "Large"]);
    await keys("=1+1", "Enter", "ArrowUp", "Shift+ArrowDown", "Shift+ArrowRight", "Control+c");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("'=1+1\tOnChange\nSmall\tOnCreate\n");
    await cell("1 Flags").click();
    await keys("Control+v");
    await page.getByRole("alert").getByText("2 columns do not fit").waitFor();
  });

  it("no edit is lost to a double click, Discard, a file, a reload, an outage or a deploy under way", async () => {
    const { engine, page, cell, column, keys, drop, tab } = await start();
    await cell("1 Caption").click();
    await button(page, "Remove").dblclick();
    expect(await column("Caption")).toEqual(["Small", "Approve"]);
    await button(page, "Undo").click();
    await page.context().setOffline(true);
    await cell("2 Caption").click();
    await keys("Mine");
    await page.getByText("cannot be reached").waitFor();
    await page.context().setOffline(false);
    await page.reload();
    await button(page, "Discard").click();
    await button(page, "Undo").click();
    await drop("other.xlsx", await writeTableFile(ROWS.slice(1), "xlsx"));
    await soon(() => column("Caption")).toEqual(["Small", "Approve"]);
    await button(page, "Undo").click();
    expect(await column("Caption")).toEqual(["Large", "Mine", "Approve"]);

    await drop("cut.csv", writeTable(ROWS, "csv").slice(0, -20));
    await page.getByRole("alert").getByText("cut.csv cannot be read").waitFor();
    await page.route("**/definitions?basedOn=*", (route) => route.abort(), { times: 1 });
    await button(page, "Deploy…").click();
    await button(page, "Deploy version 2").click();
    await soon(() => page.getByRole("alert").allInnerTexts()).toEqual([expect.stringContaining("The deploy failed")]);

    const gate = Promise.withResolvers();
    await page.route("**/definitions?basedOn=*", (route) => gate.promise.then(() => route.continue()));
    await button(page, "Deploy version 2").click();
    await tab("Table");
    await cell("3 Caption").click();
    await keys("Later", "Enter");
    gate.resolve();
    await page.getByText("Version 2, with edits").waitFor();
    expect(await column("Caption")).toEqual(["Large", "Mine", "Later"]);
    expect((await engine.getDefinition("order")).actionTable.map(({ Caption }) => Caption)).toEqual([
      "Large",
      "Mine",
      "Approve",
    ]);
    await button(page, "Download").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("menuitem", { name: /Excel/ }).click(),
    ]);
    expect((await readTableFile(readFileSync(await download.path()))).rows[2].Caption).toBe("Later");
  });

  it("a limit is raised in a form, and the deploy shows what that would have done", async () => {
    const { engine, page, deploy } = await start("/order?view=settings", { locale: "de-DE" });
    await page.getByLabel("Order.limit").fill("8,000");
    await page.getByRole("region", { name: "Findings" }).getByText("could be read in two ways").waitFor();
    await page.getByLabel("Order.limit").fill("8.000,50");
    await button(page, "Deploy…").click();
    await page.getByText("2 of 4 instances would have gone another way.").waitFor();
    expect(await page.locator(".diff").innerText()).toMatch(/Order.limit\s+5000\s*8000.5/);
    await page.getByText("On creation: it goes to Done. Before: it goes to Waiting.").click();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("link", { name: "Order of 6000" }).click();
    await page.getByRole("region", { name: "History" }).waitFor();
    await page.goto(page.url().replace(/#.*/, "#/definitions/order"));
    await deploy(2);
    expect((await engine.getDefinition("order")).wdos.Order.attributes.limit.constant).toBe(8000.5);
    await soon(() => page.getByRole("region", { name: "Versions" }).innerText()).toMatch(
      /Version 2[^]*by admin[^]*Order.limit[^]*Version 1[^]*3 open, 1 completed/,
    );
  });

  it("the second of two operators is stopped, is shown the difference, and takes it in", async () => {
    const { engine, page, cell, keys } = await start();
    await cell("1 Caption").click();
    await keys("Mine", "Enter");
    await button(page, "Deploy…").click();
    await page.getByText("None of 4 instances").waitFor();
    await engine.deploy(
      { ...ORDER, actionTable: ROWS.with(2, { ...ROWS[2], Caption: "Theirs" }) },
      { user: colleague },
    );
    await button(page, "Deploy version 2").click();
    await page.getByText("colleague deployed version 2").waitFor();
    expect(await page.getByRole("region", { name: "Their changes" }).innerText()).toContain("Theirs");
    await button(page, "Take in their changes").click();
    await button(page, "Deploy version 3").click();
    await page.getByText("Version 3 is deployed").waitFor();
    expect((await engine.getDefinition("order")).actionTable.map(({ Caption }) => Caption)).toEqual([
      "Mine",
      "Small",
      "Theirs",
    ]);
  });

  it("asks where a file belongs, and says what it left out", async () => {
    const { page, drop, tab, column } = await start("");
    await button(page, "New workflow").waitFor();
    await drop("order (1).csv", writeTable(ROWS.slice(1), "csv").replaceAll("\r\n", ",Notes\r\n"));
    expect(await page.getByRole("dialog").getByRole("combobox").inputValue()).toBe("order");
    await button(page, "Open").click();
    await page.getByRole("region", { name: "Findings" }).getByText('The column "Notes"').waitFor({ state: "attached" });
    await drop("workflow.json", JSON.stringify({ ...ORDER, name: "invoice" }));
    await button(page, "Open").click();
    await page.getByRole("heading", { name: "invoice" }).waitFor();
    await soon(() => column("Caption")).toEqual(["Large", "Small", "Approve"]);
    await tab("Definitions");
    await soon(() => page.locator(".list").innerText()).toMatch(/invoice\s+Not deployed yet\s+Draft\s+order/);
  });

  it("a finding is in view wherever its cause is, and leads there", async () => {
    const { engine, page, cell, keys, tab } = await start("");
    const filler = Array.from({ length: 250 }, (_, at) => ({ ...ROWS[2], Condition: `Order.total === ${at}` }));
    await engine.deploy({ ...ORDER, name: "long", actionTable: [...ROWS, ...filler] });
    await page.goto(`${page.url()}/long`);
    const isInView = (locator) =>
      locator.evaluate((node) =>
        node.contains(
          document.elementFromPoint(node.getBoundingClientRect().x + 9, node.getBoundingClientRect().y + 9),
        ),
      );
    await button(page, "Add row").click();
    expect(await isInView(cell("254 Caption"))).toBe(true);
    await keys("Control+z");
    await cell("253 Condition").click();
    await keys("Order.totl", "Enter", "Control+Home");
    await page.getByTitle("Go to the finding").first().getByText("Row 253, Condition").click();
    await soon(() => isInView(cell("253 Condition"))).toBe(true);
    await button(page, "Undo").click();
    await tab("Script");
    await page.getByLabel("The common script's text").click();
    await keys("Control+a", "Enter", "Enter");
    await page.keyboard.insertText("const = 1;");
    expect(await page.locator(".cm-line").allTextContents()).toEqual(["", "", "const = 1;"]);
    await page.locator(".cm-lint-marker-error").waitFor();
    await tab("Settings");
    await page.getByLabel("Add a data object").scrollIntoViewIfNeeded();
    expect(await isInView(page.getByTitle("Go to the finding").first().getByText("Common script line 3"))).toBe(true);
    expect(await button(page, "Deploy…").isDisabled()).toBe(true);
  });

  it("a new workflow starts from a template, is declared in forms, and is tried before its deploy", async () => {
    const { engine, page, keys, tab, deploy } = await start("");
    await button(page, "New workflow").click();
    await page.getByLabel("Name").fill("Order");
    await page.getByText("There is a workflow with this name").waitFor();
    await page.getByLabel("Name").fill("travel");
    await page.getByLabel("Approval with a limit").check();
    await button(page, "Create").click();
    await page.getByText("No findings").waitFor();
    await tab("Settings");
    for (const [label, text] of [
      ["Add a role", "Auditor"],
      ["Add a holiday", "2031-12-25"],
      ["Add an attribute", "reason"],
    ]) {
      await page.getByLabel(label).first().fill(text);
      await page.getByLabel(label).first().press("Enter");
    }
    const reject = page.getByRole("group", { name: "Command reject" });
    await reject.getByText("Writes nothing").click();
    await reject.getByLabel("Request.reason").check();

    await tab("Try it");
    const run = page.getByRole("region", { name: "Scratch run" });
    const actAs = (label) =>
      run
        .getByLabel("Act as")
        .selectOption({ label })
        .then(() => run.locator("[aria-busy=false]").waitFor());
    await run.getByLabel("Subject").fill("Lisbon");
    await run.getByLabel("Amount").fill("6000");
    await run.locator("[aria-busy=false]").waitFor();
    await keys("Enter");
    await button(run, "Approve").click();
    await run.getByRole("alert").getByText("is not asked to vote").waitFor();
    await actAs("Manager");
    await button(run, "Approve").click();
    await run.getByText("Waiting for Director").waitFor();
    await button(page, "To the next timer").click();
    await page.locator(".node.current", { hasText: "Expired" }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await deploy(1);
    expect(await engine.getDefinition("travel")).toMatchObject({
      roles: ["Manager", "Director", "Auditor"],
      calendar: { holidays: ["2031-12-25"] },
      commands: { reject: { writes: ["Request.reason"] } },
    });
    expect((await engine.list({ definition: "travel" })).items).toEqual([]);
  });

  it("running instances are migrated, a version is restored, and the definition is retired", async () => {
    const { engine, page, tab } = await start("");
    const renamed = JSON.parse(JSON.stringify(ORDER).replaceAll("Waiting", "Review"));
    renamed.wdos.Order.attributes.days = { type: "INT32", requiredAtEnactment: true };
    await engine.deploy(renamed);
    await page.goto(`${page.url()}/order?view=versions`);
    await button(page, "Migrate 3 instances…").click();
    const dialog = page.getByRole("dialog");
    await dialog.getByText('3 instances: The new version has no state "Waiting".').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await dialog.getByRole("combobox").selectOption("Review");
    await dialog.getByLabel("Order.days").fill("14");
    await button(dialog, "Migrate").click();
    await page.getByText("3 instances moved to version 2.").waitFor();
    expect((await engine.list({ state: "Review", withData: true })).items.map(({ data }) => data.Order.days)).toEqual([
      14, 14, 14,
    ]);
    await tab("States");
    await soon(() => page.getByRole("region", { name: "Waiting" }).innerText()).toMatch(
      /Review\s+3[^]*Waiting\s+0\s+\d/,
    );
    await tab("Versions");
    await button(page, "Restore version 1").click();
    await button(page, "Deploy version 3").click();
    await page.getByText("Version 3 is deployed").waitFor();
    expect(await engine.getDefinition("order")).toEqual(await engine.getDefinition("order", 1));
    await button(page, "Retire…").click();
    await button(dialog, "Retire").click();
    await page.getByText("It is retired").waitFor();
    await expect(engine.create("order", { user: colleague })).rejects.toThrow(/retired/);
  });
});

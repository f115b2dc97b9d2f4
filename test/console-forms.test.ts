import { describe, expect, it } from "vitest";
import { BIN, project } from "../packages/cli/src/cli.fixture.ts";
import { button, hasBrowser, openPage, startServing } from "./browser.fixture.ts";

const change = (State, NewState, Condition, Action) => ({ EventType: "OnChange", State, NewState, Condition, Action });
const definition = {
  name: "order",
  commands: { amend: { writes: ["Lines", "Fields"] }, ship: { writes: ["Order.amount"] }, tick: {} },
  wdos: {
    Order: { attributes: { title: { type: "STRING" }, amount: { type: "MONEY" }, due: { type: "DATETIME" } } },
    Lines: { list: true, attributes: { text: { type: "STRING" } } },
  },
  actionTable: [
    { EventType: "OnCreate", NewState: "Open", Condition: "Order.amount > 0" },
    change("Open", "Open", "session.command === 'amend'"),
    change("Open", "Shipped", "session.command === 'ship' && Order.amount > 100"),
    change("Shipped", "Shipped", "session.command === 'tick'"),
    { EventType: "OnDelete", State: "Open", Condition: "true" },
  ],
};

async function start(options) {
  const { folder } = project({ "order.json": definition });
  const { url } = await startServing([BIN, "serve", "order.json", "--port", "0"], { cwd: folder });
  const [base, token] = url.split("#token=");
  const page = await openPage(url, options);
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const api = async (method, path, body) =>
    (await fetch(`${base}../api${path}`, { method, headers, body: JSON.stringify(body) })).json();
  const visit = (address) => page.goto(`${base}#${address}`);
  async function openOrder(data) {
    const { id } = await api("POST", "/instances", { definition: "order", data: { Order: { amount: 1 }, ...data } });
    await visit(`/instances/${id}`);
    return `/instances/${id}`;
  }
  /** The next request with this method reaches the server, and its answer is lost. */
  function loseAnswer(method) {
    let isLost = false;
    return page.route("**/api/instances**", async (route) => {
      if (isLost || route.request().method() !== method) return route.continue();
      isLost = true;
      await route.fetch();
      await route.abort();
    });
  }
  return { page, dialog: page.getByRole("dialog"), api, visit, openOrder, loseAnswer };
}

describe.runIf(hasBrowser)("the console's forms", () => {
  it("keep what was typed, say why a start is refused, and start once though an answer is lost", async () => {
    const { page, api, visit, loseAnswer } = await start({ timezoneId: "America/Los_Angeles" });
    await visit("/definitions/order/new");
    await page.getByLabel("Amount").fill("0");
    await page.getByLabel("Due").fill("2030-12-31T03:30");
    await visit("/instances");
    await page.goBack();
    await button(page, "Start").click();
    await page.getByText("It must be more than 0.").waitFor();
    await page.getByLabel("Amount").fill("5");
    await loseAnswer("POST");
    await button(page, "Start").click();
    await page.getByText("may have gone through").waitFor();
    await visit("/instances");
    await page.reload();
    await visit("/definitions/order/new");
    await page.getByText("may have gone through").waitFor();
    expect(await page.getByLabel("Amount").isDisabled()).toBe(true);
    await button(page, "Start").click();
    await page
      .getByRole("region", { name: "Order" })
      .getByText(/Dec 31, 2030, 3:30/)
      .waitFor();
    expect((await api("GET", "/instances?withData=true")).items).toMatchObject([
      { data: { Order: { amount: 5, due: "2030-12-31T11:30:00.000Z" } } },
    ]);
  });

  it("do not undo another's change to a list, and run a command once", async () => {
    const { page, dialog, api, openOrder, loseAnswer } = await start();
    const lines = (text) => Array.from({ length: 30 }, () => ({ text }));
    const order = await openOrder({ Lines: lines("old") });
    await button(page, "Amend").click();
    await dialog.getByLabel("Text").first().fill("mine");
    await dialog.getByLabel("Name of a new field").fill("Note");
    await page.keyboard.press("Enter");
    await dialog.getByLabel("Note").fill("kept");
    await api("PATCH", order, { command: "amend", data: { Lines: lines("theirs") } });
    await dialog.getByText("will replace your edits to Lines").waitFor();
    await button(dialog, "Go on").click();
    await button(dialog, "Later items").click();
    await dialog.getByLabel("Text").last().fill("mine");
    await loseAnswer("PATCH");
    await button(dialog, "Amend").click();
    await dialog.getByText("may have gone through").waitFor();
    await button(dialog, "Amend").click();
    await dialog.waitFor({ state: "detached" });
    expect(await api("GET", order)).toMatchObject({
      revision: 3,
      data: { Lines: lines("theirs").with(29, { text: "mine" }), Fields: { Note: "kept" } },
    });
  });

  it("try other data without running the command, and the path outlasts a long history", async () => {
    const { page, dialog, api, openOrder } = await start();
    const order = await openOrder();
    await button(page, "Why not Ship?").click();
    await dialog.getByText("See what other data would do").click();
    expect(await button(dialog, "Ship").isDisabled()).toBe(true);
    await dialog.getByLabel("Amount").fill("200");
    await dialog.getByText("It would go through").waitFor();
    expect((await api("GET", order)).revision).toBe(1);
    await button(dialog, "Ship").click();
    await button(page, "Tick").waitFor();
    await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");
    await Promise.all(Array.from({ length: 120 }, () => api("PATCH", order, { command: "tick" })));
    await page.reload();
    await expect.poll(() => page.locator(".edge.taken").count(), { timeout: 20_000 }).toBe(3);
  });

  it("show a deleted instance's history", async () => {
    const { page, dialog, visit, openOrder } = await start();
    const order = await openOrder();
    await button(page, "Delete").click();
    await button(dialog, "Delete").click();
    await page.getByRole("heading", { name: "Inbox" }).waitFor();
    await visit(order);
    await page.getByText("Only its history is left").waitFor();
    await expect.poll(() => page.getByRole("region", { name: "History" }).innerText()).toMatch(/Deleted[^]*Created/);
  });
});

import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, project } from "../packages/cli/src/cli.fixture.ts";
import { accessibilityFaults, button, hasBrowser, openPage, startServing } from "./browser.fixture.ts";

const startDemo = () => startServing([join(import.meta.dirname, "../apps/demo/dist/main.js")]);
const textOf = (page, region) => page.getByRole("region", { name: region }).innerText();

async function actAs(page, role) {
  await Promise.all([page.waitForEvent("load"), page.getByLabel("Act as").selectOption(role)]);
}

describe.runIf(hasBrowser)("the console in the demo", () => {
  it("takes a claim from its form to its payment, by keyboard too, and keeps its text as text", async () => {
    const page = await openPage((await startDemo()).url);
    const title = "<img src=x onerror=alert(1)> Lunch";
    await actAs(page, "Clerk");
    await button(page, "New").click();
    await page.getByRole("menuitem", { name: "Expense" }).click();
    for (const [label, value] of Object.entries({ Title: title, Amount: "12.5", Account: "A-1" }))
      await page.getByLabel(label).fill(value);
    await button(page, "Start").click();
    await button(page, "Why not Reject?").click();
    await page.getByRole("dialog").getByText("This is your own, so others decide").waitFor();
    await page.keyboard.press("Escape");

    await actAs(page, "Manager");
    await button(page, "Approve").focus();
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.type("Enjoy");
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.locator(".node.current", { hasText: "Approved" }).waitFor();

    await actAs(page, "Finance");
    await page.getByRole("link", { name: "Inbox" }).click();
    await page.getByRole("link", { name: title }).click();
    await button(page, "Pay").click();
    await button(page.getByRole("dialog"), "Pay").click();
    await page.getByText("Reserved 12.50 at the bank").waitFor();
    await expect.poll(() => textOf(page, "History")).toMatch(/TRF-[^]*Enjoy/);
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe(title);
  });

  it("updates live when the clock moves and a mail is answered, and refuses a decision on stale data", async () => {
    const page = await openPage((await startDemo()).url);
    await page.getByRole("link", { name: "Conference ticket" }).click();
    await button(page, "Approve").click();
    for (const _day of [1, 2]) await page.evaluate(() => fetch("/demo/next-day", { method: "POST" }));
    await page.getByText("Reminder: please approve").waitFor();
    await page.getByText("Look at it again before you go on").waitFor();
    expect(await button(page.getByRole("dialog"), "Approve").isDisabled()).toBe(true);
    await page.keyboard.press("Escape");
    await button(page, "Mailbox").click();
    const letter = page.getByRole("dialog").getByRole("listitem").filter({ hasText: "Conference ticket" }).first();
    await letter.getByLabel("Your reply").fill("Approve? No, reject this");
    await page.keyboard.press("Enter");
    await letter.getByText("That is no vote").waitFor();
    await letter.getByLabel("Your reply").fill("Reject.");
    await button(letter, "Reply").dblclick();
    await letter.getByText("Sent.").waitFor();
    await letter.getByRole("link", { name: "Open it" }).click();
    await expect
      .poll(() => textOf(page, "History"), { timeout: 10_000 })
      .toMatch(/Reject\s+Submitted\s+Rejected\s+manager@/);
  });

  it("shows the role that acts in every tab, and a clock that runs", async () => {
    const page = await openPage((await startDemo()).url);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Act as").waitFor();
    await actAs(page, "Clerk");
    await other.locator(".who", { hasText: "clerk@" }).waitFor();
    expect(await other.getByLabel("Act as").inputValue()).toBe("Clerk");
    const now = () => page.evaluate(() => fetch("/demo/state").then(async (response) => (await response.json()).now));
    await expect.poll(now).toBeGreaterThan(await now());
  });

  it.each(["light", "dark"])("fits a phone and passes the accessibility rules, in %s", async (colorScheme) => {
    const { url } = await startDemo();
    const page = await openPage(url, { colorScheme, viewport: { width: 375, height: 700 } });
    await actAs(page, "Operator");
    const { items } = await page.evaluate(() =>
      fetch("/api/instances?state=Approved").then((response) => response.json()),
    );
    for (const address of [
      "",
      "instances",
      `instances/${items.at(-1).id}`,
      "instances/none",
      "definitions",
      ...["table", "script", "settings", "try", "states", "versions", "review"].map(
        (view) => `definitions/expense?view=${view}`,
      ),
      "definitions/expense/new",
      "operations",
    ]) {
      await page.goto(`${url}#/${address}`);
      await page.locator("main :is(.card, .empty):visible").first().waitFor();
      await page.waitForFunction(() => !document.querySelector(".skeleton"));
      expect([
        address,
        await accessibilityFaults(page),
        await page.evaluate(() => document.documentElement.scrollWidth),
      ]).toEqual([address, [], 375]);
    }
  });
});

it("the demo cannot be driven by another web site", async () => {
  const { url } = await startDemo();
  const statusWith = (headers) =>
    new Promise((resolve) =>
      request(new URL("/demo/next-day", url), { method: "POST", headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end(),
    );
  const foreign = [
    { origin: "https://elsewhere.example" },
    { "sec-fetch-site": "same-site" },
    { host: "rebound.example" },
  ];
  expect(await Promise.all([{}, ...foreign].map(statusWith))).toEqual([200, 403, 403, 403]);
});

it.runIf(hasBrowser)(
  "actiontable serve lets in its printed token alone, and its console says when the server is gone",
  async () => {
    const { run, folder } = project();
    run("init");
    const { url, stop } = await startServing([BIN, "serve", "workflow.json", "--port", "0"], { cwd: folder });
    const page = await openPage(url.split("#")[0]);
    await page.getByLabel("Token").fill("wrong");
    await button(page, "Sign in").click();
    await page.getByText("not valid").waitFor();
    await page.goto(url);
    await page.getByText("Nothing is waiting for you").waitFor();
    expect(page.url()).not.toContain("token");
    await stop();
    await page.getByText("connection to the server is lost").waitFor();
    await page.getByRole("link", { name: "Definitions" }).click();
    await page.getByText("This page could not be shown").waitFor();
    await page.goBack();
    await page.getByText("Nothing is waiting for you").waitFor();
  },
);

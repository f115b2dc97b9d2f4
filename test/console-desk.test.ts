import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { accessibilityFaults, button, hasBrowser } from "./browser.fixture.ts";
import { openDesk, USERS } from "./console-desk.fixture.ts";
import { hasPostgres, newPostgresDatabase } from "./postgres.fixture.ts";

const soon = (read) => expect.poll(read, { timeout: 15_000 });
const SETTINGS = [
  ["SQLite, in America", () => ":memory:", "en-US"],
  ...(hasPostgres ? [["PostgreSQL, in Germany", newPostgresDatabase, "de-DE"]] : []),
];

describe.runIf(hasBrowser).each(SETTINGS)(
  "a day at the console on %s",
  { timeout: 90_000 },
  (_where, newDatabase, locale) => {
    const start = async (token) => openDesk(await newDatabase(), token, { locale });
    const isGerman = locale === "de-DE";

    it("a number is filed as it was meant, or gets a message at its field", async () => {
      const { engine, page, visit } = await start("clerk");
      const messageAt = (label) =>
        page.getByLabel(label).evaluate((field) => field.parentElement.querySelector(".field-error")?.textContent);
      await visit("/definitions/claim/new");
      await page.getByLabel("Subject").fill("   ");
      await page.getByLabel("Sum").fill("12abc");
      await button(page, "Start").click();
      await soon(() => messageAt("Subject")).toBe("Fill this in.");
      expect(await accessibilityFaults(page)).toEqual([]);
      for (const [typed, message] of [
        ["12abc", "Write a number"],
        ["-5", "at least"],
        [isGerman ? "1,234" : "1.234", "two ways"],
        ["0,005", "at most 2 decimals"],
        ["1,2,3", "Write a number"],
      ]) {
        await page.getByLabel("Sum").fill(typed);
        expect(await messageAt("Sum")).toContain(message);
      }
      const meant = {
        "12,50": 12.5,
        "12.50": 12.5,
        "1.234,50": 1234.5,
        "1,234.50": 1234.5,
        "1 234": 1234,
        [isGerman ? "1.234" : "1,234"]: 1234,
      };
      for (const [typed, amount] of Object.entries(meant)) {
        await visit("/definitions/claim/new");
        await page.getByLabel("Subject").fill("Q3");
        await page.getByLabel("Kind").selectOption({ label: "Meals" });
        await page.getByLabel("Sum").fill(typed);
        await page.getByLabel("Sum").hover();
        await page.mouse.wheel(0, 100);
        await button(page, "Start").click();
        await page.getByRole("heading", { name: "Q3" }).waitFor();
        expect((await engine.get(page.url().slice(-36))).data.Claim).toEqual({ subject: "Q3", amount, kind: "Meals" });
      }
    });

    it("a deputy decides several at once, each with its own outcome, though an answer is lost", async () => {
      const { engine, page, dialog, file, titles, textOf } = await start("deputy");
      const ids = [
        await file("Taxi", 20),
        await file("Hotel", 300),
        await file("Lunch", 40),
        await file("Laptops", 8450),
      ];
      await soon(titles).toEqual(["Lunch", "Hotel", "Taxi"]);
      expect(await textOf("Awaiting your decision")).toMatch(
        /Sum 40[.,]00[^]*you stand in for manager\s+just now\s+in 3 days/,
      );
      await page.getByLabel("Select all").check();
      await button(page, "Decide 3 selected…").click();
      await soon(() => dialog.getByRole("option", { name: "Approve" }).count()).toBe(3);
      await button(dialog, "All: Approve").click();
      await dialog.getByLabel("Hotel").selectOption("reject");
      await engine.change(ids[2], { user: USERS.colleague, command: "reject" });
      await page.route(`**/instances/${ids[0]}?*`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await button(dialog, "Send 3 decisions").click();
      await dialog.getByText(/Not applied. Already rejected by colleague, at \d/).waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      await button(dialog, "Send 1 decision").click();
      await dialog.getByText("Approve: done").waitFor();
      const votes = await Promise.all(
        ids
          .slice(0, 2)
          .map(async (id) =>
            (await engine.history(id)).items.flatMap(({ user, command }) => (user === "deputy" ? command : [])),
          ),
      );
      expect(votes).toEqual([["approve"], ["reject"]]);
    });

    it("a list is searched, filtered and sorted through its address, and exported without a formula", async () => {
      const { page, visit, file, titles } = await start("manager");
      await file("=cmd() hotel", 300.5, { kind: "Travel" });
      await file("Hotel bar", 40, { kind: "Meals", reference: "R-77" });
      await file("Flight", 900, { kind: "Travel" });
      await visit("/instances");
      await page.getByRole("searchbox").fill("r-77");
      await soon(titles).toEqual(["Hotel bar"]);
      await page.getByRole("searchbox").fill("");
      await soon(titles).toHaveLength(3);
      await page.getByLabel("Workflow").selectOption("claim");
      await button(page, "Sum").click();
      await soon(titles).toEqual(["Hotel bar", "=cmd() hotel", "Flight"]);
      await page.getByText("Filters and columns").click();
      await page.getByLabel("Sum from").fill("40,01");
      await page.keyboard.press("Enter");
      await page.getByRole("checkbox", { name: "Kind" }).uncheck();
      await page.reload();
      await soon(titles).toEqual(["=cmd() hotel", "Flight"]);
      expect(await accessibilityFaults(page)).toEqual([]);
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
      const [header, first] = readFileSync(await download.path(), "utf8").split("\r\n");
      expect([header.includes("Kind"), first]).toEqual([
        false,
        expect.stringMatching(isGerman ? /^"'=cmd\(\) hotel";.*;300,5;/ : /^"'=cmd\(\) hotel",.*,300.5,/),
      ]);
    });

    it("a refusal is told in plain words, and a slow answer locks the form", async () => {
      const { engine, page, dialog, visit, file, textOf } = await start("manager");
      const large = await file("Laptops", 8450);
      await engine.change(large, { user: USERS.director, command: "approve", comment: "Agreed." });
      await visit(`/instances/${large}`);
      await button(page, "Why not Approve?").click();
      await dialog
        .getByText(`Above 5,000 two directors approve; Sum is ${isGerman ? "8.450,00" : "8,450.00"}.`)
        .waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      await page.keyboard.press("Escape");
      expect(await textOf("Decision")).toMatch(/director: Approve\s+Agreed[^]*role Director\s+Awaited/);

      const taken = await file("Taxi", 20);
      await visit(`/instances/${taken}`);
      await button(page, "Approve").click();
      await engine.change(taken, { user: USERS.colleague, command: "reject" });
      await dialog.getByText(/Already rejected by colleague, at \d/).waitFor();
      expect([await button(dialog, "Approve").isDisabled(), await button(dialog, "Go on").count()]).toEqual([true, 0]);
      await page.keyboard.press("Escape");
      await page.getByLabel("ended badly").waitFor();
      expect((await engine.history(taken)).items.filter(({ error }) => error)).toEqual([]);

      await visit(`/instances/${await file("Lunch", 40)}`);
      await button(page, "Approve").click();
      await dialog.getByLabel("Comment").fill("Do NOT pay before May.");
      await page.keyboard.press("Escape");
      await button(page, "Approve").click();
      const gate = Promise.withResolvers();
      await page.route("**/api/instances/*", (route) =>
        route.request().method() === "PATCH" ? gate.promise.then(() => route.continue()) : route.continue(),
      );
      await button(dialog, "Approve").click();
      await dialog.getByText("Sending…").waitFor();
      await page.keyboard.press("Escape");
      expect(
        await Promise.all([button(dialog, "Cancel"), dialog.getByLabel("Comment")].map((each) => each.isDisabled())),
      ).toEqual([true, true]);
      gate.resolve();
      await page.getByLabel("ended well").waitFor();
      await soon(() => textOf("History")).toContain("Do NOT pay before May.");
    });

    it("failing work stays in view until it succeeds, and an operator has a last resort", async () => {
      const { engine, host, page, dialog, visit, file, textOf } = await start("admin");
      const ids = [await file("Taxi", 20), await file("Hotel", 30), await file("Lunch", 40)];
      await engine.runDue();
      host.isDown = true;
      for (const id of ids) await engine.change(id, { user: USERS.manager, command: "approve" });
      const unsent = await file("Flight", 900);
      await visit(`/instances/${unsent}`);
      await page.getByText("Sending has failed so far").waitFor();
      await visit("/operations");
      const rows = page.getByRole("region", { name: "Failing work" }).getByRole("listitem");
      await soon(() => textOf("Failing work")).toMatch(
        /Taxi\s+Call of Bank.Pay\s+.*The line is down.\s+Since .* 1 failed attempt · next attempt in /,
      );
      await button(rows.filter({ hasText: "Flight" }), "Retry").click();
      await soon(async () => (await engine.history(unsent)).items.at(-1).event).toBe("Retry");
      await soon(() => rows.filter({ hasText: "Flight" }).innerText()).toContain("1 failed attempt");
      expect([await rows.count(), await accessibilityFaults(page)]).toEqual([4, []]);
      await soon(async () => (await engine.failing()).items.at(-1).attempts).toBe(1);
      host.isDown = false;
      await button(rows.first(), "Retry").dblclick({ delay: 150 });
      await soon(() => rows.count()).toBe(3);
      expect(host.paid).toEqual(["Taxi"]);
      await page.getByLabel("All", { exact: true }).check();
      await button(page, "Retry 3 selected").click();
      await page.getByText("Nothing is failing").waitFor();

      await visit(`/instances/${unsent}`);
      await page.getByText("Sent", { exact: true }).waitFor();
      for (const step of ["Move", "Cancel", "Purge"]) {
        await button(page, "Operator").click();
        await page.getByRole("menuitem", { name: step }).click();
        if (step === "Move") await dialog.getByLabel("To the state").selectOption({ label: "Paying" });
        if (step === "Purge")
          await soon(() => page.locator(".timeline").innerText()).toMatch(/To Cancel[^]*Filed\s+Paying[^]*To Move/);
        await dialog.getByLabel("Reason").fill(`To ${step}`);
        await button(dialog, `${step} it`).click();
        await dialog.waitFor({ state: "detached" });
      }
      expect(host.purges).toMatchObject([{ id: unsent, user: "admin", reason: "To Purge", purged: 1 }]);
    });
  },
);

describe.runIf(hasBrowser)("the console's connection", { timeout: 120_000 }, () => {
  it("twenty tabs share the sign-in, the news and the sign-out", async () => {
    const { page, base, file } = await openDesk(":memory:", "manager");
    const tabs = [];
    for (let count = 1; count < 20; count++) {
      tabs.push(await page.context().newPage());
      await tabs.at(-1).goto(base);
      await tabs.at(-1).getByText("Nothing is waiting for you").waitFor();
    }
    await page.close();
    await file("Taxi", 20);
    for (const tab of tabs) await tab.getByRole("link", { name: "Taxi" }).waitFor();
    await button(tabs[0], "Sign out").click();
    for (const tab of tabs) await tab.getByLabel("Token").waitFor();
    expect(await tabs[5].evaluate(() => sessionStorage.length)).toBe(0);
  });

  it("a form outlasts a new sign-in, and a page recovers from a server that hangs or is away", async () => {
    const { host, page, visit, file, titles } = await openDesk(":memory:", "clerk");
    await visit("/definitions/claim/new");
    await page.getByLabel("Subject").fill("Taxi");
    await page.getByLabel("Sum").fill("20");
    host.users = { renewed: USERS.clerk };
    await button(page, "Start").click();
    await page.getByLabel("Token").fill("renewed");
    await button(page, "Sign in").click();
    await button(page, "Start").click();
    await page.getByRole("heading", { name: "Taxi" }).waitFor();

    await Promise.all(Array.from({ length: 55 }, () => file("More", 1)));
    await page.route("**/api/instances?withData*", () => {}, { times: 1 });
    await visit("/instances");
    await page.getByText("The server is slow to answer").waitFor();
    await soon(titles).toHaveLength(50);
    await page.route("**/api/instances?*cursor=*", (route) => route.abort(), { times: 1 });
    await button(page, "Show more").click();
    await page.getByRole("alert").getByText("cannot be reached").waitFor();
    await button(page, "Show more").click();
    await soon(titles).toHaveLength(56);

    await page.context().setOffline(true);
    await page.getByRole("link", { name: "Definitions" }).click();
    await page.getByText("This page could not be shown").waitFor();
    await page.context().setOffline(false);
    await page.getByRole("link", { name: /^claim/ }).waitFor();
    expect(await page.getByText("This page could not be shown").count()).toBe(0);
  });
});

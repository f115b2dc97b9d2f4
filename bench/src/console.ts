import { createEngine, type Definition, type Engine } from "@actiontable/engine";
import { createApp, listen } from "@actiontable/server";
import { chromium, type Page } from "playwright-core";
import type { Databases } from "./databases.ts";
import { percentile, tabulate, whole } from "./measure.ts";
import { createMany } from "./wide/stepper.ts";

// How long each page of the console takes to show its data, among 100,000 open claims.

const CLAIMS = 100_000;
const VISITS = 5;

const definition: Definition = {
  name: "claim",
  title: "{Claim.subject}",
  roles: ["Manager"],
  commands: { approve: {}, reject: {} },
  wdos: { Claim: { attributes: { subject: { type: "STRING" }, amount: { type: "MONEY", indexed: true } } } },
  actionTable: [
    { EventType: "OnCreate", NewState: "Filed", Condition: "true" },
    {
      EventType: "OnEnter",
      NewState: "Filed",
      Condition: "true",
      Action: "session.ask({ any: ['Manager'] }); session.setTimer('deadline', '3 days')",
    },
    { EventType: "OnChange", State: "Filed", NewState: "Decided", Condition: "!!session.decision", Flags: "8" },
    { EventType: "OnExpiry", State: "Filed", NewState: "Late", Condition: "session.timer === 'deadline'", Flags: "8" },
  ],
};

async function file(engine: Engine, number: number): Promise<string> {
  const Claim = { subject: `Visit V${number % 2000}x`, amount: 1 + ((number * 104_729) % 1_000_000) / 100 };
  return (await engine.create("claim", { user: { id: `clerk${number >> 6}` }, data: { Claim } })).id;
}

const LIST_ROW = ".instances tbody tr";

/** Each page's role, its address, and an element that only its data brings. */
const pagesFor = (id: string): Record<string, [string, string, string]> => ({
  "The inbox of a manager who is asked in all": ["manager", "/", LIST_ROW],
  Instances: ["manager", "/instances", LIST_ROW],
  "…of one owner": ["clerk7", "/instances", LIST_ROW],
  "…sorted by amount": ["manager", "/instances?definition=claim&orderBy=-Claim.amount", LIST_ROW],
  "…searched": ["manager", "/instances?search=v77x", LIST_ROW],
  "An instance": ["manager", `/instances/${id}`, "main time"],
  Definitions: ["admin", "/definitions", "main a[href='#/definitions/claim']"],
  "A definition": ["admin", "/definitions/claim", "main tbody tr"],
  Operations: ["admin", "/operations", "main .empty .lucide-check-check"],
});

/** From a page without data, in a console that has just been loaded, so that it has nothing in its cache. */
async function msToShow(page: Page, address: string, selector: string): Promise<number> {
  await page.reload();
  await page.waitForSelector("main");
  await page.waitForTimeout(300);
  const ms = await page.evaluate<number>(`(async () => {
    const startedAt = performance.now();
    location.hash = ${JSON.stringify(address)};
    while (!document.querySelector(${JSON.stringify(selector)})) {
      if (performance.now() - startedAt > 10000) throw new Error("Nothing was shown at " + location.hash);
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - startedAt;
  })()`);
  await page.evaluate("location.hash = '/nowhere'");
  return ms;
}

export async function timeConsole(databases: Databases, only: RegExp): Promise<void> {
  await using browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  await tabulate(only, async (store, report) => {
    await using engine = await createEngine({ database: await databases.create(store) });
    await engine.deploy(definition);
    await createMany(CLAIMS, (number) => file(engine, number));
    await databases.settle(store);
    const shutdown = new AbortController();
    const app = createApp({
      engine,
      signal: shutdown.signal,
      authenticate({ headers }) {
        const id = headers.get("authorization")?.replace("Bearer ", "") ?? "";
        return { user: { id, roles: id === "manager" ? ["Manager"] : [] }, operator: id === "admin" };
      },
    });
    const server = await listen(app, { port: 0 });
    for (const [what, [user, address, selector]] of Object.entries(pagesFor(await file(engine, 0)))) {
      await using page = await browser.newPage({ extraHTTPHeaders: { authorization: `Bearer ${user}` } });
      await page.goto(`${server.url}/console/#/nowhere`);
      const times: number[] = [];
      while (times.length < VISITS) times.push(await msToShow(page, address, selector));
      report(what, `${whole(percentile(times, 0.5))} ms`);
    }
    shutdown.abort();
    await server.close();
  });
}

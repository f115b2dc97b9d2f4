import { createEngine } from "@actiontable/engine";
import { createApp, listen } from "@actiontable/server";
import { onTestFinished } from "vitest";
import { openPage } from "./browser.fixture.ts";

const row = (Caption, EventType, State, NewState, Condition, more) => ({
  Caption,
  EventType,
  State,
  NewState,
  Condition,
  ...more,
});

export const CLAIM = {
  name: "claim",
  title: "{Claim.subject}",
  roles: ["Manager", "Director"],
  endStates: { Paid: "good", Rejected: "bad" },
  commands: { approve: {}, reject: {} },
  wdos: {
    Claim: {
      attributes: {
        subject: { type: "STRING", requiredAtEnactment: true },
        amount: { type: "MONEY", requiredAtEnactment: true, indexed: true, min: 0.01, label: "Sum", hint: "With tax." },
        kind: { type: "STRING", indexed: true, choices: ["Travel", "Meals"] },
      },
    },
  },
  actionTable: [
    row("File", "OnCreate", "", "Filed", "true", {
      Action: "session.sendMessage({ to: 'desk', subject: Claim.subject })",
    }),
    row("Above 5,000 two directors approve", "OnEnter", "", "Filed", "Claim.amount > 5000", {
      Action: "session.ask({ any: ['Director'], count: 2 })",
    }),
    row("A manager approves", "OnEnter", "", "Filed", "true", {
      Action: "session.ask({ any: ['Manager'] }); session.setTimer('deadline', '3 days')",
    }),
    row("Approve", "OnChange", "Filed", "Paying", "session.decision === 'approve'", {
      Action: "session.call('Bank.Pay', Claim.subject)",
    }),
    row("Reject", "OnChange", "Filed", "Rejected", "session.decision === 'reject'", { Flags: 8 }),
    row("Too late", "OnExpiry", "Filed", "Rejected", "session.timer === 'deadline'", { Flags: 8 }),
    row("Paid", "OnReceive", "Paying", "Paid", "!session.result.error", { Flags: 8 }),
  ],
};

export const USERS = {
  clerk: { id: "clerk" },
  manager: { id: "manager", roles: ["Manager"] },
  colleague: { id: "colleague", roles: ["Manager"] },
  director: { id: "director", roles: ["Director"] },
  deputy: { id: "deputy", actingFor: [{ id: "manager", roles: ["Manager"] }] },
  admin: { id: "admin" },
};

/** A server whose tokens are the users' ids, and a page that is signed in. `host` is how its bank and its mail are doing. */
export async function openDesk(database, token, options) {
  const host = { isDown: false, paid: [], purges: [], users: { ...USERS } };
  const unlessDown = (work) => (input) => (host.isDown ? Promise.reject(new Error("The line is down.")) : work(input));
  const plugins = { "Bank.Pay": { run: unlessDown((subject) => host.paid.push(subject)) } };
  const engine = await createEngine({
    database,
    plugins,
    deliver: unlessDown(() => {}),
    retry: { attempts: 2, firstDelayMs: 3_600_000 },
    onError() {},
  });
  function authenticate({ headers }) {
    const user = host.users[headers.get("authorization")?.replace("Bearer ", "")];
    return user && { user, operator: user.id === "admin" };
  }
  const shutdown = new AbortController();
  const server = await listen(
    createApp({ engine, authenticate, signal: shutdown.signal, onPurge: (purge) => host.purges.push(purge) }),
    { port: 0 },
  );
  onTestFinished(() => (shutdown.abort(), server.close().then(() => engine.close())));
  await engine.deploy(CLAIM, { allowPlugins: true });
  const base = `${server.url}/console/`;
  const page = await openPage(`${base}#token=${token}`, options);
  await page.getByRole("heading", { name: "Inbox" }).waitFor();
  return {
    engine,
    host,
    page,
    base,
    dialog: page.getByRole("dialog"),
    visit: (address) => page.goto(`${base}#${address}`),
    file: async (subject, amount, more) =>
      (
        await engine.create("claim", {
          user: USERS.clerk,
          reference: more?.reference,
          data: { Claim: { subject, amount, kind: more?.kind } },
        })
      ).id,
    titles: () => page.locator(".instances tbody th > a").allInnerTexts(),
    textOf: (name) => page.getByRole("region", { name }).innerText(),
  };
}

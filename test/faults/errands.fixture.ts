import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine } from "@actiontable/engine";
import { LEASE_MS } from "./workload.fixture.ts";

export const VOTES = 3;

const row = (EventType, State, NewState, Condition, Action, cells) => ({
  EventType,
  State,
  NewState,
  Condition,
  Action,
  ...cells,
});
const list = { list: true, attributes: { id: { type: "STRING" } } };

/** Three votes start two calls and two children. They join, or a timer cuts them off, and the voting starts again. */
export const order = {
  name: "order",
  roles: ["Voter"],
  commands: { approve: {} },
  wdos: { Counted: list, Used: list },
  commonScript: `
    function work() {
      for (const at of [0, 1]) {
        session.call("Erp.Post");
        session.start("check", { Check: { isEndless: Math.random() < 0.2 } });
      }
      session.setTimer("cut", new Date(Date.now() + Math.random() * 400));
    }
    function count() {
      if (new Set(session.votes.map(({ user }) => user)).size !== ${VOTES}) Counted.push({ id: "wrong" });
      for (const { comment } of session.votes) Counted.push({ id: comment });
    }
    function use() {
      Used.push({ id: session.result.value.Check?.id ?? session.result.value });
    }`,
  actionTable: [
    row("OnCreate", "", "Voting", "true"),
    row("OnEnter", "", "Voting", "true", `session.ask({ any: ["Voter"], count: ${VOTES} })`),
    row("OnChange", "Voting", "Working", 'session.decision === "approve"', "count"),
    row("OnEnter", "", "Working", "true", "work"),
    row("OnReceive", "Working", "Voting", "session.pending === 0 && session.results.length === 4", "use"),
    row("OnReceive", "Working", "*", "session.pending > 0", "use"),
    row("OnExpiry", "Working", "Voting", 'session.timer === "cut"'),
  ],
};

export const check = {
  name: "check",
  startedBy: ["order"],
  wdos: { Check: { attributes: { isEndless: { type: "BOOLEAN" }, id: { type: "STRING", processOutput: true } } } },
  actionTable: [
    row("OnCreate", "", "Open", "true", "Check.id = session.instanceId"),
    row("OnEnter", "", "Open", "!Check.isEndless", "", { ExpiryInterval: "0.02 seconds" }),
    row("OnEnter", "", "Open", "true"),
    row("OnExpiry", "Open", "Done", "true", "", { Flags: "8" }),
  ],
};

export function openEngine(database, journal) {
  const write = (...words) => appendFileSync(journal, `${words.join(" ")}\n`);
  const erp = {
    async run(_input, { idempotencyKey }) {
      await sleep(Math.random() * 80);
      if (Math.random() < 0.2) throw new Error("Flaky.");
      write("returned", idempotencyKey);
      await sleep(10);
      return idempotencyKey;
    },
    undo: (_input, value) => write("undone", value),
  };
  const settings = { leaseMs: LEASE_MS, pollMs: 50, retry: { attempts: 1000, firstDelayMs: 10 }, onError() {} };
  return { write, opening: createEngine({ database, plugins: { "Erp.Post": erp }, ...settings }) };
}

import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine } from "@actiontable/engine";

export const LEASE_MS = 900;
export const TICKS = 2;
export const TICK_MS = 60;
export const user = { id: "user" };

/** The text that goes with a count, from 0 to 20 overflow records long. */
export function blobOf(count) {
  return `${count};`.repeat((count * 7919) % 20_000);
}

const row = (EventType, State, NewState, Condition, cells) => ({ EventType, State, NewState, Condition, ...cells });
const PAY = { Action: "Bank.Pay", CompensatingAction: "Bank.Pay", Flags: "5" };

export const definition = {
  name: "ledger",
  commands: { add: { writes: ["Fields"] }, pay: { writes: ["Fields"] } },
  commonScript: `${blobOf}
    function enter() {
      if (session.event === "OnChange") {
        Done.push({ id: Fields.op });
        session.sendMessage({ to: "office", subject: Fields.op });
      }
      Ledger.ticks = session.event === "OnExpiry" ? Ledger.ticks + 1 : 0;
      Blob.text = blobOf(++Ledger.count);
    }`,
  wdos: {
    Ledger: { initializeAttributes: true, attributes: { count: { type: "INT32" }, ticks: { type: "INT32" } } },
    Blob: { attributes: { text: { type: "STRING" } } },
    Done: { list: true, attributes: { id: { type: "STRING" } } },
  },
  actionTable: [
    row("OnCreate", "", "Ticking", "true"),
    row("OnEnter", "", "Ticking", "true", { Action: "enter", ExpiryInterval: TICK_MS / 60_000 }),
    row("OnExpiry", "Ticking", "Ticking", `Ledger.ticks < ${TICKS}`),
    row("OnExpiry", "Ticking", "Resting", "true", PAY),
    ...["Ticking", "Resting"].flatMap((state) => [
      row("OnChange", state, "Ticking", "session.command === 'add'"),
      row("OnChange", state, "Ticking", "session.command === 'pay'", PAY),
    ]),
  ],
};

export function seededRandom(seed) {
  let state = (seed % 2147483646) + 1;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

/** The journal is the outside world: it keeps what was written to it, whatever becomes of the writer. */
export function openEngine(database, journal) {
  const write = (...words) => appendFileSync(journal, `${words.join(" ")}\n`);
  const bank = {
    async executeAction(session) {
      await sleep(2);
      write("paid", session.idempotencyKey);
      await sleep(10);
      session.data.Done.push({ id: session.idempotencyKey });
    },
    compensatingAction: (session) => write("refunded", session.idempotencyKey),
  };
  const opening = createEngine({
    database,
    plugins: { "Bank.Pay": bank },
    deliver: ({ subject }) => write("mailed", subject),
    leaseMs: LEASE_MS,
    pollMs: 50,
    retry: { attempts: 1000, firstDelayMs: 10 },
    onError() {},
  });
  return { opening, write };
}

import { createEngine, VirtualClock } from "@actiontable/engine";
import { owner, WRITTEN_AT } from "../write-sample.fixture.ts";

export const EDITS = 70;

const when = (command, row) => ({
  EventType: "OnChange",
  State: "Open",
  NewState: "Open",
  Condition: `session.command === "${command}"`,
  ...row,
});

const order = {
  name: "order",
  commands: { edit: {}, ask: {}, pay: { writes: ["Doc.text"] } },
  wdos: { Doc: { initializeAttributes: true, attributes: { count: { type: "INT32" }, text: { type: "STRING" } } } },
  actionTable: [
    { EventType: "OnCreate", NewState: "Open", Condition: "true" },
    when("edit", { Action: "Doc.count++" }),
    when("ask", { Action: "session.sendMessage({ to: 'owner', subject: 'Agreed?', track: true })" }),
    when("pay", { NewState: "Paid", Action: "Bank.Pay", CompensatingAction: "Bank.Pay", Flags: "5" }),
    { EventType: "OnReceive", State: "Open", NewState: "Agreed", Condition: "true" },
    { EventType: "OnDelete", State: "Open", Condition: "true" },
  ],
};

/**
 * Leaves a database as a crash would: copy it while this engine is still open. What the test must know goes into a
 * WDO of the host's own, "Notes", under the id of the instance that was edited.
 */
export async function writeSample(database, saveNotes) {
  const [notes, paying] = [{}, Promise.withResolvers()];
  const bank = {
    executeAction: ({ idempotencyKey }) => new Promise(() => paying.resolve(idempotencyKey)),
    compensatingAction() {},
  };
  const engine = await createEngine({
    database,
    clock: new VirtualClock(WRITTEN_AT),
    timers: false,
    delivery: false,
    deliver: ({ token }) => void (notes.token = token),
    plugins: { "Bank.Pay": bank },
  });
  await engine.deploy(order, { allowPlugins: true });
  for (const name of ["edited", "asked", "leased", "deleted"])
    notes[name] = (await engine.create("order", { user: owner, idempotencyKey: name })).id;
  for (let key = 0; key < EDITS; key++)
    await engine.change(notes.edited, { user: owner, command: "edit", idempotencyKey: `${key}` });
  await engine.change(notes.asked, { user: owner, command: "ask" });
  await engine.runDue();
  await engine.delete(notes.deleted, { user: owner });
  void engine.change(notes.leased, { user: owner, command: "pay", data: { Doc: { text: "Rent" } } });
  await saveNotes(notes.edited, { ...notes, paymentKey: await paying.promise });
}

import { createEngine, definePlugin, defineProcess } from "@actiontable/engine";
import { createSqliteWdoStore, defineWdo } from "../packages/wdo/dist/index.js";
import { DatabaseSync } from "node:sqlite";

// Compiled, never run.

const expense = defineProcess({
  name: "expense",
  commands: { approve: { writes: ["Claim.due", "Lines", "Fields.note"] }, reject: {} },
  wdos: {
    Claim: {
      attributes: {
        amount: { type: "MONEY", requiredAtEnactment: true, indexed: true, processOutput: true },
        due: { type: "DATE" },
        paid: { type: "BOOLEAN", internal: true },
      },
    },
    Lines: { list: true, initializeAttributes: true, attributes: { text: { type: "STRING" } } },
  },
  actionTable: [
    { EventType: "OnCreate", NewState: "Open", Condition: "true" },
    { EventType: "OnChange", State: "*", NewState: "*", Condition: "true" },
  ],
});

definePlugin<typeof expense>({
  run: ({ total }: { total: number }, { idempotencyKey, signal }) => [total, idempotencyKey, signal.aborted],
  executeAction(session) {
    session.ask({ any: ["Legal", { user: "u" }], count: 2 });
    session.decision satisfies "approve" | "reject" | null;
    // @ts-expect-error A question needs someone to ask.
    session.ask({ count: 2 });
    // @ts-expect-error No such setting.
    session.call("A.B", {}, { retries: 2 });
  },
});

const plugin = definePlugin<typeof expense>({
  executeAction({ data, command, stateTo }) {
    command satisfies "approve" | "reject" | null;
    stateTo satisfies "Open" | null;
    data.Claim.due satisfies Date;
    // @ts-expect-error A misspelt attribute.
    data.Claim.payd = true;
  },
});

const engine = await createEngine({ database: ":memory:", plugins: { "A.B": plugin } });
const user = { id: "u" };
await engine.deploy(expense);

const { id } = await engine.create(expense, { user, data: { Claim: { amount: 1, due: new Date() } } });
const { data } = await engine.get(id);
data.Claim.amount satisfies number;
data.Lines[0]?.text satisfies string | undefined;
// @ts-expect-error It may be unset.
data.Claim.due satisfies string;
(await engine.available(id, user)) satisfies ("approve" | "reject")[];
await engine.change(id, { user, command: "approve", data: { Lines: [{ text: "a" }] } });
// @ts-expect-error A required attribute is missing.
await engine.create(expense, { user, data: { Claim: {} } });
// @ts-expect-error No such command.
await engine.change(id, { user, command: "aprove" });
// @ts-expect-error An internal attribute.
await engine.change(id, { user, data: { Claim: { paid: true } } });
// @ts-expect-error An id from outside is typed by naming the definition.
await engine.change<typeof expense>("from a URL", { user, data: { Claim: { amount: true } } });

const untyped = await engine.create("any", { user, data: { Any: { thing: 1 } } });
(await engine.change(untyped.id, { user, command: "any" })).data.Any.thing satisfies number;

const { state, result, question } = await engine.tenant("a").get(id);
question?.votes[0]?.command satisfies "approve" | "reject" | undefined;
state satisfies "Open" | null;
result?.Claim.amount satisfies number | undefined;
// @ts-expect-error It is no output.
void result?.Claim.due;
// @ts-expect-error No such state.
await engine.move(id, { to: "Opn", user });
(await engine.within(new DatabaseSync("a.db")).find(expense, "R"))?.data.Claim.amount satisfies number | undefined;

const { items } = await engine.list({
  definition: expense,
  state: ["Open"],
  where: { "Claim.amount": { gt: 1 } },
  orderBy: "-Claim.amount",
});
items[0]?.data?.Claim.amount satisfies number | undefined;
// @ts-expect-error It is not indexed.
await engine.list({ definition: expense, where: { "Claim.due": "2030-01-01" } });
// @ts-expect-error No such operator.
await engine.list({ definition: expense, where: { "Claim.amount": { above: 1 } } });
// @ts-expect-error A value of another type.
await engine.list({ definition: expense, where: { "Claim.amount": true } });
await engine.list({ definition: "any", state: "Any", where: { "Any.thing": { in: [1, "a"] } }, orderBy: "Any.thing" });

// @ts-expect-error No such event.
defineProcess({ name: "a", actionTable: [{ EventType: "OnCreat" }] });
// @ts-expect-error A caller cannot write it.
defineProcess({ ...expense, commands: { pay: { writes: ["Claim.paid"] } } });
const helped = (EventType: string): { EventType: string } => ({ EventType });
defineProcess({ name: "a", actionTable: [helped("OnCreate"), { EventType: "OnEnter" }] });

const Note = defineWdo("Note", { initializeAttributes: true, attributes: { sum: { type: "MONEY" } } });
const store = createSqliteWdoStore(new DatabaseSync(":memory:"));
store.save("a", Note, { sum: "1.50" });
store.load("a", Note)?.sum satisfies number | undefined;
// @ts-expect-error A misspelt attribute.
store.save("a", Note, { sun: 1 });

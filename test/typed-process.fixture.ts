import { createEngine, definePlugin, defineProcess } from "@actiontable/engine";

// Compiled, never run.

const expense = defineProcess({
  name: "expense",
  commands: { approve: {}, reject: {} },
  wdos: {
    Claim: {
      attributes: {
        amount: { type: "MONEY", requiredAtEnactment: true },
        due: { type: "DATE" },
        paid: { type: "BOOLEAN", internal: true },
      },
    },
    Lines: { list: true, initializeAttributes: true, attributes: { text: { type: "STRING" } } },
  },
  actionTable: [{ EventType: "OnCreate", NewState: "Open", Condition: "true" }],
});

const plugin = definePlugin<typeof expense>({
  executeAction({ data }) {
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

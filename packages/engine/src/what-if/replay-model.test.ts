import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MINUTE, onCreate, setUp, STORES } from "../engine.fixture.ts";

// Random tables, and random lives on them.

const STATES = ["A", "B", "C"];
const USERS = [
  { id: "owner" },
  { id: "ann", roles: ["Manager"] },
  { id: "bob", roles: ["Manager"] },
  { id: "deputy", roles: ["Clerk"], actingFor: [{ id: "carl" }, { id: "ann", roles: ["Manager"] }] },
];
const CONDITIONS = [
  "true",
  "true",
  "Doc.count % 2 === 0",
  "Math.random() < 0.6",
  "session.command === 'approve'",
  "session.decision === 'approve'",
  "session.timer === 'nudge'",
  "Boolean(session.result?.error)",
  "session.results.length + session.pending > 1",
  "session.getUserProperty(session.sender ?? 'nobody', 'lucky')",
  "Date.now() % 120000 === 0",
  "Test.Plugin",
];
const ACTIONS = [
  "",
  "Doc.count++",
  "Doc.text = Math.random() + session.comment + session.receivedMessage?.text + JSON.stringify(session.result)",
  "Lines.push({ note: 'x'.repeat(Doc.count * 400) })",
  "session.ask({ any: ['Manager'], count: 2 })",
  "session.ask({ all: ['Manager', { user: 'bob' }], message: { subject: 'Vote' } })",
  "session.setTimer('nudge', 3)",
  // Counted, or a result could lead to the next call for ever.
  "if (Doc.calls++ < 4) { session.call('Test.Plugin', { count: Doc.count }); session.call('Test.Plugin', 1) }",
  "session.call('No' + '.Such')",
  "if (Doc.calls++ < 4) session.start('child', {})",
  "session.sendMessage({ to: 'ann', cc: 'bob', track: true })",
  "if (Math.random() < 0.5) session.abort('No.')",
  "if (Doc.count === 3) null.x",
  "Test.Plugin",
  "Test.Plugin",
];

const oneOf = (values) => fc.constantFrom(...values);
const row = fc
  .record({
    EventType: oneOf([
      "OnChange",
      "OnChange",
      "OnChange",
      "OnEnter",
      "OnEnter",
      "OnExit",
      "OnExpiry",
      "OnReceive",
      "OnReceive",
    ]),
    from: oneOf(STATES),
    to: oneOf([...STATES, "*"]),
    Condition: oneOf(CONDITIONS),
    Action: oneOf(ACTIONS),
    acl: oneOf(["", "", "Manager"]),
    interval: oneOf(["", "2", "5"]),
  })
  .map(({ EventType, from, to, Condition, Action, acl, interval }) => ({
    EventType,
    State: EventType === "OnEnter" ? "" : from,
    NewState: EventType === "OnEnter" ? from : EventType === "OnExit" ? "" : to,
    Condition,
    Action,
    TransitionACL: EventType === "OnChange" ? acl : "",
    ExpiryInterval: EventType === "OnEnter" ? interval : "",
    CompensatingAction: Action === "Test.Plugin" ? Action : "",
    Flags: (Action === "Test.Plugin" ? 5 : 0) + (Condition === "Test.Plugin" ? 2 : 0),
  }));
/** So that most events find a row. */
const FALLBACKS = STATES.flatMap((state) => [
  { EventType: "OnEnter", NewState: state, Condition: "true" },
  { EventType: "OnExit", State: state, Condition: "true" },
  { EventType: "OnDelete", State: state, Condition: "true" },
]);
const step = fc.record({
  kind: oneOf([..."cccccccwwwrr", "retry", "move", "cancel", "delete", "migrate"]),
  user: oneOf(USERS),
  command: oneOf([undefined, "approve", "approve", "reject"]),
  number: fc.integer({ min: 0, max: 6 }),
});

/** Its answers change from one time to the next, so only a recording can repeat them. */
function fickleHost() {
  let turn = 0;
  const asked = { times: 0 };
  const next = () => (asked.times++, (turn = (turn * 5 + 3) % 11));
  const plugin = {
    evaluateCondition: () => next() > 3,
    executeAction(session) {
      session.data.Doc.count += next();
      session.data.Lines.unshift({ note: `${turn}` });
      if (turn % 3 === 0) session.setTimer("nudge", turn + 1);
      if (turn > 8) throw new Error("Down.");
    },
    compensatingAction: (session) =>
      next() > 7 ? Promise.reject(new Error("Down.")) : session.sendMessage({ to: "bob", track: true }),
    run: () => (next() > 7 ? Promise.reject(new Error("Down.")) : turn),
  };
  const directory = () => (next() > 9 ? Promise.reject(new Error("Down.")) : turn > 4);
  return { asked, options: { plugins: { "Test.Plugin": plugin }, directory, retry: { attempts: 1 } } };
}

const DECLARED = {
  roles: ["Manager", "Clerk"],
  commands: { approve: {}, reject: {} },
  wdos: {
    Doc: {
      initializeAttributes: true,
      attributes: { count: { type: "INT32" }, calls: { type: "INT32" }, text: { type: "STRING" } },
    },
    Lines: { list: true, attributes: { note: { type: "STRING" } } },
  },
};
const CHILD = {
  name: "child",
  startedBy: ["test"],
  actionTable: [
    onCreate("Open"),
    { EventType: "OnEnter", NewState: "Open", Condition: "true", ExpiryInterval: "1" },
    { EventType: "OnExpiry", State: "Open", NewState: "Done", Condition: "true", Flags: "8" },
  ],
};

describe.each(STORES.slice(0, 2))("on %s", (_store, newDatabase) => {
  it("an instance's own version replays as the same, and so does a copy with other row numbers", async () => {
    const { asked, options } = fickleHost();
    const { engine, clock, delivered } = await setUp(newDatabase, [onCreate("A")], options);
    const seen = new Set();
    let tenants = 0;
    async function live(tenant, definition, steps) {
      const { id } = await tenant.create("test", { user: USERS[0] }).catch((error) => ({ id: error.instanceId }));
      for (const { kind, user, command, number } of steps) {
        const data = command ? undefined : { Doc: { count: number } };
        const token = delivered.findLast((each) => each.instanceId === id && each.token)?.token;
        const actions = {
          c: () => tenant.change(id, { user, command, data, comment: `${number}` }),
          w: () => clock.advance(number * MINUTE, tenant),
          r: () => tenant.receive({ token, text: command ?? "y".repeat(2000) }),
          retry: () => tenant.retry(id),
          move: () => tenant.move(id, { to: STATES[number % 3], user }),
          cancel: () => tenant.cancel(id, { user }),
          delete: () => tenant.delete(id, { user }),
          migrate: () =>
            tenant
              .deploy({ ...definition, description: id + number }, { allowPlugins: true })
              .then(() => tenant.migrate("test", { states: { A: "B" } })),
        };
        await actions[kind]().catch((error) => error.code ?? Promise.reject(error));
        // Now and then a timer is left overdue, and a call under way.
        if (number === 6) await clock.advance(4 * MINUTE);
        else if (number > 0) await tenant.runDue();
      }
      for (const entry of (await tenant.history(id, { limit: 1000 })).items)
        seen.add(entry.event).add(entry.error?.code).add(entry.decision).add(entry.actingFor).add(entry.result?.from);
    }
    await fc.assert(
      fc.asyncProperty(
        fc.array(row, { minLength: 25, maxLength: 30 }),
        fc.array(fc.array(step, { minLength: 8, maxLength: 16 }), { minLength: 3, maxLength: 3 }),
        async (rows, lives) => {
          const tenant = engine.tenant(`t${tenants++}`);
          const definition = { name: "test", ...DECLARED, actionTable: [onCreate("A"), ...rows, ...FALLBACKS] };
          await tenant.deploy(CHILD);
          await tenant.deploy(definition, { allowPlugins: true });
          for (const steps of lives) await live(tenant, definition, steps);
          const timesAsked = asked.times;
          const renumbered = {
            ...definition,
            actionTable: [onCreate("A", { Condition: "false" }), ...definition.actionTable],
          };
          for (const each of [await tenant.getDefinition("test"), renumbered])
            expect(await tenant.replay(each)).toMatchObject({ replayed: 3, same: 3, differences: [], unknowns: [] });
          const ofChildren = await tenant.replay({ ...CHILD, description: "A copy." });
          expect(ofChildren.same).toBe(ofChildren.replayed);
          expect(asked.times).toBe(timesAsked);
        },
      ),
      { numRuns: Number(process.env.RUNS ?? 25), endOnFailure: true },
    );
    const wanted = [
      "OnExpiry",
      "OnReceive",
      "Move",
      "Cancel",
      "Migrate",
      "PLUGIN_ERROR",
      "ABORTED",
      "reject",
      "ann",
      "child",
      "Test.Plugin",
    ];
    expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
  }, 120_000);
});

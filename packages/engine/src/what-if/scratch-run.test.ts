import { expect, it } from "vitest";
import {
  manager,
  newSqliteDatabase,
  onChange,
  onCreate,
  onEnter,
  onExpiry,
  onReceive,
  owner,
  PLUGIN,
  setUp,
} from "../engine.fixture.ts";

it("takes an instance through votes, timers and results in memory, and lets no plugin act", async () => {
  const fail = () => expect.unreachable();
  const plugins = { "Test.Plugin": { executeAction: fail, compensatingAction: fail, run: fail } };
  const { engine, definition } = await setUp(newSqliteDatabase, [onCreate("A")], { plugins });
  const draft = {
    ...definition,
    commands: { approve: {}, reject: {} },
    actionTable: [
      onCreate("Waiting", PLUGIN),
      onEnter("Waiting", {
        ExpiryInterval: "1 day",
        Action: "session.ask({ any: ['Manager'] }); Doc.text = `${Math.random()}`",
      }),
      onExpiry("Waiting", "*", { Action: "session.sendMessage({ to: 'boss', subject: 'Well?', track: true })" }),
      onChange("Waiting", "Paying", {
        Condition: "session.decision === 'approve'",
        Action: "session.call('Test.Plugin', 1)",
      }),
      onReceive("Paying", "Paid", { Condition: "session.result.value === 7", Flags: "8" }),
    ],
  };
  const run = (steps, user) =>
    engine.scratchRun(draft, { steps, user, start: "2031-01-01T00:00:00Z", allowPlugins: true });
  const steps = [
    { event: "create", user: owner },
    { wait: 2 * 1440 },
    { event: "change", user: owner, command: "approve" },
  ];
  const waiting = await run(steps, manager);
  expect(waiting).toMatchObject({
    now: "2031-01-03T00:00:00.000Z",
    available: ["approve"],
    awaited: [{ kind: "reply", from: "boss" }],
    steps: [
      { error: null },
      { entries: [{ messages: [{ subject: "Well?" }] }, {}] },
      { error: { code: "ACCESS_DENIED" } },
    ],
  });
  steps.push({ event: "change", user: manager, command: "approve" });
  expect((await run(steps)).awaited).toEqual([{ kind: "call", from: "Test.Plugin" }]);
  const paid = await run([
    ...steps,
    { event: "result", from: "Test.Plugin", value: 7 },
    { event: "result", from: "Test.Plugin" },
  ]);
  expect(paid.instance).toMatchObject({ state: "Paid", completed: true, data: waiting.instance.data });
  expect(paid.steps.at(-1).error.message).toMatch(/No call or child/);
  expect((await run([...steps.slice(0, 1), { wait: 1e9 }])).steps[1].error.message).toMatch(/up to 2000 events/);
  expect([(await engine.list()).items, (await engine.versions()).length]).toEqual([[], 1]);
  await expect(engine.scratchRun(draft, { steps })).rejects.toMatchObject({ code: "PLUGIN_NOT_ALLOWED" });
});

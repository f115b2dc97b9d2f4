import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { change, enter, evaluatorFor, exit, INPUT, runnerOf } from "../evaluator.fixture.ts";
import { createEvaluator, createTestSession } from "../index.ts";

const noting = (text) => ({ executeAction: (session) => session.addAuditEntry(text) });
const wdos = {
  Order: { initializeAttributes: true, attributes: { count: { type: "INT32" } } },
  Lines: { list: true, attributes: { n: { type: "INT32" } } },
};

describe("a ProgID", () => {
  const plugins = { "Pay.Out.2": noting("2"), "Pay.Out.10": noting("10"), "Pay.Out": noting("none") };
  const call = async (Action, allowPlugins) =>
    (await evaluatorFor({ plugins }).evaluateRow({ Action, Flags: "1" }, { allowPlugins })).notes[0];

  it("is found in any letter case, and without a version it is the highest", async () => {
    expect([await call("pay.OUT", true), await call("PAY.out.2", ["Pay.Out"])]).toEqual(["10", "2"]);
  });

  it.each([
    ["Pay.Out", undefined, "PLUGIN_NOT_ALLOWED"],
    ["Pay.Out", ["Pay.Out.2"], "PLUGIN_NOT_ALLOWED"],
    ["Pay.Out.3", true, "PLUGIN_NOT_REGISTERED"],
  ])("%s with the grant %j is %s, with its row and column", async (progId, allowPlugins, code) => {
    await expect(call(progId, allowPlugins)).rejects.toMatchObject({ code, row: 1, column: "Action" });
  });

  it("needs the method of its column", async () => {
    await expect(
      evaluatorFor({ plugins }).evaluateRow({ Condition: "Pay.Out", Flags: "2" }, { allowPlugins: true }),
    ).rejects.toThrow(/no evaluateCondition/);
  });

  it.each([
    [{ "A.B.1": noting(""), "a.b.01": noting("") }, /registered twice/],
    [{ Pay: noting("") }, /no ProgID/],
    [{ "A.B": { execute() {} } }, /at least one of the methods/],
  ])("is refused when it is registered wrongly (%#)", (wrong, message) => {
    expect(() => createEvaluator({ plugins: wrong })).toThrow(message);
  });
});

describe("scripts and plugins in one transition", () => {
  it("see each other's changes, and the plugin runs once although scripts are replayed", async () => {
    let calls = 0;
    const plugin = {
      async executeAction(session) {
        calls++;
        session.data.Order.count *= 10;
        session.data.Lines.push({ n: 2 });
        session.properties.seen = new Map([["at", session.properties.when]]);
        session.itemReaders.push(await session.getUserProperty("u", "manager"));
      },
    };
    const rows = [
      exit({
        Action:
          "Order.count = 2; Lines.push({ n: 1 }); first = Lines[0]; drawn = Math.random(); session.properties.when = new Date(5); session.fields.drawn = drawn",
      }),
      change({ Action: "A.B", Flags: "1" }),
      enter({
        Action:
          "Order.count++; first.n = 7; session.addAuditEntry([+session.properties.seen.get('at'), session.itemReaders, drawn === session.fields.drawn])",
      }),
    ];
    const evaluator = evaluatorFor({ plugins: { "A.B": plugin }, directory: async (id, name) => `${name} of ${id}` });
    const outcome = await (await runnerOf(evaluator, rows, { wdos, commonScript: "let drawn, first" }))();
    expect(outcome).toMatchObject({
      notes: ["5,manager of u,true"],
      data: { Order: { count: 21 }, Lines: [{ n: 7 }, { n: 2 }] },
    });
    expect(calls).toBe(1);
  });

  it("are compensated last first, with one idempotency key for each row, and one failure stops no other", async () => {
    const keys = [];
    class Handle {}
    const plugin = {
      executeAction(session) {
        keys.push(session.idempotencyKey);
        session.properties.handle = new Handle();
      },
      compensatingAction(session) {
        keys.push(session.idempotencyKey);
        session.addAuditEntry(`undo ${session.data.Order.count} ${session.properties.handle instanceof Handle}`);
      },
    };
    const both = { Action: "A.B", CompensatingAction: "A.B", Flags: "5" };
    const rows = [
      exit(both),
      change(both),
      enter({ Action: "Order.count = 3; null.x", CompensatingAction: "throw new Error('worse')" }),
    ];
    const outcome = await (await runnerOf(evaluatorFor({ plugins: { "A.B": plugin } }), rows, { wdos }))();
    expect(outcome).toMatchObject({
      failure: { row: 3, column: "Action" },
      data: {},
      notes: ["undo 3 true", "undo 3 true"],
    });
    expect(outcome.compensations).toMatchObject([
      { row: 3, failure: { column: "CompensatingAction" } },
      { row: 2 },
      { row: 1 },
    ]);
    expect([keys[3], keys[2], keys[0] === keys[1]]).toEqual([keys[0], keys[1], false]);
  });

  it("need no sandbox where there is no script", async () => {
    const evaluator = evaluatorFor({ plugins: { "A.B": noting("x") } });
    expect((await (await runnerOf(evaluator, [change({ Action: "A.B", Flags: "1" })]))()).notes).toEqual(["x"]);
    expect(evaluator.childPids).toEqual([]);
  });

  it("can be compensated after they succeeded, with the common script's variables", async () => {
    const evaluator = evaluatorFor();
    const actionTable = [change({ Action: "kept = 1", CompensatingAction: "session.addAuditEntry(kept)" })];
    const transition = evaluator.begin(
      await evaluator.compile({ name: "t", actionTable, commonScript: "let kept" }),
      INPUT,
    );
    await transition.run();
    expect(await transition.abort({ code: "STORE_ERROR", message: "full" })).toMatchObject({
      failure: { code: "STORE_ERROR" },
      notes: ["1"],
    });
  });
});

describe("a plugin", () => {
  const run = (plugin, row, limits) =>
    evaluatorFor({ plugins: { "A.B": plugin }, limits }).evaluateRow(row, { wdos, allowPlugins: true });

  it("that throws is a PLUGIN_ERROR with the cause", async () => {
    const cause = new Error("bank closed");
    await expect(
      run({ executeAction: () => Promise.reject(cause) }, { Action: "A.B", Flags: "1" }),
    ).rejects.toMatchObject({ code: "PLUGIN_ERROR", cause });
  });

  it.each([
    [() => 1, "PLUGIN_ERROR"],
    [(session) => (session.data.Order.count = 1) > 0, "PLUGIN_ERROR"],
    [(session) => session.abort("no"), "ABORTED"],
  ])("keeps the rules of conditions (%#)", async (evaluateCondition, code) => {
    await expect(run({ evaluateCondition }, { Condition: "A.B", Flags: "2" })).rejects.toMatchObject({ code });
  });

  it("that outlives its time limit is signalled, and can no longer touch the session", async () => {
    const late = Promise.withResolvers();
    const plugin = {
      executeAction: (session) =>
        sleep(60_000, undefined, { signal: session.signal }).catch(() => sleep(5).then(() => late.resolve([session]))),
    };
    await expect(run(plugin, { Action: "A.B", Flags: "1" }, { pluginTimeMs: 20 })).rejects.toThrow(
      /did not finish within 20 ms/,
    );
    const [session] = await late.promise;
    expect(() => (session.data.Order.count = 1)).toThrow(/has ended/);
    expect(() => session.addAuditEntry("late")).toThrow(/has ended/);
  });

  it("can be tested with a session and no engine", () => {
    const { session, result } = createTestSession({
      data: { Order: { count: 1 } },
      user: { id: "u", roles: ["Boss"] },
    });
    session.data.Order.count++;
    session.sendMessage({ to: session.sender, subject: `${session.isUserInRole("Boss")}` });
    expect(result()).toMatchObject({ data: { Order: { count: 2 } }, messages: [{ to: "u", subject: "true" }] });
    expect(() => (session.data.Order.count = "3")).toThrow(/finite number/);
  });
});

describe("getUserProperty in a script", () => {
  it("asks an async directory once for each property", async () => {
    const asked = [];
    const directory = async (id) => (asked.push(id), id === "b" ? undefined : "b");
    const Action =
      "const m = (id) => { try { return session.getUserProperty(id, 'manager') } catch { return 'caught' } }; session.addAuditEntry([m('a'), m('a'), `${m(m('a'))}`])";
    expect((await evaluatorFor({ directory }).evaluateRow({ Action })).notes).toEqual(["b,b,null"]);
    expect(asked).toEqual(["a", "b"]);
  });

  it.each([
    [undefined, /no directory/],
    [() => Promise.reject(new Error("down")), /down/],
    [() => 1, /256 properties/],
  ])("fails the transition when it cannot be answered (%#)", async (directory, message) => {
    await expect(
      evaluatorFor({ directory }).evaluateRow({
        Action: "for (let i = 0; ; i++) session.getUserProperty(`u${i}`, 'p')",
      }),
    ).rejects.toThrow(message);
  });
});

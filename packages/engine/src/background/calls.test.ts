import { describe, expect, it, vi } from "vitest";
import {
  codeOf,
  gatedPlugin,
  on,
  onChange,
  onCreate,
  onEnter,
  onReceive,
  owner,
  setUp,
  sql,
  STORES,
} from "../engine.fixture.ts";

const commands = { withdraw: {}, note: {}, finish: {} };
const POSTED = onReceive("Posting", "Done", {
  Condition: "!session.result.error",
  Action: "Doc.text = JSON.stringify(session.result)",
  Flags: "8",
});

async function calling(
  newDatabase,
  plugin,
  { call = 'session.call("Erp.Post", { count: Doc.count })', rows = [POSTED], ...options } = {},
) {
  const made = await setUp(
    newDatabase,
    [
      onCreate("Posting"),
      onEnter("Posting", { Action: call }),
      ...rows,
      onChange("*", "Withdrawn", on("withdraw", { Flags: "8" })),
      onChange("*", "*", on("note")),
    ],
    { definition: { commands }, plugins: { "Erp.Post.1": plugin }, ...options },
  );
  return {
    ...made,
    withdraw: (id, engine = made.engine) => engine.change(id, { user: owner, command: "withdraw" }),
    stateOf: async (id) => (await made.engine.get(id)).state,
    workLeft: async () => (await sql(made.database, "SELECT kind FROM at_work")).length,
  };
}

const failing = (times, seen = []) => ({
  run(_input, { attempt, idempotencyKey }) {
    if (seen.push([attempt, idempotencyKey]) <= times) throw new Error("The ERP is down.");
    return "booked";
  },
});

describe.each(STORES)("calls on %s", (_name, newDatabase) => {
  it("run in the background, hold no lock, and raise OnReceive with their value", async () => {
    const { plugin, runs, started } = gatedPlugin();
    const { engine, create, stateOf, history, workLeft } = await calling(newDatabase, plugin, { calls: true });
    const id = await create({ Doc: { count: 7 } });
    await started(1);
    expect(runs[0]).toMatchObject({ input: { count: 7 }, attempt: 1, instanceId: id, tenant: null });
    expect((await engine.change(id, { user: owner, command: "note" })).pending).toBe(1);
    runs[0].resolve({ at: new Date(0) });
    await vi.waitFor(async () => expect(await stateOf(id)).toBe("Done"));
    expect(JSON.parse((await engine.get(id)).data.Doc.text)).toEqual({
      from: "Erp.Post",
      value: { at: "1970-01-01T00:00:00.000Z" },
      error: null,
      state: null,
    });
    expect(await history(id)).toMatchObject([
      { started: [{ kind: "call", name: "Erp.Post", id: runs[0].idempotencyKey }] },
      {},
      { event: "OnReceive", user: null, result: { from: "Erp.Post" } },
    ]);
    expect([runs[0].signal.aborted, await workLeft()]).toEqual([false, 0]);
  });

  it("are retried under one key, parked when no row takes their error, and run again by retry", async () => {
    const seen = [];
    const rows = [onReceive("Posting", "Done", { Condition: "session.results.every((each) => !each.error)" })];
    const { engine, create, wait, stateOf } = await calling(newDatabase, failing(3, seen), {
      call: 'session.call("Erp.Post", null, { attempts: 3 })',
      rows,
    });
    const id = await create();
    await wait(60);
    expect(seen).toEqual([1, 2, 3].map((attempt) => [attempt, seen[0][1]]));
    expect((await engine.parked()).items).toMatchObject([
      { kind: "call", instanceId: id, from: "Erp.Post", error: "The ERP is down." },
    ]);
    expect((await engine.retry(id)).calls).toBe(1);
    await engine.runDue();
    expect([await stateOf(id), seen[3][1], (await engine.parked()).items]).toEqual(["Done", seen[0][1], []]);
  });

  it("give a permanent error to the rows at once, as they do a value that cannot be stored", async () => {
    const undone = [];
    const plugin = {
      run: ({ count }) =>
        count ? new Map() : Promise.reject(Object.assign(new Error("No such account."), { permanent: true })),
      undo: (input) => undone.push(input),
    };
    const rows = [onReceive("Posting", "Failed", { Action: "Doc.text = session.result.error.message" })];
    const { engine, create } = await calling(newDatabase, plugin, { rows });
    const ids = [await create(), await create({ Doc: { count: 1 } })];
    await engine.runDue();
    const texts = await Promise.all(ids.map(async (id) => (await engine.get(id)).data.Doc.text));
    expect([texts, undone]).toEqual([
      ["No such account.", expect.stringContaining("what JSON can hold")],
      [{ count: 1 }],
    ]);
  });

  it("never start once their state is left, and leave nothing parked behind", async () => {
    const seen = [];
    const { engine, create, withdraw, workLeft } = await calling(newDatabase, failing(9, seen), {
      call: 'session.call("Erp.Post", null, { attempts: Doc.count })',
    });
    const ids = [await create({ Doc: { count: 1 } }), await create({ Doc: { count: 5 } })];
    await engine.runDue();
    for (const id of [...ids, await create({ Doc: { count: 1 } })]) await withdraw(id);
    await engine.runDue();
    expect([seen.length, await workLeft()]).toEqual([2, 0]);
  });

  it.each(["this", "another"])(
    "get their signal when %s engine cancels them, and are undone if they return",
    async (which) => {
      const { plugin, runs, undone, started } = gatedPlugin();
      const { engine, open, create, withdraw, history, workLeft } = await calling(newDatabase, plugin, {
        calls: true,
        pollMs: which === "this" ? 60_000 : 20,
      });
      const id = await create();
      await started(1);
      await withdraw(id, which === "this" ? engine : await open({ calls: false }));
      await vi.waitFor(() => expect(runs[0].signal.aborted).toBe(true));
      runs[0].resolve("booking");
      await vi.waitFor(async () => expect(await workLeft()).toBe(0));
      expect(undone).toEqual([{ input: { count: 0 }, value: "booking", idempotencyKey: runs[0].idempotencyKey }]);
      expect((await history(id)).map(({ event }) => event)).toEqual(["OnCreate", "OnChange", "Call", "Undo"]);
    },
  );

  it("park an undo that keeps failing", async () => {
    const undo = vi.fn<() => Promise<void>>().mockRejectedValue(new Error("Locked."));
    const { plugin, runs, started } = gatedPlugin({ undo });
    const { engine, create, wait } = await calling(newDatabase, plugin, { retry: { attempts: 2 } });
    const id = await create();
    const running = engine.runDue();
    await started(1);
    await engine.cancel(id, { user: owner });
    runs[0].resolve(1);
    await running;
    await wait(10);
    expect((await engine.parked()).items).toMatchObject([{ kind: "undo", attempts: 2, error: "Locked." }]);
    undo.mockResolvedValue();
    await engine.retry(id);
    await engine.runDue();
    expect([undo.mock.calls.length, (await engine.parked()).items]).toEqual([3, []]);
  });

  it("run again to learn what to undo, when their process died and they are cancelled", async () => {
    const { plugin, undone } = gatedPlugin({ run: (_input, { attempt }) => attempt });
    const { engine, database, create, withdraw } = await calling(newDatabase, plugin);
    const id = await create();
    await sql(database, "UPDATE at_work SET claimed_until = 1");
    await withdraw(id);
    await engine.runDue();
    expect(undone).toMatchObject([{ value: 2 }]);
  });

  it("raise their event once when two processes have run them", async () => {
    const { plugin, runs, undone, started } = gatedPlugin();
    const { engine, open, database, create, history } = await calling(newDatabase, plugin);
    const id = await create();
    const first = engine.runDue();
    await started(1);
    await sql(database, "UPDATE at_work SET claimed_until = 1");
    const second = (await open()).runDue();
    await started(2);
    for (const { resolve } of runs) resolve("booking");
    await Promise.all([first, second]);
    expect([(await history(id)).length, undone, runs[1].idempotencyKey]).toEqual([2, [], runs[0].idempotencyKey]);
  });

  it.each([
    ["used", [POSTED], "Done", 0],
    ["undone", [onReceive("Posting", "Failed")], "Failed", 1],
  ])("are %s when they return after their time is up", async (_fate, rows, state, undos) => {
    const { plugin, runs, undone } = gatedPlugin();
    const call = 'session.call("Erp.Post", null, { attempts: 1, timeout: "0.05 seconds" })';
    const { engine, create, stateOf, history, workLeft } = await calling(newDatabase, plugin, {
      call,
      rows,
      calls: true,
    });
    const id = await create();
    await vi.waitFor(async () => expect((await history(id))[1].result.error.message).toContain("within 50 ms"));
    expect(runs[0].signal.aborted).toBe(true);
    runs[0].resolve("late");
    await vi.waitFor(async () =>
      expect([await stateOf(id), undone.length, await workLeft()]).toEqual([state, undos, 0]),
    );
    expect((await engine.parked()).items).toEqual([]);
  });

  it("keep a result whose row fails, and undo it if the state is left first", async () => {
    const seen = [];
    const { plugin, undone } = gatedPlugin(failing(0, seen));
    const rows = [
      onReceive("Posting", "Done", { Action: "if (!Doc.count) session.abort()" }),
      onChange("Posting", "*", { Condition: "!session.command" }),
    ];
    const { engine, create, wait, withdraw, stateOf } = await calling(newDatabase, plugin, {
      rows,
      retry: { attempts: 2 },
    });
    const [mended, withdrawn] = [await create(), await create()];
    await wait(10);
    expect((await engine.parked()).items).toMatchObject([{ kind: "result", attempts: 2 }, { kind: "result" }]);
    await engine.change(mended, { user: owner, data: { Doc: { count: 1 } } });
    await engine.retry(mended);
    await withdraw(withdrawn);
    await engine.runDue();
    expect([await stateOf(mended), seen.length, undone.length, (await engine.parked()).items]).toEqual([
      "Done",
      2,
      1,
      [],
    ]);
  });

  it("join, within the plugin's concurrency, and forget their results with the state", async () => {
    const { plugin, runs, started } = gatedPlugin({ concurrency: 3 });
    const call = 'for (let at = 0; at < 5; at++) session.call("Erp.Post", at)';
    const rows = [
      onReceive("Posting", "Done", {
        Condition: "session.pending === 0",
        Action: "Doc.text = session.results.map((each) => each.value).sort().join()",
      }),
    ];
    const { engine, database, create, stateOf } = await calling(newDatabase, plugin, { call, rows, calls: true });
    const id = await create();
    await started(3);
    runs[1].resolve(runs[1].input);
    await started(4);
    expect(await engine.get(id)).toMatchObject({ state: "Posting", pending: 4 });
    plugin.run = (input) => input;
    for (const { resolve, input } of runs) resolve(input);
    await vi.waitFor(async () => expect(await stateOf(id)).toBe("Done"));
    expect([(await engine.get(id)).data.Doc.text, await sql(database, "SELECT 1 FROM at_returns")]).toEqual([
      "0,1,2,3,4",
      [],
    ]);
  });

  it("park a last result that no row takes, and offer it again after a migration", async () => {
    const seen = [];
    const { engine, definition, create, stateOf } = await calling(newDatabase, failing(0, seen), { rows: [] });
    const id = await create();
    await engine.runDue();
    expect((await engine.parked()).items).toMatchObject([
      { kind: "result", error: expect.stringContaining("No OnReceive row") },
    ]);
    await engine.deploy({ ...definition, actionTable: [...definition.actionTable, POSTED] }, { allowPlugins: true });
    await engine.migrate("test");
    await engine.retry(id);
    await engine.runDue();
    expect([await stateOf(id), seen.length]).toEqual(["Done", 1]);
  });

  it("are not cancelled and raise no event when detached, or made by the last transition", async () => {
    const rows = [
      POSTED,
      onChange(
        "Posting",
        "Done",
        on("finish", { Action: 'session.call("Erp.Post", null, { attempts: 1 })', Flags: "8" }),
      ),
    ];
    const { engine, create, history } = await calling(newDatabase, failing(1), {
      call: 'session.call("Erp.Post", null, { detach: true, attempts: 1 })',
      rows,
    });
    const id = await create();
    expect((await engine.change(id, { user: owner, command: "finish" })).pending).toBe(0);
    await engine.runDue();
    expect((await engine.parked()).items).toMatchObject([{ kind: "call" }]);
    expect(await engine.purge({ olderThanMs: 0 })).toBe(0);
    await engine.retry(id);
    await engine.runDue();
    const ends = (await history(id)).slice(2).map(({ event, result }) => `${event} ${result.error?.message}`);
    expect(ends.toSorted()).toEqual(["Call The ERP is down.", "Call undefined", "Call undefined"]);
  });

  it("need allowPlugins, whether the ProgID is written out or worked out, unless a plugin makes them", async () => {
    const plugins = {
      "Erp.Post": failing(0),
      "Erp.Other": failing(0),
      "Erp.Caller": { executeAction: (session) => session.call("Erp.Other") },
    };
    const { engine, definition } = await setUp(newDatabase, [onCreate("A", { Action: "session.call(Doc.text)" })], {
      plugins,
    });
    const deploy = (cells, allowPlugins) =>
      engine.deploy({ ...definition, actionTable: [onCreate("A", cells)] }, { allowPlugins });
    const create = (text) => codeOf(engine.create("test", { user: owner, data: { Doc: { text } } }));
    expect(await codeOf(deploy({ Action: 'session.call("Erp.Other")' }, ["Erp.Post"]))).toBe("PLUGIN_NOT_ALLOWED");
    await deploy({ Action: "session.call(Doc.text)" }, ["Erp.Post"]);
    expect([await create("erp.post"), await create("Erp.Other"), await create("Erp.None")]).toEqual([
      null,
      "PLUGIN_NOT_ALLOWED",
      "PLUGIN_NOT_REGISTERED",
    ]);
    await deploy({ Action: "Erp.Caller", Flags: "1" }, ["Erp.Caller"]);
    expect(await create("")).toBeNull();
  });

  it("stay parked, and do not run again, when no row takes their late return", async () => {
    const { plugin, runs } = gatedPlugin();
    const call = 'session.call("Erp.Post", null, { attempts: 1, timeout: "0.05 seconds" })';
    const { engine, create, history, workLeft } = await calling(newDatabase, plugin, { call, rows: [], calls: true });
    const id = await create();
    await vi.waitFor(async () => expect(await history(id)).toHaveLength(2));
    runs[0].resolve("late");
    await vi.waitFor(async () => expect([(await history(id)).length, await workLeft()]).toEqual([4, 1]));
    await engine.runDue();
    expect([runs.length, (await engine.parked()).items]).toMatchObject([1, [{ kind: "result" }]]);
  });

  it("are waited for by close when their time is up, so that their undo is not lost", async () => {
    const { plugin, runs, undone } = gatedPlugin();
    const call = 'session.call("Erp.Post", null, { attempts: 1, timeout: "0.05 seconds" })';
    const { engine, open, create } = await calling(newDatabase, plugin, {
      call,
      rows: [onReceive("Posting", "Failed")],
    });
    await create();
    await engine.runDue();
    setTimeout(() => runs[0].resolve("late"), 100);
    await engine.close();
    await (await open()).runDue();
    expect(undone).toMatchObject([{ value: "late" }]);
  });

  it("are aborted and undone when someone ends them by hand meanwhile", async () => {
    const { plugin, runs, undone, started } = gatedPlugin();
    const { engine, create } = await calling(newDatabase, plugin, { calls: true, pollMs: 20 });
    const id = await create();
    await started(1);
    await engine.finishCall(id, { from: "Erp.Post", value: "by hand" });
    await vi.waitFor(() => expect(runs[0].signal.aborted).toBe(true));
    runs[0].resolve("second booking");
    await vi.waitFor(() => expect(undone).toMatchObject([{ value: "second booking" }]));
  });

  it("run after a migration away from a version whose other plugin is gone", async () => {
    const plugins = { "Erp.Post": failing(0), "Old.Step": { executeAction() {} } };
    const rows = [POSTED, onChange("Posting", "Done", on("finish", { Action: "Old.Step", Flags: "1" }))];
    const { open, create, definition, stateOf } = await calling(newDatabase, undefined, { rows, plugins });
    const id = await create();
    const later = await open({ plugins: { "Erp.Post": failing(0) } });
    const actionTable = definition.actionTable.filter(({ Action }) => Action !== "Old.Step");
    await later.deploy({ ...definition, actionTable }, { allowPlugins: true });
    await later.migrate("test");
    await later.runDue();
    expect(await stateOf(id)).toBe("Done");
  });

  it("whose results are too long to read fail only the cells that read them", async () => {
    const plugins = { "Erp.Post": { run: () => "x".repeat(60_000) }, "Plain.Step": { executeAction() {} } };
    const rows = [
      onChange("Posting", "Read", on("note", { Action: "session.results" })),
      onChange("Posting", "Done", on("finish", { Action: "Plain.Step", Flags: "1" })),
    ];
    const call = 'session.call("Erp.Post"); session.call("Erp.Post")';
    const { engine, create } = await calling(newDatabase, undefined, {
      call,
      rows,
      plugins,
      limits: { dataLength: 100_000 },
    });
    const id = await create();
    await engine.runDue();
    const send = (command) => codeOf(engine.change(id, { user: owner, command }));
    expect([await send("note"), await send("finish")]).toEqual(["SCRIPT_MEMORY", null]);
  });

  it("are left to a process that has their plugin, or ended by hand", async () => {
    const { engine, open, stateOf } = await calling(newDatabase, failing(0));
    const front = await open({ plugins: {} });
    const create = async () => (await front.create("test", { user: owner })).id;
    const [left, byHand] = [await create(), await create()];
    await front.runDue();
    await front.finishCall(byHand, { from: "erp.post", value: 1 });
    expect([await stateOf(left), await stateOf(byHand)]).toEqual(["Posting", "Done"]);
    await expect(front.finishCall(byHand, { from: "Erp.Post" })).rejects.toThrow(/No call of "Erp.Post"/);
    await engine.runDue();
    expect(await stateOf(left)).toBe("Done");
  });
});

it("aborts a call that outlasts close, and the next engine takes it up at once", async () => {
  const { plugin, runs, started } = gatedPlugin();
  const { engine, open, create, errors } = await calling(STORES[0][1], plugin, { calls: true });
  await create();
  await started(1);
  await engine.close();
  await open();
  await started(2);
  runs[1].resolve();
  expect([runs[0].signal.aborted, runs[1].attempt, errors]).toEqual([true, 2, []]);
});

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { hasPostgres, newPostgresDatabase } from "../../../../test/postgres.fixture.ts";
import { startProxy } from "../../../../test/postgres-proxy.fixture.ts";
import { codeOf, newSqliteDatabase, onChange, onCreate, owner, PLUGIN, setUp } from "../engine.fixture.ts";

describe.runIf(hasPostgres).each([
  ["after the server has committed", true],
  ["before the server hears of it", false],
])("a connection that breaks %s", (_when, arrives) => {
  it.each([
    ["an event", { Action: "Doc.count++" }, "OnChange"],
    ["a lease", PLUGIN, "intent"],
    ["a plugin's event", PLUGIN, undefined],
  ])("leaves %s stored once, and tells the caller so", async (_what, cells, text) => {
    const proxy = await startProxy(await newPostgresDatabase());
    const calls = [];
    const plugin = {
      executeAction({ data }) {
        calls.push(data.Doc.count++);
        if (!text) proxy.loseAnswers({ text: "OnChange", times: 1, arrives });
      },
      compensatingAction: () => calls.push("undo"),
    };
    const { engine, create, history } = await setUp(() => proxy.url, [onCreate("A"), onChange("A", "A", cells)], {
      plugins: { "Test.Plugin": plugin },
    });
    const id = await create();
    if (text) proxy.loseAnswers({ text, times: 1, arrives });
    expect((await engine.change(id, { user: owner })).data.Doc.count).toBe(1);
    expect([proxy.lost(), (await history(id)).length, calls]).toEqual([1, 2, cells === PLUGIN ? [0] : []]);
  });

  it("creates one instance for a key", async () => {
    const proxy = await startProxy(await newPostgresDatabase());
    const { engine } = await setUp(() => proxy.url, [onCreate("A")]);
    proxy.loseAnswers({ text: "OnCreate", times: 1, arrives });
    const { id } = await engine.create("test", { user: owner, idempotencyKey: "k" });
    expect([proxy.lost(), (await engine.list()).items]).toMatchObject([1, [{ id }]]);
  });
});

it("gives each of many SQLite writes its own result, and leaves them all in the file", async () => {
  const { engine, open, create } = await setUp(newSqliteDatabase, [
    onCreate("A"),
    onChange("A", "A", { Action: "Doc.count++" }),
  ]);
  const ids = await Promise.all(Array.from({ length: 40 }, () => create()));
  const other = await open();
  // Long enough for both engines' commit threads to start, and to race.
  for (let round = 0; round < 60; round++) {
    const codes = await Promise.all(
      [engine, other].flatMap((each) => ids.map((id) => codeOf(each.change(id, { user: owner })))),
    );
    expect(codes).toEqual(Array(80).fill(null));
  }
  await Promise.all([engine.close(), other.close()]);
  const reopened = await open();
  for (const id of ids) expect((await reopened.get(id)).data.Doc.count).toBe(120);
});

it("keeps Node running while a large write waits for the commit thread to start", () => {
  const program = `
    import { createEngine } from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url))};
    const engine = await createEngine({ database: process.argv[1], timers: false, delivery: false });
    await engine.deploy(${JSON.stringify({ name: "test", actionTable: [onCreate("A")] })});
    const { state } = await engine.create("test", { user: { id: "a" }, data: { Fields: { text: "x".repeat(2e6) } } });
    await engine.close();
    console.log(state);`;
  const parameters = ["--input-type=module", "-e", program, newSqliteDatabase()];
  expect(execFileSync(process.execPath, parameters, { encoding: "utf8" })).toBe("A\n");
});

it("copies SQLite's log while commits go on, so that it starts again before SQLite's own checkpoint", async () => {
  const { engine, create, database } = await setUp(newSqliteDatabase, [onCreate("A")]);
  const text = "x".repeat(2 ** 20);
  const ids = [];
  // With its copy in the history, each takes 2 MB.
  while (ids.length < 130) ids.push(await create({ Doc: { text: ids.length + text } }));
  expect(statSync(`${database}-wal`).size).toBeLessThan(55_000 * 4096);
  for (const at of [0, 60, 129]) expect((await engine.get(ids[at])).data.Doc.text === at + text).toBe(true);
});

import { AsyncLocalStorage } from "node:async_hooks";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { hasPostgres, newPostgresDatabase } from "../../../test/postgres.fixture.ts";
import {
  codeOf,
  newSqliteDatabase,
  onChange,
  onCreate,
  onEnter,
  onExpiry,
  owner,
  PLUGIN,
  setUp,
  sql,
  STORES,
} from "./engine.fixture.ts";
import { createEngine } from "./index.ts";
import { openDatabase } from "./store/open.ts";

describe.each(STORES)("an engine on %s", (_name, newDatabase) => {
  it("migrates an empty database safely when several start together, and refuses a newer schema", async () => {
    const database = await newDatabase();
    for (const engine of await Promise.all([1, 2, 3, 4].map(() => createEngine({ database })))) await engine.close();
    await sql(database, "INSERT INTO at_schema VALUES (999)");
    await expect(createEngine({ database })).rejects.toThrow(/schema version 999.*Upgrade/);
  });

  it("finishes the calls under way on close, and refuses later ones", async () => {
    const { engine, create } = await setUp(newDatabase, [onCreate("A", { Action: "Doc.count++" })]);
    const [underWay] = await Promise.all([codeOf(create()), engine.close()]);
    expect([underWay, await codeOf(create())]).toEqual([null, "CLOSED"]);
  });

  it("stores control characters and SQL's punctuation exactly, alone and in a batch", async () => {
    const state = `it's {"a",\tb}\\`;
    const { engine, open } = await setUp(newDatabase, [onCreate(state)]);
    const text = "\u001f,\0'\\NULL";
    const create = () => engine.create("test", { user: { id: "NULL" }, data: { Doc: { text } } });
    const created = [await create(), ...(await Promise.all([create(), create()]))];
    const other = await open();
    for (const { id } of created) {
      expect(await other.get(id)).toMatchObject({ state, owner: "NULL", data: { Doc: { text } } });
      expect((await other.history(id)).items[0].changes).toContainEqual({ attribute: "Doc.text", to: text });
    }
  });

  it("leaves nothing behind that keeps Node alive, and loads only its own driver", async () => {
    const program = `
      const { createEngine } = await import("@actiontable/engine");
      const engine = await createEngine({ database: process.argv[1], deliver() {} });
      await engine.deploy({ name: "t", actionTable: [{ EventType: "OnCreate", NewState: "A", Condition: "1 < 2", Action: "session.expiresAt = new Date(4e12)" }] });
      await engine.create("t", { user: { id: "u" } });
      await engine.close();
      const loaded = Object.keys((await import("node:module")).createRequire(import.meta.url).cache).join();
      console.log(JSON.stringify([/[/]pg[/]/.test(loaded), /better-sqlite3/.test(loaded), /isolated-vm/.test(loaded)]));`;
    const database = await newDatabase();
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", program, database], {
      cwd: import.meta.dirname,
    });
    expect(JSON.parse(stdout)).toEqual([database.startsWith("postgres"), !database.startsWith("postgres"), false]);
  });
});

it("opens SQLite with a write-ahead log and a sync at every commit", async () => {
  const database = await openDatabase(newSqliteDatabase());
  expect(await database.query("SELECT * FROM pragma_journal_mode, pragma_synchronous")).toEqual([
    { journal_mode: "wal", synchronous: 2 },
  ]);
  await database.close();
});

it("says why it cannot start", async () => {
  const file = newSqliteDatabase();
  writeFileSync(file, "Dear diary, ".repeat(100));
  for (const [options, message] of [
    [{}, /database: Name a SQLite file/],
    [{ database: file }, /cannot be opened as a SQLite database/],
    [{ database: `${file}/inner/x.db` }, /folder that exists/],
    [{ database: "mysql://localhost/x" }, /mysql:\/\/ is not supported/],
    [{ database: ":memory:", plugin: {} }, /Did you mean "plugins"/],
  ]) {
    await expect(createEngine(options)).rejects.toThrow(message);
  }
});

it.runIf(hasPostgres)("works on the caller's pool, and leaves it open", async () => {
  const pool = new pg.Pool({ connectionString: await newPostgresDatabase() });
  onTestFinished(() => pool.end());
  const { engine, create } = await setUp(() => pool, [onCreate("A")]);
  await create();
  await engine.close();
  expect((await pool.query("SELECT count(*) FROM at_instances")).rows).toEqual([{ count: "1" }]);
});

function recordSpans() {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  onTestFinished(() => trace.disable());
  return exporter;
}

it("starts timers and messages outside any request, linked to the transition that caused them", async () => {
  const [exporter, request, seen] = [recordSpans(), new AsyncLocalStorage(), []];
  const rows = [
    onCreate("A", { Action: "session.sendMessage({ to: 'a' })" }),
    onEnter("A", { ExpiryInterval: "1" }),
    onExpiry("A", "B", PLUGIN),
  ];
  const look = () => void seen.push(request.getStore());
  const plugins = { "Test.Plugin": { executeAction: look, compensatingAction() {} } };
  const { create, wait } = await setUp(newSqliteDatabase, rows, { plugins, deliver: look });
  await request.run("first", create);
  await request.run("second", () => trace.getTracer("test").startActiveSpan("request", () => wait(1)));
  const [created, ...later] = exporter.getFinishedSpans();
  expect(seen).toEqual([undefined, undefined]);
  expect(later.map(({ name, parentSpanContext, links }) => [name, parentSpanContext, links[0].context.spanId])).toEqual(
    ["message", "OnExpiry test"].map((name) => [name, undefined, created.spanContext().spanId]),
  );
});

it("links a call and a named timer to the transition that asked for them", async () => {
  const exporter = recordSpans();
  const rows = [
    onCreate("A", { Action: 'session.call("Erp.Post"); session.setTimer("due", "1 minute")' }),
    onExpiry("A", "B"),
  ];
  const { create, wait } = await setUp(newSqliteDatabase, rows, { plugins: { "Erp.Post": { run() {} } } });
  await create();
  await wait(1);
  const [created, call, result, timer] = exporter.getFinishedSpans();
  expect([call.name, result.attributes["actiontable.result.from"], timer.attributes["actiontable.timer"]]).toEqual([
    "call:erp.post",
    "Erp.Post",
    "due",
  ]);
  expect([call, timer].map(({ links }) => links[0].context.spanId)).toEqual(
    Array(2).fill(created.spanContext().spanId),
  );
});

it("runs each transition in a span, with its plugins' spans below", async () => {
  const exporter = recordSpans();
  const plugins = {
    "Test.Plugin": { executeAction: () => trace.getTracer("test").startSpan("bank").end(), compensatingAction() {} },
  };
  const { engine, create } = await setUp(
    newSqliteDatabase,
    [onCreate("A", PLUGIN), onChange("A", "B", { Action: "null.x" })],
    { plugins },
  );
  await codeOf(engine.change(await create(), { user: owner }));
  const [bank, created, failed] = exporter.getFinishedSpans();
  expect(bank.parentSpanContext.spanId).toBe(created.spanContext().spanId);
  expect([created.name, created.attributes["actiontable.state.to"], failed.attributes["error.type"]]).toEqual([
    "OnCreate test",
    "A",
    "SCRIPT_ERROR",
  ]);
});

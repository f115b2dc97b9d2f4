import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { hasPostgres, newPostgresDatabase } from "../../../test/postgres.fixture.ts";
import {
  codeOf,
  newSqliteDatabase,
  on,
  onChange,
  onCreate,
  onDelete,
  onEnter,
  onExpiry,
  owner as user,
  PLUGIN,
  setUp,
  sql,
  STORES,
  WDOS,
} from "./engine.fixture.ts";
import { connectAsHost } from "./host.fixture.ts";
import { createEngine } from "./index.ts";
import { TABLES } from "./store/tables.ts";

const ROWS = [
  onCreate("A", { Action: "session.sendMessage({ to: 'ann' })" }),
  onEnter("A", { ExpiryInterval: "1" }),
  onChange("A", "A", on("count", { Action: "Doc.count++" })),
  onChange("A", "B", on("leave")),
  onChange("A", "B", on("pay", PLUGIN)),
  onExpiry("A", "Late"),
  onDelete("A"),
];
const definition = { wdos: WDOS, title: "{Doc.count}", commands: { count: {}, leave: {}, pay: {}, other: {} } };
const HOSTS = [
  ["better-sqlite3", newSqliteDatabase, undefined, { sqliteProcess: false }],
  ["node:sqlite", newSqliteDatabase, DatabaseSync],
  ...STORES.slice(1),
];

async function start(newDatabase, Driver, options) {
  const acted = [];
  const plugins = {
    "Test.Plugin": { executeAction: () => acted.push("action"), compensatingAction: () => acted.push("undo") },
  };
  const made = await setUp(newDatabase, ROWS, { definition, plugins, ...options });
  const host = await connectAsHost(made.database, Driver);
  return { ...made, acted, host, joined: made.engine.within(host.connection) };
}

describe.each(HOSTS)("within a transaction of %s", (_name, newDatabase, Driver, options) => {
  it("a call runs only after the commit", async () => {
    const inputs = [];
    const plugins = { "Erp.Post": { run: (input) => void inputs.push(input) } };
    const { engine, database } = await setUp(
      newDatabase,
      [onCreate("A", { Action: 'session.call("Erp.Post", Doc.text)' })],
      { plugins, ...options },
    );
    const host = await connectAsHost(database, Driver);
    for (const text of ["ROLLBACK", "COMMIT"]) {
      await host.run("BEGIN");
      await engine.within(host.connection).create("test", { user, data: { Doc: { text } } });
      await host.run(text);
    }
    await engine.runDue();
    expect(inputs).toEqual(["COMMIT"]);
  });

  it("events see each other, and a rollback leaves nothing", async () => {
    const { engine, host, joined, create, database, wait, delivered } = await start(newDatabase, Driver, options);
    const old = await create();
    await wait(0);
    const heard = [];
    engine.subscribe((each) => heard.push(each));
    const dump = () => Promise.all(TABLES.map(({ name }) => sql(database, `SELECT * FROM ${name}`)));
    const before = await dump();
    await host.begin();
    const { id } = await joined.create("test", {
      user,
      reference: "R",
      idempotencyKey: "k",
      data: { Doc: { text: "x".repeat(50_000) } },
    });
    await Promise.all([id, id, old].map((each) => joined.change(each, { user, command: "count" })));
    expect(await joined.find("test", "R")).toMatchObject({ id, title: "2", data: { Doc: { count: 2 } } });
    expect(await joined.delete(old, { user })).toMatchObject({ state: null });
    expect([await engine.find("test", "R"), (await engine.get(old)).revision]).toEqual([null, 1]);
    await host.run("ROLLBACK");
    await sleep(250);
    await wait(0);
    expect([await dump(), heard, delivered.length]).toEqual([before, [], 1]);
    expect(await codeOf(engine.change(id, { user, command: "count" }))).toBe("NOT_FOUND");
    expect((await engine.change(old, { user, command: "count" })).data.Doc.count).toBe(1);
  });

  it("after the commit, subscribers hear of it, messages go out and timers fire", async () => {
    const live = { ...options, timers: true, delivery: true, pollMs: 20 };
    const { engine, host, joined, delivered, clock } = await start(newDatabase, Driver, live);
    const heard = [];
    engine.subscribe(({ entry }) => heard.push(entry.event));
    await host.begin();
    const { id } = await joined.create("test", { user });
    await host.run("COMMIT");
    await vi.waitFor(() => expect([heard, delivered.length]).toEqual([["OnCreate"], 1]), 5000);
    await clock.advance(60_000);
    await vi.waitFor(async () => expect((await engine.get(id)).state).toBe("Late"), 5000);
  });

  it("savepoints work, and a refusal or a plugin action leaves the transaction usable", async () => {
    const { engine, host, joined, acted } = await start(newDatabase, Driver, options);
    await host.begin();
    const { id } = await joined.create("test", { user, reference: "R" });
    await host.run("SAVEPOINT mine");
    await joined.change(id, { user, command: "leave" });
    await host.run("ROLLBACK TO SAVEPOINT mine");
    const refused = [
      joined.change(id, { user, command: "other" }),
      joined.create("test", { user, reference: "R" }),
      joined.change(id, { user, command: "pay" }),
    ];
    expect(await Promise.all(refused.map(codeOf))).toEqual([
      "CDOWF_NO_CONDS_MATCHED",
      "ALREADY_EXISTS",
      "INVALID_SETUP",
    ]);
    await joined.change(id, { user, command: "count" });
    await host.run("COMMIT");
    expect([await engine.get(id), acted]).toMatchObject([{ state: "A", revision: 2 }, []]);
  });

  it("the engine's own events and timers wait for it, and it never waits for them", async () => {
    const { engine, host, joined, create, clock, history } = await start(newDatabase, Driver, options);
    const [id, timed] = [await create(), await create()];
    await host.begin();
    await joined.change(id, { user, command: "count" });
    await joined.change(timed, { user, command: "leave" });
    const waiting = engine.change(id, { user, command: "count" });
    await sleep(150);
    await joined.change(id, { user, command: "count" });
    await host.run("COMMIT");
    expect((await waiting).data.Doc.count).toBe(3);

    const late = await create();
    await host.begin();
    await joined.change(late, { user, command: "leave" });
    await clock.advance(60_000);
    const firing = engine.runDue();
    await sleep(150);
    await host.run("COMMIT");
    await firing;
    await engine.runDue();
    expect((await history(late)).map(({ to }) => to)).toEqual(["A", "B"]);
    expect((await engine.get(id)).state).toBe("Late");
  });

  it("is refused with no transaction open, and on another database", async () => {
    const { engine, joined } = await start(newDatabase, Driver, options);
    await expect(joined.create("test", { user })).rejects.toMatchObject({
      code: "INVALID_SETUP",
      message: expect.stringContaining("No transaction is open"),
    });
    const elsewhere = await start(newDatabase, Driver, options);
    await elsewhere.host.begin();
    for (const connection of [elsewhere.host.connection, {}, undefined])
      expect(await codeOf(engine.within(connection).create("test", { user }))).toBe("INVALID_SETUP");
    await elsewhere.host.run("ROLLBACK");
    expect((await engine.list()).items).toEqual([]);
  });
});

it("refuses a second copy of SQLite in the engine's process, whose locks it would not see", async () => {
  const { host, joined } = await start(newSqliteDatabase, DatabaseSync, { sqliteProcess: false });
  await host.begin();
  await expect(joined.create("test", { user })).rejects.toThrow("sqliteProcess: true");
});

describe.runIf(hasPostgres)("on PostgreSQL", () => {
  it("two transactions on one instance take turns, and other instances go on meanwhile", async () => {
    const { engine, host, joined, create, database } = await start(newPostgresDatabase);
    const [id, other] = [await create(), await create()];
    const second = await connectAsHost(database);
    await Promise.all([host.begin(), second.begin()]);
    await joined.change(id, { user, command: "count" });
    const waiting = [
      engine
        .within(second.connection)
        .change(id, { user, command: "count" })
        .finally(() => second.run("COMMIT")),
      engine.change(id, { user, command: "count" }),
    ];
    expect((await engine.change(other, { user, command: "count" })).revision).toBe(2);
    await host.run("COMMIT");
    await Promise.all(waiting);
    expect((await engine.get(id)).data.Doc.count).toBe(3);
  });

  it("the engine gives up on an instance that stays held, and purges the others meanwhile", async () => {
    const { engine, host, joined, create, history } = await start(newPostgresDatabase);
    const ids = [await create(), await create(), await create()];
    await host.begin();
    for (const id of ids.slice(0, 2)) await joined.change(id, { user, command: "count" });
    const waiting = [engine.change(ids[0], { user, command: "count" }), engine.purge({ id: ids[1] })].map(codeOf);
    expect(await Promise.race([engine.purge({ id: ids[2] }), ...waiting])).toBe(1);
    expect(await Promise.all(waiting)).toEqual(["BUSY", "BUSY"]);
    await host.run("COMMIT");
    expect(await history(ids[0])).toHaveLength(2);
  });

  it("two transactions race for one reference, and the loser's stays usable", async () => {
    const { engine, host, joined, database } = await start(newPostgresDatabase);
    const second = await connectAsHost(database);
    await Promise.all([host.begin(), second.begin()]);
    await joined.create("test", { user, reference: "R" });
    const losing = codeOf(engine.within(second.connection).create("test", { user, reference: "R" }));
    await sleep(100);
    await host.run("COMMIT");
    expect([await losing, (await second.run("SELECT 1 AS one")).rows]).toEqual(["ALREADY_EXISTS", [{ one: 1 }]]);
  });

  it("gives the database's own error when a repeatable read has been overtaken", async () => {
    const { engine, host, joined, create } = await start(newPostgresDatabase);
    const id = await create();
    await host.run("BEGIN ISOLATION LEVEL REPEATABLE READ");
    await joined.get(id);
    await engine.create("test", { user, reference: "R" });
    await expect(joined.create("test", { user, reference: "R" })).rejects.toMatchObject({ cause: { code: "40001" } });
    await engine.change(id, { user, command: "count" });
    await expect(joined.change(id, { user, command: "count" })).rejects.toMatchObject({
      code: "STORE_ERROR",
      cause: { code: "40001" },
    });
  });

  it("needs no second connection of the pool that it shares with the engine", async () => {
    const { database } = await start(newPostgresDatabase);
    const pool = new pg.Pool({ connectionString: database, max: 1 });
    onTestFinished(() => pool.end());
    await using engine = await createEngine({ database: pool, timers: false });
    expect(await codeOf(engine.within(pool).create("test", { user }))).toBe("INVALID_SETUP");
    const heard = [];
    engine.subscribe(({ entry }) => heard.push(entry.event));
    const client = await pool.connect();
    await client.query("BEGIN");
    expect((await engine.within(client).create("test", { user })).state).toBe("A");
    await client.query("COMMIT");
    client.release();
    await vi.waitFor(() => expect(heard).toEqual(["OnCreate"]), 5000);
  });
});

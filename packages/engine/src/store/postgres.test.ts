import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createPostgresWdoStore, createPostgresWdoTables, defineWdo } from "@actiontable/wdo";
import pg from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { newestPostgresBin, startPostgres } from "../../../../test/postgres-server.fixture.ts";
import {
  asAdmin,
  hasPooler,
  hasPostgres,
  newPooledDatabase,
  newPostgresDatabase,
  queryOnce,
} from "../../../../test/postgres.fixture.ts";
import { onChange, onCreate, owner, setUp, sql } from "../engine.fixture.ts";
import { createEngine } from "../index.ts";

const COUNTER = [
  onCreate("A", { Action: "session.sendMessage({ to: 'x' })" }),
  onChange("A", "A", { Action: "Doc.count++; Doc.text = 'x'.repeat(9000)" }),
];

function poolFor(connectionString) {
  const pool = new pg.Pool({ connectionString });
  onTestFinished(() => pool.end());
  return pool;
}

describe.runIf(hasPooler)("behind PgBouncer", () => {
  it("leaves nothing on the server's sessions", async () => {
    const { engine, create, database } = await setUp(newPooledDatabase, COUNTER);
    engine.subscribe(() => {}, { allEngines: true });
    const ids = await Promise.all(Array.from({ length: 50 }, () => create()));
    await Promise.all(ids.map((id) => engine.change(id, { user: owner })));
    const left = `
      SELECT name FROM pg_settings, pg_sleep(0.1) WHERE source = 'session' AND name NOT IN ('application_name', 'client_encoding')
      UNION ALL SELECT name FROM pg_prepared_statements UNION ALL SELECT pg_listening_channels()`;
    expect(await Promise.all([1, 2, 3].map(() => queryOnce(database, left)))).toEqual([[], [], []]);
  });

  it("tells a role without CREATE to upgrade, and gives it the new tables of an upgrade by another", async () => {
    const database = await newPooledDatabase({ isEmpty: true });
    await sql(database, readFileSync(join(import.meta.dirname, "../../../../test/stored/schema-1.sql"), "utf8"));
    await sql(database, "GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO app");
    await expect(createEngine({ database })).rejects.toMatchObject({
      code: "INVALID_SETUP",
      message: expect.stringContaining("actiontable upgrade"),
    });
    await (await createEngine({ database: asAdmin(database), timers: false })).close();
    await using engine = await createEngine({ database, timers: false });
    expect((await engine.create("review", { user: owner })).state).toBe("Open");
    const refused = `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND NOT has_table_privilege(schemaname || '.' || tablename, 'INSERT')`;
    expect(await queryOnce(database, refused)).toEqual([]);
  });

  it("carries on from a pg_dump that was made under writes", async () => {
    const { engine, create, database, clock } = await setUp(newPooledDatabase, COUNTER);
    const id = await create();
    const writing = Promise.all(Array.from({ length: 20 }, () => engine.change(id, { user: owner })));
    await vi.waitFor(async () => expect((await engine.get(id)).revision).toBeGreaterThan(1), { interval: 1 });
    const copy = await newPooledDatabase({ isEmpty: true });
    const input = execFileSync(join(newestPostgresBin, "pg_dump"), ["--format=custom", asAdmin(database)]);
    execFileSync(join(newestPostgresBin, "pg_restore"), ["-d", asAdmin(copy)], { input });
    await writing;
    await using restored = await createEngine({ database: copy, clock });
    const { revision, data } = await restored.change(id, { user: owner });
    expect([data.Doc.count, (await restored.history(id)).items.length]).toEqual([revision - 1, revision]);
  });
});

describe.runIf(hasPostgres)("PostgreSQL", () => {
  const WAYS = [
    ["a URL", (url) => url],
    ["the host's pool", poolFor],
  ];

  describe.each(["repeatable\\ read", "serializable"])("with %s as the default", (level) => {
    it.each(WAYS)("makes no difference on %s", async (_way, connect) => {
      const url = (await newPostgresDatabase()) + encodeURIComponent(` -c default_transaction_isolation=${level}`);
      const starting = [1, 2, 3].map(() => createEngine({ database: connect(url), timers: false }));
      await Promise.all(starting.map(async (engine) => (await engine).close()));
      const { engine, open, create, delivered, errors } = await setUp(() => connect(url), COUNTER);
      const engines = [engine, await open(), await open()];
      const ids = await Promise.all(Array.from({ length: 20 }, () => create()));
      await Promise.all(
        engines.flatMap((each) => [each.runDue(), ...ids.map((id) => each.change(id, { user: owner }))]),
      );
      for (const id of ids) expect((await engine.get(id)).data.Doc.count).toBe(3);
      expect([delivered.length, await engine.nextDueAt(), errors]).toEqual([20, undefined, []]);
    });
  });

  it.each(WAYS)("loses no answered create on %s when synchronous_commit is turned off", async (_way, connect) => {
    const server = await startPostgres({ settings: "-c wal_writer_delay=10s" });
    onTestFinished(server.stop);
    const { engine, create } = await setUp(() => connect(server.url), COUNTER);
    await create();
    await queryOnce(server.url, "ALTER SYSTEM SET synchronous_commit = off");
    await queryOnce(server.url, "SELECT pg_reload_conf(), pg_sleep(0.2)");
    for (let count = 0; count < 30; count++) await create();
    server.crash();
    server.start();
    await vi.waitFor(async () => expect(await engine.countByState("test")).toMatchObject([{ count: 31 }]));
  });

  it("is not led astray by the host's global parsers", async () => {
    for (const oid of [20, 21, 23]) {
      const original = pg.types.getTypeParser(oid);
      pg.types.setTypeParser(oid, oid === 21 ? (text) => text === "1" : BigInt);
      onTestFinished(() => pg.types.setTypeParser(oid, original));
    }
    const { engine, open, create, database } = await setUp(newPostgresDatabase, COUNTER);
    const id = await create();
    await engine.change(id, { user: owner });
    expect(await (await open()).get(id)).toMatchObject({ revision: 2, data: { Doc: { count: 1 } } });

    await createPostgresWdoTables(poolFor(database));
    const [store, wdo] = [createPostgresWdoStore(poolFor(database)), defineWdo("Fields", "open")];
    await store.save("own", wdo, { text: "x".repeat(9000) });
    expect((await store.load("own", wdo)).text).toHaveLength(9000);
  });
});

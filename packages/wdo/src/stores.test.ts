import { DatabaseSync } from "node:sqlite";
import Database from "better-sqlite3";
import * as fc from "fast-check";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { hasPostgres, newPostgresDatabase } from "../../../test/postgres.fixture.ts";
import { createPostgresWdoStore, createPostgresWdoTables, createSqliteWdoStore, defineWdo, toXml } from "./index.ts";

const onSqlite = (db) => ({ store: createSqliteWdoStore(db), sql: (text) => db.exec(text) });

async function onPostgres() {
  const client = new pg.Client(await newPostgresDatabase());
  await client.connect();
  onTestFinished(() => client.end());
  await createPostgresWdoTables(client);
  return { store: createPostgresWdoStore(client), sql: (text) => client.query(text) };
}

const connections = [
  ["better-sqlite3", () => onSqlite(new Database(":memory:"))],
  ["node:sqlite", () => onSqlite(new DatabaseSync(":memory:"))],
  ...(hasPostgres ? [["PostgreSQL", onPostgres]] : []),
];

const note = defineWdo("Note", { attributes: { text: { type: "STRING" } } });
const overhead = toXml(note, { text: "" }).length;
const long = { text: "a".repeat(3900) + "b".repeat(3900) + "c".repeat(3900) };

describe.each(connections)("the WDO store on %s", (_name, open) => {
  it("stores 8,000 characters as 3900 + 3900 + 200, and leaves nothing behind when the value shrinks", async () => {
    const { store } = await open();
    await store.save("i", note, { text: "x".repeat(8000 - overhead) });
    const [stored] = await store.readRecords("i");
    expect([stored, ...stored.overflow].map(({ piece }) => piece.length)).toEqual([3900, 3900, 200]);
    await store.save("i", note, { text: "short" });
    expect(await store.readRecords("i")).toMatchObject([{ overflowCount: 0, overflow: [] }]);
    await store.remove("i");
    expect(await store.load("i", note)).toBeUndefined();
  });

  it("gives every awkward string back exactly, at every length around a cut", async () => {
    const { store } = await open();
    for (const awkward of ["   ", "\r\n\r", "\0", "007", "]]>", "\ud83d", "😀😀", "&#x22;", "_x0000_", "é한"]) {
      for (let padding = 3900 - overhead - 6; padding <= 3900 - overhead + 12; padding++) {
        const value = { text: "x".repeat(padding) + awkward };
        await store.save("i", note, value);
        expect(await store.load("i", note)).toEqual(value);
      }
    }
  });

  it("gives any list of any values back exactly", async () => {
    const { store } = await open();
    const date = fc.date({ min: new Date("0000-01-01"), max: new Date("9999-12-31"), noInvalidDate: true });
    const values = {
      STRING: fc.string({ unit: "binary", maxLength: 3000, size: "max" }),
      BOOLEAN: fc.boolean(),
      INT32: fc.integer(),
      INT64: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }).map(String),
      DOUBLE: fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
      MONEY: fc.integer().map((cents) => cents / 100),
      DATE: date.map((day) => day.toISOString().slice(0, 10)),
      DATETIME: date.map((time) => time.toISOString()),
    };
    const attributes = Object.fromEntries(Object.keys(values).map((type) => [type, { type }]));
    const list = defineWdo("All", { list: true, attributes });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.record(values, { requiredKeys: [] }), { maxLength: 4 }), async (value) => {
        await store.save("i", list, value);
        expect(await store.load("i", list)).toEqual(value);
      }),
    );
  });

  it.each([
    ["a missing overflow record", "DELETE FROM wdo_overflow WHERE sequence = 2"],
    ["a missing last record", "DELETE FROM wdo_overflow WHERE sequence = 3"],
    ["a missing data record", "DELETE FROM wdo_data"],
    ["a repeated record", "INSERT INTO wdo_overflow SELECT instance_id, name, 4, piece FROM wdo_overflow LIMIT 1"],
    ["an altered record", "UPDATE wdo_overflow SET piece = replace(piece, 'b', 'B')"],
    [
      "swapped records",
      `UPDATE wdo_overflow SET sequence = sequence + 10 WHERE sequence < 3;
       UPDATE wdo_overflow SET sequence = 13 - sequence WHERE sequence > 10`,
    ],
  ])("reports %s as WDO_CORRUPT", async (_damage, damage) => {
    const { store, sql } = await open();
    await store.save("i", note, long);
    await sql(damage);
    await expect(async () => store.load("i", note)).rejects.toMatchObject({ code: "WDO_CORRUPT" });
  });

  it("joins the caller's transaction, and keeps the old value when the new one is refused", async () => {
    const { store, sql } = await open();
    await store.save("i", note, { text: "kept" });
    await sql("BEGIN");
    await store.save("i", note, long);
    await sql("ROLLBACK");
    await expect(async () => store.save("i", note, { text: 1 })).rejects.toMatchObject({ code: "INVALID_DATA" });
    expect(await store.load("i", note)).toEqual({ text: "kept" });
  });
});

it("writes no record that stays the same", () => {
  const db = new Database(":memory:");
  const store = createSqliteWdoStore(db);
  const changes = () => db.prepare("SELECT total_changes()").pluck().get();
  store.save("i", note, long);
  const before = changes();
  store.save("i", note, long);
  expect(changes()).toBe(before);
});

it.runIf(hasPostgres)("leaves one whole value when writers race on a pool", async () => {
  const pool = new pg.Pool({ connectionString: await newPostgresDatabase() });
  onTestFinished(() => pool.end());
  await Promise.all([createPostgresWdoTables(pool), createPostgresWdoTables(pool)]);
  const store = createPostgresWdoStore(pool);
  const values = [1, 30_000, 5000, 12_000].map((length) => ({ text: "x".repeat(length) }));
  for (let round = 0; round < 30; round++) {
    await Promise.all(values.map((value) => store.save("i", note, value)));
    expect(values).toContainEqual(await store.load("i", note));
  }
});

import { statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { codeOf, newSqliteDatabase, onChange, onCreate, onDelete, owner, setUp, STORES } from "../engine.fixture.ts";

const ROWS = [onCreate("A"), onChange("A", "A", { Action: "Doc.count++" }), onDelete("A")];
const keyed = (idempotencyKey, request) => ({ user: owner, idempotencyKey, ...request });

describe.each(STORES)("an idempotency key on %s", (_store, newDatabase) => {
  it("gives a repeat the instance as it is now, however many keys came since", async () => {
    const { engine, open } = await setUp(newDatabase, ROWS);
    const { id } = await engine.create("test", keyed("new"));
    for (let key = 0; key < 40; key++) await engine.change(id, keyed(`${key}`));
    const [now, other] = [await engine.get(id), await open()];
    expect(now.data.Doc.count).toBe(40);
    expect(await other.create("test", keyed("new"))).toEqual(now);
    expect(await other.change(id, keyed("0"))).toEqual(now);
    expect(await Promise.all(Array.from({ length: 40 }, (_, key) => engine.change(id, keyed(`${key}`))))).toEqual(
      Array(40).fill(now),
    );
    expect(await codeOf(other.change(id, keyed("0", { command: "other" })))).toBe("KEY_REUSED");
  });

  it("refuses another command, other data or another event, but not the same data in another order", async () => {
    const { engine } = await setUp(newDatabase, ROWS);
    const { id } = await engine.create("test", keyed("new"));
    await engine.change(id, keyed("k", { data: { Doc: { text: "a", count: 5 } } }));
    const codes = [
      await codeOf(engine.change(id, keyed("k", { data: { Doc: { count: 5, text: "a" } } }))),
      await codeOf(engine.change(id, keyed("k", { data: { Doc: { count: 5, text: "b" } } }))),
      await codeOf(engine.change(id, keyed("k", { data: { Doc: { count: 5, text: "a" } }, command: "go" }))),
      await codeOf(engine.delete(id, keyed("k"))),
      await codeOf(engine.create("test", keyed("new", { data: { Doc: { count: 1 } } }))),
    ];
    expect(codes).toEqual([null, "KEY_REUSED", "KEY_REUSED", "KEY_REUSED", "KEY_REUSED"]);
    expect((await engine.get(id)).revision).toBe(2);
  });

  it("lets a delete be repeated, and brings nothing back afterwards", async () => {
    const { engine, history } = await setUp(newDatabase, ROWS);
    const { id } = await engine.create("test", keyed("new"));
    await engine.change(id, keyed("edit"));
    const codes = [
      await codeOf(engine.delete(id, keyed("end"))),
      await codeOf(engine.delete(id, keyed("end"))),
      await codeOf(engine.change(id, keyed("edit"))),
      await codeOf(engine.create("test", keyed("new"))),
    ];
    expect(codes).toEqual([null, null, "NOT_FOUND", "NOT_FOUND"]);
    expect(await history(id)).toHaveLength(3);
  });

  it("counts once among events that share a commit", async () => {
    const { engine, create } = await setUp(newDatabase, ROWS);
    const id = await create();
    await Promise.all(Array.from({ length: 90 }, (_, at) => engine.change(id, keyed(`${at % 30}`))));
    expect((await engine.get(id)).data.Doc.count).toBe(30);
  });
});

it("stores no copy of the instance with a key", async () => {
  const { engine, create, database } = await setUp(newSqliteDatabase, ROWS);
  const id = await create({ Fields: { big: "x".repeat(1e6) } });
  for (let key = 0; key < 200; key++) await engine.change(id, keyed(`${key}`));
  await engine.close();
  expect(statSync(database).size).toBeLessThan(3e6);
});

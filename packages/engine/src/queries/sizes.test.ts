import { describe, expect, it } from "vitest";
import { codeOf, manager, on, onChange, onCreate, owner, setUp, sql, STORES } from "../engine.fixture.ts";

const wdos = {
  Lines: {
    list: true,
    attributes: { text: { type: "STRING" }, amount: { type: "MONEY" }, checked: { type: "BOOLEAN", internal: true } },
  },
};

describe.each(STORES)("on %s", (_name, newDatabase) => {
  it("a list names the WDOs that it leaves out", async () => {
    const { engine, create } = await setUp(newDatabase, [onCreate("A")]);
    await create({ Doc: { text: "x".repeat(40_000) }, Fields: { a: 1 } });
    await create();
    expect(
      (await engine.list({ withData: true })).items.map(({ data, omitted }) => [Object.keys(data), omitted]),
    ).toEqual([
      [["Doc"], []],
      [["Fields"], ["Doc"]],
    ]);
  });

  it("an inbox page is empty only at the end", async () => {
    const rows = [onCreate("A"), onChange("A", "B", { Condition: "Doc.text === session.sender" })];
    const { engine, create, clock } = await setUp(newDatabase, rows);
    const id = await create({ Doc: { text: manager.id } });
    await clock.advance(1);
    await Promise.all(Array.from({ length: 2300 }, () => create()));
    expect(await engine.list({ user: manager, actionable: true })).toMatchObject({ items: [{ id }], next: null });
  });

  it("a page of history ends when it is long", async () => {
    const rows = [onCreate("A"), onChange("A", "A", { Action: "session.addAuditEntry('x'.repeat(1_000_000))" })];
    const { engine, create } = await setUp(newDatabase, rows);
    const id = await create();
    for (let count = 0; count < 12; count++) await engine.change(id, { user: owner });
    for (const newestFirst of [false, true]) {
      const first = await engine.history(id, { limit: 1000, newestFirst });
      const second = await engine.history(id, { limit: 1000, newestFirst, cursor: first.next });
      expect([first.items.length < 10, second.next]).toEqual([true, null]);
      expect(new Set([...first.items, ...second.items].map(({ revision }) => revision)).size).toBe(13);
    }
  });

  it("a long list is read by scripts, keeps what is internal, and is refused past its limit", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "A", on("sum", { Action: "Fields.sum = Lines.reduce((sum, line) => sum + line.amount, 0)" })),
      onChange("A", "A", on("check", { Action: "Lines[0].checked = true" })),
      onChange("A", "A", on("grow", { Action: "for (let n = 0; n < 20_000; n++) Lines.push({})" })),
      onChange("A", "A"),
    ];
    const { engine, create } = await setUp(newDatabase, rows, {
      definition: { wdos, commands: { sum: {}, check: {}, grow: {} } },
      limits: { timeMs: 10_000 },
    });
    const Lines = Array.from({ length: 90_000 }, (_, at) => ({ text: `€${at}`.padEnd(50), amount: 1 }));
    const id = await create({ Lines });
    const send = (command, data) => engine.change(id, { user: owner, command, data });
    expect((await send("sum")).data.Fields.sum).toBe(90_000);
    await send("check");
    expect(await codeOf(send("grow"))).toBe("SCRIPT_MEMORY");
    expect((await send(undefined, { Lines: [{ amount: 2 }, Lines[0]] })).data.Lines).toEqual([
      { amount: 2 },
      { ...Lines[0], checked: true },
    ]);
    await expect(create({ Lines: Array(1_000_000).fill({}) })).rejects.toThrow(
      /1000000 items, and the limit is 100000/,
    );
  });

  it("a stored version that no new deploy would pass still loads and runs", async () => {
    const { open, database } = await setUp(newDatabase, [
      onCreate("A", { Condition: "1 < 10500" }),
      onChange("A", "B", { Action: "Doc.count" }),
    ]);
    await sql(
      database,
      "UPDATE at_versions SET definition = replace(replace(definition, '10500', '10,500 > 0'), 'Doc.count', 'Doc.nope')",
    );
    const engine = await open();
    const { id } = await engine.create("test", { user: owner });
    expect(await codeOf(engine.change(id, { user: owner }))).toBe("SCRIPT_ERROR");
    expect(await codeOf(engine.deploy(await engine.getDefinition("test")))).toBe("MISLEADING_SCRIPT");
    expect(await codeOf(engine.getTable("test", { format: "yaml" }))).toBe("INVALID_DATA");
  });
});

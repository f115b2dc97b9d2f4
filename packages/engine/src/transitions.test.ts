import { describe, expect, it } from "vitest";
import {
  codeOf,
  on,
  onChange,
  onCreate,
  onDelete,
  onEnter,
  onExit,
  owner,
  setUp,
  sql,
  STORES,
  WDOS,
} from "./engine.fixture.ts";

const note = (text) => `session.addAuditEntry(${JSON.stringify(text)})`;

describe.each(STORES)("a transition on %s", (_name, newDatabase) => {
  it("takes the first true row in order, then runs exit, action and entry", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "C", { Condition: "saw('ten', true)", EvaluationOrder: "10" }),
      onChange("A", "A", { Condition: "saw('nine', true)", EvaluationOrder: "9", Action: note("action") }),
      onChange("A", "C", { Condition: "saw('two', false)", EvaluationOrder: "2" }),
      onExit("A", { Condition: "saw('exit?', true)", Action: note("exit") }),
      onEnter("A", { Condition: "saw('enter?', true)", Action: note("enter") }),
      onDelete("A", { Action: note("delete") }),
    ];
    const commonScript = "function saw(what, result) { session.addAuditEntry(what); return result }";
    const { engine, create, history } = await setUp(newDatabase, rows, { definition: { commonScript } });
    const id = await create();
    await engine.change(id, { user: owner });
    expect(await engine.delete(id, { user: owner })).toMatchObject({ state: null, revision: 3, data: {} });
    expect((await history(id)).map(({ notes, rows: ran }) => [notes.join(" "), ran])).toEqual([
      ["enter? enter", [1, 6]],
      ["two nine exit? exit action enter? enter", [5, 3, 6]],
      ["exit? exit delete", [5, 7]],
    ]);
    expect([await codeOf(engine.get(id)), await codeOf(engine.change(id, { user: owner }))]).toEqual([
      "NOT_FOUND",
      "NOT_FOUND",
    ]);
  });

  it("is refused where no row is true: the event's, the exit's or the entry's", async () => {
    const never = { Condition: "false" };
    const rows = [
      onCreate("A", { Condition: "Doc.count === 0" }),
      onCreate("B", { Condition: "Doc.count === 1" }),
      onChange("A", "C"),
      onEnter("C", never),
      onChange("B", "A"),
      onExit("B", never),
    ];
    const { engine, create } = await setUp(newDatabase, rows);
    const [a, b] = [await create(), await create({ Doc: { count: 1 } })];
    const refusals = [
      create({ Doc: { count: 2 } }),
      engine.change(a, { user: owner }),
      engine.change(b, { user: owner }),
      engine.delete(a, { user: owner }),
    ];
    expect(await Promise.all(refusals.map(codeOf))).toEqual(Array(4).fill("CDOWF_NO_CONDS_MATCHED"));
    expect((await engine.list()).items).toMatchObject([
      { state: "B", revision: 1 },
      { state: "A", revision: 1 },
    ]);
  });

  it("that aborts keeps only its notes and what its compensation sends", async () => {
    const send = (subject) => `session.sendMessage({ to: "a", subject: "${subject}" })`;
    const rows = [
      onCreate("A"),
      onExit("A", {
        Action: "Doc.count = 2",
        CompensatingAction: "session.addAuditEntry(`undo ${Doc.count}`); Doc.count = 9",
      }),
      onChange("A", "B", {
        Action: `${send("done")}; session.grantRole("Role1", "x"); session.abort("no stock")`,
        CompensatingAction: send("sorry"),
      }),
      onEnter("B", { CompensatingAction: note("never started") }),
    ];
    const { engine, create, history, delivered } = await setUp(newDatabase, rows);
    const id = await create();
    const before = await engine.get(id);
    await expect(engine.change(id, { user: owner, data: { Doc: { text: "x" } } })).rejects.toMatchObject({
      code: "ABORTED",
      row: 3,
      column: "Action",
      instanceId: id,
    });
    await engine.runDue();
    expect(await engine.get(id)).toEqual(before);
    expect(await codeOf(engine.get(id, { user: { id: "x" } }))).toBe("ACCESS_DENIED");
    expect((await history(id))[1]).toMatchObject({
      error: { code: "ABORTED" },
      to: "A",
      notes: ["undo 2"],
      changes: [],
      compensations: [{ row: 3 }, { row: 2 }],
    });
    expect(delivered).toMatchObject([{ subject: "sorry" }]);
  });

  it("keeps the history of a create that failed", async () => {
    const { engine, create, history } = await setUp(newDatabase, [
      onCreate("A", { Action: `${note("tried")}; null.x` }),
    ]);
    const { instanceId } = await create().catch((error) => error);
    expect(await history(instanceId)).toMatchObject([{ to: null, notes: ["tried"], error: { code: "SCRIPT_ERROR" } }]);
    expect([await codeOf(engine.get(instanceId)), (await engine.list()).items]).toEqual(["NOT_FOUND", []]);
  });

  it("sets completed anew each time, by its row or its OnEnter row, with the outputs as the result", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "B", { Flags: "8", Action: "Doc.verdict = 'yes'" }),
      onChange("B", "C"),
      onChange("C", "D"),
      onEnter("D", { Flags: "8" }),
    ];
    const { engine, create } = await setUp(newDatabase, rows);
    const id = await create();
    expect(await engine.change(id, { user: owner })).toMatchObject({
      completed: true,
      result: { Doc: { verdict: "yes" } },
    });
    expect(await engine.change(id, { user: owner })).toMatchObject({ completed: false, result: null });
    expect(await engine.change(id, { user: owner })).toMatchObject({ completed: true });
  });

  it("deletes the instance on deleteWorkflowItem, without OnDelete, and leaves no WDO record", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "A", { Action: "session.deleteWorkflowItem()" }),
      onDelete("A", { Action: "null.x" }),
    ];
    const { engine, create, database } = await setUp(newDatabase, rows);
    expect(
      await engine.change(await create({ Doc: { text: "x".repeat(9000) }, Fields: { a: 1 } }), { user: owner }),
    ).toMatchObject({ state: null });
    expect(
      await sql(
        database,
        "SELECT id FROM at_instances WHERE data_records IS NOT NULL UNION ALL SELECT name FROM at_overflow UNION ALL SELECT user_id FROM at_readers",
      ),
    ).toEqual([]);
  });

  it("records who did what, when, by which row, and what changed", async () => {
    const { engine, create, history, wait } = await setUp(
      newDatabase,
      [onCreate("A"), onChange("A", "B", { Action: "Doc.count++" })],
      { definition: { commands: { go: { writes: ["Fields"] } } } },
    );
    const id = await create();
    await wait(1);
    await engine.change(id, { user: owner, command: "go", data: { Fields: { by: "\0\ud800" } } });
    expect((await history(id))[1]).toMatchObject({
      ...{
        at: "2030-01-01T00:01:00.000Z",
        event: "OnChange",
        user: "owner",
        command: "go",
        from: "A",
        to: "B",
        row: 2,
        revision: 2,
        error: null,
      },
      changes: [
        { attribute: "Fields.by", to: "\0\ud800" },
        { attribute: "Doc.count", from: 0, to: 1 },
      ],
    });
  });

  it("shows conditions the changed data, and the stored data as session.previous", async () => {
    const rows = [
      onCreate("A", { Condition: "session.previous === null" }),
      onChange("A", "A", { Condition: "Doc.count === session.previous.Doc.count + 1" }),
    ];
    const { engine, create } = await setUp(newDatabase, rows);
    const id = await create();
    const set = (count) => codeOf(engine.change(id, { user: owner, data: { Doc: { count } } }));
    expect([await set(1), await set(3), await set(2)]).toEqual([null, "CDOWF_NO_CONDS_MATCHED", null]);
  });

  it("refuses bad input before any condition runs, and changes nothing", async () => {
    const wdos = {
      ...WDOS,
      Claim: {
        attributes: {
          amount: { type: "MONEY", requiredAtEnactment: true },
          paid: { type: "BOOLEAN", internal: true },
          limit: { type: "MONEY", constant: 5 },
        },
      },
      Lines: { list: true, attributes: { n: { type: "INT32" } } },
    };
    const commands = { go: { writes: ["Doc.text", "Lines"] }, bare: {} };
    const { engine, create, history } = await setUp(newDatabase, [onCreate("A"), onChange("A", "A", on("go"))], {
      definition: { wdos, commands },
    });
    await expect(create()).rejects.toMatchObject({ code: "INVALID_DATA", attribute: "Claim.amount" });
    const id = await create({ Claim: { amount: 1 }, Lines: [{ n: 1 }, { n: 2 }] });
    for (const [request, message] of [
      [{ command: "og" }, /no command "og"/],
      [{ command: "constructor" }, /no command/],
      [{ command: "go", data: { Doc: { count: 0 } } }, /Doc.count cannot be written with the command "go"/],
      [{ command: "bare", data: { Lines: [] } }, /writes nothing/],
      [{ command: "bare", data: { Fields: { a: 1 } } }, /writes nothing/],
      [{ data: { Claim: { paid: true } } }, /internal/],
      [{ data: { Claim: { limit: 5 } } }, /constant/],
      [{ data: { Claim: { amout: 1 } } }, /Did you mean "amount"/],
      [{ data: { Clam: {} } }, /Did you mean "Claim"/],
      [{ data: { Doc: { text: "x".repeat(17e6) } } }, /exceeds/],
      [{ data: [] }, /object of WDOs/],
      [{ row: 2 }, /Unknown key "row"/],
      [{ user: { id: "a\0" } }, /user.id/],
      [{ user: undefined }, /user/],
    ]) {
      await expect(engine.change(id, { user: owner, ...request })).rejects.toMatchObject({
        code: "INVALID_DATA",
        message: expect.stringMatching(message),
      });
    }
    expect(await history(id)).toHaveLength(1);
    const { data } = await engine.change(id, {
      user: owner,
      command: "go",
      data: { Doc: { text: "x" }, Lines: [{ n: 3 }] },
    });
    expect(data).toMatchObject({ Doc: { text: "x", count: 0 }, Lines: [{ n: 3 }] });
    await expect(engine.create("tset", { user: owner })).rejects.toMatchObject({
      code: "NOT_FOUND",
      message: expect.stringContaining('"test"'),
    });
  });

  it("writes only the WDOs that changed", async () => {
    const { engine, create, database } = await setUp(newDatabase, [
      onCreate("A"),
      onChange("A", "A", { Action: "Doc.count = 0; session.fields.n++" }),
    ]);
    const text = "x".repeat(5000);
    const id = await create({ Doc: { text }, Fields: { n: 1, text } });
    await sql(database, "UPDATE at_overflow SET piece = 'untouched'");
    await engine.change(id, { user: owner, data: { Doc: { text } } });
    expect(await sql(database, "SELECT DISTINCT name FROM at_overflow WHERE piece = 'untouched'")).toEqual([
      { name: "Doc" },
    ]);
  });

  it("carries a large WDO through scripts, restarts and shrinking", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "B", { Action: "session.fields.n = 1" }),
      onChange("B", "C", { Action: "Doc.text += session.previous.Doc.text.length" }),
      onChange("C", "D", { Action: "Doc.text = ''" }),
    ];
    const { engine, create, open } = await setUp(newDatabase, rows);
    const text = "é<\0😀 ".repeat(20_000);
    const id = await create({ Doc: { text } });
    expect((await engine.change(id, { user: owner })).data.Doc.text).toBe(text);
    expect((await (await open()).change(id, { user: owner })).data.Doc.text).toBe(text + text.length);
    await engine.change(id, { user: owner });
    expect((await engine.records(id)).map(({ pieces }) => pieces.length)).toEqual([1, 1]);
  });

  it.each([
    "DELETE FROM at_overflow WHERE sequence = 1",
    `UPDATE at_instances SET data_records = replace(data_records, '"a"', '"b"')`,
  ])("is WDO_CORRUPT after %s", async (damage) => {
    const { engine, create, database, open } = await setUp(newDatabase, [onCreate("A"), onChange("A", "A")]);
    const id = await create({ Doc: { text: "x".repeat(9000) }, Fields: { a: 1 } });
    await sql(database, damage);
    expect([await codeOf(engine.get(id)), await codeOf((await open()).change(id, { user: owner }))]).toEqual([
      "WDO_CORRUPT",
      "WDO_CORRUPT",
    ]);
  });

  it("gives the caller a copy that they may change", async () => {
    const { engine } = await setUp(newDatabase, [onCreate("A"), onChange("A", "A")]);
    const { id, data } = await engine.create("test", { user: owner });
    data.Doc.count = 99;
    expect((await engine.change(id, { user: owner })).data.Doc.count).toBe(0);
  });
});

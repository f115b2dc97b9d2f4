import { describe, expect, it } from "vitest";
import { codeOf, on, onChange, onCreate, owner, PLUGIN, setUp, sql, STORES, WDOS } from "../engine.fixture.ts";

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, at) => work(at)));

describe.each(STORES)("events queued on one instance on %s", (_store, newDatabase) => {
  it("come out as if they had been sent one by one", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "A", on("fail", { Action: "Doc.count = -1; null.x" })),
      onChange("A", "A", on("plugin", PLUGIN)),
      onChange("A", "B", on("flip", { Action: "session.fields.flips = (session.fields.flips ?? 0) + 1" })),
      onChange("B", "A", on("flip", { Action: "Doc.verdict = session.previous.Doc.text + Doc.count" })),
      onChange("A", "A", { Action: "Doc.count = (Doc.count * 3 + Doc.text.length) % 1000" }),
      onChange("B", "B", { Condition: "Doc.count % 2 === 0", Action: "Doc.count += 2; Doc.text += '!'" }),
    ];
    const plugins = { "Test.Plugin": { executeAction: ({ data }) => data.Doc.count++, compensatingAction() {} } };
    const { engine, create, history } = await setUp(newDatabase, rows, {
      plugins,
      definition: { commands: { fail: {}, plugin: {}, flip: {} } },
    });
    const requests = Array.from({ length: 200 }, (_, at) => ({
      user: owner,
      command: at % 31 === 30 ? "plugin" : at % 11 === 0 ? "fail" : at % 7 === 0 ? "flip" : undefined,
      data: at % 3 === 0 ? { Doc: { text: "x".repeat(at % 5) } } : undefined,
      expectedRevision: at % 50 === 49 ? 1 : undefined,
    }));
    const send = (id, request) =>
      engine.change(id, request).then(
        ({ state, revision, data }) => [state, revision, data],
        ({ code }) => code,
      );
    const [together, singly] = [await create(), await create()];
    const expected = [];
    for (const request of requests) expected.push(await send(singly, request));
    expect(expected.flat()).toEqual(expect.arrayContaining(["A", "B", "SCRIPT_ERROR", "CONFLICT"]));
    expect(await times(200, (at) => send(together, requests[at]))).toEqual(expected);
    const lifeOf = async (id) =>
      (await history(id)).map(({ row, revision, changes, error }) => [row, revision, changes, error?.code]);
    expect(await lifeOf(together)).toEqual(await lifeOf(singly));
  });

  it("lose nothing when two engines race", async () => {
    const { engine, create, open } = await setUp(newDatabase, [
      onCreate("A"),
      onChange("A", "A", { Action: "Doc.count++" }),
    ]);
    const [id, other] = [await create(), await open()];
    const answers = await times(300, (at) => (at % 2 ? engine : other).change(id, { user: owner }));
    expect(answers.map(({ data }) => data.Doc.count).toSorted((a, b) => a - b)).toEqual(answers.map((_, at) => at + 1));
  });

  it("do not fail with one that the database refuses", async () => {
    const { engine, create, database } = await setUp(newDatabase, [
      onCreate("A"),
      onChange("A", "A", { Action: "Doc.count++" }),
    ]);
    const id = await create();
    await sql(
      database,
      database.startsWith("postgres")
        ? "ALTER TABLE at_history ADD CHECK (inputs NOT LIKE '%poison%')"
        : "CREATE TRIGGER refuse BEFORE INSERT ON at_history WHEN new.inputs LIKE '%poison%' BEGIN SELECT RAISE(ABORT, 'no'); END",
    );
    const codes = await times(10, (at) =>
      codeOf(engine.change(id, { user: owner, data: { Doc: { text: at === 4 ? "poison" : `${at}` } } })),
    );
    expect(codes).toEqual(Array(10).fill(null).with(4, "STORE_ERROR"));
    expect((await engine.get(id)).data.Doc).toMatchObject({ count: 9, text: "9" });
  });

  it("leave a long history that pages in order", async () => {
    const { engine, create } = await setUp(newDatabase, [onCreate("A"), onChange("A", "A")]);
    const id = await create();
    await times(400, () => engine.change(id, { user: owner }));
    for (const limit of [7, 64, 150]) {
      const revisions = [];
      for (let page, cursor; !page || (cursor = page.next);) {
        page = await engine.history(id, { limit, cursor });
        revisions.push(...page.items.map(({ revision }) => revision));
      }
      expect(revisions).toEqual(Array.from({ length: 401 }, (_, at) => at + 1));
    }
  });
});

describe.each(STORES)("an event on %s", (_store, newDatabase) => {
  it("keeps its inputs beside its history entry, and shows them to no reader", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "B", { Condition: "session.getUserProperty('x', 'mail') && Math.random() < 1", ...PLUGIN }),
    ];
    const plugins = {
      "Test.Plugin": { executeAction: ({ data }) => (data.Doc.verdict = "from the plugin"), compensatingAction() {} },
    };
    const { engine, create, database, history } = await setUp(newDatabase, rows, {
      plugins,
      directory: () => "from the directory",
    });
    const id = await create();
    await engine.change(id, { user: { id: "owner", roles: ["Manager"] }, data: { Doc: { count: 3 } } });
    const [{ inputs }] = await sql(database, "SELECT inputs FROM at_history ORDER BY seq DESC");
    expect(JSON.parse(inputs)).toMatchObject({
      roles: ["Manager"],
      data: { Doc: { count: 3 } },
      seed: expect.any(Number),
    });
    expect(inputs).toMatch(/from the directory.*from the plugin/);
    expect(JSON.stringify(await history(id))).not.toContain("from the directory");
  });

  it("keeps only what a plugin changed, not the WDOs that hold it", async () => {
    function executeAction({ data }) {
      data.Doc.count++;
      data.Lines.splice(500, 1, { text: "new" });
    }
    const definition = { wdos: { ...WDOS, Lines: { list: true, attributes: { text: { type: "STRING" } } } } };
    const plugins = { "Test.Plugin": { executeAction, compensatingAction() {} } };
    const { engine, create, database } = await setUp(newDatabase, [onCreate("A"), onChange("A", "A", PLUGIN)], {
      plugins,
      definition,
    });
    const Lines = Array.from({ length: 1000 }, (_, at) => ({ text: `${at}` }));
    await engine.change(await create({ Doc: { text: "x".repeat(99_000) }, Lines }), { user: owner });
    const [{ inputs }] = await sql(database, "SELECT inputs FROM at_history ORDER BY seq DESC");
    expect(JSON.parse(inputs).plugins[0].edits.data).toEqual({
      Doc: { set: { count: 1 }, unset: [] },
      Lines: { at: 500, removed: 1, inserted: [{ text: "new" }] },
    });
  });

  it("reads a large WDO only if a cell or the answer needs it", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "A", on("read", { Action: "Doc.count = Scan.text.length" })),
      onChange("A", "A", { Action: "Doc.count++" }),
    ];
    const definition = {
      commands: { read: {} },
      wdos: { ...WDOS, Scan: { attributes: { text: { type: "STRING" } } } },
    };
    const { create, open, database } = await setUp(newDatabase, rows, { definition });
    const id = await create({ Scan: { text: "x".repeat(99_000) } });
    const change = async (request) => (await open()).change(id, { user: owner, ...request });
    expect((await change({ command: "read", omitLarge: true })).data).toEqual({
      Doc: { count: 99_000, text: "", verdict: "" },
    });
    await sql(database, "DELETE FROM at_overflow WHERE sequence = 20");
    expect((await change({ omitLarge: true })).data.Doc.count).toBe(99_001);
    expect([await codeOf(change({})), await codeOf(change({ command: "read", omitLarge: true }))]).toEqual([
      "WDO_CORRUPT",
      "WDO_CORRUPT",
    ]);
  });
});

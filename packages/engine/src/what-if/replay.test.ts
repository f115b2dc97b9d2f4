import { describe, expect, it } from "vitest";
import {
  codeOf,
  manager,
  MINUTE,
  on,
  onChange,
  onCreate,
  onEnter,
  onExpiry,
  onReceive,
  owner,
  setUp,
  sql,
  STORES,
} from "../engine.fixture.ts";
import { TABLES } from "../store/tables.ts";

const wdosWith = (limit, more) => ({
  Doc: { initializeAttributes: true, attributes: { count: { type: "INT32" }, text: { type: "STRING" }, ...more } },
  Limits: { attributes: { boss: { type: "INT32", constant: limit } } },
});
const ROWS = [
  onCreate("Waiting", { Condition: "Doc.count > Limits.boss" }),
  onCreate("Done", { Flags: "8" }),
  onEnter("Waiting", { ExpiryInterval: "10", Action: "session.ask({ any: ['Manager'] })" }),
  onChange("Waiting", "Done", {
    Condition: "session.decision === 'approve'",
    Action: "Doc.text = 'ok'; session.sendMessage({ to: 'a' })",
    Flags: "8",
  }),
  onExpiry("Waiting", "Late", { Flags: "8" }),
];
const withCells = (definition, row, cells) => ({
  ...definition,
  actionTable: definition.actionTable.with(row - 1, { ...definition.actionTable[row - 1], ...cells }),
});
const SETTINGS = { wdos: wdosWith(50), commands: { approve: {}, reject: {} }, title: "No. {Doc.count}" };

describe.each(STORES)("on %s", (_store, newDatabase) => {
  /** One small, one approved after five minutes, one that expired, and one that has waited for five. */
  async function setUpClaims(options) {
    const world = await setUp(newDatabase, ROWS, { definition: SETTINGS, ...options });
    const ids = [];
    for (const count of [10, 60, 100]) ids.push(await world.create({ Doc: { count } }));
    await world.wait(5);
    await world.engine.change(ids[1], { user: manager, command: "approve" });
    await world.wait(6);
    ids.push(await world.create({ Doc: { count: 200 } }));
    await world.wait(5);
    return { ...world, ids };
  }

  it("tells which instances a raised limit would have sent another way, and changes nothing", async () => {
    const { engine, definition, database, ids, delivered } = await setUpClaims();
    const dump = () => Promise.all(TABLES.map(({ name }) => sql(database, `SELECT * FROM ${name} ORDER BY 1, 2`)));
    const before = await dump();
    const raised = { ...definition, wdos: wdosWith(100, { added: { type: "BOOLEAN" } }) };
    const report = await engine.replay(raised, { limit: 1 });
    expect(report).toMatchObject({
      replayed: 4,
      same: 2,
      different: 2,
      unknown: 0,
      differences: [
        {
          instanceId: ids[2],
          title: "No. 100",
          event: "OnCreate",
          was: { state: "Waiting", error: null },
          now: { state: "Done", error: null },
        },
      ],
      groups: [{ how: "On creation: it goes to Done. Before: it goes to Waiting.", count: 2 }],
    });
    expect(await engine.replay(raised, { since: "2030-01-01T00:01:00Z" })).toMatchObject({ replayed: 1, same: 1 });
    await engine.runDue();
    expect([await dump(), delivered.length]).toEqual([before, 1]);
  });

  it("finds each way in which an event can differ", async () => {
    const { engine, definition } = await setUpClaims();
    const howWith = async (...change) =>
      (await engine.replay(withCells(definition, ...change))).groups.map(({ count, how }) => `${count} ${how}`);
    const send = "session.sendMessage({ to: 'a' })";
    expect(await howWith(4, { Action: `Doc.text = 'fine'; ${send}` })).toEqual([
      "1 In Waiting, on approve: other values in Doc.text.",
    ]);
    expect(await howWith(4, { Action: "Doc.text = 'ok'; session.sendMessage({ to: 'a', cc: 'b' })" })).toEqual([
      "1 In Waiting, on approve: other recipients.",
    ]);
    expect(await howWith(4, { Action: "session.abort('No.')" })).toEqual([
      "1 In Waiting, on approve: it is refused (ABORTED). Before: it goes to Done.",
    ]);
    expect(await howWith(3, { Action: "session.ask({ any: ['Manager'], count: 2 })" })).toEqual([
      "3 On creation: asks 2 of Manager in place of Manager.",
    ]);
    expect(await howWith(4, { Action: `Doc.text = 'ok'; ${send}; session.call('A.B', 1, { detach: true })` })).toEqual([
      "1 In Waiting, on approve: starts A.B in place of nothing.",
    ]);
    expect(await howWith(3, { ExpiryInterval: "4" })).toEqual([
      "3 In Waiting, on the timer: it goes to Late. Before: it stays.",
    ]);
    expect(await howWith(3, { ExpiryInterval: "60" })).toEqual([
      "1 In Waiting, on the timer: it stays. Before: it goes to Late.",
    ]);
    expect(await howWith(4, { Flags: "0" })).toEqual(["1 In Waiting, on approve: it does not end there."]);
    expect(await howWith(2, { Action: "session.grantRole('Manager', 'eve')" })).toEqual([
      "1 On creation: other grants, readers or authors.",
    ]);
    expect(await howWith(3, { ExpiryInterval: "4", Condition: "true // not random" })).toEqual(
      await howWith(3, { ExpiryInterval: "4" }),
    );
    expect(await howWith(3, { ExpiryInterval: "4", Condition: "Math.random() < 2" })).toEqual([
      expect.stringContaining("random numbers"),
    ]);
    const { differences } = await engine.replay({
      ...definition,
      commands: { approve: {} },
      wdos: {
        ...wdosWith(50),
        Doc: { attributes: { count: { type: "INT32", internal: true }, text: { type: "STRING" } } },
      },
    });
    expect(differences.map(({ now }) => now.error.code)).toEqual(Array(4).fill("INVALID_DATA"));
  });

  it("guesses no answer that was never given, and runs no plugin", async () => {
    let runs = 0;
    const plugins = {
      "Test.Plugin": { executeAction: ({ data }) => void (data.Doc.text = `${++runs}`), run: () => ++runs },
    };
    const rows = [
      onCreate("A", { Condition: "session.getUserProperty('u', 'ok')", Action: "Test.Plugin", Flags: "1" }),
      onChange("A", "B", { Action: "session.call('Test.Plugin', Doc.text)" }),
      onReceive("B", "C", { Condition: "session.result.value === 2" }),
    ];
    const { engine, definition, create } = await setUp(newDatabase, rows, {
      plugins,
      directory: () => ++runs > 0 && Boolean(runs--),
    });
    const id = await create();
    await engine.change(id, { user: owner });
    await engine.runDue();
    const replayWith = (...change) => engine.replay(withCells(definition, ...change));
    const reasonWith = async (...change) =>
      (await replayWith(...change)).unknowns.map(({ instanceId, reason }) => instanceId === id && reason).join();
    expect(await reasonWith(1, { Condition: "session.getUserProperty('u', 'grade')" })).toMatch(/property "grade"/);
    expect(await reasonWith(1, { Action: "Other.Plugin" })).toMatch(/Row 1 needs an answer of "Other.Plugin"/);
    expect(await reasonWith(2, { Action: "session.call('Test.Plugin', 'other')" })).toMatch(/result of "Test.Plugin"/);
    expect((await replayWith(1, { NewState: "B" })).differences).toMatchObject([
      { was: { state: "A" }, now: { state: "B", data: {} } },
    ]);
    expect((await replayWith(3, { Condition: "session.result.value === 3" })).differences).toMatchObject([
      { event: "OnReceive", now: { state: "B" } },
    ]);
    expect(runs).toBe(2);
  });

  it("does not take a plugin's answer for another limit, nor a detached call for one with another input", async () => {
    const plugins = { "Test.Plugin": { evaluateCondition: ({ data }) => data.Doc.count > data.Limits.boss, run() {} } };
    const rows = [
      onCreate("Done", { Condition: "Test.Plugin", Action: "session.call('Test.Plugin', 1)", Flags: "10" }),
    ];
    const { engine, definition, create } = await setUp(newDatabase, rows, { plugins, definition: SETTINGS });
    await create({ Doc: { count: 60 } });
    expect((await engine.replay({ ...definition, wdos: wdosWith(70) })).unknowns[0].reason).toMatch(
      /reads Limits.boss/,
    );
    const { groups } = await engine.replay(withCells(definition, 1, { Action: "session.call('Test.Plugin', 2)" }));
    expect(groups).toMatchObject([{ how: "On creation: gives Test.Plugin other inputs." }]);
  });

  it("sees a change far into a long value, a long list and a long life", async () => {
    const wdos = { Lines: { list: true, attributes: { note: { type: "STRING" } } } };
    const rows = [
      onCreate("A"),
      onChange("A", "*", { Action: "if (session.comment === '249') Lines[299].note = 'x'.repeat(9000) + 'a'" }),
    ];
    const { engine, definition, create } = await setUp(newDatabase, rows, { definition: { wdos } });
    const id = await create({ Lines: Array.from({ length: 300 }, () => ({ note: "n" })) });
    await Promise.all(Array.from({ length: 250 }, (_, at) => engine.change(id, { user: owner, comment: `${at}` })));
    const { differences } = await engine.replay(
      withCells(definition, 2, { Action: rows[1].Action.replace("'a'", "'b'") }),
    );
    expect(differences.map(({ now }) => Object.keys(now.data))).toEqual([["Lines[299].note"]]);
  });

  it("takes a migrated instance from its migration, where its present version has another start", async () => {
    const { engine, definition, create } = await setUp(newDatabase, [onCreate("Old"), onChange("Old", "Done")]);
    const id = await create();
    const renamed = { ...definition, actionTable: [onCreate("New"), onChange("New", "Done")] };
    await engine.deploy(renamed);
    await engine.migrate("test", { states: { Old: "New" } });
    await engine.change(id, { user: owner });
    expect(await engine.replay(renamed)).toMatchObject({ same: 1, fromMigration: 1 });
    expect((await engine.replay(withCells(renamed, 2, { NewState: "Other" }))).differences).toMatchObject([
      { from: "New" },
    ]);
  });

  it("replays a script that ran out of time, and a create that was refused", async () => {
    const rows = [
      onCreate("A", { Condition: "Doc.count > 0" }),
      onChange("A", "B", on("spin", { Action: "for (;;);" })),
    ];
    const { engine, definition, create } = await setUp(newDatabase, rows, {
      definition: { commands: { spin: {} } },
      limits: { timeMs: 100 },
    });
    await codeOf(create());
    await codeOf(engine.change(await create({ Doc: { count: 1 } }), { user: owner, command: "spin" }));
    expect(await engine.replay({ ...definition, description: "A copy." })).toMatchObject({ same: 2 });
    const { differences } = await engine.replay(
      withCells(withCells(definition, 2, { Action: "" }), 1, { Condition: "true" }),
    );
    expect(differences.map(({ was, now }) => [was.error.code, now.state])).toEqual([
      ["SCRIPT_TIMEOUT", "B"],
      ["CDOWF_NO_CONDS_MATCHED", "A"],
    ]);
  });

  it("shows progress, stops when told to, and refuses what cannot be replayed", async () => {
    const { engine, definition, create, clock, open } = await setUp(newDatabase, [onCreate("A")]);
    await Promise.all(Array.from({ length: 150 }, () => create()));
    await clock.advance(MINUTE);
    const [stop, counts] = [new AbortController(), []];
    const onProgress = ({ replayed }) => counts.push(replayed) === 2 && stop.abort();
    await expect(engine.replay(definition, { onProgress, signal: stop.signal })).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(counts).toEqual([1, expect.any(Number)]);
    const other = await open();
    expect(await codeOf(other.replay(definition, { onProgress: () => void other.close() }))).toBe("CLOSED");
    expect(await codeOf(engine.replay({ ...definition, name: "tset" }))).toBe("NOT_FOUND");
    expect(await codeOf(engine.replay(withCells(definition, 1, { Action: "nope()" })))).toBe("UNKNOWN_NAME");
    await expect(engine.replay(definition, { since: "last month" })).rejects.toThrow(/since/);
  });
});

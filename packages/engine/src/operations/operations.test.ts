import { readTable } from "@actiontable/schema";
import { describe, expect, it } from "vitest";
import {
  codeOf,
  MINUTE,
  onChange,
  onCreate,
  onDelete,
  onEnter,
  onExpiry,
  owner,
  setUp,
  sql,
  STORES,
  WDOS,
} from "../engine.fixture.ts";

const tableWith = (state, end) => [
  onCreate(state),
  onEnter(state, { ExpiryInterval: "10" }),
  onChange(state, end, { Flags: "8" }),
  onExpiry(state, `${end}Late`),
];
const withAttributes = (attributes) => ({ Doc: { attributes: { ...WDOS.Doc.attributes, ...attributes } } });

describe.each(STORES)("versions on %s", (_name, newDatabase) => {
  it("each deploy that differs is a version; instances start on the latest and stay on theirs", async () => {
    const { engine, create, open, definition } = await setUp(newDatabase, tableWith("A", "One"));
    const old = await create();
    const other = await open();
    expect(await other.deploy(definition)).toMatchObject({ version: 1, isNew: false });
    expect(await other.deploy({ ...definition, actionTable: tableWith("A", "Two") })).toMatchObject({
      version: 2,
      isNew: true,
    });
    const finish = async (id) => (await engine.change(id, { user: owner })).state;
    expect([await finish(await create()), await finish(old)]).toEqual(["Two", "One"]);
    expect(readTable(await engine.getTable("test", { version: 1 })).rows[2].NewState).toBe("One");
  });

  it("a create sees the data of a version that another engine has just deployed", async () => {
    const { create, open, definition } = await setUp(newDatabase, [onCreate("A")]);
    await (await open()).deploy({ ...definition, wdos: withAttributes({ fresh: { type: "INT32" } }) });
    expect(await codeOf(create({ Doc: { fresh: 1 } }))).toBeNull();
  });

  it("a definition with an error is refused with all its findings, and deploys that race all land", async () => {
    const { engine, open } = await setUp(newDatabase, [onCreate("A")]);
    const actionTable = [onCreate("A", { Action: "1 +" }), onChange("A", "B", { TransitionACL: "Nobody" })];
    await expect(engine.deploy({ name: "test", actionTable })).rejects.toMatchObject({
      code: "SCRIPT_ERROR",
      row: 1,
      column: "Action",
      diagnostics: [{}, { code: "UNDECLARED_ROLE" }],
    });
    const engines = [engine, await open(), await open()];
    const deployed = await Promise.all(
      engines.map((each, index) => each.deploy({ name: "test", actionTable: [onCreate(`S${index}`)] })),
    );
    expect(deployed.map(({ version }) => version).toSorted()).toEqual([2, 3, 4]);
  });

  it("migrate maps states, fills defaults, keeps the timer and is in the history", async () => {
    const { engine, create, wait, history, definition } = await setUp(newDatabase, tableWith("Old", "One"));
    const [id, finished] = [await create({ Doc: { count: 7 }, Fields: { a: 1 } }), await create()];
    await engine.change(finished, { user: owner });
    await wait(4);
    const wdos = withAttributes({ count: { type: "INT64" }, currency: { type: "STRING", requiredAtEnactment: true } });
    await engine.deploy({ ...definition, wdos, actionTable: tableWith("New", "Two") });
    const options = { states: { Old: "New" }, defaults: { Doc: { currency: "EUR" } } };
    expect(await engine.migrate("test", { ...options, dryRun: true })).toMatchObject({ migrated: 1, problems: [] });
    expect((await engine.get(id)).version).toBe(1);
    await engine.migrate("test", options);
    expect(await engine.get(id)).toMatchObject({
      version: 2,
      state: "New",
      revision: 2,
      data: { Doc: { count: "7", currency: "EUR" }, Fields: { a: 1 } },
    });
    await wait(6);
    expect((await history(id)).map(({ event, to }) => `${event} ${to}`)).toEqual([
      "OnCreate Old",
      "Migrate New",
      "OnExpiry TwoLate",
    ]);
    expect((await engine.get(finished)).version).toBe(1);
  });

  it.each([
    ["stranded-state", { actionTable: [onCreate("B")] }, { skipStranded: true }, 1],
    ["dropped-data", { wdos: {} }, { dropData: true }, 2],
    ["dropped-data", { wdos: withAttributes({ text: { type: "INT32" } }) }, { dropData: true }, 2],
    [
      "missing-default",
      { wdos: withAttributes({ must: { type: "INT32", requiredAtEnactment: true } }) },
      { defaults: { Doc: { must: 1 } } },
      2,
    ],
  ])("migrate refuses %s unless told (%#)", async (kind, changed, consent, version) => {
    const { engine, create, definition } = await setUp(newDatabase, [onCreate("A")]);
    const id = await create({ Doc: { text: "x".repeat(50_000) } });
    await engine.deploy({ ...definition, ...changed });
    expect((await engine.migrate("test", { dryRun: true })).problems[0]).toMatchObject({
      kind,
      instances: 1,
      blocking: true,
    });
    expect([await codeOf(engine.migrate("test")), (await engine.get(id)).revision]).toEqual(["MIGRATION_REFUSED", 1]);
    await engine.migrate("test", consent);
    expect((await engine.get(id)).version).toBe(version);
  });

  it("migrate works in batches with progress, and can be stopped and resumed", async () => {
    const { engine, create, definition } = await setUp(newDatabase, [onCreate("A")]);
    await Promise.all(Array.from({ length: 25 }, () => create()));
    await engine.deploy({ ...definition, description: "second" });
    const controller = new AbortController();
    const onProgress = ({ phase, done }) => phase === "move" && done === 10 && controller.abort();
    await expect(
      engine.migrate("test", { batchSize: 10, onProgress, signal: controller.signal }),
    ).rejects.toMatchObject({ name: "AbortError" });
    expect(await engine.migrate("test")).toMatchObject({ migrated: 15 });
    expect(await engine.countByState("test")).toEqual([{ version: 2, state: "A", count: 25 }]);
  });

  it("purge removes every row of what has ended long enough ago, and nothing else", async () => {
    const mail = { Condition: "Doc.count === 1", Action: "session.sendMessage({ to: 'a' })", Flags: "8" };
    const rows = [
      onCreate("Z", mail),
      onCreate("A"),
      onChange("A", "A", { Condition: "Doc.count === 2" }),
      onChange("A", "Z", { Flags: "8" }),
      onDelete("A"),
    ];
    const { engine, create, clock, database } = await setUp(newDatabase, rows);
    const [running, undelivered, done, deleted, recent] = [
      await create(),
      await create({ Doc: { count: 1 } }),
      (await engine.create("test", { user: owner, data: { Doc: { text: "x".repeat(9000) } }, idempotencyKey: "k" })).id,
      await create(),
      await create(),
    ];
    for (let key = 0; key < 70; key++)
      await engine.change(done, { user: owner, data: { Doc: { count: 2 } }, idempotencyKey: `${key}` });
    await engine.change(done, { user: owner, data: { Doc: { count: 0 } } });
    await engine.delete(deleted, { user: owner });
    await clock.advance(10 * MINUTE);
    await engine.change(recent, { user: owner });
    expect(await engine.purge({ olderThanMs: 5 * MINUTE })).toBe(2);
    const selects = ["at_history", "at_keys", "at_names", "at_readers", "at_overflow", "at_work"].map(
      (table) => `SELECT instance_id FROM ${table}`,
    );
    const left = await sql(database, [...selects, "SELECT id FROM at_instances"].join(" UNION "));
    expect(left.map((row) => row.instance_id).toSorted()).toEqual([running, undelivered, recent].toSorted());
  });
});

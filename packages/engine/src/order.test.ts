import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import {
  codeOf,
  manager,
  onChange,
  onCreate,
  onEnter,
  onExit,
  onExpiry,
  owner,
  PLUGIN,
  setUp,
  sql,
  STORES,
} from "./engine.fixture.ts";

const COUNTER = [onCreate("A"), onChange("A", "A", { Action: "Doc.count++" })];
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

/** A plugin that logs its calls, and waits in its action until `release`. */
function gatedPlugin() {
  const [entered, gate, calls] = [Promise.withResolvers(), Promise.withResolvers(), []];
  const plugin = {
    async executeAction(session) {
      entered.resolve();
      await gate.promise;
      calls.push(["do", session.idempotencyKey]);
    },
    compensatingAction: (session) =>
      void calls.push(["undo", session.idempotencyKey, session.data.Doc.text, session.properties.kept, session.sender]),
  };
  return { plugins: { "Test.Plugin": plugin }, entered: entered.promise, release: gate.resolve, calls };
}

describe.each(STORES)("the order of events on %s", (_name, newDatabase) => {
  it("runs them one after another, across engines too, each with its own revision", async () => {
    const { engine, create, open } = await setUp(newDatabase, COUNTER);
    const [id, other] = [await create(), await open()];
    const results = await times(60, (index) => (index % 2 ? engine : other).change(id, { user: owner }));
    expect(results.map(({ revision, data }) => [revision, data.Doc.count]).toSorted(([a], [b]) => a - b)).toEqual(
      Array.from({ length: 60 }, (_, at) => [at + 2, at + 1]),
    );
  });

  it("is CONFLICT only for a stale expectedRevision, whatever the engine remembers", async () => {
    const { engine, create, open } = await setUp(newDatabase, COUNTER);
    const id = await create();
    await (await open()).change(id, { user: owner });
    const expecting = (expectedRevision) => codeOf(engine.change(id, { user: owner, expectedRevision }));
    expect([await expecting(2), await expecting(2), await expecting(1)]).toEqual([null, "CONFLICT", "CONFLICT"]);
  });

  it("does not refuse on what it remembers when another engine has moved the instance", async () => {
    const rows = [onCreate("A"), onChange("A", "B", { TransitionACL: "Manager" }), onChange("B", "C")];
    const { engine, create, open } = await setUp(newDatabase, rows);
    const id = await create();
    await (await open()).change(id, { user: manager });
    expect((await engine.change(id, { user: owner })).state).toBe("C");
  });

  it("does nothing for a repeated idempotency key, also when the repeats race", async () => {
    let calls = 0;
    const plugins = {
      "Test.Plugin": { executeAction: () => sleep(20).then(() => calls++), compensatingAction: () => calls++ },
    };
    const { engine, open } = await setUp(newDatabase, [onCreate("A", PLUGIN), COUNTER[1]], { plugins });
    const other = await open();
    const both = (work) => times(6, (index) => work(index % 2 ? engine : other));
    const created = await both((each) => each.create("test", { user: owner, idempotencyKey: "k" }));
    const changed = await both((each) => each.change(created[0].id, { user: owner, idempotencyKey: "k" }));
    expect([created, changed, calls]).toEqual([Array(6).fill(created[0]), Array(6).fill(changed[0]), 1]);
    expect(await engine.create("test", { user: owner, idempotencyKey: "k" })).toEqual(changed[0]);
    expect((await engine.change(created[0].id, { user: manager, idempotencyKey: "k" })).revision).toBe(3);
    expect((await engine.create("test", { user: manager, idempotencyKey: "k" })).id).not.toBe(created[0].id);
  });

  it("lets a key be used again after its event failed", async () => {
    const { engine } = await setUp(newDatabase, [onCreate("A", { Condition: "Doc.count > 0" })]);
    const create = (count) => engine.create("test", { user: owner, idempotencyKey: "k", data: { Doc: { count } } });
    expect(await codeOf(create(0))).toBe("CDOWF_NO_CONDS_MATCHED");
    expect(await create(1)).toMatchObject({ state: "A", revision: 1 });
  });

  it("fires a timer that is due before a caller's event", async () => {
    const rows = [
      onCreate("A"),
      onEnter("A", { ExpiryInterval: "1" }),
      onExpiry("A", "Late"),
      onChange("A", "InTime"),
      onChange("Late", "TooLate"),
    ];
    const { engine, create, clock } = await setUp(newDatabase, rows);
    const id = await create();
    await clock.advance(60_000);
    expect((await engine.change(id, { user: owner })).state).toBe("TooLate");
  });

  it("keeps other engines off an instance while a plugin runs, but not off other instances", async () => {
    const { plugins, entered, release } = gatedPlugin();
    const { engine, create, open } = await setUp(
      newDatabase,
      [onCreate("A"), onChange("A", "B", PLUGIN), onChange("B", "C")],
      { plugins },
    );
    const [id, other] = [await create(), await open()];
    const first = engine.change(id, { user: owner });
    await entered;
    const second = other.change(id, { user: owner });
    await Promise.all([create(), sleep(50)]);
    expect((await other.get(id)).state).toBe("A");
    release();
    expect([(await first).state, (await second).state]).toEqual(["B", "C"]);
  });

  it("has another engine compensate when a lease lapses, and the stalled one again when it wakes", async () => {
    const { plugins, entered, release, calls } = gatedPlugin();
    const rows = [
      onCreate("A"),
      onExit("A", { Action: "session.properties.kept = 1n; Doc.text += '!'" }),
      onChange("A", "B", PLUGIN),
    ];
    const { engine, create, open, clock, history } = await setUp(newDatabase, rows, { plugins });
    const id = await create();
    const stalled = codeOf(engine.change(id, { user: owner, data: { Doc: { text: "hi" } } }));
    await entered;
    await clock.advance(31_000, await open({ plugins: {} }));
    expect(calls).toEqual([]);
    await (await open()).runDue();
    release();
    expect(await stalled).toBe("INTERRUPTED");
    const undo = ["undo", calls[1][1], "hi!", 1n, "owner"];
    expect(calls).toEqual([undo, ["do", calls[1][1]], undo]);
    expect(await engine.get(id)).toMatchObject({ state: "A", revision: 1, data: { Doc: { text: "" } } });
    expect((await history(id)).slice(1)).toMatchObject([
      { error: { code: "INTERRUPTED" }, compensations: [{ row: 3 }] },
    ]);
  });

  it("compensates when the commit fails, and the others of its batch commit", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "B", { Action: "Doc.count++", CompensatingAction: "session.addAuditEntry('undone')" }),
    ];
    const { engine, create, database, history } = await setUp(newDatabase, rows);
    const ids = await times(10, () => create());
    const refusal = database.startsWith("postgres")
      ? "ALTER TABLE at_instances ADD CHECK (data_records NOT LIKE '%poison%')"
      : "CREATE TRIGGER refuse BEFORE UPDATE ON at_instances WHEN new.data_records LIKE '%poison%' BEGIN SELECT RAISE(ABORT, 'no'); END";
    await sql(database, refusal);
    const codes = await times(10, (index) =>
      codeOf(engine.change(ids[index], { user: owner, data: { Doc: { text: index === 4 ? "poison" : "" } } })),
    );
    expect(codes).toEqual(Array(10).fill(null).with(4, "STORE_ERROR"));
    expect((await history(ids[4]))[1]).toMatchObject({ to: "A", notes: ["undone"], error: { code: "STORE_ERROR" } });
  });
});

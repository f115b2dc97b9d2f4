import { describe, expect, it, vi } from "vitest";
import {
  codeOf,
  MINUTE,
  onChange,
  onCreate,
  onEnter,
  onExpiry,
  owner,
  PLUGIN,
  setUp,
  sql,
  START,
  STORES,
} from "../engine.fixture.ts";

const TICKING = [
  onCreate("A"),
  onEnter("A", { ExpiryInterval: "15" }),
  onChange("A", "A"),
  onExpiry("A", "A", { Action: "Doc.count++" }),
];
const ONCE = [onCreate("A"), onEnter("A", { ExpiryInterval: "0.001" }), onExpiry("A", "B", { Action: "Doc.count++" })];
const minute = (at) => (Date.parse(at) - START) / MINUTE;

describe.each(STORES)("a timer on %s", (_name, newDatabase) => {
  it("fires at its due time and not before, and each entry replaces it", async () => {
    const { engine, create, wait, history } = await setUp(newDatabase, TICKING);
    const id = await create();
    await wait(14);
    await engine.change(id, { user: owner });
    await wait(44.99);
    expect((await history(id)).map(({ at, user }) => [minute(at), user])).toEqual([
      [0, "owner"],
      [14, "owner"],
      [29, null],
      [44, null],
    ]);
  });

  it("is cleared by entering a state that has none", async () => {
    const { engine, create } = await setUp(newDatabase, TICKING.with(2, onChange("A", "B")));
    expect((await engine.change(await create(), { user: owner })).expiresAt).toBeNull();
    expect(await engine.nextDueAt()).toBeUndefined();
  });

  it("keeps a deadline that an action sets, for years and across a restart", async () => {
    const rows = TICKING.with(1, onEnter("A", { Action: "session.expiresAt = new Date('2075-01-01')" })).with(
      3,
      onExpiry("A", "B"),
    );
    const { engine, create, wait, open, clock } = await setUp(newDatabase, rows);
    const id = await create();
    await wait(500);
    await engine.change(id, { user: owner });
    await engine.close();
    const reopened = await open({ timers: true });
    await clock.advance(Date.parse("2075-01-01") - clock.now() - 1, reopened);
    expect((await reopened.get(id)).state).toBe("A");
    await clock.advance(1, reopened);
    expect((await reopened.get(id)).state).toBe("B");
  });

  it("neither fires again nor early when the clock steps back", async () => {
    const { engine, create, wait } = await setUp(newDatabase, TICKING);
    const id = await create();
    for (const minutes of [15, -60, 74]) await wait(minutes);
    expect((await engine.get(id)).data.Doc.count).toBe(1);
  });

  it("runs for one more interval if no condition is true, and records that", async () => {
    const { engine, create, wait, history } = await setUp(
      newDatabase,
      TICKING.with(3, onExpiry("A", "B", { Condition: "new Date().getMinutes() > 20" })),
    );
    const id = await create();
    await wait(30);
    expect((await history(id)).slice(1).map(({ at, error, to }) => [minute(at), error?.code, to])).toEqual([
      [15, "CDOWF_NO_CONDS_MATCHED", "A"],
      [30, undefined, "B"],
    ]);
    expect((await engine.parked()).items).toEqual([]);
  });

  it.each([
    ["its action fails", { Action: "if (!Doc.count) null.x" }],
    ["no condition is true and there is no interval", { Condition: "Doc.count > 0" }],
  ])("is retried with back-off and then parked when %s, and an operator can retry it", async (_when, cells) => {
    const rows = [
      onCreate("A", { Action: "session.expiresAt = new Date(); Doc.count = 0" }),
      onExpiry("A", "B", cells),
    ];
    const { engine, create, wait, history, definition } = await setUp(newDatabase, rows, {
      retry: { attempts: 4, firstDelayMs: MINUTE },
    });
    const id = await create();
    await wait(1000);
    expect((await history(id)).slice(1).map(({ at }) => minute(at))).toEqual([0, 1, 3, 7]);
    expect((await engine.parked()).items).toMatchObject([{ kind: "timer", instanceId: id, state: "A", attempts: 4 }]);
    await engine.deploy({ ...definition, actionTable: rows.with(1, onExpiry("A", "B")) });
    await engine.migrate("test");
    expect(await engine.retry(id)).toEqual({ timers: 1, messages: 0, compensations: 0, calls: 0 });
    await engine.runDue();
    expect([(await engine.get(id)).state, (await engine.parked()).items]).toEqual(["B", []]);
  });

  it("is parked when its instance is damaged", async () => {
    const { create, database, open, clock } = await setUp(newDatabase, ONCE, { retry: { attempts: 1 } });
    await create();
    await sql(database, "UPDATE at_instances SET data_records = NULL");
    const other = await open();
    await clock.advance(MINUTE, other);
    expect((await other.parked()).items).toMatchObject([{ error: expect.stringContaining("damaged") }]);
  });

  it("fires once by itself on the real clock, with several engines at work and a backlog", async () => {
    const { engine, create, open, errors } = await setUp(newDatabase, ONCE, { clock: Date });
    await Promise.all(Array.from({ length: 700 }, () => create()));
    await Promise.all([1, 2].map(() => open({ timers: true })));
    await vi.waitFor(
      async () => expect(await engine.countByState("test")).toEqual([{ version: 1, state: "B", count: 700 }]),
      30_000,
    );
    const { items } = await engine.list({ limit: 1000, withData: true });
    expect([items.filter(({ revision, data }) => revision !== 2 || data.Doc.count !== 1), errors]).toEqual([[], []]);
  });

  it("wakes its own engine without waiting for a poll", async () => {
    const { engine, create } = await setUp(newDatabase, ONCE, { clock: Date, timers: true, pollMs: 3_600_000 });
    const id = await create();
    await vi.waitFor(async () => expect((await engine.get(id)).state).toBe("B"), 30_000);
  });

  it("that keeps being due at once is slowed down and parked", async () => {
    const { engine, create, wait } = await setUp(
      newDatabase,
      TICKING.with(1, onEnter("A", { Action: "session.expiresAt = new Date(0)" })),
    );
    const id = await create();
    await wait(1000);
    expect([(await engine.get(id)).data.Doc.count, (await engine.parked()).items]).toMatchObject([
      1010,
      [{ error: expect.stringContaining("due at once") }],
    ]);
  });

  it("is not held up by another definition's slow timers, which do not hold up close either", async () => {
    const slow = ONCE.with(2, onExpiry("A", "B", { Action: "for (;;);" }));
    const { engine, create, errors } = await setUp(newDatabase, slow, { clock: Date, timers: true });
    await engine.deploy({ name: "healthy", actionTable: ONCE.with(2, onExpiry("A", "B")) });
    await Promise.all(Array.from({ length: 400 }, () => create()));
    const { id } = await engine.create("healthy", { user: owner });
    await vi.waitFor(async () => expect((await engine.get(id)).state).toBe("B"), 30_000);
    await engine.close();
    expect(errors).toEqual([]);
  });

  it("is left to a process that has its plugins", async () => {
    const plugins = { "Test.Plugin": { executeAction() {}, compensatingAction() {} } };
    const { engine, create, open, clock, history } = await setUp(
      newDatabase,
      [...ONCE.with(2, onExpiry("A", "B", PLUGIN)), onChange("A", "A")],
      { plugins },
    );
    const [id, without] = [await create(), await open({ plugins: {} })];
    await clock.advance(MINUTE, without);
    expect([await codeOf(without.change(id, { user: owner })), (await history(id)).length]).toEqual(["BUSY", 1]);
    await engine.runDue();
    expect((await engine.get(id)).state).toBe("B");
  });

  it("reads a large WDO only if a script touches it", async () => {
    const rows = [
      ...ONCE,
      onEnter("B", { ExpiryInterval: "5" }),
      onExpiry("B", "C", { Action: "Doc.count = session.fields.big.length" }),
    ];
    const { engine, create, open, clock, database } = await setUp(newDatabase, rows);
    const [sound, damaged] = [
      await create({ Fields: { big: "x".repeat(99_000) } }),
      await create({ Fields: { big: "x".repeat(99_000) } }),
    ];
    await sql(database, `DELETE FROM at_overflow WHERE sequence = 20 AND instance_id = '${damaged}'`);
    await clock.advance(6 * MINUTE, await open());
    expect((await engine.list()).items.map(({ state }) => state)).toEqual(["B", "C"]);
    expect((await engine.get(sound)).data.Doc.count).toBe(99_000);
  });
});

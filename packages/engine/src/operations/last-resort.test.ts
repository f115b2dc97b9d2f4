import { describe, expect, it } from "vitest";
import {
  codeOf,
  manager,
  onChange,
  onCreate,
  onDelete,
  onEnter,
  onExit,
  onExpiry,
  onReceive,
  owner,
  setUp,
  sql,
  STORES,
} from "../engine.fixture.ts";
import { ORDER_ROWS, setUpOrders } from "../orders.fixture.ts";
import { TABLES } from "../store/tables.ts";

const operator = { id: "operator" };
const ROWS = [
  onCreate("A", { Action: "session.itemAuthors = ['owner']; session.sendMessage({ to: 'ann', track: true })" }),
  onEnter("A", { ExpiryInterval: "5" }),
  onExpiry("A", "B", { Action: "null.stuck" }),
  onExit("A", { Action: "session.addAuditEntry('exit')" }),
  onReceive("A", "B"),
  onChange("A", "B"),
  onEnter("B", {
    Action: "Doc.text = [session.stateFrom, session.stateTo, session.sender].join()",
    TransitionACL: "Manager",
    ExpiryInterval: "60",
  }),
  onExpiry("B", "Done", { Flags: "8" }),
  onChange("B", "Failing"),
  onEnter("Failing", { Action: "session.abort('No.')" }),
];

describe.each(STORES)("on %s", (_store, newDatabase) => {
  it("move passes over rows, ACLs, OnExit and a failing timer, and runs OnEnter", async () => {
    const { engine, create, wait, history, delivered } = await setUp(newDatabase, ROWS);
    const id = await create();
    await wait(6);
    expect(await codeOf(engine.change(id, { user: owner }))).toBe("BUSY");
    expect(await codeOf(engine.move(id, { to: "Failing", user: operator }))).toBe("ABORTED");
    await expect(engine.move(id, { to: "Don", user: operator })).rejects.toThrow(
      'no state "Don". Did you mean "Done"?',
    );
    expect(await engine.move(id, { to: "B", user: operator, reason: "Stuck." })).toMatchObject({
      state: "B",
      expiresAt: "2030-01-01T01:06:00.000Z",
      data: { Doc: { text: "A,B,operator" } },
    });
    expect((await history(id)).at(-1)).toMatchObject({
      event: "Move",
      user: "operator",
      reason: "Stuck.",
      from: "A",
      to: "B",
      rows: [7],
      notes: [],
    });
    expect(await engine.receive({ token: delivered[0].token })).toEqual({ accepted: false, reason: "bad-token" });
    expect(await engine.move(id, { to: "Done", user: operator })).toMatchObject({ completed: true, expiresAt: null });
    expect(await engine.move(id, { to: "A", user: operator })).toMatchObject({ completed: false });
  });

  it("cancel completes an instance for good, until it is moved", async () => {
    const { engine, create, wait, history, delivered, definition } = await setUp(newDatabase, ROWS);
    const id = await create();
    await wait(0);
    const cancelled = await engine.cancel(id, { user: operator, reason: "Twice." });
    expect(cancelled).toMatchObject({ state: "A", completed: true, cancelled: true, expiresAt: null });
    expect(await engine.cancel(id, { user: operator })).toEqual(cancelled);
    await wait(60);
    expect((await history(id)).slice(1)).toMatchObject([{ event: "Cancel", user: "operator", reason: "Twice." }]);
    await expect(engine.change(id, { user: owner })).rejects.toThrow("was cancelled");
    expect(await engine.receive({ token: delivered[0].token })).toMatchObject({ accepted: false });
    expect((await engine.list({ user: owner, actionable: true })).items).toEqual([]);
    await engine.deploy({ ...definition, description: "Another." });
    await engine.migrate("test", { includeCompleted: true, states: { A: "B" } });
    expect(await engine.get(id)).toMatchObject({ version: 2, completed: true, expiresAt: null });
    expect(await engine.move(id, { to: "B", user: operator })).toMatchObject({ completed: false, cancelled: false });
    await wait(60);
    expect(await codeOf(engine.cancel(id, { user: operator }))).toBe("INVALID_DATA");
  });

  it("cancel and purge work on an instance whose data is damaged", async () => {
    const { create, open, database } = await setUp(newDatabase, [onCreate("A"), onDelete("A")]);
    const id = await create();
    await sql(database, "UPDATE at_instances SET data_records = NULL");
    const engine = await open();
    expect(await engine.cancel(id, { user: operator })).toMatchObject({ cancelled: true, omitted: ["Doc"] });
    expect(await engine.purge({ id })).toBe(1);
  });

  it("purge leaves none of an instance's, or an owner's, text in any table", async () => {
    const rows = [
      ...ORDER_ROWS,
      onEnter("Review", { Action: "session.sendMessage({ to: session.sender, text: Order.supplier, track: true })" }),
    ];
    const { engine, database, open } = await setUpOrders(newDatabase, rows);
    const user = { id: "secret-user" };
    const create = (more, Order) =>
      engine.create("test", {
        user,
        data: { Order: { supplier: "secret", note: "secret ".repeat(2000), ...Order } },
        ...more,
      });
    const [edited, done, deleted, single] = await Promise.all([
      create({ reference: "secret-1", idempotencyKey: "k" }),
      create(),
      create(),
      create({ user: owner }),
    ]);
    for (let at = 0; at < 20; at++) await engine.change(edited.id, { user, idempotencyKey: `${at}` });
    await engine.change(done.id, { user: manager, command: "approve" });
    await engine.delete(deleted.id, { user });
    await codeOf(create({}, { total: 13 }));
    const kept = await create({ user: owner }, { supplier: "Kept", note: "" });

    const other = await open();
    expect([
      await other.purge({ owner: user.id }),
      await other.purge({ id: single.id }),
      await other.purge({ id: single.id }),
    ]).toEqual([4, 1, 0]);
    for (const { name } of TABLES.slice(1)) {
      const left = await sql(database, `SELECT * FROM ${name}`);
      expect(JSON.stringify(left)).not.toMatch(/secret/i);
      expect(left.filter((row) => (row.instance_id ?? row.id) !== kept.id)).toEqual([]);
    }
    expect(await codeOf(engine.change(edited.id, { user }))).toBe("NOT_FOUND");
    for (const wrong of [{}, { id: kept.id, owner: "owner" }, { owner: undefined }])
      expect(await codeOf(engine.purge(wrong))).toBe("INVALID_DATA");
  });
});

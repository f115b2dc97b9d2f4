import { describe, expect, it } from "vitest";
import { codeOf, manager, onCreate, owner, PLUGIN, setUp, STORES, stranger } from "../engine.fixture.ts";
import { setUpOrders } from "../orders.fixture.ts";

describe.each(STORES)("a reference on %s", (_store, newDatabase) => {
  const reference = "PO/1042 ü";

  it("is unique for its definition across versions, and shows its holder only to a reader", async () => {
    const { engine, definition } = await setUpOrders(newDatabase);
    const created = await engine.create("test", { user: owner, reference });
    await engine.deploy({ ...definition, description: "The second version." });
    await engine.deploy({ ...definition, name: "other" });
    const refusalFor = (user) => engine.create("test", { user, reference }).catch((error) => error);
    expect(await refusalFor(manager)).toMatchObject({
      code: "ALREADY_EXISTS",
      instanceId: created.id,
      message: expect.stringContaining(reference),
    });
    expect((await refusalFor(stranger)).toJSON()).toEqual({
      code: "ALREADY_EXISTS",
      message: expect.not.stringContaining(created.id),
    });
    expect(await engine.find("test", reference, { user: owner })).toEqual({ ...created, reference });
    expect([await engine.find("test", reference, { user: stranger }), await engine.find("other", reference)]).toEqual([
      null,
      null,
    ]);
    expect(await codeOf(engine.create("other", { user: owner, reference }))).toBeNull();
    for (const wrong of ["", 1042, "a\0"])
      await expect(engine.create("test", { user: owner, reference: wrong })).rejects.toThrow("create: reference");
  });

  it("is free again after a failed create, a delete or a purge", async () => {
    const { engine } = await setUpOrders(newDatabase);
    const create = (total) => engine.create("test", { user: owner, reference, data: { Order: { total } } });
    expect(await codeOf(create(13))).toBe("CDOWF_NO_CONDS_MATCHED");
    await engine.delete((await create(1)).id, { user: owner });
    expect(await engine.find("test", reference)).toBeNull();
    const second = await create(2);
    expect(await engine.purge({ olderThanMs: 0 })).toBe(2);
    expect((await engine.find("test", reference)).id).toBe(second.id);
    await engine.purge({ id: second.id });
    expect((await create(3)).reference).toBe(reference);
  });

  it("goes to one of many who race for it, and a keyed repeat is no second create", async () => {
    const { engine, open } = await setUpOrders(newDatabase);
    const engines = [engine, await open()];
    const race = (request) =>
      Promise.all(
        Array.from({ length: 12 }, (_, at) =>
          engines[at % 2].create("test", { user: owner, ...request }).then(
            ({ id }) => id,
            ({ code }) => code,
          ),
        ),
      );
    expect((await race({ reference })).filter((each) => each === "ALREADY_EXISTS")).toHaveLength(11);
    const [id, ...others] = new Set(await race({ reference: "B", idempotencyKey: "k" }));
    expect([id, others]).toEqual([(await engine.find("test", "B")).id, []]);
    expect(await codeOf(engine.create("test", { user: owner, reference: "C", idempotencyKey: "k" }))).toBe(
      "KEY_REUSED",
    );
    expect((await engine.list()).items).toHaveLength(2);
  });

  it("is taken before a plugin acts, so that a second create has no effect", async () => {
    let actions = 0;
    const executeAction = () => (++actions === 1 ? Promise.reject(new Error("Not now.")) : undefined);
    const plugins = { "Test.Plugin": { executeAction, compensatingAction() {} } };
    const { engine } = await setUp(newDatabase, [onCreate("A", PLUGIN)], { plugins });
    const codes = await Promise.all([1, 2, 3].map(() => codeOf(engine.create("test", { user: owner, reference }))));
    expect([codes.map(String).toSorted(), actions]).toEqual([["ALREADY_EXISTS", "PLUGIN_ERROR", "null"], 2]);
  });
});

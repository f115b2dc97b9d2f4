import { describe, expect, it } from "vitest";
import { codeOf, manager, onChange, onCreate, owner, setUp, STORES } from "../engine.fixture.ts";

const ROWS = [onCreate("Open"), onChange("Open", "Done", { Flags: "8" })];

describe.each(STORES)("on %s", (_store, newDatabase) => {
  it("of two deploys that are based on one version, one goes through", async () => {
    const { engine, definition, open } = await setUp(newDatabase, ROWS);
    const deploy = (each, description, basedOn) =>
      each.deploy({ ...definition, description }, { basedOn, user: manager });
    const other = await open();
    const codes = await Promise.all([deploy(engine, "mine", 1), deploy(other, "theirs", 1)].map(codeOf));
    expect(new Set(codes)).toEqual(new Set([null, "CONFLICT"]));
    await expect(deploy(engine, "late", 1)).rejects.toThrow(/version 2 was deployed by "manager"/);
    await expect(deploy(engine, "new", 0)).rejects.toThrow(/exists already/);
    expect(await codeOf(engine.deploy({ ...definition, name: "new" }, { basedOn: 1 }))).toBe("CONFLICT");
    expect(await engine.deploy({ ...definition, name: "new" }, { basedOn: 0 })).toMatchObject({ version: 1 });
    expect((await other.versions("test")).map(({ deployedBy }) => deployedBy)).toEqual([undefined, "manager"]);
  });

  it("a retired definition takes no new instance in any process, and is hidden once none is open", async () => {
    const { engine, definition, open } = await setUp(newDatabase, ROWS);
    const other = await open();
    const create = (idempotencyKey) => other.create("test", { user: owner, idempotencyKey });
    const { id } = await create("first");
    await engine.retire("test");
    await expect(create()).rejects.toThrow(/is retired/);
    await expect(create("second")).rejects.toThrow(/is retired/);
    expect((await create("first")).id).toBe(id);
    expect(await other.versions()).toMatchObject([{ name: "test", retired: true }]);
    await other.change(id, { user: owner });
    expect(await other.versions()).toEqual([]);
    expect(await other.versions(undefined, { includeRetired: true })).toEqual(await other.versions("test"));
    expect([await other.countByState("test", { completed: false }), (await other.list()).items.length]).toEqual([
      [],
      1,
    ]);
    expect(await engine.deploy(definition, { allowPlugins: true })).toMatchObject({ isNew: false });
    expect((await create()).state).toBe("Open");
  });

  it("a retired child fails its start", async () => {
    const { engine, create, history } = await setUp(newDatabase, [
      onCreate("Open", { Action: "session.start('child', {})" }),
    ]);
    await engine.deploy({ name: "child", startedBy: ["test"], actionTable: ROWS });
    await engine.retire("child");
    const id = await create();
    await engine.runDue();
    expect((await history(id)).at(-1).result.error.message).toMatch(/is retired/);
  });
});

import { describe, expect, it, vi } from "vitest";
import {
  codeOf,
  manager,
  on,
  onChange,
  onCreate,
  onEnter,
  onExit,
  owner,
  PLUGIN,
  setUp,
  STORES,
  stranger,
} from "../engine.fixture.ts";

const commands = { approve: {}, withdraw: {}, reopen: {} };
const ROWS = [
  onCreate("Open"),
  onChange("Open", "Done", { Condition: "session.command === 'approve' && Doc.count > 100", TransitionACL: "Role1" }),
  onChange("Open", "Done", on("approve", { TransitionACL: "Manager", ...PLUGIN })),
  onChange("Open", "Gone", on("withdraw", { TransitionACL: "Owner" })),
  onChange("Done", "Open", on("reopen")),
  onExit("Done", { Condition: "Doc.count === 0" }),
  onEnter("Gone", { Flags: "8" }),
];

async function allPages(read) {
  const items = [];
  let cursor;
  do {
    const page = await read(cursor);
    items.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return items;
}

describe.each(STORES)("questions on %s", (_name, newDatabase) => {
  async function start() {
    const calls = [];
    const plugins = {
      "Test.Plugin": { executeAction: () => calls.push("do"), compensatingAction: () => calls.push("undo") },
    };
    return { calls, ...(await setUp(newDatabase, ROWS, { plugins, definition: { commands } })) };
  }

  it("available gives the commands that would go through, and has no effect", async () => {
    const { engine, create, calls, history } = await start();
    const [small, large] = [await create({ Doc: { count: 1 } }), await create({ Doc: { count: 500 } })];
    expect([
      await engine.available(small, manager),
      await engine.available(small, owner),
      await engine.available(large, manager),
    ]).toEqual([["approve"], ["withdraw"], []]);
    expect([calls, (await history(small)).length]).toEqual([[], 1]);
    await engine.change(small, { user: manager, command: "approve" });
    expect(await engine.available(small, owner)).toEqual([]);
  });

  it("explain gives each row and why, and agrees with sending", async () => {
    const { engine, create } = await start();
    const id = await create({ Doc: { count: 500 } });
    const { allowed, error, rows } = await engine.explain(id, { user: manager, command: "approve" });
    expect(rows.map(({ row, verdict }) => [row, verdict])).toEqual([
      [2, "denied"],
      [3, "not-tried"],
      [4, "not-tried"],
    ]);
    expect([allowed, rows[0].reason]).toEqual([false, expect.stringContaining("Role1")]);
    await expect(engine.change(id, { user: manager, command: "approve" })).rejects.toMatchObject(error);
    const withdrawing = await engine.explain(id, { user: owner, command: "withdraw" });
    expect(withdrawing).toMatchObject({
      allowed: true,
      newState: "Gone",
      rows: [{ verdict: "false" }, { verdict: "false" }, { verdict: "taken" }, { event: "OnEnter" }],
    });
    expect((await engine.explain(id, { user: owner, command: "nope" })).error.code).toBe("INVALID_DATA");
  });

  it("list pages by cursor, newest first, by definition, state and user", async () => {
    const { engine, create, wait } = await start();
    await engine.deploy({ name: "other", actionTable: [onCreate("Open")] });
    const ids = [];
    for (let index = 0; index < 9; index++) {
      ids.unshift(await create({ Doc: { count: index % 3 ? 0 : 500 } }, index % 2 ? owner : { id: "colleague" }));
      await wait(index % 2);
    }
    await engine.create("other", { user: stranger });
    await engine.change(ids[1], { user: owner, command: "withdraw" });
    const list = async (options) =>
      (await allPages((cursor) => engine.list({ ...options, limit: 2, cursor }))).map(({ id }) => ids.indexOf(id));
    expect(await list({})).toEqual([-1, 0, 1, 2, 3, 4, 5, 6, 7, 8]);
    expect([await list({ definition: "test", state: "Gone" }), await list({ completed: true })]).toEqual([[1], [1]]);
    expect([await list({ user: owner }), await list({ user: stranger })]).toEqual([[1, 3, 5, 7], [-1]]);
    expect([await list({ user: manager, actionable: true }), await list({ user: owner, actionable: true })]).toEqual([
      [0, 3, 4, 6, 7],
      [3, 5, 7],
    ]);
    expect([
      await codeOf(engine.list({ cursor: "nonsense" })),
      await codeOf(engine.list({ definition: "none" })),
    ]).toEqual(["INVALID_DATA", "NOT_FOUND"]);
  });

  it("history pages in both directions", async () => {
    const { engine, create } = await setUp(newDatabase, [onCreate("A"), onChange("A", "A")]);
    const id = await create();
    for (let count = 0; count < 4; count++) await engine.change(id, { user: owner });
    const revisions = async (newestFirst) =>
      (await allPages((cursor) => engine.history(id, { limit: 2, cursor, newestFirst }))).map(
        ({ revision }) => revision,
      );
    expect([await revisions(false), await revisions(true)]).toEqual([
      [1, 2, 3, 4, 5],
      [5, 4, 3, 2, 1],
    ]);
  });

  it("a subscriber to all engines hears once of what each commits, if it may read it", async () => {
    const { engine, open, errors } = await setUp(newDatabase, [onCreate("A"), onChange("A", "B")]);
    const [heard, overheard] = [[], []];
    engine.subscribe(({ instance, entry }) => heard.push(`${instance.id} ${entry.to}`), { allEngines: true });
    engine.subscribe((committed) => overheard.push(committed), { allEngines: true, user: stranger });
    const other = await open();
    other.subscribe(({ entry }) => entry.user === "own" && overheard.push(entry));
    const createIn = async (each, id = "owner") => (await each.create("test", { user: { id } })).id;
    async function untilHeard() {
      await vi.waitFor(async () => {
        const id = await createIn(other);
        await vi.waitFor(() => expect(heard).toContain(`${id} A`), 1000);
      }, 20_000);
      heard.length = 0;
    }
    await untilHeard();
    const own = await createIn(engine, "own");
    const ids = await Promise.all(Array.from({ length: 300 }, () => createIn(other)));
    await other.change(ids[0], { user: owner });
    await other.close();
    const expected = [own, ...ids].map((id) => `${id} A`).concat(`${ids[0]} B`);
    await vi.waitFor(() => expect(heard.toSorted()).toEqual(expected.toSorted()), 20_000);
    expect([overheard, errors]).toEqual([[], []]);
  });

  it("a subscriber hears of commits until it leaves, and its errors reach no caller", async () => {
    const { engine, create, errors } = await start();
    const heard = [];
    const leave = engine.subscribe(({ instance, entry }) => heard.push([instance.state, entry.event]));
    engine.subscribe(() => Promise.reject(new Error("listener")));
    await create();
    leave();
    await create();
    expect([heard, errors.length]).toEqual([[["Open", "OnCreate"]], 2]);
  });
});

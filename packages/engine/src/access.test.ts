import { describe, expect, it } from "vitest";
import {
  codeOf,
  manager,
  onChange,
  onCreate,
  onDelete,
  onEnter,
  onExpiry,
  owner,
  setUp,
  STORES,
  stranger,
} from "./engine.fixture.ts";

const DENIED = "ACCESS_DENIED";

/** What each user can do to the instance: g(et), l(ist), n (count), h(istory), c(hange). */
async function abilities(engine, id, users) {
  const of = async (user) => {
    const can = {
      g: !(await codeOf(engine.get(id, { user }))),
      l: (await engine.list({ user })).items.length === 1,
      n: (await engine.countByState("test", { user })).length === 1,
      h: !(await codeOf(engine.history(id, { user }))),
      c: !(await codeOf(engine.change(id, { user }))),
    };
    return Object.keys(can)
      .filter((key) => can[key])
      .join("");
  };
  return Promise.all(users.map(of));
}

describe.each(STORES)("access on %s", (_name, newDatabase) => {
  it("stops at the first true row, even if the user fails its ACL", async () => {
    const { engine, create } = await setUp(newDatabase, [
      onCreate("A"),
      onChange("A", "B", { TransitionACL: "Role1; Manager" }),
      onChange("A", "C"),
    ]);
    const id = await create();
    await expect(engine.change(id, { user: owner })).rejects.toMatchObject({
      code: DENIED,
      row: 2,
      column: "TransitionACL",
    });
    expect((await engine.change(id, { user: manager })).state).toBe("B");
  });

  it("applies defaultAcl to create, change and delete rows without an ACL, and to no others", async () => {
    const rows = [
      onCreate("A", { TransitionACL: "Owner" }),
      onChange("A", "B", { TransitionACL: "Owner" }),
      onEnter("B"),
      onChange("B", "B"),
      onDelete("B"),
    ];
    const { engine, create } = await setUp(newDatabase, rows, { definition: { defaultAcl: ["Manager"] } });
    const id = await create();
    const steps = [
      engine.change(id, { user: owner }),
      engine.change(id, { user: owner }),
      engine.delete(id, { user: owner }),
      engine.delete(id, { user: manager }),
    ];
    expect(await Promise.all(steps.map(codeOf))).toEqual([null, DENIED, DENIED, null]);
    const closed = await setUp(newDatabase, [onCreate("A")], { definition: { defaultAcl: ["Manager"] } });
    expect(await codeOf(closed.create())).toBe(DENIED);
  });

  it("holds an OnEnter row's ACL against a user, but not against a timer", async () => {
    const rows = [
      onCreate("A"),
      onEnter("A", { ExpiryInterval: "1" }),
      onChange("A", "B"),
      onExpiry("A", "B"),
      onEnter("B", { TransitionACL: "Manager" }),
    ];
    const { engine, create, wait } = await setUp(newDatabase, rows);
    const id = await create();
    expect(await codeOf(engine.change(id, { user: owner }))).toBe(DENIED);
    await wait(1);
    expect((await engine.get(id)).state).toBe("B");
  });

  it("lets the owner and the holders of the definition's roles read and change, and nobody else", async () => {
    const rows = [
      onCreate("A", { Action: "session.grantRole('Role2', 'granted')" }),
      onChange("A", "A"),
      onDelete("A", { TransitionACL: "Role1" }),
    ];
    const { engine, create } = await setUp(newDatabase, rows);
    const users = [
      owner,
      manager,
      { id: "r", roles: ["Role1"] },
      { id: "granted" },
      { id: "r", roles: ["Role3"] },
      stranger,
    ];
    expect(await abilities(engine, await create(), users)).toEqual(["glnhc", "glnhc", "glnhc", "glnhc", "", ""]);
  });

  it("counts a granted role in ACLs until it is revoked", async () => {
    const Action = "session.revokeRole('Role1', session.sender); session.addAuditEntry(session.isUserInRole('Role1'))";
    const { engine, create, history } = await setUp(newDatabase, [
      onCreate("A", { Action: "session.grantRole('Role1', 'g')" }),
      onChange("A", "A", { TransitionACL: "Role1", Action }),
    ]);
    const id = await create();
    await engine.change(id, { user: { id: "g" } });
    expect([(await history(id))[1].notes, await abilities(engine, id, [{ id: "g" }])]).toEqual([["false"], [""]]);
  });

  it.each([
    ["session.itemReaders.push('reader')", ["", "", "glnhc", ""]],
    ["session.itemAuthors = ['author']", ["glnh", "glnh", "", "glnhc"]],
    ["session.itemReaders = ['reader']; session.itemAuthors.push('author')", ["", "", "glnh", "glnhc"]],
  ])("after %s", async (Action, expected) => {
    const { engine, create } = await setUp(newDatabase, [onCreate("A", { Action }), onChange("A", "A")]);
    expect(await abilities(engine, await create(), [owner, manager, { id: "reader" }, { id: "author" }])).toEqual(
      expected,
    );
  });

  it("answers without data when the event takes away the user's right to read", async () => {
    const { engine, create } = await setUp(newDatabase, [
      onCreate("A"),
      onChange("A", "B", { Action: "Doc.text = 'secret'; session.itemReaders = ['hr']" }),
    ]);
    const id = await create();
    const change = () => engine.change(id, { user: owner, idempotencyKey: "k" });
    expect(await change()).toEqual(expect.objectContaining({ state: "B", data: {} }));
    expect(await codeOf(change())).toBe("ACCESS_DENIED");
  });

  it("tells a stranger nothing: not the revision, not the commands, not the transitions", async () => {
    const { engine, create } = await setUp(newDatabase, [onCreate("A")]);
    const heard = [];
    engine.subscribe((committed) => heard.push(committed), { user: stranger });
    const id = await create();
    const attempts = [
      engine.change(id, { user: stranger, expectedRevision: 9, command: "x" }),
      engine.explain(id, { user: stranger }),
      engine.available(id, stranger),
      engine.records(id, { user: stranger }),
    ];
    expect([await Promise.all(attempts.map(codeOf)), heard]).toEqual([Array(4).fill(DENIED), []]);
  });
});

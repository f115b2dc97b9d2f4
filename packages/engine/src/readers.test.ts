import { describe, expect, it } from "vitest";
import {
  codeOf,
  manager,
  on,
  onChange,
  onCreate,
  onEnter,
  onExpiry,
  onReceive,
  owner,
  setUp,
  STORES,
} from "./engine.fixture.ts";

describe.each(STORES)("on %s", (_name, newDatabase) => {
  const idsFor = async (engine, user, more) => (await engine.list({ user, ...more })).items.map(({ id }) => id);

  it("a role called Owner owns nothing", async () => {
    const rows = [
      onCreate("A"),
      onChange("A", "B", on("withdraw", { TransitionACL: "Owner" })),
      onChange("A", "C", { Condition: "session.isUserInRole('Owner')" }),
    ];
    const { engine, create } = await setUp(newDatabase, rows, { definition: { commands: { withdraw: {} } } });
    const id = await create();
    const user = { id: "founder", roles: ["Owner"] };
    expect([await codeOf(engine.get(id, { user })), await idsFor(engine, user)]).toEqual(["ACCESS_DENIED", []]);
    const reader = { id: "founder", roles: ["Owner", "Manager"] };
    expect(await engine.available(id, reader)).toEqual([]);
    expect(await codeOf(engine.change(id, { user: reader, command: "withdraw" }))).toBe("ACCESS_DENIED");
    expect(await codeOf(engine.change(id, { user: reader }))).toBe("CDOWF_NO_CONDS_MATCHED");
    expect(await engine.available(id, owner)).toEqual(["withdraw"]);
  });

  it("a user key that holds no user is not the host", async () => {
    const { engine, create } = await setUp(newDatabase, [onCreate("A")]);
    const id = await create();
    for (const options of [{ user: undefined }, { user: null }]) {
      const reads = [
        ...["get", "history", "records"].map((method) => engine[method](id, options)),
        engine.list(options),
        engine.countByState("test", options),
        (async () => engine.subscribe(() => {}, options))(),
      ];
      expect(await Promise.all(reads.map(codeOf))).toEqual(Array(6).fill("INVALID_DATA"));
    }
  });

  it("a failed create is its sender's alone", async () => {
    const Action = "session.itemReaders = ['owner']; session.addAuditEntry('secret'); session.abort()";
    const { engine, create } = await setUp(newDatabase, [onCreate("A", { Action })]);
    const heard = [];
    for (const user of [owner, manager]) engine.subscribe(() => heard.push(user.id), { user });
    const { instanceId } = await create().catch((error) => error);
    expect((await engine.history(instanceId, { user: owner })).items).toMatchObject([{ notes: ["secret"] }]);
    expect([await codeOf(engine.history(instanceId, { user: manager })), heard]).toEqual(["ACCESS_DENIED", ["owner"]]);
  });

  it("a role among the readers or authors lets in its holders, and no user of that name", async () => {
    const Action = `WorkflowSession.ItemReaders.Add "Role1", 1 : WorkflowSession.ItemAuthors.Add "Role2", 1
      WorkflowSession.GrantRole "Role1", "granted"`;
    const { engine, create } = await setUp(newDatabase, [onCreate("A", { Action }), onChange("A", "A")], {
      definition: { scriptLanguage: "vbscript" },
    });
    const ids = [await create(), await create()].toReversed();
    const both = { id: "both", roles: ["Role1", "Role2"] };
    async function rightsOf(user) {
      const [counted] = await engine.countByState("test", { user });
      const codes = [await codeOf(engine.get(ids[0], { user })), await codeOf(engine.change(ids[0], { user }))];
      return [await idsFor(engine, user, { limit: 2 }), counted?.count, ...codes.map((code) => code === null)];
    }
    expect(await rightsOf({ id: "holder", roles: ["Role1"] })).toEqual([ids, 2, true, false]);
    expect(await rightsOf({ id: "granted" })).toEqual([ids, 2, true, false]);
    expect(await rightsOf(both)).toEqual([ids, 2, true, true]);
    for (const user of [{ id: "Role1" }, owner, manager])
      expect(await rightsOf(user)).toEqual([[], undefined, false, false]);
  });

  it("a token lapses when a caller changes the data, and a reminder leaves it good", async () => {
    const rows = [
      onCreate("A"),
      onEnter("A", {
        Action: "session.sendMessage({ to: ['ann', 'bob'], subject: `${Doc.count}?`, track: true })",
        ExpiryInterval: "60",
      }),
      onExpiry("A", "A", { Action: "Doc.text += 'reminded'" }),
      onChange("A", "A"),
      onReceive("A", "Approved"),
    ];
    const { engine, create, delivered, wait, history } = await setUp(newDatabase, rows);
    const reply = (instanceId, subject) =>
      engine.receive({
        token: delivered.find((each) => each.instanceId === instanceId && each.subject === subject).token,
        text: "yes",
      });
    const [edited, reminded] = [await create({ Doc: { count: 50 } }), await create({ Doc: { count: 50 } })];
    await engine.change(edited, { user: owner, data: { Doc: { count: 50_000 } } });
    await engine.change(reminded, { user: owner, data: { Doc: { count: 50 } } });
    await wait(60);

    expect(await reply(edited, "50?")).toEqual({ accepted: false, reason: "stale" });
    expect((await history(edited)).at(-1)).toMatchObject({ user: "ann", to: "A", error: { code: "STALE_REPLY" } });
    for (const answer of [await reply(edited, "50000?"), await reply(reminded, "50?")])
      expect(answer).toMatchObject({ accepted: true, instance: { state: "Approved" } });
  });

  it("a token lapses when a command's action changes the data", async () => {
    const rows = [
      onCreate("A", { Action: "session.sendMessage({ to: 'ann', track: true })" }),
      onChange("A", "A", { Action: "Doc.count = 50000" }),
      onReceive("A", "Approved"),
    ];
    const { engine, create, delivered, wait } = await setUp(newDatabase, rows);
    await engine.change(await create({ Doc: { count: 50 } }), { user: owner });
    await wait(0);
    expect(await engine.receive({ token: delivered[0].token })).toEqual({ accepted: false, reason: "stale" });
  });

  it("a reply that was given lapses with the data too", async () => {
    const rows = [
      onCreate("A", { Action: "session.sendMessage({ to: 'ann', track: true })" }),
      onReceive("A", "A"),
      onChange("A", "Approved", {
        Condition: "session.command === 'close' && session.trackingTable.every((row) => row.reply)",
      }),
      onChange("A", "A", { Condition: "session.command === null" }),
    ];
    const { engine, create, delivered } = await setUp(newDatabase, rows, { definition: { commands: { close: {} } } });
    const id = await create();
    await engine.runDue();
    await engine.receive({ token: delivered[0].token });
    expect(await engine.available(id, owner)).toEqual(["close"]);
    await engine.change(id, { user: owner, data: { Doc: { count: 50_000 } } });
    expect(await engine.available(id, owner)).toEqual([]);
  });
});

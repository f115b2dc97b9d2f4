import { AsyncLocalStorage } from "node:async_hooks";
import { describe, expect, it, vi } from "vitest";
import {
  codeOf,
  MINUTE,
  on,
  onChange,
  onCreate,
  onEnter,
  onExpiry,
  owner,
  PLUGIN,
  setUp,
  STORES,
  stranger,
} from "../engine.fixture.ts";

const definition = { commands: { accept: {}, reopen: {} } };
const offer = (...expiries) => [
  onCreate("Open"),
  onEnter("Open", { ExpiryInterval: "60" }),
  onChange("Open", "Accepted", on("accept")),
  onChange("Lapsed", "Open", on("reopen")),
  ...expiries,
];

describe.each(STORES)("a deadline on %s", (_name, newDatabase) => {
  const accept = (engine, id, user = owner) => codeOf(engine.change(id, { user, command: "accept" }));

  it("that fails keeps late events out, parked or not, until it succeeds", async () => {
    let tries = 0;
    const plugin = {
      executeAction: () => (++tries <= 4 ? Promise.reject(new Error("secret")) : null),
      compensatingAction() {},
    };
    const { engine, create, wait } = await setUp(newDatabase, offer(onExpiry("Open", "Lapsed", PLUGIN)), {
      definition,
      plugins: { "Test.Plugin": plugin },
      retry: { attempts: 2, firstDelayMs: 10 * MINUTE },
    });
    const id = await create();
    await wait(61);
    expect([await accept(engine, id, stranger), await engine.available(id, owner), tries]).toEqual([
      "ACCESS_DENIED",
      [],
      1,
    ]);
    await expect(engine.change(id, { user: owner, command: "accept" })).rejects.toMatchObject({
      code: "BUSY",
      message: expect.not.stringContaining("secret"),
    });
    expect([tries, (await engine.parked()).items]).toEqual([2, []]);
    await wait(10);
    expect([(await engine.parked()).items.length, await accept(engine, id)]).toEqual([1, "BUSY"]);
    expect([await accept(engine, id), (await engine.get(id)).state]).toEqual(["CDOWF_NO_CONDS_MATCHED", "Lapsed"]);
  });

  it.each([
    ["a reminder's action", [onExpiry("Open", "Open", { Action: "null.x" }), onExpiry("Open", "Lapsed")], null],
    ["a reminder's condition", [onExpiry("Open", "Open", { Condition: "null.x" })], null],
    [
      "a condition before a way out",
      [onExpiry("Open", "Open", { Condition: "null.x" }), onExpiry("Open", "Lapsed")],
      "BUSY",
    ],
  ])("lets an event pass the failure of %s only if the state is known to stay", async (_what, expiries, code) => {
    const { engine, create, clock } = await setUp(newDatabase, offer(...expiries), { definition });
    const id = await create();
    await clock.advance(61 * MINUTE);
    expect([await engine.available(id, owner), await accept(engine, id)]).toEqual([code ? [] : ["accept"], code]);
  });

  it.each([[{ Action: "Doc.count++" }], [PLUGIN]])(
    "counts for available, explain and the inbox once it is due",
    async (cells) => {
      const calls = [];
      const executeAction = () => calls.push("action");
      const { engine, create, clock, history } = await setUp(newDatabase, offer(onExpiry("Open", "Lapsed", cells)), {
        definition,
        plugins: { "Test.Plugin": { executeAction, compensatingAction() {} } },
      });
      const id = await create();
      await clock.advance(60 * MINUTE);
      expect(await engine.available(id, owner)).toEqual(["reopen"]);
      expect((await engine.explain(id, { user: owner, command: "accept" })).allowed).toBe(false);
      expect((await engine.list({ user: owner, actionable: true })).items).toMatchObject([{ available: ["reopen"] }]);
      expect([(await history(id)).length, calls]).toEqual([1, []]);
      expect(await accept(engine, id)).toBe("CDOWF_NO_CONDS_MATCHED");
    },
  );

  it("runs, like a message, outside the request that caused it", async () => {
    const request = new AsyncLocalStorage();
    const seen = [];
    const note = () => void seen.push(request.getStore());
    const rows = [
      onCreate("A", { Action: "session.expiresAt = new Date(); session.sendMessage({ to: 'x' })" }),
      onExpiry("A", "B", PLUGIN),
    ];
    const plugins = { "Test.Plugin": { executeAction: note, compensatingAction() {} } };
    const { create } = await request.run("start-up", () =>
      setUp(newDatabase, rows, { plugins, deliver: note, timers: true, delivery: true }),
    );
    for (const name of ["first", "second", "third"]) await request.run(name, create);
    await vi.waitFor(() => expect(seen).toEqual(Array(6).fill(undefined)), 10_000);
  });
});

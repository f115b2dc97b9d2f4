import { describe, expect, it } from "vitest";
import { codeOf, manager, onCreate, onEnter, onExpiry, onReceive, setUp, STORES, stranger } from "../engine.fixture.ts";

const ROWS = [
  onCreate("Open", {
    Action:
      "session.sendMessage({ to: 'a', subject: 'A' }); session.sendMessage({ to: 'b', subject: 'B' }); session.call('Test.Plugin')",
  }),
  onEnter("Open", { ExpiryInterval: "1" }),
  onExpiry("Open", "*", { Action: "session.getUserProperty('u', 'x'); session.expiresAt = null" }),
  onReceive("Open", "*", { Condition: "!session.result.error" }),
];

describe.each(STORES)("on %s", (_store, newDatabase) => {
  it("work is listed from its first failure to its success, and is retried one piece at a time", async () => {
    let isDown = true;
    const attempt = () => (isDown ? Promise.reject(new Error("Down.")) : undefined);
    const options = {
      deliver: attempt,
      directory: attempt,
      plugins: { "Test.Plugin": { run: attempt } },
      retry: { attempts: 2 },
    };
    const { engine, create, wait, history } = await setUp(newDatabase, ROWS, {
      ...options,
      definition: { title: "No. {Doc.count}" },
    });
    const id = await create({ Doc: { count: 7 } });
    const failing = async () => (await engine.failing()).items;
    expect((await engine.workOf(id)).items.map(({ kind, error }) => `${kind} ${error}`).sort()).toEqual([
      "call null",
      "message null",
      "message null",
      "timer null",
    ]);
    expect(await codeOf(engine.workOf(id, { user: stranger }))).toBe("ACCESS_DENIED");
    await wait(0);
    const first = {
      title: "No. 7",
      since: "2030-01-01T00:00:00.000Z",
      attempts: 1,
      error: expect.stringContaining("Down."),
      nextAttemptAt: "2030-01-01T00:00:10.000Z",
    };
    expect(await failing()).toMatchObject([first, first, first]);
    await wait(10);
    expect((await failing()).map(({ nextAttemptAt }) => nextAttemptAt)).toEqual([null, null, null, null]);
    const { items, next } = await engine.failing({ limit: 2 });
    expect([...items, ...(await engine.failing({ cursor: next })).items]).toEqual(await failing());

    isDown = false;
    for (const [at, { id: work }] of (await failing()).entries()) {
      const twice = await Promise.all([1, 2].map(() => engine.retry(id, { work, user: manager })));
      expect(twice.flatMap(Object.values).reduce((sum, count) => sum + count)).toBe(1);
      expect(await failing()).toHaveLength(4 - at);
      await engine.runDue();
      expect(await failing()).toHaveLength(3 - at);
    }
    expect((await history(id)).flatMap(({ event, user }) => (event === "Retry" ? user : []))).toEqual(
      Array(4).fill("manager"),
    );
    expect([(await engine.get(id)).undelivered, (await engine.workOf(id)).items]).toEqual([[], []]);
  });
});

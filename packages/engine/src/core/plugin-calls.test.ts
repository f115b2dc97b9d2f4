import { describe, expect, it, vi } from "vitest";
import { codeOf, on, onChange, onCreate, owner, PLUGIN, setUp, STORES } from "../engine.fixture.ts";

const ROWS = [
  onCreate("A"),
  onChange("A", "A", on("call", PLUGIN)),
  onChange("A", "A", on("bump", { Action: "Doc.count++" })),
];

describe.each(STORES)("a plugin on %s", (_name, newDatabase) => {
  async function start(plugin, options) {
    const plugins = { "Test.Plugin": { compensatingAction() {}, ...plugin } };
    const started = await setUp(newDatabase, ROWS, {
      definition: { commands: { call: {}, bump: {} } },
      plugins,
      ...options,
    });
    const send = (id, command) => codeOf(started.engine.change(id, { user: owner, command }));
    const countOf = async (id) => (await started.engine.get(id)).data.Doc.count;
    return { ...started, send, countOf };
  }

  it("is refused an event on its own instance, which a subscriber can send", async () => {
    const codes = [];
    const { engine, create, send, countOf } = await start({
      executeAction: async ({ instanceId }) => codes.push(await send(instanceId, "bump"), await send(other, "bump")),
    });
    const [id, other] = [await create(), await create()];
    engine.subscribe(({ instance }) => instance.id === other && send(id, "bump"));
    expect([await send(id, "call"), codes]).toEqual([null, ["BUSY", null]]);
    await vi.waitFor(async () => expect(await countOf(id)).toBe(1));
  });

  it("does not wait for one that waits for it", async () => {
    const [codes, bothRun] = [[], Promise.withResolvers()];
    let running = 0;
    const { create, send, countOf } = await start({
      async executeAction({ instanceId }) {
        if (++running === 2) bothRun.resolve();
        await bothRun.promise;
        codes.push(
          await send(
            ids.find((id) => id !== instanceId),
            "bump",
          ),
        );
      },
    });
    const ids = [await create(), await create()];
    expect(await Promise.all(ids.map((id) => send(id, "call")))).toEqual([null, null]);
    expect([codes, (await countOf(ids[0])) + (await countOf(ids[1]))]).toEqual([["BUSY", null], 1]);
  });

  it("gets nothing committed once its time is up", async () => {
    const [entered, gate, codes] = [Promise.withResolvers(), Promise.withResolvers(), []];
    const { create, send, countOf, open } = await start(
      { executeAction: async () => codes.push(await send(held, "bump"), await send(held, "bump")) },
      { limits: { pluginTimeMs: 200 } },
    );
    const [id, held] = [await create(), await create()];
    const holding = { executeAction: () => (entered.resolve(), gate.promise), compensatingAction() {} };
    const patient = await open({ plugins: { "Test.Plugin": holding }, limits: {} });
    const slow = patient.change(held, { user: owner, command: "call" });
    await entered.promise;
    expect(await send(id, "call")).toBe("PLUGIN_ERROR");
    gate.resolve();
    await slow;
    await vi.waitFor(() => expect(codes).toEqual(["INTERRUPTED", "INTERRUPTED"]));
    expect(await countOf(held)).toBe(0);
  });

  it("that ignores its signal is compensated again when it lands", async () => {
    const [booked, gate, calls] = [new Set(), Promise.withResolvers(), []];
    const { engine, create, send } = await start(
      {
        executeAction: ({ idempotencyKey }) => gate.promise.then(() => booked.add(idempotencyKey)),
        compensatingAction: ({ idempotencyKey }) => calls.push(booked.delete(idempotencyKey)),
      },
      { limits: { pluginTimeMs: 50 } },
    );
    expect([await send(await create(), "call"), calls]).toEqual(["PLUGIN_ERROR", [false]]);
    gate.resolve();
    await vi.waitFor(async () =>
      expect([await engine.runDue(), calls, booked.size]).toEqual([undefined, [false, true], 0]),
    );
  });
});

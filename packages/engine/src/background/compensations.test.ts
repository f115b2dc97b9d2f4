import { describe, expect, it } from "vitest";
import {
  codeOf,
  MINUTE,
  onChange,
  onCreate,
  onDelete,
  onEnter,
  owner,
  PLUGIN,
  setUp,
  STORES,
} from "../engine.fixture.ts";

const ROWS = [onCreate("A"), onChange("A", "B", PLUGIN), onEnter("B", { Action: "null.x" }), onDelete("A")];

describe.each(STORES)("a compensation that fails on %s", (_store, newDatabase) => {
  it("is retried with its key and data, also after a restart, then parked, and keeps its instance from a purge", async () => {
    const calls = [];
    let isDown = true;
    const plugin = {
      executeAction: ({ properties }) => (properties.receipt = "r-1"),
      compensatingAction({ idempotencyKey, properties, data }) {
        calls.push([idempotencyKey, properties.receipt, data.Doc.count]);
        if (isDown) throw new Error("The bank is down.");
      },
    };
    const { engine, create, open, clock, history } = await setUp(newDatabase, ROWS, {
      plugins: { "Test.Plugin": plugin },
      retry: { attempts: 3 },
    });
    const id = await create();
    expect(await codeOf(engine.change(id, { user: owner, data: { Doc: { count: 7 } } }))).toBe("SCRIPT_ERROR");
    await engine.delete(id, { user: owner });

    const other = await open();
    await clock.advance(600 * MINUTE, other);
    expect((await other.parked()).items).toMatchObject([
      { kind: "compensation", instanceId: id, attempts: 3, error: expect.stringContaining("The bank is down.") },
    ]);
    expect(await other.purge({ olderThanMs: 0 })).toBe(0);

    isDown = false;
    expect(await other.retry(id)).toEqual({ timers: 0, messages: 0, compensations: 1, calls: 0 });
    await other.runDue();
    expect(calls).toEqual(Array(4).fill([calls[0][0], "r-1", 7]));
    expect((await other.parked()).items).toEqual([]);
    expect((await history(id)).at(-1)).toMatchObject({ event: "Compensate", row: 2 });
    await clock.advance(MINUTE);
    expect(await other.purge({ olderThanMs: 0 })).toBe(1);
  });
});

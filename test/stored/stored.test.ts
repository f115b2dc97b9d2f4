import { createEngine, VirtualClock } from "@actiontable/engine";
import { describe, expect, it, onTestFinished } from "vitest";
import { restore, samplesIn } from "./restore.fixture.ts";
import { owner, VALUES, WRITTEN_AT } from "./write-sample.fixture.ts";

describe.each(samplesIn("."))("%s", (file) => {
  async function open() {
    const clock = new VirtualClock(WRITTEN_AT);
    const delivered = [];
    const deliver = (message) => void delivered.push(message);
    const engine = await createEngine({
      database: await restore(file),
      clock,
      deliver,
      timers: false,
      delivery: false,
    });
    onTestFinished(() => engine.close());
    const idOf = async (definition) => (await engine.list({ definition })).items[0].id;
    return { engine, clock, delivered, review: await idOf("review"), legacy: await idOf("legacy") };
  }

  it("holds its definitions, data, history and idempotency keys", async () => {
    const { engine, review } = await open();
    expect((await engine.versions("review")).map(({ version }) => version).toSorted((a, b) => a - b)).toEqual([1, 2]);
    expect(await engine.get(review, { user: { id: "reviewer" } })).toMatchObject({
      version: 1,
      state: "Open",
      data: { Doc: VALUES, Lines: [{ text: "one" }, { text: "two" }], Fields: { Topic: "Roofs" } },
    });
    expect((await engine.history(review)).items).toMatchObject([{ event: "OnCreate" }]);
    expect((await engine.create("review", { user: owner, idempotencyKey: "first" })).id).toBe(review);
  });

  it("fires its timer on time", async () => {
    const { engine, clock, review } = await open();
    await clock.advance(59 * 60_000, engine);
    expect((await engine.get(review)).state).toBe("Open");
    await clock.advance(60_000, engine);
    expect(await engine.get(review)).toMatchObject({
      state: "Late",
      data: { Doc: { ...VALUES, int64: "9007199254740994" } },
    });
  });

  it("delivers its message, and takes the reply", async () => {
    const { engine, delivered } = await open();
    await engine.runDue();
    expect(delivered).toMatchObject([{ subject: "Review", text: "Yes?" }]);
    expect(await engine.receive({ token: delivered[0].token, text: "Yes" })).toMatchObject({
      instance: { state: "Done" },
    });
  });

  it("carries on in VBScript, migrates and starts new instances", async () => {
    const { engine, legacy } = await open();
    expect((await engine.change(legacy, { user: owner })).state).toBe("Done");
    expect(await engine.migrate("review")).toMatchObject({ migrated: 1 });
    expect(await engine.create("review", { user: owner })).toMatchObject({ version: 2, state: "Open" });
  });
});

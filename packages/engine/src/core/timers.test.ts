import { describe, expect, it } from "vitest";
import { codeOf, MINUTE, on, onChange, onCreate, onEnter, onExpiry, owner, setUp, STORES } from "../engine.fixture.ts";

const commands = { go: {}, clear: {}, finish: {} };
const NOTE_NAME = { Action: "session.addAuditEntry(session.timer)" };

describe.each(STORES)("named timers on %s", (_name, newDatabase) => {
  it("fire once each, in the order in which they are due, with the state's own among them", async () => {
    const Action = `session.setTimer("late", "3 hours"); session.setTimer("early", "5 hours");
      session.setTimer("early", new Date(Date.now() + 600000)); session.setTimer("gone", "1 minute"); session.clearTimer("gone");
      session.setTimer("untaken", "20 minutes")`;
    const { engine, create, clock, history } = await setUp(newDatabase, [
      onCreate("A", { Action }),
      onEnter("A", { ExpiryInterval: "90 minutes" }),
      onExpiry("A", "*", { Condition: 'session.timer !== "untaken"', ...NOTE_NAME }),
      onChange("A", "*"),
    ]);
    const id = await create();
    expect((await engine.get(id)).timers).toEqual([
      { name: "early", dueAt: "2030-01-01T00:10:00.000Z" },
      { name: "untaken", dueAt: "2030-01-01T00:20:00.000Z" },
      { name: "late", dueAt: "2030-01-01T03:00:00.000Z" },
    ]);
    await clock.advance(200 * MINUTE);
    expect((await engine.change(id, { user: owner })).timers).toEqual([]);
    expect((await history(id)).slice(1, -1).map(({ timer, notes, error }) => [timer, error?.code ?? notes[0]])).toEqual(
      [
        ["early", "early"],
        ["untaken", "CDOWF_NO_CONDS_MATCHED"],
        [null, "null"],
        ["late", "late"],
      ],
    );
    expect((await engine.parked()).items).toEqual([]);
  });

  it("end with the state, or with keep, when the instance completes, and outlast a migration", async () => {
    const { engine, definition, create, wait } = await setUp(
      newDatabase,
      [
        onCreate("A", {
          Action: 'session.setTimer("short", "1 day"); session.setTimer("deadline", "2 days", { keep: true })',
        }),
        onChange("A", "B", on("go")),
        onChange("*", "Done", on("finish", { Flags: "8" })),
        onExpiry("*", "Late", { Condition: 'session.timer === "deadline"', Flags: "8" }),
      ],
      { definition: { commands } },
    );
    const [moved, finished, cancelled] = [await create(), await create(), await create()];
    expect((await engine.change(moved, { user: owner, command: "go" })).timers).toMatchObject([{ name: "deadline" }]);
    expect((await engine.change(finished, { user: owner, command: "finish" })).timers).toEqual([]);
    expect((await engine.cancel(cancelled, { user: owner })).timers).toEqual([]);
    expect((await engine.explain(moved, { user: owner, event: "expiry", timer: "deadline" })).newState).toBe("Late");
    await engine.deploy({ ...definition, description: "Second" });
    await engine.migrate("test");
    await wait(2 * 1440);
    expect(await engine.get(moved)).toMatchObject({ state: "Late", version: 2 });
    expect(await engine.nextDueAt()).toBeUndefined();
  });

  it("end, as the state's own does, when the instance completes where it is", async () => {
    const { engine, create } = await setUp(newDatabase, [
      onCreate("A"),
      onEnter("A", { Action: 'session.setTimer("late", "1 day")', ExpiryInterval: "60" }),
      onExpiry("A", "B"),
      onChange("A", "*", { Flags: "8" }),
    ]);
    expect(await engine.change(await create(), { user: owner })).toMatchObject({
      completed: true,
      expiresAt: null,
      timers: [],
    });
  });

  it("let a deadline fire while a reminder is parked, and hold callers up for a failing deadline", async () => {
    const { engine, create, wait } = await setUp(
      newDatabase,
      [
        onCreate("A", { Action: 'session.setTimer("remind", "1 minute"); session.setTimer("deadline", "1 hour")' }),
        onExpiry("A", "*", { Condition: 'session.timer === "remind"', Action: "session.abort()" }),
        onExpiry("A", "Late", { Action: 'if (Doc.text === "fail") session.abort()' }),
        onChange("A", "*"),
      ],
      { retry: { attempts: 1 } },
    );
    const [id, failing] = [await create(), await create({ Doc: { text: "fail" } })];
    await wait(30);
    expect((await engine.parked()).items).toMatchObject([{ kind: "timer", timer: "remind" }, { timer: "remind" }]);
    expect(await codeOf(engine.change(id, { user: owner }))).toBeNull();
    await wait(30);
    expect((await engine.get(id)).state).toBe("Late");
    expect(await codeOf(engine.change(failing, { user: owner }))).toBe("BUSY");
    expect((await engine.retry(failing)).timers).toBe(2);
  });

  it("count business days by the definition's calendar, in scripts and in plugins", async () => {
    // It is Tuesday in UTC, and still Monday in New York.
    const calendar = { timeZone: "America/New_York", workdays: ["Mon", "Tue", "Wed"], holidays: ["2030-01-01"] };
    const plugins = {
      "Test.Note": { executeAction: (session) => session.addAuditEntry(session.expiresAt.toISOString()) },
    };
    const { engine, create, wait, history } = await setUp(
      newDatabase,
      [
        onCreate("A", { Action: 'session.setTimer("next", "1 Business Day")' }),
        onEnter("A", {
          ExpiryInterval: "2 business days",
          Action: "session.addAuditEntry(session.expiresAt.toISOString())",
        }),
        onExpiry("A", "*"),
        onChange("A", "B"),
        onEnter("B", { ExpiryInterval: "1 business day", Action: "Test.Note", Flags: "1" }),
      ],
      { definition: { calendar }, plugins },
    );
    const id = await create();
    expect(await engine.get(id)).toMatchObject({
      expiresAt: "2030-01-08T00:00:00.000Z",
      timers: [{ dueAt: "2030-01-03T00:00:00.000Z" }],
    });
    await wait(7 * 1440);
    expect((await engine.get(id)).expiresAt).toBe("2030-01-10T00:00:00.000Z");
    await engine.change(id, { user: owner });
    expect((await history(id)).flatMap(({ notes }) => notes)).toEqual([
      "2030-01-08T00:00:00.000Z",
      "2030-01-09T00:00:00.000Z",
    ]);
  });

  it("are limited to 100, those that the instance has already included", async () => {
    const { engine, create } = await setUp(newDatabase, [
      onCreate("A", { Action: 'for (let at = 0; at < 100; at++) session.setTimer(`t${at}`, "1 day")' }),
      onChange("A", "*", { Action: 'if (Doc.count) session.clearTimer("t0"); session.setTimer("more", "1 day")' }),
    ]);
    const id = await create();
    await expect(engine.change(id, { user: owner })).rejects.toMatchObject({ code: "SCRIPT_ERROR", row: 2 });
    expect((await engine.change(id, { user: owner, data: { Doc: { count: 1 } } })).timers).toHaveLength(100);
  });
});

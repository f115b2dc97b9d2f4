import { describe, expect, it } from "vitest";
import { codeOf, MINUTE, onChange, onCreate, onEnter, onExpiry, setUp, START, STORES } from "../engine.fixture.ts";

const PLAIN = [onCreate("A"), onChange("A", "Done", { Flags: "8" })];
const timed = (...entries) => [...PLAIN, ...entries, onExpiry("A", "Late")];
const HOURLY = timed(onEnter("A", { ExpiryInterval: "60" }));
const after = (minutes) => new Date(START.getTime() + minutes * MINUTE).toISOString();

describe.each(STORES)("a migration on %s", (_name, newDatabase) => {
  async function migrate(from, actionTable, options) {
    const { engine, create, wait, definition, history } = await setUp(newDatabase, from);
    const id = await create({ Doc: { count: 7 } });
    await wait(10);
    await engine.deploy({ ...definition, actionTable });
    const preview = await engine.migrate("test", { ...options, dryRun: true });
    const { problems } = await engine.migrate("test", options);
    expect(preview.problems).toEqual(problems);
    const instance = await engine.get(id);
    await wait(600);
    return {
      ...instance,
      report: problems.map(({ kind, subject, instances }) => `${kind} ${subject} ${instances}`),
      later: (await history(id)).slice(2).map(({ to, error }) => error?.code ?? to),
    };
  }

  it.each([[PLAIN], [timed()], [[...PLAIN, onEnter("A", { ExpiryInterval: "60" })]]])(
    "drops a timer that the new version does not have",
    async (rows) => {
      expect(await migrate(HOURLY, rows)).toMatchObject({ expiresAt: null, report: ["timer-dropped A 1"], later: [] });
    },
  );

  it("keeps the due time of a timer that both have", async () => {
    const rows = timed(onEnter("A", { ExpiryInterval: "5" }));
    expect(await migrate(HOURLY, rows)).toMatchObject({ expiresAt: after(60), report: [], later: ["Late"] });
  });

  it("sets a new timer from the migration on, by the OnEnter row that fits", async () => {
    const rows = timed(
      onEnter("A", { Condition: "Doc.count > 10", ExpiryInterval: "5" }),
      onEnter("A", { Condition: "Doc.count > 5", ExpiryInterval: "30", Action: "null.x" }),
    );
    expect(await migrate(PLAIN, rows)).toMatchObject({
      expiresAt: after(40),
      report: ["timer-set A 1"],
      later: ["Late"],
    });
  });

  it("completes what it maps to an end state, and tells of a mapping that met nothing", async () => {
    expect(await migrate(HOURLY, PLAIN, { states: { A: "Done", Late: "A" } })).toMatchObject({
      completed: true,
      result: { Doc: { verdict: "" } },
      report: ["completed Done 1", "timer-dropped Done 1", "unused-mapping Late 0"],
    });
  });

  it("rounds neither a default nor a stored amount", async () => {
    const withScale = (scale) => ({ wdos: { Doc: { attributes: { sum: { type: "MONEY", scale } } } } });
    const { engine, create, definition } = await setUp(newDatabase, PLAIN, { definition: withScale(3) });
    await create({ Doc: { sum: "1.005" } });
    await engine.deploy({ ...definition, ...withScale(2) });
    expect(await codeOf(engine.migrate("test"))).toBe("MIGRATION_REFUSED");
    expect(await codeOf(engine.migrate("test", { defaults: { Doc: { sum: 0.004 } } }))).toBe("INVALID_DATA");
  });
});

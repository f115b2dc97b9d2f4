import { expect, it } from "vitest";
import { manager, newSqliteDatabase, on, onChange, onCreate, onEnter, owner, setUp } from "../engine.fixture.ts";

it("an explanation has the values that each condition goes by, and the row that chose who is asked", async () => {
  const rows = [
    onCreate("Open"),
    onEnter("Open", {
      Caption: "Above 5 a director approves",
      Condition: "isLarge",
      Action: "session.ask({ any: ['Director'] })",
    }),
    onChange("Open", "Done", { Condition: "session.decision === 'approve'" }),
    onChange("Open", "Held", on("hold")),
    onChange("Open", "Done", { Condition: "session.command === 'rush' && Doc.count < 3 && Doc.text" }),
  ];
  const commands = { approve: {}, hold: {}, rush: { writes: ["Doc"] } };
  const definition = {
    commands,
    roles: ["Manager", "Director"],
    commonScript: "function isLarge() { return Doc.count > 5 }",
  };
  const { engine, create } = await setUp(newSqliteDatabase, rows, { definition });
  const id = await create({ Doc: { count: 8 } });
  expect((await engine.explain(id, { user: manager, command: "approve" })).askedBy).toEqual({
    row: 2,
    caption: "Above 5 a director approves",
    values: { "Doc.count": 8 },
  });
  const { rows: tried } = await engine.explain(id, { user: owner, command: "rush", data: { Doc: { count: 4 } } });
  expect(tried.map(({ isBesideThePoint, values }) => [isBesideThePoint, values])).toEqual([
    [true, {}],
    [true, {}],
    [false, { "Doc.count": 4, "Doc.text": "" }],
  ]);
});

it("bounds and choices hold for callers and scripts, and leave alone what is stored", async () => {
  const attributes = {
    size: { type: "INT32" },
    code: { type: "STRING" },
    day: { type: "DATE" },
    big: { type: "INT64" },
  };
  const wdos = { Doc: { attributes }, Lines: { list: true, attributes } };
  const { engine, definition, create } = await setUp(
    newSqliteDatabase,
    [onCreate("A"), onChange("A", "*", { Action: "if (session.comment) Doc.size = 11" })],
    { definition: { wdos } },
  );
  const id = await create({ Doc: { size: 99 }, Lines: [{ size: 99 }] });
  const bounded = {
    size: { type: "INT32", min: 1, max: 10 },
    code: { type: "STRING", choices: ["EUR", "USD"], max: 3 },
    day: { type: "DATE", min: "2030-01-01" },
    big: { type: "INT64", max: "9007199254740993" },
  };
  await engine.deploy({
    ...definition,
    wdos: { Doc: { attributes: bounded }, Lines: { list: true, attributes: bounded } },
  });
  await engine.migrate("test");
  const outcomeOf = (data, comment) =>
    engine.change(id, { user: owner, data, comment }).then(
      () => "ok",
      ({ code, message }) => `${code}: ${message}`,
    );
  expect(
    await outcomeOf({ Doc: { size: 99, code: "", big: "9007199254740993" }, Lines: [{ size: 1 }, { size: 99 }] }),
  ).toBe("ok");
  expect(await outcomeOf({ Doc: { size: 0 } })).toBe("INVALID_DATA: Doc.size must be at least 1, not 0.");
  expect(await outcomeOf({ Lines: [{ size: 98 }] })).toBe("INVALID_DATA: Lines[0].size must be at most 10, not 98.");
  expect(await outcomeOf({ Doc: { code: "eur" } })).toMatch(/must be one of EUR, USD/);
  expect(await outcomeOf({ Doc: { day: "2029-12-31" } })).toMatch(/at least 2030-01-01/);
  expect(await outcomeOf({ Doc: { big: "9007199254740994" } })).toMatch(/at most/);
  expect(await outcomeOf({}, "by script")).toMatch(/^SCRIPT_ERROR.*Doc.size must be at most 10/);
  const findingFor = async (settings) => (await engine.check({ ...definition, ...settings }))[0].message;
  const withSize = (size) => ({ wdos: { Doc: { attributes: { size: { type: "INT32", ...size } } } } });
  expect(await findingFor(withSize({ min: 2, max: 1 }))).toMatch(/min above its max/);
  expect(await findingFor(withSize({ min: "soon" }))).toMatch(/as a bound/);
  expect(await findingFor(withSize({ choices: [1.5] }))).toMatch(/among its choices/);
  expect(await findingFor({ endStates: { A: "good" } })).toMatch(/No row ends the process in "A"/);
});

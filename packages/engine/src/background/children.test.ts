import { describe, expect, it } from "vitest";
import {
  codeOf,
  on,
  onChange,
  onCreate,
  onDelete,
  onEnter,
  onReceive,
  owner,
  setUp,
  sql,
  stranger,
  STORES,
  WDOS,
} from "../engine.fixture.ts";
import { TABLES } from "../store/tables.ts";

const child = {
  name: "check",
  startedBy: ["test", "check"],
  roles: ["Manager"],
  defaultAcl: ["Manager"],
  wdos: WDOS,
  actionTable: [
    onCreate("Done", { Condition: 'Doc.text === "quick"', Action: "Doc.verdict = `${Doc.count}`", Flags: "8" }),
    onCreate("Open", {
      Condition: 'Doc.text !== "refuse"',
      Action: 'if (Doc.count) session.start("check", { Doc: { text: Doc.text, count: Doc.count - 1 } })',
    }),
    onChange("Open", "Passed", { Action: 'Doc.verdict = "fine"', TransitionACL: "Owner", Flags: "8" }),
    onDelete("Open", { TransitionACL: "Owner" }),
  ],
};

async function starting(newDatabase, Action = 'session.start("check", { Doc })', joined = "session.pending === 0") {
  const made = await setUp(
    newDatabase,
    [
      onCreate("Waiting"),
      onEnter("Waiting", { Action }),
      onReceive("Waiting", "Joined", { Condition: joined, Action: "Doc.text = JSON.stringify(session.results)" }),
      onChange("Waiting", "Withdrawn", on("withdraw", { Flags: "8" })),
    ],
    { definition: { commands: { withdraw: {} } } },
  );
  const { engine } = made;
  await engine.deploy(child);
  return {
    ...made,
    async begin(Doc) {
      const id = await made.create({ Doc });
      await engine.runDue();
      return [id, ...(await engine.list({ parent: id })).items.map((each) => each.id)];
    },
    async resultsOf(id) {
      await engine.runDue();
      return JSON.parse((await engine.get(id)).data.Doc.text);
    },
  };
}

describe.each(STORES)("children on %s", (_name, newDatabase) => {
  it("have their parent's owner, and give it their result", async () => {
    const { engine, begin, resultsOf } = await starting(newDatabase);
    const [id, its] = await begin({});
    expect(await engine.get(its)).toMatchObject({ definition: "check", owner: "owner", parent: id, state: "Open" });
    const seenBy = async (user) => (await engine.list({ parent: id, user })).items.length;
    expect([
      await seenBy(owner),
      await seenBy(stranger),
      (await engine.tenant("other").list({ parent: id })).items,
    ]).toEqual([1, 0, []]);
    await engine.change(its, { user: owner });
    expect(await resultsOf(id)).toEqual([
      { from: "check", value: { Doc: { verdict: "fine" } }, error: null, state: "Passed" },
    ]);
  });

  it.each([
    ["cancelled", (engine, id) => engine.cancel(id, { user: owner })],
    ["deleted", (engine, id) => engine.delete(id, { user: owner })],
    ["purged", (engine, id) => engine.purge({ id })],
  ])("give an error when they are %s", async (word, end) => {
    const { engine, begin, resultsOf } = await starting(newDatabase);
    const [id, its] = await begin({});
    await end(engine, its);
    expect(await resultsOf(id)).toMatchObject([{ error: { message: `The child was ${word}.` } }]);
  });

  it.each([
    ['session.start("check", { Doc: { text: "refuse" } })', "No OnCreate row"],
    ['session.start("check", { Doc: { count: "many" } })', "Doc.count"],
    ['session.start("test")', 'may not start "test"'],
    ['session.start("foreign")', 'No definition is named "foreign"'],
  ])("give an error when %s is refused", async (Action, cause) => {
    const { engine, begin, resultsOf } = await starting(newDatabase, Action);
    await engine.tenant("other").deploy({ ...child, name: "foreign" });
    const [id, ...children] = await begin({});
    expect([children, await resultsOf(id)]).toMatchObject([
      [],
      [{ error: { message: expect.stringContaining(cause) } }],
    ]);
  });

  it("are started by retry, once what refused them is mended", async () => {
    const { engine, begin, resultsOf } = await starting(newDatabase, undefined, "!session.result.error");
    const [id] = await begin({ text: "refuse" });
    expect((await engine.parked()).items).toMatchObject([{ kind: "child", from: "check", instanceId: id }]);
    await engine.deploy({ ...child, actionTable: [onCreate("Done", { Flags: "8" })] });
    await engine.retry(id);
    expect(await resultsOf(id)).toMatchObject([{ state: "Done", error: null }]);
    expect((await engine.list({ parent: id })).items).toHaveLength(1);
  });

  it.each([
    ["open", 1],
    ["quick", 0],
  ])("start once when their start runs twice, even if purged in between (%s)", async (text, left) => {
    const { engine, database, create } = await starting(newDatabase);
    const id = await create({ Doc: { text } });
    const [work] = await sql(database, "SELECT id, payload FROM at_work");
    await engine.runDue();
    if (left === 0) await engine.purge({ id: work.id });
    await sql(
      database,
      `INSERT INTO at_work VALUES ('${id}', '${work.id}', 'child', 1, 0, 0, 0, 0, 0, NULL, NULL, '${work.payload}')`,
    );
    await engine.runDue();
    const { items } = await engine.list({ definition: "check" });
    expect(items.map(({ revision }) => revision)).toEqual(Array(left).fill(1));
  });

  it("are cancelled with their own children when the parent leaves the state, or never start", async () => {
    const { engine, begin, create, errors } = await starting(newDatabase);
    const [id] = await begin({ count: 2 });
    for (const each of [id, await create()]) await engine.change(each, { user: owner, command: "withdraw" });
    await engine.runDue();
    expect((await engine.list({ definition: "check" })).items.map(({ cancelled }) => cancelled)).toEqual([
      true,
      true,
      true,
    ]);
    expect([await engine.nextDueAt(), (await engine.parked()).items, errors]).toEqual([undefined, [], []]);
  });

  it("nest 32 deep", async () => {
    const { engine, begin } = await starting(newDatabase);
    await begin({ count: 40 });
    expect((await engine.list({ definition: "check" })).items).toHaveLength(32);
    expect((await engine.parked()).items).toMatchObject([{ error: expect.stringContaining("32 deep") }]);
  });

  it("fan out to 1,000 and join, and no further", async () => {
    const Action =
      'for (let count = 0; count < Doc.count; count++) session.start("check", { Doc: { text: "quick", count } })';
    const { create, resultsOf } = await starting(newDatabase, Action);
    const results = await resultsOf(await create({ Doc: { count: 1000 } }));
    expect([results.length, new Set(results.map(({ value }) => value.Doc.verdict)).size]).toEqual([1000, 1000]);
    expect(await codeOf(create({ Doc: { count: 1001 } }))).toBe("SCRIPT_ERROR");
  });

  it("are purged with their parent, the refused ones too, so that no row is left", async () => {
    const Action =
      'for (const text of ["quick", "refuse", "secret"]) session.start("check", { Doc: { text, count: 1 } })';
    const { engine, database, begin } = await starting(newDatabase, Action);
    const [id] = await begin({});
    expect(await engine.purge({ id })).toBe(5);
    await begin({});
    expect(await engine.purge({ owner: "owner" })).toBe(5);
    for (const { name } of TABLES.slice(1))
      expect([name, await sql(database, `SELECT 1 FROM ${name}`)]).toEqual([name, []]);
  });

  it("are checked on deploy", async () => {
    const { engine, definition } = await starting(newDatabase);
    const messagesFor = async (name, starts) =>
      (
        await engine.check({
          ...definition,
          name,
          commands: {},
          actionTable: [onCreate("A", { Action: `session.start("${starts}")`, Flags: "8" })],
        })
      ).map(({ message }) => message);
    expect(await messagesFor("test", "check")).toEqual([]);
    expect(await messagesFor("test", "chek")).toEqual([expect.stringContaining('Did you mean "check"?')]);
    expect(await messagesFor("other", "check")).toEqual([expect.stringContaining('Add "other" to its "startedBy"')]);
  });
});

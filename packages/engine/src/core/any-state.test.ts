import { describe, expect, it } from "vitest";
import {
  codeOf,
  manager,
  on,
  onChange,
  onCreate,
  onDelete,
  onEnter,
  onExit,
  onExpiry,
  owner,
  setUp,
  sql,
  STORES,
} from "../engine.fixture.ts";

const note = (text) => ({ Action: `session.addAuditEntry(${text})` });
const commands = { go: {}, note: {}, withdraw: {}, finish: {} };

describe.each(STORES)("rows for any state, and rows that stay, on %s", (_name, newDatabase) => {
  it("tries the rows for any state after the state's own, and not once the instance is completed", async () => {
    const { engine, create } = await setUp(
      newDatabase,
      [
        onCreate("A"),
        onChange("*", "Withdrawn", on("withdraw", { TransitionACL: "Owner", Flags: "8" })),
        onChange("A", "B", on("go")),
        onChange("B", "Asked", on("withdraw")),
        onDelete("*"),
      ],
      { definition: { commands } },
    );
    const [first, second] = [await create(), await create()];
    expect(await engine.available(first, manager)).toEqual(["go"]);
    expect((await engine.explain(first, { user: owner, command: "withdraw" })).rows.map(({ row }) => row)).toEqual([
      3, 2,
    ]);
    expect((await engine.change(first, { user: owner, command: "withdraw" })).state).toBe("Withdrawn");
    expect(await codeOf(engine.change(first, { user: owner, command: "withdraw" }))).toBe("CDOWF_NO_CONDS_MATCHED");
    expect(await codeOf(engine.delete(first, { user: owner }))).toBe("CDOWF_NO_CONDS_MATCHED");
    await engine.change(second, { user: owner, command: "go" });
    expect((await engine.change(second, { user: owner, command: "withdraw" })).state).toBe("Asked");
    expect((await engine.list({ user: owner, actionable: true })).items).toMatchObject([
      { id: second, available: ["withdraw"] },
    ]);
    expect((await engine.delete(second, { user: owner })).state).toBeNull();
  });

  it("neither exits nor enters, and lets the timer go on", async () => {
    const { engine, create, wait, history } = await setUp(
      newDatabase,
      [
        onCreate("A"),
        onEnter("A", { ExpiryInterval: "1 hour", ...note("'enter'") }),
        onExit("A", note("'exit'")),
        onChange("*", "*", on("note", note("[session.comment, session.stateTo, session.expiresAt.toISOString()]"))),
        onExpiry("A", "*", note("session.expiresAt.toISOString()")),
        onChange("A", "*", on("finish", { Flags: "8" })),
      ],
      { definition: { commands } },
    );
    const id = await create();
    await wait(30);
    expect(await engine.explain(id, { user: owner, command: "note" })).toMatchObject({ allowed: true, newState: "A" });
    const noted = await engine.change(id, { user: owner, command: "note", comment: "Soon?" });
    expect(noted).toMatchObject({ state: "A", revision: 2, expiresAt: "2030-01-01T01:00:00.000Z" });
    await wait(100);
    expect((await history(id)).map(({ notes, comment }) => [notes.join(), comment])).toEqual([
      ["enter", null],
      ["Soon?,A,2030-01-01T01:00:00.000Z", "Soon?"],
      ["2030-01-01T02:00:00.000Z", null],
      ["2030-01-01T03:00:00.000Z", null],
    ]);
    expect(await engine.change(id, { user: owner, command: "finish" })).toMatchObject({ state: "A", completed: true });
  });

  it("gives events that wait together the results that they would have one by one", async () => {
    const { engine, create } = await setUp(newDatabase, [onCreate("A"), onChange("A", "*", { Action: "Doc.count++" })]);
    const id = await create();
    const answers = await Promise.all(Array.from({ length: 20 }, () => engine.change(id, { user: owner })));
    expect(answers.map(({ data }) => data.Doc.count)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1));
  });

  it("keeps a state called * in a version that was stored with one", async () => {
    const { database, open } = await setUp(newDatabase, [
      onCreate("STAR"),
      onChange("STAR", "B"),
      onChange("B", "STAR"),
    ]);
    await sql(
      database,
      "UPDATE at_versions SET summary = replace(summary, 'STAR', '*'), definition = replace(definition, 'STAR', '*')",
    );
    const engine = await open();
    const { id, state } = await engine.create("test", { user: owner });
    const next = async () => (await engine.change(id, { user: owner })).state;
    expect([state, await next(), await next()]).toEqual(["*", "B", "*"]);
  });
});

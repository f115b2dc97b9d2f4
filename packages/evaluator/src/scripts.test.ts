import { afterAll, describe, expect, it } from "vitest";
import { change, claimWdos as wdos, enter, evaluatorFor, exit, NOW, runnerOf } from "./evaluator.fixture.ts";
import { createEvaluator } from "./index.ts";
import { checkNodeVersion } from "./installation.ts";

const evaluator = createEvaluator();
afterAll(() => evaluator.close());

const data = {
  Claim: { amount: 10, big: "9007199254740993", due: "2030-01-31", limit: 50 },
  Lines: [
    { text: "b", count: 2 },
    { text: "a", count: 1 },
  ],
};
const run = async (cells, settings, input) =>
  (await runnerOf(evaluator, [change(cells)], { wdos, ...settings }))({ data, ...input });
const valueOf = async (expression, settings, input) => {
  const { notes, failure } = await run(
    { Action: `session.addAuditEntry(JSON.stringify(${expression}))` },
    settings,
    input,
  );
  return failure ?? JSON.parse(notes[0]);
};

describe("one row against plain data", () => {
  const row = { Condition: "Claim.amount > 100", Action: "Claim.large = true" };

  it("runs the action if the condition is true", async () => {
    expect(await evaluator.evaluateRow(row, { data: { Claim: { amount: 120, large: false } } })).toMatchObject({
      matched: true,
      data: { Claim: { large: true } },
    });
    expect(await evaluator.evaluateRow(row, { data: { Claim: { amount: 1, large: false } } })).toMatchObject({
      matched: false,
      data: { Claim: { large: false } },
    });
  });

  it("throws coded errors", async () => {
    await expect(evaluator.evaluateRow(row, { data: { Claim: { amout: 1 } } })).rejects.toMatchObject({
      code: "SCRIPT_ERROR",
      column: "Condition",
    });
    await expect(evaluator.evaluateRow(row, { data: { amount: 1 } })).rejects.toMatchObject({ code: "INVALID_DATA" });
  });
});

describe("a script", () => {
  it("sees values in their script forms, and its changes come back in JSON's", async () => {
    const Action =
      "Claim.big += 1n; Claim.amount = 1.005; Claim.due.setUTCDate(Claim.due.getUTCDate() + 1); session.fields.seen = true";
    expect((await run({ Action })).data).toEqual({
      Claim: { amount: 1.01, big: "9007199254740994", due: "2030-02-01", limit: 50 },
      Fields: { seen: true },
    });
  });

  it("uses a list as an array", async () => {
    const Action =
      "Lines.sort((a, b) => a.count - b.count); Lines.unshift({ text: 'new' }); Lines.splice(2, 1); for (const line of Lines) line.count++";
    expect((await run({ Action })).data.Lines).toEqual([
      { text: "new", count: 1 },
      { text: "a", count: 2 },
    ]);
  });

  it("changes nothing by writing the same value", async () => {
    expect((await run({ Action: "Claim.amount = 10" })).data).toEqual({});
  });

  it("knows its transition", async () => {
    const input = { command: "go", enactingUser: "owner", enactmentTime: 5, previous: { Claim: { amount: 3 } } };
    const members =
      "[session.event, session.command, session.stateFrom, session.stateTo, session.sender, session.instanceId, session.previous.Claim.amount, session.receivedMessage, 'comment' in Claim, Context_RuntimeInformation]";
    expect(await valueOf(members, {}, input)).toEqual([
      ...["OnChange", "go", "A", "B", "u", "i", 3, null, false],
      { processInstanceID: "i", enactingUser: "owner", enactmentTime: "1970-01-01T00:00:00.005Z" },
    ]);
  });

  it("gets the transition's time, in UTC, from every clock", async () => {
    const clocks =
      "[Date.now(), +new Date(), new Date().getHours(), Date().slice(11, 15), new Intl.DateTimeFormat('en-GB').format()]";
    expect(await valueOf(clocks)).toEqual([NOW, NOW, 3, "2030", "02/01/2030"]);
  });

  it("may be just a function's name, and shares the common script's variables for one transition", async () => {
    const commonScript =
      "let calls = 0; const ok = () => ++calls > 0; function note() { session.addAuditEntry(calls) }";
    const twice = await runnerOf(
      evaluator,
      [change({ Condition: "ok", Action: "note;" }), exit({ Condition: "ok()" })],
      { commonScript },
    );
    expect([(await twice()).notes, (await twice()).notes]).toEqual([["2"], ["2"]]);
  });

  it.each([
    ["new (class extends Error { constructor() { super('m'); this.name = 'X' } })().toString()", "X: m"],
    ["Object.assign(new TypeError(), { name: 'X', message: 'y' }).name", "X"],
    [
      "(() => { function F() {} F.prototype = {}; F.prototype.constructor = F; F.prototype.toString = () => 'f'; return `${new F()}` })()",
      "f",
    ],
    ["new Intl.NumberFormat('de-DE', { style: 'currency', currency: 'EUR' }).format(1234.5).slice(0, 8)", "1.234,50"],
    ["Object.groupBy([1, 2, 3].values().map((n) => n * 2), (n) => n > 2).true", [4, 6]],
    ["/(?<y>\\d{4})/.exec('in 2030').groups.y", "2030"],
    ["structuredClone({ at: new Map([[1, 2]]) }).at.get(1)", 2],
    [
      "[{ ...Lines[0] }, Lines.map((line) => line.text), Object.keys(Lines[0]), Array.isArray(Lines), Claim]",
      [data.Lines[0], ["b", "a"], ["text", "count"], true, data.Claim],
    ],
    [
      "[new Date(0) instanceof Date, new (class extends Date {})(0).getTime(), (() => {}) instanceof Function]",
      [true, 0, true],
    ],
  ])("is ordinary JavaScript: %s", async (expression, expected) => {
    expect(await valueOf(expression)).toEqual(expected);
  });

  it("may be just a method's name", async () => {
    expect((await run({ Action: "session.deleteWorkflowItem" })).state).toBeNull();
  });

  it("aborts even if it catches the abort", async () => {
    expect((await run({ Action: "try { session.abort('no') } catch {}" })).failure).toMatchObject({
      code: "ABORTED",
      message: expect.stringContaining("no"),
    });
  });

  it("sets the timer in place of the OnEnter row's interval", async () => {
    const outcome = async (Action) => (await runnerOf(evaluator, [change(), enter({ ExpiryInterval: "2", Action })]))();
    expect((await outcome("")).expiresAt).toBe(NOW + 120_000);
    expect((await outcome("session.expiresAt = new Date(+session.expiresAt + 1)")).expiresAt).toBe(NOW + 120_001);
    expect((await outcome("session.expiresAt.setTime(7)")).expiresAt).toBe(7);
    expect((await outcome("session.expiresAt = null")).expiresAt).toBeNull();
  });

  it("reaches the host's log once, although it is replayed", async () => {
    const lines = [];
    const logging = evaluatorFor({ log: (entry) => lines.push(entry), directory: () => "x" });
    await logging.evaluateRow({ Action: "console.log('a', { b: 1n }); session.getUserProperty('u', 'p')" });
    expect(lines).toMatchObject([{ text: 'a {"b":"1"}' }]);
  });
});

describe("a mistake is a SCRIPT_ERROR, never a quiet false", () => {
  it.each([
    ["Claim.amount", /gave the number 10/],
    ["Claim.comment === 'x'", /Claim.comment is not set.*"comment" in Claim/],
    ["Claim.amout > 1", /not declared.*Did you mean "amount"/],
    ["Lines.count > 1", /is a list/],
    ["session.comand === 'x'", /Did you mean "command"/],
    ["session.previous.Clam === 1", /Did you mean "Claim"/],
    ["isLarg()", /Did you mean "isLarge"/],
    ["(Claim.amount = 1) > 0", /A condition may only/],
    ["Lines.push({}) > 0", /A condition may only/],
    ["Claim.due.setTime(0) === 0", /A condition may only/],
    ["session.itemReaders.push('x') > 0", /A condition may only/],
    ["!session.sendMessage({ to: 'x' })", /A condition may only/],
    ["!session.grantRole('Role1', 'x')", /A condition may only/],
    ["!session.deleteWorkflowItem()", /A condition may only/],
    ["!!(session.expiresAt = new Date())", /A condition may only/],
    ["({ then() {} })", /plugin/],
  ])("in the condition %s", async (Condition, message) => {
    const { failure } = await run({ Condition }, { commonScript: "function isLarge() {}" });
    expect(failure).toMatchObject({
      code: "SCRIPT_ERROR",
      row: 1,
      column: "Condition",
      message: expect.stringMatching(message),
    });
  });

  it.each([
    ["Claim.limit = 1", /constant/],
    ["Claim.amount = '1'", /takes a number/],
    ["Claim.other = 1", /not declared/],
    ["Object.defineProperty(Claim, 'amount', { value: 'x' })", /only by assigning/],
    ["Lines = []", /push or splice/],
    ["Lines[5] = {}", /gap/],
    ["session.previous.Claim.amount = 1", /read-only/],
    ["session.command = 'x'", /only a getter/],
    ["session.fields.x = {}", /text, a number or a Boolean/],
    ["session.expiresAt = 5", /valid Date/],
    ["session.sendMessage({ to: 'a\\r\\nBcc: b' })", /one line/],
    ["session.sendMessage({ to: 'a', body: '' })", /no "body"/],
    ["undeclared = 1", /not defined/],
    ["fetch('x')", /in a plugin/],
    ["Promise.resolve()", /in a plugin/],
    ["(async () => { await 1 })()", /in a plugin/],
    ["async function f() {}\nf()", /in a plugin/],
    ["new (class { static async s() {} async *m() { await 1 } })().m().next()", /in a plugin/],
    ["({ async m() {} }).m()", /in a plugin/],
    ["import('node:fs')", /in a plugin/],
    ["eval('1')", /code from text/],
    ["(function* () {}).constructor('')", /code from text/],
    ["throw null", /threw null/],
  ])("in the action %s", async (Action, message) => {
    expect((await run({ Action })).failure).toMatchObject({
      code: "SCRIPT_ERROR",
      column: "Action",
      message: expect.stringMatching(message),
    });
  });

  it("with its line in the cell or in the common script", async () => {
    const commonScript = "// one\r\nasync function unused() {\n}\nfunction fail() {\n  null.x;\n}\r";
    const rows = [
      exit({ Action: "1;\r2;\u20283" }),
      change({ Condition: "\n\n!session.command || fail()", Action: "1;\n\nClaim.nope" }),
    ];
    const runner = await runnerOf(evaluator, rows, { wdos, commonScript });
    expect((await runner()).failure.message).toMatch(/^Row 2, Action, line 3: /);
    expect((await runner({ command: "x" })).failure.message).toMatch(/^Row 2, Condition, common script line 5: /);
  });
});

describe("a list", () => {
  const countsAfter = async (Action) => {
    const outcome = await (await runnerOf(evaluator, [change({ Action })], { wdos }))({ data });
    return outcome.failure ?? outcome.data.Lines.map(({ count }) => count);
  };

  it.each([
    ["Lines.push(Lines[0]); Lines[2].count = -100", [2, 1, -100]],
    ["Lines.unshift(Lines[1]); Lines[0].count = -100", [-100, 2, 1]],
    ["Lines.splice(1, 0, Lines[0], Lines[0]); Lines[1].count = -100", [2, -100, 2, 1]],
    ["Lines[1] = Lines[0]; Lines[1].count = -100", [2, -100]],
    ["Lines.fill(Lines[0]); Lines[1].count = -100", [2, -100]],
    ["Lines.copyWithin(1, 0); Lines[0].count = -100", [-100, 2]],
    ["[Lines[0], Lines[1]] = [Lines[1], Lines[0]]", [1, 2]],
  ])("gets a copy from %s", async (Action, counts) => {
    expect(await countsAfter(Action)).toEqual(counts);
  });

  it.each([
    ["Lines.sort((a, b) => b.count - a.count).reverse()", [9, 2]],
    ["Lines.shift()", [9]],
    ["Lines.unshift({})", [0, 2, 9]],
    ["Lines.splice(0, 1)[0].count = 5", [9]],
  ])("keeps its items through %s", async (moves, counts) => {
    expect(await countsAfter(`const last = Lines[1]; ${moves}; last.count = 9`)).toEqual(counts);
  });
});

it("never shows a script what the directory threw", async () => {
  const cause = new Error("ldap://secret");
  const Action = "try { session.getUserProperty('u', 'x') } catch (error) { session.addAuditEntry(error.stack) }";
  const outcome = await (
    await runnerOf(evaluatorFor({ directory: () => Promise.reject(cause) }), [change({ Action })])
  )();
  expect(outcome).toMatchObject({
    cause,
    failure: { code: "PLUGIN_ERROR", message: expect.stringContaining("secret") },
  });
  expect(outcome.notes).toEqual([expect.not.stringContaining("secret")]);
});

it.each(["20.19.0", "22.1.0", "25.0.0"])("says which Node is needed on Node %s", (version) => {
  expect(() => checkNodeVersion(version)).toThrow(
    `needs Node 24, or a later even-numbered release, and this is Node ${version}`,
  );
});

it("says what a ProgID lacks, in words that need no engine", async () => {
  const alone = evaluatorFor({ plugins: { "Bank.Pay": { executeAction() {} } } });
  await expect(alone.evaluateRow({ Action: "Bank.Pay" })).rejects.toThrow("If this is a ProgID, add 1 to Flags.");
  await expect(alone.evaluateRow({ Action: "Bank.Pay", Flags: "1" })).rejects.toThrow(
    /with the option allowPlugins: \["Bank.Pay"\]\.$/,
  );
});

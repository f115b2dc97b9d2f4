import { afterAll, describe, expect, it } from "vitest";
import { change, claimWdos as wdos } from "./evaluator.fixture.ts";
import { createEvaluator } from "./index.ts";

const evaluator = createEvaluator();
afterAll(() => evaluator.close());

describe("checking", () => {
  const findings = async (cells, settings) => {
    const actionTable = [{ EventType: "OnCreate", NewState: "A", Condition: "true" }, change({ Flags: "8", ...cells })];
    return (await evaluator.check({ name: "t", wdos, roles: ["Manager"], actionTable, ...settings })).diagnostics;
  };

  it.each([
    "}); evil(); (function () {",
    "}; case 1: {",
    "/* open",
    "`open",
    "break",
    "1 +",
    "with (a) {}",
    "await pay()",
    "await (pay())",
  ])("refuses the cell %s", async (Action) => {
    expect(await findings({ Action })).toMatchObject([
      { code: "SCRIPT_ERROR", severity: "error", row: 2, column: "Action", line: 1 },
    ]);
  });

  it.each([
    ["return 1", /return/],
    ["\nconst Claim = 1", /cannot be declared again/],
    ["\nnull.x", /top level failed/],
    ["[".repeat(100_000), /nests too deeply/],
  ])("refuses a common script (%#)", async (commonScript, message) => {
    expect(await findings({ Action: "1" }, { commonScript })).toMatchObject([
      { severity: "error", inCommonScript: true, message: expect.stringMatching(message) },
    ]);
  });

  it.each(["isOk && true", "!isOk", "isOk ? 1 : 2", "isOk\nisOk", "if (arrow) 1"])(
    "refuses %j, which would not call its function",
    async (Action) => {
      const commonScript = "function isOk() {}\nconst arrow = () => 1";
      expect(await findings({ Action }, { commonScript })).toMatchObject([
        { severity: "error", message: expect.stringContaining("is not called here") },
      ]);
    },
  );

  it.each(["Payments.Transfer", "Payments.Transfer.1"])("points %s to Flags", async (Action) => {
    expect(await findings({ Action })).toMatchObject([{ message: expect.stringContaining("add 1 to Flags") }]);
  });

  it("refuses a constant of the wrong type", async () => {
    expect(await findings({}, { wdos: { A: { attributes: { x: { type: "INT32", constant: "1" } } } } })).toMatchObject([
      { code: "INVALID_DEFINITION" },
    ]);
  });

  it.each([
    ["notfy()", "UNKNOWN_NAME", "notify", "error"],
    ["notfy", "UNKNOWN_NAME", "notify", "error"],
    ["session.sendMesage({})", "UNKNOWN_NAME", "sendMessage", "error"],
    ["Claim.amout = 1", "UNKNOWN_ATTRIBUTE", "amount", "error"],
    ["const { amout } = Claim", "UNKNOWN_ATTRIBUTE", "amount", "error"],
    ["Lines[0].txt", "UNKNOWN_ATTRIBUTE", "text", "error"],
    ["try { notfy() } catch {}", "UNKNOWN_NAME", "notify", "warning"],
    ["'coment' in session.previous.Claim", "UNKNOWN_ATTRIBUTE", "comment", "warning"],
    ["session.isUserInRole('manager')", "UNKNOWN_ROLE", "Manager", "warning"],
  ])("finds %s", async (Action, code, nearest, severity) => {
    expect(await findings({ Action }, { commonScript: "function notify() {}" })).toMatchObject([
      { code, severity, row: 2, message: expect.stringContaining(`"${nearest}"?`) },
    ]);
  });

  it.each([
    [{ Condition: 'Claim.amount < 10,500 && session.event === "OnChange"' }, "MISLEADING_SCRIPT"],
    [{ Condition: "true && (session.sender, true)" }, "MISLEADING_SCRIPT"],
    [{ Condition: "let ok; ok = true" }, "MISLEADING_SCRIPT"],
    [{ Condition: "Claim.amount < 5.000" }, "MISLEADING_SCRIPT"],
    [{ Action: "Claim.amount = 7.500" }, "MISLEADING_SCRIPT"],
    [{ Action: "Claim.amount = 12,50" }, "MISLEADING_SCRIPT"],
    [{ Action: "let kind; if (kind = 'large') Claim.amount = 1" }, "MISLEADING_SCRIPT"],
    [{ Condition: "small" }, "MISLEADING_SCRIPT", "function small() { return Claim.amount < 10,500 }"],
    [{ Action: "Claim.limit = 1" }, "READ_ONLY"],
    [{ Action: "raise" }, "READ_ONLY", "function raise() { Claim.limit++ }"],
    [{ Action: "MAX = 2" }, "READ_ONLY", "const MAX = 1"],
    [{ Action: "Lines = []" }, "READ_ONLY"],
    [{ Action: "session.sender = 'x'" }, "READ_ONLY"],
    [{ Condition: "Claim.comment = 'seen'; true" }, "READ_ONLY"],
    [{ Condition: "session.sendMessage({ to: 'x' }); true" }, "READ_ONLY"],
    [{ Action: "Promise.resolve()" }, "ASYNC_SCRIPT"],
  ])("refuses %j as %s", async (cells, code, commonScript) => {
    expect(await findings(cells, { commonScript })).toMatchObject([{ code, severity: "error" }]);
  });

  it.each([
    "let sum = 0; for (let i = 0, j = 1; i < 3; i++, j++) sum += j; sum > Math.max(1,100)",
    "session.properties.seen = true; Claim.amount * 1.125 > 0.500 + 12.50",
    "Lines.some((line) => { let n; n = line.count; return n > 1 })",
    "let m; const re = /a/g; while ((m = re.exec('aa'))) session.addAuditEntry(m[0]); true",
  ])("accepts the condition %s", async (Condition) => {
    expect(await findings({ Condition })).toEqual([]);
  });

  it("refuses a misleading row that is evaluated alone", async () => {
    const evaluated = evaluator.evaluateRow(
      { Condition: "A.total < 10,500 && true" },
      { data: { A: { total: 99_999 } } },
    );
    await expect(evaluated).rejects.toMatchObject({ code: "MISLEADING_SCRIPT" });
  });

  it.each([
    ["const amount = Claim.amount; throw new Error(`no ${amount}`)", "error"],
    ["const amount = Claim.amount; const rates = JSON.parse('{')", "error"],
    ["function fail() { null.x }\nconst { amount } = Claim\nfail()", "error"],
    ["const label = Claim.amount.toUpperCase()", "error"],
    ["Claim.amount = 1", "error"],
    ["const rates = { EUR: { rate: 1 } }\nconst { rate } = rates[Claim.comment]", "warning"],
    ["function check(text) { if (text !== 'EUR') throw new Error('no') }\ncheck(Claim.comment)", "warning"],
  ])("runs the top level of %j past its use of the data", async (commonScript, severity) => {
    expect(await findings({ Action: "1" }, { commonScript })).toMatchObject([
      { code: "SCRIPT_ERROR", severity, inCommonScript: true },
    ]);
  });

  it("refuses a MONEY constant that would be rounded", async () => {
    const withScale = (scale) =>
      findings({}, { wdos: { A: { attributes: { x: { type: "MONEY", constant: 0.004, scale } } } } });
    expect([await withScale(2), await withScale(3)]).toMatchObject([[{ code: "INVALID_DEFINITION" }], []]);
  });

  it("says nothing of names that are declared in any way", async () => {
    const commonScript = "const { a, b: [c] } = { b: [] }; class D {} if (a) { var e }\nconst limit = Claim.limit";
    const Action =
      "const f = ({ x, ...Claim }, y = 1) => x + y + Claim.any; try { label: for (const z of [a, c, D, e]) f(z) } catch (error) { error; } typeof maybe; Lines.length";
    expect(await findings({ Action }, { commonScript })).toEqual([]);
  });
});

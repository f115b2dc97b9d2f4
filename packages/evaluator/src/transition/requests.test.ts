import { afterAll, expect, it } from "vitest";
import { Calendar } from "../calendar.ts";
import { change, NOW, runnerOf } from "../evaluator.fixture.ts";
import { createEvaluator, createTestSession } from "../index.ts";

const plugins = { "Erp.Post": { run() {}, executeAction: (session) => session.call("Erp.Post", "from the plugin") } };
const evaluator = createEvaluator({ plugins });
afterAll(() => evaluator.close());

const commands = { approve: {}, reject: {}, sign: {} };
const run = async (cells, input, settings) =>
  (await runnerOf(evaluator, [change(cells)], { commands, ...settings }))(input);

it.each([
  ['session.setTimer("t", "soon")', "A timer's time must be"],
  ['session.setTimer("t", 5)', "A timer's time must be"],
  ['session.setTimer("t", new Date(NaN))', "A timer's time must be"],
  ['session.setTimer("", "1 day")', "A timer's name must be"],
  ['session.setTimer("t", "1 day", { kep: true })', 'Did you mean "keep"?'],
  ["session.ask({})", "either all or any"],
  ['session.ask({ all: ["A"], any: ["B"] })', "either all or any"],
  ["session.ask({ all: [] })", "1 to 100 roles"],
  ["session.ask({ any: [{ user: null }] })", "The user who is asked must be"],
  ['session.ask({ any: ["A"], count: 0 })', "count must be a whole number"],
  ['session.ask({ all: ["A"], count: 2 })', "takes no count"],
  ['session.ask({ any: [{ user: "a" }], count: 2 })', "too few different users"],
  ['session.ask({ all: [{ user: "a" }, { user: "a" }] })', "too few different users"],
  ['session.ask({ any: ["A"], yes: "sing" })', 'Did you mean "sign"?'],
  ['session.ask({ any: ["A"], yes: "reject" })', "different commands"],
  ['session.ask({ any: ["Owner"] })', "allowOwner"],
  ['session.ask({ any: ["A"], message: { to: "x" } })', 'has no "to"'],
  ['session.call("Post")', "Program.Component"],
  ['session.call("Erp.Post", { total: NaN })', "what JSON can hold"],
  ['const loop = {}; loop.loop = loop; session.call("Erp.Post", loop)', "circular"],
  ['session.call("Erp.Post", 1, { attempts: 0 })', "attempts must be"],
  ['session.call("Erp.Post", 1, { timeout: "2 business days" })', "no business days"],
  ['session.start("child", [])', "an object of WDOs"],
])("refuses %s, and keeps nothing of the transition", async (Action, cause) => {
  const outcome = await run({ Action: `session.call("Erp.Post"); ${Action}` });
  expect(outcome).toMatchObject({
    failure: { code: "SCRIPT_ERROR", row: 1, message: expect.stringContaining(cause) },
    errands: undefined,
  });
});

it("refuses them in a condition and in a compensation, and limits their inputs", async () => {
  expect((await run({ Condition: '!session.call("Erp.Post")' })).failure.message).toContain("Do that in an Action");
  const { compensations } = await run({ Action: "session.abort()", CompensatingAction: 'session.call("Erp.Post")' });
  expect(compensations[0].failure.message).toContain("A compensation leaves the instance as it was");
  expect((await run({ Action: 'session.call("Erp.Post", "x".repeat(2 ** 21))' })).failure.code).toBe("SCRIPT_MEMORY");
});

it("keeps what scripts ask for before and after a plugin", async () => {
  const rows = [
    {
      EventType: "OnExit",
      State: "A",
      Condition: "true",
      Action: 'session.call("Erp.Post", 1); session.ask({ any: ["A"] }); session.setTimer("t", "1 day")',
    },
    change({ Action: "Erp.Post", Flags: "1" }),
    { EventType: "OnEnter", NewState: "B", Condition: "true", Action: 'session.start("child")' },
  ];
  expect(await (await runnerOf(evaluator, rows, { commands }))()).toMatchObject({
    errands: [
      { input: "1", row: 1 },
      { input: '"from the plugin"', row: 2 },
      { kind: "child", row: 3 },
    ],
    question: { asked: ["A"] },
    timers: [{ name: "t" }],
  });
});

it("gives VBScript the same requests as JavaScript", async () => {
  const javascript = await run({
    Action: `session.setTimer("a", "2 business days", { keep: true }); session.setTimer("b", new Date(Date.now() + 86400000));
      session.ask({ any: ["A", { user: "u" }], count: 2, message: { subject: "s", text: "t" } });
      session.call("Erp.Post", { total: 5, lines: ["x"] }, { timeout: "1 hour", detach: true }); session.start("child", { Doc: { total: 5, lines: ["x"] } })`,
  });
  const vbscript = await run(
    {
      Action: `Set d = CreateObject("Scripting.Dictionary") : d("total") = 5 : d("lines") = Array("x")
        Set wdos = CreateObject("Scripting.Dictionary") : wdos.Add "Doc", d
        With WorkflowSession
          .SetTimer "a", "2 business days", True : .SetTimer "b", Now + 1
          .AskAny Array("A", .User("u")), 2, "s", "t"
          .Call "Erp.Post", d, , "1 hour", True : .Start "child", wdos
        End With`,
    },
    {},
    { scriptLanguage: "vbscript" },
  );
  const requests = ({ failure, timers, question, errands }) => ({ failure, timers, question, errands });
  expect(requests(vbscript)).toEqual({ ...requests(javascript), failure: undefined });
});

it("does not take VBScript's second role for a subject", async () => {
  const { failure } = await run({ Action: 'WorkflowSession.AskAll "A", "B"' }, {}, { scriptLanguage: "vbscript" });
  expect(failure.message).toContain('one Array("A", "B")');
});

it("shows VBScript the votes and the results", async () => {
  const waiting = {
    timer: "t",
    decision: "approve",
    votes: [{ user: "a", command: "approve", comment: "fine", at: NOW }],
    result: { from: "Erp.Post", value: { id: 7 }, error: null, state: null },
    earlierResults: [{ from: "child", value: null, error: { message: "no" }, state: "Failed" }],
    pending: 2,
  };
  const Action = `With WorkflowSession
    .AddAuditEntry Join(Array(.Timer, .Decision, .Comment, .Votes(0).Comment, .Result.Value("id"), .Result.Error = "", .Pending))
    For Each result In .Results : .AddAuditEntry result.From & result.Error & result.State : Next
  End With`;
  const { failure, notes } = await run({ Action }, { waiting, comment: "c" }, { scriptLanguage: "vbscript" });
  expect(failure ?? notes).toEqual(["t approve c fine 7 True 2", "childnoFailed", "Erp.Post"]);
});

it("lets a plugin be tested with them, without an engine", () => {
  const { session, result } = createTestSession({
    now: new Date("2030-01-04T10:00:00Z"),
    result: { from: "Erp.Post", value: 7 },
    decision: "reject",
  });
  session.setTimer("t", "1 business day");
  session.ask({ all: ["Legal"] });
  session.call("Erp.Post", session.results);
  session.start("child", { Doc: { text: session.decision } });
  expect(result()).toMatchObject({
    timers: [{ name: "t", dueAt: new Date("2030-01-07T10:00:00Z") }],
    question: { asked: ["Legal"] },
    calls: [{ progId: "Erp.Post", input: [{ value: 7 }] }],
    children: [{ definition: "child", data: { Doc: { text: "reject" } } }],
  });
});

it.each([
  ["over a weekend", "2030-01-04T15:00:00+01:00", 1, "2030-01-07T15:00:00+01:00"],
  ["from a weekend", "2030-01-05T15:00:00+01:00", 1, "2030-01-07T15:00:00+01:00"],
  ["from just after midnight", "2030-01-04T00:30:00+01:00", 1, "2030-01-07T00:30:00+01:00"],
  ["over a holiday", "2030-12-24T09:00:00+01:00", 2, "2030-12-27T09:00:00+01:00"],
  ["into summer time", "2030-03-29T09:00:00+01:00", 1, "2030-04-01T09:00:00+02:00"],
  ["out of it", "2030-10-25T09:00:00+02:00", 1, "2030-10-28T09:00:00+01:00"],
])("counts business days %s", (_what, from, businessDays, to) => {
  const calendar = new Calendar({ timeZone: "Europe/Berlin", holidays: ["2030-12-25"] });
  expect(calendar.after(Date.parse(from), { businessDays })).toBe(Date.parse(to));
});

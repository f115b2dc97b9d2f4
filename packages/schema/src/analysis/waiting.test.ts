import { expect, it } from "vitest";
import { drawDiagram } from "../diagram/index.ts";
import {
  analyze,
  checkTable,
  findUndeclared,
  parseInterval,
  readTable,
  Scripts,
  toRows,
  writeTable,
} from "../index.ts";

const row = (EventType, State, NewState, Condition, cells) => ({ EventType, State, NewState, Condition, ...cells });
const create = (Action) => row("OnCreate", "", "A", "true", { Action });
const end = (EventType, Condition, State = "A") => row(EventType, State, "Z", Condition, { Flags: "8" });
const leave = row("OnDelete", "*", "", "true");
const VB = { scriptLanguage: "vbscript" };
const VOTING = { commands: { approve: {}, reject: {} } };
const ASK = 'session.ask({ any: ["Role1"] })';
const SET = 'session.setTimer("due", "1 day", { keep: true })';

function warnings(rows, settings = {}) {
  const { table, diagnostics } = checkTable(toRows([...rows, leave]));
  const found = [
    ...diagnostics,
    ...analyze(table, settings),
    ...findUndeclared(table, settings, new Scripts(settings)),
  ];
  return found.map(({ code, row: number }) => `${code} ${number}`);
}

it.each([
  ["DECISION_WITHOUT_ROW 1", [create(ASK)], VOTING],
  ["DECISION_WITHOUT_ROW 1", [create(ASK), end("OnChange", 'session.decision === "approve"')], VOTING],
  ["DECISION_WITHOUT_ROW 1", [create("helper")], { ...VOTING, commonScript: `function helper() { ${ASK} }` }],
  ["DECISION_WITHOUT_ROW 1", [create('WorkflowSession.AskAll Array("Role1")')], { ...VOTING, ...VB }],
  [
    "UNKNOWN_ROLE 1",
    [create('session.ask({ all: ["Legl", { user: "x" }] })'), end("OnChange", "session.decision")],
    VOTING,
  ],
  [
    "UNKNOWN_ROLE 1",
    [create('WorkflowSession.AskAny "Legl", 2'), end("OnChange", 'WorkflowSession.Decision <> ""')],
    { ...VOTING, ...VB },
  ],
  ["UNKNOWN_COMMAND 1", [create(ASK), end("OnChange", "session.decision")]],
  [
    "VOTE_AS_DECISION 2",
    [create('session.ask({ any: ["Role1"], count: 2 })'), end("OnChange", 'session.command === "approve"')],
    { commands: { approve: {} } },
  ],
  [
    "MISLEADING_SCRIPT 1",
    [create('WorkflowSession.AskAll "A", "B", "C"'), end("OnChange", 'WorkflowSession.Decision <> ""')],
    { ...VOTING, ...VB, roles: ["A", "B", "C"] },
  ],
  ["TIMER_NOT_KEPT 1", [create('session.setTimer("due", "1 day")'), end("OnExpiry", 'session.timer === "due"', "*")]],
  ["RESULT_WITHOUT_ROW 1", [create('session.call("A.B")')]],
  ["RESULT_WITHOUT_ROW 1", [create('WorkflowSession.Start "child"')], VB],
  ["TIMER_NEVER_TESTED 1", [create(SET)]],
  ["TIMER_NEVER_SET 2", [create(""), end("OnExpiry", 'session.timer === "due"', "*")]],
  [
    "SWALLOWED_TIMER 2",
    [create(SET), row("OnExpiry", "A", "*", "true"), end("OnExpiry", 'session.timer === "due"', "*")],
  ],
  ["CDOWF_E_BAD_ACTIONTABLE 2", [create(""), row("OnExit", "*", "", "true")]],
  ["CDOWF_E_BAD_ACTIONTABLE 2", [create(""), row("OnEnter", "", "*", "true")]],
])("finds %s in table %#", (warning, rows, settings) => {
  expect(warnings(rows, settings)).toEqual([warning]);
});

it.each([
  [
    [create(ASK), end("OnChange", "isDecided()", "*")],
    { ...VOTING, commonScript: "function isDecided() { return session.decision !== null }" },
  ],
  [
    [create('session.ask({ any: ["Role1"], yes: "done" })'), end("OnChange", 'session.decision === "approve"')],
    { commands: { done: {} } },
  ],
  [[create('session.call("A.B", null, { detach: true })')]],
  [[{ ...create('session.call("A.B")'), Flags: "8" }]],
  [[create('session.call("A.B")'), end("OnReceive", "true", "*")]],
  [[create(SET), row("OnExpiry", "A", "*", "session.timer === null"), end("OnExpiry", 'session.timer === "due"', "*")]],
])("finds nothing in table %#", (rows, settings) => {
  expect(warnings(rows, settings)).toEqual([]);
});

it("reads an interval in any letter case and spacing, and refuses what is ambiguous", () => {
  const minutes = (text) => parseInterval(text)?.intervalMs / 60_000;
  expect(["90", "90 minutes", "1.5 Hours", "1hour", " 2  DAYS ", "1 week", "30 seconds"].map(minutes)).toEqual([
    90, 90, 90, 60, 2880, 10_080, 0.5,
  ]);
  expect(parseInterval("2 Business\u00a0Days").businessDays).toBe(2);
  for (const text of [
    "1 month",
    "2 m",
    "days",
    "1.5 business days",
    "-1 day",
    "1,000 days",
    "1001 business days",
    "1e9 weeks",
  ])
    expect(parseInterval(text)).toBeUndefined();
  const csv = writeTable(toRows([row("OnEnter", "", "A", "true", { ExpiryInterval: "1,5 hours" })]), "csv");
  expect(readTable(csv).rows[0].ExpiryInterval).toBe("1.5 hours");
});

it("draws who is asked, what is called, which timers run, and the rows for any state", () => {
  const actionTable = [
    create(SET),
    row("OnEnter", "", "A", "true", { Action: "begin", ExpiryInterval: "2 business days" }),
    row("OnExpiry", "A", "*", "session.timer === null"),
    end("OnExpiry", 'session.timer === "due"', "*"),
  ];
  const commonScript =
    'function begin() { session.ask({ any: ["Director"], count: 2 }); session.call("Erp.Post"); session.start("check") }';
  const dot = drawDiagram({ actionTable, commonScript }, "dot");
  expect(dot).toContain(
    String.raw`A\ntimer: 2 business days\ntimer: due\nasks: 2 of Director\ncalls: Erp.Post\nstarts: check`,
  );
  expect(dot).toContain("s1 -> s1");
  expect(dot).toContain('any -> s2 [label="due"');
});

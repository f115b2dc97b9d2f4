import { expect, it } from "vitest";
import { analyze, checkTable, toRows } from "../index.ts";

const create = { EventType: "OnCreate", NewState: "A", Condition: "true" };
const finish = {
  EventType: "OnChange",
  State: "A",
  NewState: "Z",
  Condition: 'session.command === "finish"',
  Flags: "8",
};
const enter = { EventType: "OnEnter", NewState: "A", Condition: "true" };
const expiry = { EventType: "OnExpiry", State: "A", NewState: "A", Condition: "true" };
const warnings = (rows, settings) =>
  analyze(checkTable(toRows(rows)).table, settings).map(({ code, row }) => `${code} ${row}`);

it.each([
  ["NO_CREATE_ROW null", [finish]],
  ["UNREACHABLE_STATE 3", [create, finish, { ...finish, State: "B" }]],
  ["UNREACHABLE_STATE 2", [create, { ...finish, Condition: "false" }]],
  ["DEAD_END_STATE 2", [create, { ...finish, Flags: "0" }]],
  ["SHADOWED_ROW 3", [create, { ...finish, Condition: "true" }, finish]],
  ["EXPIRY_WITHOUT_TIMER 3", [create, finish, expiry]],
  ["TIMER_WITHOUT_EXPIRY 3", [create, finish, { ...enter, ExpiryInterval: "5" }]],
  ["INTERVAL_IGNORED 2", [create, { ...finish, ExpiryInterval: "5" }]],
  ["CATCH_ALL_CHANGE 3", [create, finish, { ...finish, Condition: "true" }], { commands: { finish: {} } }],
  ["UNUSED_COMMAND null", [create, finish], { commands: { finish: {}, fin: {} } }],
  ["PLUGIN_WITHOUT_COMPENSATION 2", [create, { ...finish, Action: "Pay.Out", Flags: "9" }]],
])("warns %s", (warning, rows, settings) => {
  expect(warnings(rows, settings)).toEqual([warning]);
});

it.each([
  ["a timer that an action sets", [create, finish, expiry, { ...enter, Action: "session.expiresAt = new Date()" }]],
  [
    "a timer that the common script sets",
    [{ ...create, Action: "arm" }, finish, expiry],
    { commonScript: "function arm() { session.expiresAt = new Date() }" },
  ],
  [
    "an end state flagged on its OnEnter row",
    [create, { ...finish, Flags: "0" }, { ...enter, NewState: "Z", Flags: "8" }],
  ],
  ["a state that is left by deleting", [create, { EventType: "OnDelete", State: "A", Condition: "true" }]],
  ["a state whose entry deletes", [{ ...create, Action: "session.deleteWorkflowItem()" }]],
  [
    "a condition that takes any command",
    [create, { ...finish, Condition: "session.command === session.stateTo" }],
    { commands: { Z: {} } },
  ],
  ["a plain edit where there are no commands", [create, { ...finish, Condition: "true" }]],
  [
    "a command that the common script tests",
    [create, { ...finish, Condition: "isDone" }],
    { commands: { done: {} }, commonScript: 'const isDone = () => session.command === "done"' },
  ],
  [
    "a plugin with nothing to undo",
    [create, { ...finish, Action: "Log.Write", CompensatingAction: "// harmless", Flags: "9" }],
  ],
])("says nothing of %s", (_what, rows, settings) => {
  expect(warnings(rows, settings)).toEqual([]);
});

it("warns of a command that its requester can send, where the definition has roles", () => {
  const settings = { roles: ["Manager"], commands: { finish: {} } };
  const withFinish = (cells, more) => warnings([create, { ...finish, ...cells }], { ...settings, ...more });
  expect(withFinish()).toEqual(["UNGUARDED_COMMAND 2"]);
  expect([
    withFinish({ TransitionACL: "Manager" }),
    withFinish({ Condition: `${finish.Condition} && session.sender === "boss"` }),
    withFinish({}, { defaultAcl: ["Manager"] }),
    withFinish({}, { roles: [] }),
  ]).toEqual([[], [], [], []]);
});

it("goes by what scripts do, not by the words in their comments and texts", () => {
  const decoy = { ...enter, Action: '// session.expiresAt\nsession.addAuditEntry("expiresAt")' };
  expect(warnings([create, finish, expiry, decoy])).toEqual(["EXPIRY_WITHOUT_TIMER 3"]);
  const commented = { ...finish, Condition: `${finish.Condition} /* or withdraw */` };
  expect(warnings([create, commented], { commands: { finish: {}, withdraw: {} } })).toEqual(["UNUSED_COMMAND null"]);
});

it.each([
  ["javascript", '["a", B].includes(session.command)', 'const B = "b"'],
  ["javascript", "isOurs", 'function isOurs() { switch (session.command) { case "a": case `b`: return true } }'],
  ["vbscript", 'WorkflowSession.Command = "a" Or B = workflowsession.command', 'Const b = "b"'],
  [
    "vbscript",
    "F",
    'Function F\nWith WorkflowSession\nSelect Case .Command\nCase "a", "b": F = True\nEnd Select\nEnd With\nEnd Function',
  ],
])("finds the commands in %s: %s", (scriptLanguage, Condition, commonScript) => {
  const { table } = checkTable(toRows([create, { ...finish, Condition }]));
  const settings = { scriptLanguage, commonScript, commands: { a: {}, b: {}, c: {} } };
  expect(analyze(table, settings).map(({ message }) => /"(.)"/.exec(message)[1])).toEqual(["c"]);
});

it("follows a cell through the common script's functions, and no further", () => {
  const commonScript =
    "const later = () => arm(); function arm() { session.expiresAt = new Date() } function other() {}";
  const withAction = (Action) => warnings([{ ...create, Action }, finish, expiry], { commonScript });
  expect([withAction("later"), withAction("other")]).toEqual([[], ["EXPIRY_WITHOUT_TIMER 3"]]);
});

import { expect, it } from "vitest";
import { analyze, checkTable, toRows } from "./index.ts";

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

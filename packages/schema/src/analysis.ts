import { byRow } from "./check-table.ts";
import type { Column } from "./columns.ts";
import type { Definition } from "./definition.ts";
import { type Diagnostic, finding, quote, type WarningCode } from "./errors.ts";
import type { Rule } from "./rule.ts";
import { type CellTest, commandsIn, Scripts } from "./scripts/scripts.ts";
import type { Table } from "./table.ts";

type Settings = Pick<Definition, "commands" | "commonScript" | "scriptLanguage" | "roles" | "defaultAcl">;
type Analysis = (table: Table, scripts: Scripts, settings: Settings) => Generator<Diagnostic>;

const warn = (code: WarningCode, rule: Rule | null, column: Column | null, message: string): Diagnostic =>
  finding("warning", code, rule?.row ?? null, column, message);

const isConstant = (rule: Rule, value: boolean): boolean =>
  rule.Condition.kind === "constant" && rule.Condition.value === value;

/** Moves an instance into its NewState, as OnEnter rows do not. */
const isTransition = (rule: Rule): boolean => rule.newState !== "" && rule.event !== "OnEnter";

/** `members` are in lower case. */
const mayUse = (scripts: Scripts, ...members: string[]): CellTest =>
  scripts.mayUse(({ member }) => members.includes(member));

/** The states on whose way in such an action may run. */
function statesEnteredWith(table: Table, isSuch: CellTest): Set<string> {
  const using = table.rules.filter((rule) => isSuch(rule, "Action"));
  const exits = new Set(using.filter((rule) => rule.event === "OnExit").map((rule) => rule.state));
  const afterExits = table.rules.filter((rule) => exits.has(rule.state));
  return new Set([...using, ...afterExits].map((rule) => rule.newState));
}

function firstMentions(table: Table): Map<string, [Rule, Column]> {
  const mentions = new Map<string, [Rule, Column]>();
  for (const rule of table.rules) {
    if (rule.state && !mentions.has(rule.state)) mentions.set(rule.state, [rule, "State"]);
    if (rule.newState && !mentions.has(rule.newState)) mentions.set(rule.newState, [rule, "NewState"]);
  }
  return mentions;
}

const unreachableStates: Analysis = function* (table) {
  if (table.group("OnCreate", null).length === 0) {
    yield warn("NO_CREATE_ROW", null, null, "No instance can be created. Add an OnCreate row.");
    return;
  }
  const waysOut = Map.groupBy(table.rules.filter(isTransition), (rule) => rule.state);
  const reached = new Set([""]);
  for (const state of reached) {
    for (const rule of waysOut.get(state) ?? []) if (!isConstant(rule, false)) reached.add(rule.newState);
  }
  for (const [state, place] of firstMentions(table)) {
    if (reached.has(state)) continue;
    const message = `No instance can reach ${quote(state)}. Add a row that leads there, or check the spelling.`;
    yield warn("UNREACHABLE_STATE", ...place, message);
  }
};

const deadEnds: Analysis = function* (table, scripts) {
  const leaves = (rule: Rule): boolean =>
    rule.event === "OnDelete" || (isTransition(rule) && rule.newState !== rule.state);
  const fine = new Set(table.rules.filter(leaves).map((rule) => rule.state))
    .union(table.endStates())
    .union(statesEnteredWith(table, mayUse(scripts, "deleteworkflowitem")));
  for (const rule of table.rules) {
    if (!isTransition(rule) || fine.has(rule.newState)) continue;
    fine.add(rule.newState);
    const message = `No row leads out of ${quote(rule.newState)}. If the process ends there, add 8 to Flags.`;
    yield warn("DEAD_END_STATE", rule, "NewState", message);
  }
};

const shadowedRows: Analysis = function* (table) {
  for (const group of table.groups()) {
    const always = group.findIndex((rule) => isConstant(rule, true));
    for (const rule of always < 0 ? [] : group.slice(always + 1)) {
      const message = `This row is never tried, because row ${group[always]?.row} comes first and is always true. Reorder the two, or give that row a condition.`;
      yield warn("SHADOWED_ROW", rule, "Condition", message);
    }
  }
};

/** The states whose timer an action may set. */
export function statesTimedByActions(table: Table, scripts: Scripts): Set<string> {
  const setsTimer = mayUse(scripts, "expiresat");
  return statesEnteredWith(table, (rule, column) => rule[column]?.kind === "plugin" || setsTimer(rule, column));
}

const timers: Analysis = function* (table, scripts) {
  const timed = statesTimedByActions(table, scripts);
  for (const rule of table.rules) {
    if (rule.intervalMs === 0) continue;
    if (rule.event !== "OnEnter") {
      const message = `ExpiryInterval does nothing on an ${rule.event} row. Move it to the state's OnEnter row.`;
      yield warn("INTERVAL_IGNORED", rule, "ExpiryInterval", message);
      continue;
    }
    timed.add(rule.newState);
    if (table.group("OnExpiry", rule.newState).length > 0) continue;
    const message = `The timer of ${quote(rule.newState)} has no OnExpiry row to run. Add one, or empty this cell.`;
    yield warn("TIMER_WITHOUT_EXPIRY", rule, "ExpiryInterval", message);
  }
  for (const [first] of table.groups()) {
    if (first?.event !== "OnExpiry" || timed.has(first.state)) continue;
    const message = `Nothing starts a timer in ${quote(first.state)}. Give it an OnEnter row with an ExpiryInterval, or set session.expiresAt in an action.`;
    yield warn("EXPIRY_WITHOUT_TIMER", first, "EventType", message);
  }
};

const commands: Analysis = function* (table, scripts, settings) {
  const declared = Object.keys(settings.commands ?? {});
  if (declared.length === 0) return;
  const changes = table.rules.filter((rule) => rule.event === "OnChange");
  for (const rule of changes) {
    if (!isConstant(rule, true)) continue;
    const message =
      "This row takes every command, even one that is meant for another state. For plain edits, test that session.command is null.";
    yield warn("CATCH_ALL_CHANGE", rule, "Condition", message);
  }
  if (changes.some((rule) => rule.Condition.kind === "plugin")) return;
  const references = changes.map((rule) => scripts.referencesOf(rule, "Condition"));
  const tested = new Set(commandsIn([...references, ...scripts.common.map((each) => each.references)].flat()));
  // A condition that compares the command with a variable, or takes any, covers them all.
  if (tested.has(undefined)) return;
  for (const command of declared) {
    if (tested.has(command)) continue;
    const message = `No condition mentions the command ${quote(command)}. Test session.command for it in an OnChange row, or remove it.`;
    yield warn("UNUSED_COMMAND", null, null, message);
  }
};

const unguardedCommands: Analysis = function* (table, scripts, settings) {
  const { roles = [], defaultAcl = [], commands: declared = {} } = settings;
  if (roles.length === 0 || defaultAcl.length > 0 || Object.keys(declared).length === 0) return;
  const namesAuthors = mayUse(scripts, "itemauthors", "itemauthorroles");
  if (table.rules.some((rule) => namesAuthors(rule, "Action"))) return;
  const testsCommand = scripts.mayUse((reference) => commandsIn([reference]).length > 0);
  const testsUser = mayUse(scripts, "sender", "isuserinrole");
  const aborts = mayUse(scripts, "abort", "errornumber");
  for (const rule of table.rules) {
    if (rule.event !== "OnChange" || rule.acl.length > 0) continue;
    if (!testsCommand(rule, "Condition") && !isConstant(rule, true)) continue;
    if (testsUser(rule, "Condition") || (testsUser(rule, "Action") && aborts(rule, "Action"))) continue;
    const message =
      "Anyone who reads the instance can send this command, its owner too. Name the roles that may, with Owner among them if that is meant, or test session.sender.";
    yield warn("UNGUARDED_COMMAND", rule, "TransitionACL", message);
  }
};

const uncompensatedPlugins: Analysis = function* (table) {
  for (const rule of table.rules) {
    if (rule.Action?.kind !== "plugin" || rule.CompensatingAction) continue;
    const message = `Nothing undoes ${rule.Action.progId} if the transition aborts. Name it here too and add 4 to Flags, or write a comment here that says why there is nothing to undo.`;
    yield warn("PLUGIN_WITHOUT_COMPENSATION", rule, "CompensatingAction", message);
  }
};

/** Warnings about a table that is valid, but probably not what its author meant. */
export function analyze(table: Table, settings: Settings = {}, scripts: Scripts = new Scripts(settings)): Diagnostic[] {
  const analyses = [
    unreachableStates,
    deadEnds,
    shadowedRows,
    timers,
    commands,
    unguardedCommands,
    uncompensatedPlugins,
  ];
  return byRow(analyses.flatMap((analysis) => [...analysis(table, scripts, settings)]));
}

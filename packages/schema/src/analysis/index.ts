import { byRow } from "../check-table.ts";
import type { Column } from "../columns.ts";
import { type Diagnostic, quote } from "../errors.ts";
import type { ParsedRow } from "../parsed-row.ts";
import { namedBy, questionIn } from "../scripts/requests.ts";
import { commandsIn, Scripts } from "../scripts/scripts.ts";
import type { Table } from "../table.ts";
import { type Analysis, isConstant, mayUse, type Settings, statesEnteredWith, warn } from "./parts.ts";
import { decisions, namedTimers, results, singleVotes, swallowedTimers, unkeptTimers } from "./waiting.ts";

/** Moves an instance into its NewState, as OnEnter rows do not. */
const isTransition = (row: ParsedRow): boolean => row.newState !== "" && row.event !== "OnEnter";

function firstMentions(table: Table): Map<string, [ParsedRow, Column]> {
  const mentions = new Map<string, [ParsedRow, Column]>();
  for (const row of table.rows) {
    if (row.state && !mentions.has(row.state)) mentions.set(row.state, [row, "State"]);
    if (row.newState && !mentions.has(row.newState)) mentions.set(row.newState, [row, "NewState"]);
  }
  return mentions;
}

const unreachableStates: Analysis = function* (table) {
  if (table.group("OnCreate", null).length === 0) {
    yield warn("NO_CREATE_ROW", null, null, "No instance can be created. Add an OnCreate row.");
    return;
  }
  const waysOut = Map.groupBy(table.rows.filter(isTransition), (row) => row.state);
  const reached = new Set([""]);
  for (const state of reached) {
    for (const row of waysOut.get(state) ?? []) if (!isConstant(row, false)) reached.add(row.newState);
  }
  for (const [state, place] of firstMentions(table)) {
    if (reached.has(state)) continue;
    const message = `No instance can reach ${quote(state)}. Add a row that leads there, or check the spelling.`;
    yield warn("UNREACHABLE_STATE", ...place, message);
  }
};

const deadEnds: Analysis = function* (table, scripts) {
  const leaves = (row: ParsedRow): boolean =>
    row.event === "OnDelete" || (isTransition(row) && row.newState !== row.state);
  const fine = new Set(table.rows.filter(leaves).map((row) => row.state))
    .union(new Set(table.rows.flatMap((row) => (row.stays && row.endsProcess ? row.state : []))))
    .union(table.endStates())
    .union(statesEnteredWith(table, mayUse(scripts, "deleteworkflowitem")));
  // A row for any state leads out of them all.
  if (table.rows.some((row) => row.event !== "OnCreate" && !row.state && leaves(row))) return;
  for (const row of table.rows) {
    if (!isTransition(row) || fine.has(row.newState)) continue;
    fine.add(row.newState);
    const message = `No row leads out of ${quote(row.newState)}. If the process ends there, add 8 to Flags.`;
    yield warn("DEAD_END_STATE", row, "NewState", message);
  }
};

const shadowedRows: Analysis = function* (table) {
  for (const group of table.groups()) {
    const always = group.findIndex((row) => isConstant(row, true));
    for (const row of always < 0 ? [] : group.slice(always + 1)) {
      const message = `This row is never tried, because row ${group[always]?.number} comes first and is always true. Reorder the two, or give that row a condition.`;
      yield warn("SHADOWED_ROW", row, "Condition", message);
    }
  }
};

/** The states whose timer an action may set. */
export function statesTimedByActions(table: Table, scripts: Scripts): Set<string> {
  const setsTimer = mayUse(scripts, "expiresat");
  return statesEnteredWith(table, (row, column) => row[column]?.kind === "plugin" || setsTimer(row, column));
}

const testsOwnTimer = (scripts: Scripts, row: ParsedRow): boolean =>
  scripts.referencesOf(row, "Condition").some(({ member, operands }) => member === "timer" && operands.includes(null));

const timers: Analysis = function* (table, scripts) {
  const timed = statesTimedByActions(table, scripts);
  for (const row of table.rows) {
    if (row.intervalMs === 0) continue;
    if (row.event !== "OnEnter") {
      const message = `ExpiryInterval does nothing on an ${row.event} row. Move it to the state's OnEnter row.`;
      yield warn("INTERVAL_IGNORED", row, "ExpiryInterval", message);
      continue;
    }
    timed.add(row.newState);
    if (table.rowsFor("OnExpiry", row.newState).length > 0) continue;
    const message = `The timer of ${quote(row.newState)} has no OnExpiry row to run. Add one, or empty this cell.`;
    yield warn("TIMER_WITHOUT_EXPIRY", row, "ExpiryInterval", message);
  }
  const setsNamed = scripts.mayUse((reference) => namedBy("settimer", reference).length > 0);
  const hasNamed = table.rows.some((row) => setsNamed(row, "Action"));
  const testsName = mayUse(scripts, "timer");
  for (const group of table.groups()) {
    const [first] = group;
    if (first?.event !== "OnExpiry" || (first.state ? timed.has(first.state) : timed.size > 0)) continue;
    if (hasNamed || group.every((row) => testsName(row, "Condition") && !testsOwnTimer(scripts, row))) continue;
    const message = `Nothing starts a timer in ${quote(first.state || "*")}. Give it an OnEnter row with an ExpiryInterval, or set session.expiresAt in an action.`;
    yield warn("EXPIRY_WITHOUT_TIMER", first, "EventType", message);
  }
};

const commands: Analysis = function* (table, scripts, settings) {
  const declared = Object.keys(settings.commands ?? {});
  if (declared.length === 0) return;
  const changes = table.rows.filter((row) => row.event === "OnChange");
  for (const row of changes) {
    if (!isConstant(row, true)) continue;
    const message =
      "This row takes every command, even one that is meant for another state. For plain edits, test that session.command is null.";
    yield warn("CATCH_ALL_CHANGE", row, "Condition", message);
  }
  if (changes.some((row) => row.Condition.kind === "plugin")) return;
  const references = changes.map((row) => scripts.referencesOf(row, "Condition"));
  const tested = new Set(commandsIn([...references, ...scripts.common.map((each) => each.references)].flat()));
  for (const [reference] of scripts.everyReference(table.rows)) {
    const question = questionIn(reference);
    if (question) tested.add(question.commands[0]).add(question.commands[1] ?? "reject");
  }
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
  if (table.rows.some((row) => namesAuthors(row, "Action"))) return;
  const testsCommand = scripts.mayUse((reference) => commandsIn([reference]).length > 0);
  const testsUser = mayUse(scripts, "sender", "isuserinrole", "decision", "votes");
  const aborts = mayUse(scripts, "abort", "errornumber");
  for (const row of table.rows) {
    if (row.event !== "OnChange" || row.acl.length > 0) continue;
    if (!testsCommand(row, "Condition") && !isConstant(row, true)) continue;
    if (testsUser(row, "Condition") || (testsUser(row, "Action") && aborts(row, "Action"))) continue;
    const message =
      "Anyone who reads the instance can send this command, its owner too. Name the roles that may, with Owner among them if that is meant, or test session.sender.";
    yield warn("UNGUARDED_COMMAND", row, "TransitionACL", message);
  }
};

const uncompensatedPlugins: Analysis = function* (table) {
  for (const row of table.rows) {
    if (row.Action?.kind !== "plugin" || row.CompensatingAction) continue;
    const message = `Nothing undoes ${row.Action.progId} if the transition aborts. Name it here too and add 4 to Flags, or write a comment here that says why there is nothing to undo.`;
    yield warn("PLUGIN_WITHOUT_COMPENSATION", row, "CompensatingAction", message);
  }
};

/** Warnings about a table that is valid, but probably not what its author meant. */
export function analyze(table: Table, settings: Settings = {}, scripts: Scripts = new Scripts(settings)): Diagnostic[] {
  const analyses = [
    unreachableStates,
    deadEnds,
    shadowedRows,
    timers,
    namedTimers,
    swallowedTimers,
    unkeptTimers,
    decisions,
    singleVotes,
    results,
    commands,
    unguardedCommands,
    uncompensatedPlugins,
  ];
  return byRow(analyses.flatMap((analysis) => [...analysis(table, scripts, settings)]));
}

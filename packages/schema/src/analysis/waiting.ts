import type { EventType } from "../columns.ts";
import { didYouMean, finding, quote, type WarningCode } from "../errors.ts";
import type { ParsedRow } from "../parsed-row.ts";
import { comparedWith, namedBy, questionIn } from "../scripts/requests.ts";
import type { Scripts } from "../scripts/scripts.ts";
import type { Reference } from "../scripts/statement.ts";
import type { Table } from "../table.ts";
import { type Analysis, isConstant, mayUse, statesAfter, warn } from "./parts.ts";

// An action that asks, calls or sets a timer needs a row for what comes of it.

/** The rows whose actions may come to such a reference, each with the states where the instance then waits. */
function* waitsAfter(
  table: Table,
  scripts: Scripts,
  isSuch: (reference: Reference) => boolean,
): Generator<[ParsedRow, state: string]> {
  const [doesSo, ends] = [scripts.mayUse(isSuch), table.endStates()];
  for (const row of table.rows)
    if (doesSo(row, "Action"))
      for (const state of new Set(statesAfter(table, row))) if (!ends.has(state)) yield [row, state];
}

/** Once for each row, since one for any state would repeat itself. */
function missingRows(
  code: WarningCode,
  isSuch: (reference: Reference) => boolean,
  problemIn: (state: string, rowsOf: (event: EventType) => readonly ParsedRow[], scripts: Scripts) => string | false,
): Analysis {
  return function* (table, scripts) {
    let reported: ParsedRow | undefined;
    for (const [row, state] of waitsAfter(table, scripts, isSuch)) {
      const problem = row !== reported && problemIn(state, (event) => table.rowsFor(event, state), scripts);
      if (problem) yield warn(code, (reported = row), "Action", problem);
    }
  };
}

const takesAnything = (row: ParsedRow): boolean => isConstant(row, true) || row.Condition.kind === "plugin";

export const decisions: Analysis = function* (table, scripts, settings) {
  const answers = Object.hasOwn(settings.commands ?? {}, "reject") ? ["approve", "reject"] : ["approve"];
  const isStandard = (reference: Reference): boolean => questionIn(reference)?.commands[0] === "approve";
  const missing = (wanted: string[]): Parameters<typeof missingRows>[2] =>
    function (state, rowsOf) {
      const references = rowsOf("OnChange").flatMap((row) => scripts.reachedFrom(row, "Condition"));
      const tested = [...comparedWith("decision", references), ...comparedWith("command", references).filter(Boolean)];
      const isCovered = tested.includes(undefined) || rowsOf("OnChange").some(takesAnything);
      const decision = !isCovered && wanted.find((each) => !tested.includes(each));
      return (
        Boolean(decision) &&
        `No OnChange row of ${quote(state)} tests for the decision "${decision}", so the vote that decides would be refused. Add one.`
      );
    };
  yield* missingRows("DECISION_WITHOUT_ROW", isStandard, missing(answers))(table, scripts, settings);
  const isOther = (reference: Reference): boolean => Boolean(questionIn(reference)) && !isStandard(reference);
  yield* missingRows("DECISION_WITHOUT_ROW", isOther, missing(["approve"]))(table, scripts, settings);
};

function takesSeveralApprovals(reference: Reference): boolean {
  const { isForAll, asked = [], count, commands = [] } = questionIn(reference) ?? {};
  return commands[0] === "approve" && (isForAll ? asked.length > 1 : Number(count) > 1);
}

/** Mistakes that let one approval do for several. */
export const singleVotes: Analysis = function* (table, scripts, { roles = [] }) {
  const states = new Set([...waitsAfter(table, scripts, takesSeveralApprovals)].map(([, state]) => state));
  const looksFurther = mayUse(scripts, "decision", "votes", "sender", "isuserinrole");
  for (const row of new Set([...states].flatMap((state) => table.rowsFor("OnChange", state)))) {
    if (row.stays || looksFurther(row, "Condition")) continue;
    if (!comparedWith("command", scripts.reachedFrom(row, "Condition")).includes("approve")) continue;
    const message =
      'The first approval takes this row, though more are asked for. Test session.decision for "approve".';
    yield warn("VOTE_AS_DECISION", row, "Condition", message);
  }
  for (const [{ member, operands }, place] of scripts.everyReference(table.rows)) {
    if (member !== "askall" || !roles.includes(operands[1] as string)) continue;
    const message = `${quote(String(operands[1]))} is not asked: it is the message's subject. Put the roles in one Array.`;
    yield { ...finding("warning", "MISLEADING_SCRIPT", null, null, message), ...place };
  }
};

function awaitsResult(reference: Reference): boolean {
  const isDetached = "detach" in Object(reference.operands[2]) || reference.operands.length > 4;
  return !isDetached && [...namedBy("call", reference), ...namedBy("start", reference)].length > 0;
}

export const results: Analysis = missingRows(
  "RESULT_WITHOUT_ROW",
  awaitsResult,
  (state, rowsOf) =>
    rowsOf("OnReceive").length === 0 &&
    `${quote(state)} has no OnReceive row, so the result would be parked. Add one, or pass detach.`,
);

export const namedTimers: Analysis = function* (table, scripts) {
  const all = [...scripts.everyReference(table.rows)];
  const setting = all.flatMap(([reference, place]) => namedBy("settimer", reference).map((name) => ({ name, place })));
  const set = new Set(setting.map(({ name }) => name));
  const testing = all.filter(([{ member, isOfSession }]) => member === "timer" && isOfSession);
  const tested = new Set(
    comparedWith(
      "timer",
      testing.map(([reference]) => reference),
    ),
  );
  const hasPlugin = (column: "Action" | "Condition"): boolean =>
    table.rows.some((row) => row[column]?.kind === "plugin");

  for (const { name, place } of tested.has(undefined) || hasPlugin("Condition") ? [] : setting) {
    if (name === undefined || tested.has(name)) continue;
    const message = `No condition tests session.timer for ${quote(name)}. Add an OnExpiry row that does.`;
    yield { ...finding("warning", "TIMER_NEVER_TESTED", null, null, message), ...place };
  }
  for (const [reference, place] of set.has(undefined) || hasPlugin("Action") ? [] : testing) {
    for (const name of comparedWith("timer", [reference])) {
      if (name === undefined || set.has(name)) continue;
      const remedy = didYouMean(name, set as Set<string>) || " Set it with session.setTimer in an action.";
      yield {
        ...finding("warning", "TIMER_NEVER_SET", null, null, `No action sets the timer ${quote(name)}.${remedy}`),
        ...place,
      };
    }
  }
};

/** A deadline that only the create sets, and that a row for any state waits for. */
export const unkeptTimers: Analysis = function* (table, scripts) {
  const forAnyState = table.rows.filter(({ event, state }) => event === "OnExpiry" && !state);
  const tested = comparedWith(
    "timer",
    forAnyState.flatMap((row) => scripts.reachedFrom(row, "Condition")),
  );
  for (const name of new Set(tested.filter((each) => each !== undefined))) {
    const sets = (reference: Reference): boolean => namedBy("settimer", reference).includes(name);
    const [setsIt, keepsIt] = [scripts.mayUse(sets), scripts.mayUse((each) => sets(each) && each.operands.length > 2)];
    const setters = table.rows.filter((row) => setsIt(row, "Action"));
    if (!setters[0] || setters.some((row) => row.event !== "OnCreate" || keepsIt(row, "Action"))) continue;
    const message = `The timer ${quote(name)} ends with the first state, though a row for any state waits for it. Pass keep.`;
    yield warn("TIMER_NOT_KEPT", setters[0], "Action", message);
  }
};

export const swallowedTimers: Analysis = function* (table, scripts) {
  const sets = (reference: Reference): boolean => namedBy("settimer", reference).length > 0;
  const keeps = scripts.mayUse((each) => sets(each) && each.operands.length > 2);
  const isKept = table.rows.some((row) => keeps(row, "Action"));
  const states = new Set([...waitsAfter(table, scripts, sets)].map(([, state]) => state));
  const looksAtTimer = mayUse(scripts, "timer");
  for (const row of table.rows) {
    if (row.event !== "OnExpiry" || !row.state || !isConstant(row, true) || looksAtTimer(row, "Action")) continue;
    if (!isKept && !states.has(row.state)) continue;
    const message = "This row takes the named timers too. For the state's own timer, test that session.timer is null.";
    yield warn("SWALLOWED_TIMER", row, "Condition", message);
  }
};

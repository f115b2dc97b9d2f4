import { type CodeColumn, type Column, EVENT_TYPES, type EventType, type Row } from "./columns.ts";
import { didYouMean, quote, type TableErrorCode } from "./errors.ts";
import { type Interval, INTERVAL_FORM, parseInterval } from "./interval.ts";

export type Cell =
  | { kind: "constant"; value: boolean }
  | { kind: "script"; source: string }
  | { kind: "plugin"; progId: string };

/** A row with its cells understood. */
export interface ParsedRow extends Interval {
  /** Counts data rows from 1. */
  number: number;
  id: string;
  caption: string;
  event: EventType;
  /** Empty where the row has none, or has `*`. */
  state: string;
  newState: string;
  /** Its NewState is `*`. */
  stays?: true | undefined;
  /** Null if blank; NaN if it cannot be read. */
  order: number | null;
  Condition: Cell;
  Action: Cell | null;
  CompensatingAction: Cell | null;
  acl: string[];
  /** `acl` is the definition's `defaultAcl`. */
  hasDefaultAcl?: true;
  endsProcess: boolean;
}

export interface RowSettings {
  allowEmptyConditions?: boolean | undefined;
  /** For a version that was stored with a state called `*`. */
  isStarAState?: boolean | undefined;
}

export type Report = (code: TableErrorCode, column: Column, message: string) => void;

export const PROG_ID: RegExp = /^([a-z][\w-]*\.[a-z][\w-]*)(?:\.(\d{1,9}))?$/i;

export const PLUGIN_FLAGS: Record<CodeColumn, number> = { Action: 1, Condition: 2, CompensatingAction: 4 };
export const END_STATE_FLAG = 8;
const MAX_STATE_LENGTH = 255;
const EVENTS_BY_LOWER_CASE = new Map(EVENT_TYPES.map((event) => [event.toLowerCase(), event]));

// A spreadsheet column that is formatted with decimals saves 3 as 3.00 or 3,00.
function wholeNumber(text: string): number {
  return Number(/^(\d{1,15})(?:[.,]00?)?$/.exec(text)?.[1]);
}

function readEvent(text: string, report: Report): EventType | undefined {
  const event = EVENTS_BY_LOWER_CASE.get(text.toLowerCase());
  if (event) return event;
  const remedy = `Use one of ${EVENT_TYPES.join(", ")}.`;
  if (text === "") report("CDOWF_E_EMPTY_EVENTTYPE", "EventType", `EventType is empty. ${remedy}`);
  else {
    const message = `${quote(text)} is no event type.${didYouMean(text, EVENT_TYPES)} ${remedy}`;
    report("CDOWF_E_INVALID_EVENTTYPE", "EventType", message);
  }
  return undefined;
}

function checkStates({ State, NewState }: Row, event: EventType, report: Report): void {
  const needsState = event !== "OnCreate" && event !== "OnEnter";
  const needsNewState = event !== "OnExit" && event !== "OnDelete";
  if (needsState && !State) {
    report("CDOWF_E_EMPTY_CURSTATE", "State", `An ${event} row needs a State. Name the state that it applies to.`);
  } else if (!needsState && State) {
    const message = `An ${event} row has no State. Empty it, and name the state being entered in NewState.`;
    report("CDOWF_E_NONEMPTY_CURSTATE", "State", message);
  }
  if (needsNewState && !NewState) {
    const message = `An ${event} row needs a NewState. Name the state that the instance is in afterwards.`;
    report("CDOWF_E_EMPTY_NEWSTATE", "NewState", message);
  } else if (!needsNewState && NewState) {
    const message = `An ${event} row has no NewState. Empty it, and name the state being left in State.`;
    report("CDOWF_E_NONEMPTY_NEWSTATE", "NewState", message);
  }
}

function checkStars({ State, NewState }: Row, event: EventType, report: Report): void {
  if (State === "*" && event === "OnExit")
    report("CDOWF_E_BAD_ACTIONTABLE", "State", "An OnExit row cannot be for any state. Name the state being left.");
  if (NewState === "*" && (event === "OnCreate" || event === "OnEnter"))
    report("CDOWF_E_BAD_ACTIONTABLE", "NewState", `An ${event} row cannot stay. Name the state being entered.`);
}

/** NaN for text that is no whole number. */
export function parseFlags(text: string): number {
  const hex = /^(?:0x|&H)([\da-f]{1,8})&?$/i.exec(text)?.[1];
  return hex === undefined ? wholeNumber(text) : parseInt(hex, 16);
}

function readFlags(text: string, report: Report): number {
  const flags = parseFlags(text);
  if (flags <= 15) return flags;
  const message =
    `Flags is ${text ? quote(text) : "empty"}. Write 0, or the sum of: 1 Action is a ProgID, ` +
    "2 Condition is, 4 CompensatingAction is, 8 NewState is an end state.";
  report("CDOWF_E_ROW_INVALID_FLAGS", "Flags", message);
  return 0;
}

function readCell(row: Row, column: CodeColumn, flags: number, report: Report): Cell | null {
  const text = row[column].trim();
  if (text === "") return null;
  const flag = PLUGIN_FLAGS[column];
  if (flags & flag) {
    if (PROG_ID.test(text)) return { kind: "plugin", progId: text };
    const message =
      `Flags marks ${column} as a ProgID, but ${quote(text)} is not of the form Program.Component or ` +
      `Program.Component.Version. If it is script, take ${flag} off Flags.`;
    report("CDOWF_E_ROW_INVALID_FLAGS", "Flags", message);
  }
  const isConstant = column === "Condition" && /^(true|false)$/i.test(text);
  return isConstant ? { kind: "constant", value: text.length === 4 } : { kind: "script", source: row[column] };
}

function readOrder(text: string, report: Report): number | null {
  const order = text === "" ? null : wholeNumber(text);
  if (Number.isNaN(order)) {
    const message = `EvaluationOrder is ${quote(text)}. Write a whole number from 0, in digits alone.`;
    report("CDOWF_E_ROW_INVALID_SEQUENCENUMBER", "EvaluationOrder", message);
  }
  return order;
}

function readInterval(text: string, report: Report): Interval {
  const interval = parseInterval(text || "0");
  if (!interval)
    report("CDOWF_E_BAD_ACTIONTABLE", "ExpiryInterval", `ExpiryInterval is ${quote(text)}. Write ${INTERVAL_FORM}.`);
  return interval ?? { intervalMs: 0 };
}

export function parseAcl(text: string): string[] {
  return text.split(/[,;]/).flatMap((role) => role.trim() || []);
}

/** Reports every fault of one row. Gives nothing if the row's event is unknown. */
export function parseRow(
  row: Row,
  number: number,
  { allowEmptyConditions, isStarAState }: RowSettings,
  report: Report,
): ParsedRow | undefined {
  const event = readEvent(row.EventType, report);
  if (event) checkStates(row, event, report);
  if (event && !isStarAState) checkStars(row, event, report);
  const isStar = (cell: string): boolean => cell === "*" && !isStarAState;
  for (const column of ["State", "NewState"] as const) {
    if (row[column].length > MAX_STATE_LENGTH || /[^\P{Cc}\t\n\r]|\p{Cs}/u.test(row[column])) {
      const message = `A state's name is valid text of up to ${MAX_STATE_LENGTH} characters, without control characters. Rename it.`;
      report("CDOWF_E_BAD_ACTIONTABLE", column, message);
    }
  }
  const flags = readFlags(row.Flags, report);
  const condition = readCell(row, "Condition", flags, report);
  if (!condition && !allowEmptyConditions) {
    const message =
      "Condition is empty. Write true if the row always applies, or set allowEmptyConditions to read it as false.";
    report("EMPTY_CONDITION", "Condition", message);
  }
  if (row.RowACL) {
    report("CDOWF_E_BAD_ACTIONTABLE", "RowACL", "RowACL is reserved. Empty it; roles belong in TransitionACL.");
  }
  const acl = parseAcl(row.TransitionACL);
  if (row.TransitionACL && event === "OnExpiry") {
    const message = "A timer has no user, so an OnExpiry row cannot have a TransitionACL. Empty it.";
    report("CDOWF_E_TRANSITIONACL_NO_USE_ONEXPIRY", "TransitionACL", message);
  } else if (row.TransitionACL && acl.length === 0) {
    report("CDOWF_E_BAD_ACTIONTABLE", "TransitionACL", "TransitionACL names no role. Name one, or empty the cell.");
  }
  const parsed = {
    number: number,
    id: row.ID,
    caption: row.Caption,
    event: event as EventType,
    state: isStar(row.State) ? "" : row.State,
    newState: isStar(row.NewState) ? "" : row.NewState,
    stays: isStar(row.NewState) || undefined,
    order: readOrder(row.EvaluationOrder, report),
    Condition: condition ?? { kind: "constant", value: false },
    Action: readCell(row, "Action", flags, report),
    CompensatingAction: readCell(row, "CompensatingAction", flags, report),
    ...readInterval(row.ExpiryInterval, report),
    acl,
    endsProcess: (flags & END_STATE_FLAG) !== 0,
  } satisfies ParsedRow;
  return event && parsed;
}

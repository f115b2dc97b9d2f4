import leven from "leven";
import type { Column } from "./columns.ts";

export type TableErrorCode =
  | "CDOWF_EMPTY_ACTIONTABLE"
  | "CDOWF_E_BAD_ACTIONTABLE"
  | "CDOWF_E_EMPTY_EVENTTYPE"
  | "CDOWF_E_INVALID_EVENTTYPE"
  | "CDOWF_E_NONEMPTY_CURSTATE"
  | "CDOWF_E_EMPTY_CURSTATE"
  | "CDOWF_E_NONEMPTY_NEWSTATE"
  | "CDOWF_E_EMPTY_NEWSTATE"
  | "CDOWF_E_TRANSITIONACL_NO_USE_ONEXPIRY"
  | "CDOWF_E_ROW_INVALID_FLAGS"
  | "CDOWF_E_ROW_INVALID_SEQUENCENUMBER"
  | "CDOWF_E_ROW_DUPLICATE_ORDER"
  | "CDOWF_E_DUPLICATE_ORDER"
  | "CDOWF_E_ROW_INVALID_SEQUENCING"
  | "CDOWF_INVALID_EVALUATION_ORDER"
  | "EMPTY_CONDITION"
  | "STATE_CASE_MISMATCH"
  | "INVALID_DEFINITION"
  | "UNDECLARED_ROLE"
  | "PLUGIN_NOT_REGISTERED"
  | "PLUGIN_NOT_ALLOWED"
  | ScriptFindingCode;

/** These are errors where the script is certain to fail or to mislead, and warnings where it only may. */
export type ScriptFindingCode =
  | "UNKNOWN_NAME"
  | "UNKNOWN_ATTRIBUTE"
  | "READ_ONLY"
  | "MISLEADING_SCRIPT"
  | "ASYNC_SCRIPT"
  | "UNSUPPORTED";

export type WarningCode =
  | "UNKNOWN_COLUMN"
  | "SECOND_TABLE"
  | "NO_CREATE_ROW"
  | "UNREACHABLE_STATE"
  | "DEAD_END_STATE"
  | "SHADOWED_ROW"
  | "EXPIRY_WITHOUT_TIMER"
  | "TIMER_WITHOUT_EXPIRY"
  | "INTERVAL_IGNORED"
  | "CATCH_ALL_CHANGE"
  | "UNUSED_COMMAND"
  | "UNGUARDED_COMMAND"
  | "PLUGIN_WITHOUT_COMPENSATION"
  | "UNKNOWN_ROLE"
  | "UNKNOWN_COMMAND"
  | "UNKNOWN_CHILD"
  | "DECISION_WITHOUT_ROW"
  | "VOTE_AS_DECISION"
  | "TIMER_NOT_KEPT"
  | "RESULT_WITHOUT_ROW"
  | "TIMER_NEVER_TESTED"
  | "TIMER_NEVER_SET"
  | "SWALLOWED_TIMER"
  | "LOOKS_LIKE_VBSCRIPT";

export type ErrorCode =
  | TableErrorCode
  | "CDOWF_NO_CONDS_MATCHED"
  | "ACCESS_DENIED"
  | "ABORTED"
  | "SCRIPT_ERROR"
  | "SCRIPT_TIMEOUT"
  | "SCRIPT_MEMORY"
  | "PLUGIN_ERROR"
  | "INVALID_DATA"
  | "NOT_FOUND"
  | "CONFLICT"
  | "KEY_REUSED"
  | "ALREADY_EXISTS"
  | "STALE_REPLY"
  | "NO_VOTE"
  | "LATE_REPLY"
  | "WRONG_SENDER"
  | "UNDELIVERED"
  | "WDO_CORRUPT"
  | "STORE_ERROR"
  | "INTERRUPTED"
  | "BUSY"
  | "CLOSED"
  | "MIGRATION_REFUSED"
  | "INVALID_SETUP";

export interface Diagnostic {
  code: ErrorCode | WarningCode;
  severity: "error" | "warning";
  /** Counts data rows from 1. */
  row: number | null;
  column: Column | null;
  message: string;
  /** The line in the cell, in the common script, or in a file that cannot be read. */
  line?: number;
  /** Set where `line` counts in the common script. */
  inCommonScript?: boolean;
}

export interface ErrorDetails {
  row?: number | undefined;
  column?: Column | undefined;
  line?: number | undefined;
  inCommonScript?: boolean | undefined;
  /** For instance `Claim.amount`. */
  attribute?: string | undefined;
  instanceId?: string | undefined;
  /** Every finding, where a table or a definition was refused. */
  diagnostics?: readonly Diagnostic[] | undefined;
}

/** An error as plain data. */
export interface Failure extends ErrorDetails {
  code: ErrorCode;
  message: string;
}

export class ActionTableError extends Error implements Failure {
  override readonly name: string = "ActionTableError";
  declare readonly code: ErrorCode;
  declare readonly row?: number;
  declare readonly column?: Column;
  declare readonly line?: number;
  declare readonly inCommonScript?: boolean;
  declare readonly attribute?: string;
  declare readonly instanceId?: string;
  declare readonly diagnostics?: readonly Diagnostic[];

  constructor(code: ErrorCode, message: string, { cause, ...details }: ErrorDetails & { cause?: unknown } = {}) {
    super(message, cause === undefined ? undefined : { cause });
    Object.assign(this, { code }, details);
  }

  toJSON(): Failure {
    const { name: _name, ...details } = this;
    return { ...details, code: this.code, message: this.message };
  }
}

export function finding(
  severity: Diagnostic["severity"],
  code: Diagnostic["code"],
  row: number | null,
  column: Column | null,
  message: string,
): Diagnostic {
  return { code, severity, row, column, message };
}

/** `Row 3, Action, line 2: `, or as much of it as is known. */
export function describePlace(place: Partial<Diagnostic> | ErrorDetails): string {
  const line = place.line && `${place.inCommonScript ? "common script " : ""}line ${place.line}`;
  const text = [place.row && `row ${place.row}`, place.column, line].filter(Boolean).join(", ");
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1)}: `;
}

const LISTED_ERRORS = 10;

/** An error that stands for findings: it has the code and the place of the first error among them. */
export function errorFromFindings(diagnostics: readonly Diagnostic[]): ActionTableError {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const lines = errors.slice(0, LISTED_ERRORS).map((error) => describePlace(error) + error.message);
  if (errors.length > LISTED_ERRORS) lines.push(`…and ${errors.length - LISTED_ERRORS} more, in \`diagnostics\`.`);
  const { code, row, column, line } = errors[0] as Diagnostic;
  const place = { row: row ?? undefined, column: column ?? undefined, line };
  return new ActionTableError(code as ErrorCode, lines.join("\n"), { ...place, diagnostics });
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

function nearestName(name: string, known: Iterable<string>, maxEdits: number): string | undefined {
  let nearest: string | undefined;
  let limit = Math.min(Math.floor(name.length / 3) + 2, name.length, maxEdits + 1);
  for (const candidate of known) {
    const distance = leven(name.toLowerCase(), candidate.toLowerCase(), { maxDistance: limit });
    if (distance < limit) [nearest, limit] = [candidate, distance];
  }
  return nearest;
}

/** A sentence with a space before it, or nothing if no name is near. */
export function didYouMean(name: string, known: Iterable<string>, maxEdits: number = 5): string {
  const nearest = nearestName(name, known, maxEdits);
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}

/** Users' text in a message: quoted, on one line, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

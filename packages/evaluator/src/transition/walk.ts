import { type CodeColumn, type Failure, quote, type ParsedRow, type Table } from "@actiontable/schema/model";
import type { Answer, TransitionInput } from "./types.ts";

/** A script or plugin cell that the walk needs an answer from. */
export interface CellCall {
  row: ParsedRow;
  column: CodeColumn;
  stateTo: string | null;
  /** The instance stays, if the row being tried is taken. */
  stays?: boolean | undefined;
  /** The OnEnter row, once that is chosen. */
  entry?: ParsedRow | undefined;
}

export type CellCalls<Result = void> = Generator<CellCall, Result, Answer>;

export interface TriedRow {
  row: ParsedRow;
  verdict: "taken" | "false" | "denied" | "failed";
}

export interface Compensation {
  row: number;
  failure?: Failure;
}

/** How far a transition had come. Enough to compensate it. */
export interface Progress {
  /** The rows whose actions had started, in that order. */
  started: number[];
  stateTo: string | null;
}

/** The roles that ACLs are checked against: those at the start of the transition. */
export function rolesOf({ user, access }: Pick<TransitionInput, "user" | "access">): readonly string[] {
  if (!user || !access) return user?.roles ?? [];
  return [...user.roles, ...access.grants.filter(({ userId }) => userId === user.id).map(({ role }) => role)];
}

/**
 * The order of one transition: which cell comes next, given the answers so far. It runs no cell and has no effect.
 *
 * The sandbox walks ahead to get many answers in one crossing. The host then takes the same walk with those answers,
 * so that it alone decides which row is taken and whether the user may.
 */
export class Walk {
  readonly tried: TriedRow[] = [];
  readonly started: ParsedRow[] = [];
  readonly compensations: Compensation[] = [];
  /** The row that the event picked. */
  row: ParsedRow | undefined;
  entry: ParsedRow | undefined;
  failure: Failure | undefined;
  /** There is no exit and no entry. */
  stays = false;
  #stateTo: string | null = null;
  readonly #table: Table;
  readonly #input: TransitionInput;

  constructor(table: Table, input: TransitionInput, resumeFrom?: Progress) {
    this.#table = table;
    this.#input = input;
    if (!resumeFrom) return;
    this.started = resumeFrom.started.map((number) => table.rows[number - 1] as ParsedRow);
    this.#stateTo = resumeFrom.stateTo;
  }

  get progress(): Progress {
    return { started: this.started.map(({ number }) => number), stateTo: this.#stateTo };
  }

  *forward(): CellCalls {
    const { event, state, dryRun, placedIn, isCompleted, waiting } = this.#input;
    if (placedIn) return yield* this.#enter((this.#stateTo = placedIn));
    // A result, or a vote that does not decide, is stored even if no row takes it.
    const needsRow = !waiting || !(waiting.result || (waiting.isVote && !waiting.decision));
    const row = (this.row = yield* this.#select(
      this.#table.rowsFor(event, state, isCompleted),
      event,
      state,
      needsRow,
    ));
    this.stays = row ? row.stays === true : !this.failure;
    if (this.stays) this.#stateTo = state;
    if (!row) return;
    if (this.stays) return yield* this.#act(row);
    this.#stateTo = row.newState || null;

    const exits = state === null ? [] : this.#table.group("OnExit", state);
    const exit = exits.length > 0 ? yield* this.#select(exits, "OnExit", state) : undefined;
    if (exit) yield* this.#act(exit);
    if (!this.failure) yield* this.#act(row);

    // Without the actions, a dry run cannot know what the OnEnter conditions would see.
    if (this.failure || (dryRun && (exit?.Action || row.Action))) return;
    yield* this.#enter(this.#stateTo);
  }

  *#enter(state: string | null): CellCalls {
    const entries = state === null ? [] : this.#table.group("OnEnter", state);
    if (entries.length > 0) this.entry = yield* this.#select(entries, "OnEnter", state, !this.#input.placedIn);
    if (this.entry) yield* this.#act(this.entry);
  }

  *compensate(): CellCalls {
    for (const row of this.started.toReversed()) {
      if (!row.CompensatingAction) continue;
      const answer = yield this.#step(row, "CompensatingAction");
      const failure = typeof answer === "boolean" ? undefined : placed(answer, row, "CompensatingAction");
      this.compensations.push({ row: row.number, ...(failure && { failure }) });
    }
  }

  *#select(
    group: readonly ParsedRow[],
    event: string,
    state: string | null,
    needsRow: boolean = true,
  ): CellCalls<ParsedRow | undefined> {
    for (const row of group) {
      const answer = row.Condition.kind === "constant" ? row.Condition.value : yield this.#step(row, "Condition");
      const verdict = answer === false ? "false" : answer !== true ? "failed" : this.#passes(row) ? "taken" : "denied";
      this.tried.push({ row, verdict });
      if (verdict === "taken") return row;
      if (answer === false) continue;
      this.failure = answer === true ? this.#denial(row) : placed(answer, row, "Condition");
      return undefined;
    }
    if (needsRow) this.failure = this.#noMatch(group, event, state);
    return undefined;
  }

  *#act(row: ParsedRow): CellCalls {
    if (this.#input.dryRun) return;
    this.started.push(row);
    const answer = row.Action ? yield this.#step(row, "Action") : true;
    if (typeof answer !== "boolean") this.failure = placed(answer, row, "Action");
  }

  #step(row: ParsedRow, column: CodeColumn): CellCall {
    const stateTo = this.#stateTo ?? (row.stays ? this.#input.state : row.newState || null);
    return { row, column, stateTo, stays: row.stays, entry: this.entry };
  }

  #passes({ acl, hasDefaultAcl }: ParsedRow): boolean {
    const { user, placedIn, isChild, waiting } = this.#input;
    if (acl.length === 0 || !user || placedIn || isChild || (hasDefaultAcl && waiting?.isVote)) return true;
    return rolesOf(this.#input).some((role) => acl.includes(role));
  }

  #denial({ number: row, acl }: ParsedRow): Failure {
    const message = `${quote(this.#input.user?.id ?? "")} may not do this. It takes the role ${acl.join(" or ")}.`;
    return { code: "ACCESS_DENIED", message, row, column: "TransitionACL" };
  }

  #noMatch(group: readonly ParsedRow[], event: string, state: string | null): Failure {
    const { command } = this.#input;
    const rows = `${event} row${state === null ? "" : ` of ${quote(state)}`}`;
    const listed = group.slice(0, 10).map(({ number }) => number);
    const message =
      group.length === 0
        ? `There is no ${rows}, so this is not allowed.`
        : `No ${rows} has a true condition${command ? ` for the command ${quote(command)}` : ""} ` +
          `(rows tried: ${listed.join(", ")}${group.length > listed.length ? ", …" : ""}).`;
    return { code: "CDOWF_NO_CONDS_MATCHED", message };
  }
}

function placed(failure: Failure, { number: row }: ParsedRow, column: CodeColumn): Failure {
  return { ...failure, row, column };
}

import type { Table } from "@actiontable/schema/model";
import {
  cellKey,
  type ChildSettings,
  IS_INTERRUPTED,
  type Job,
  type JobResult,
  NOTE_END,
  NOTE_START,
  REPORT,
  SCRIPT_FILE,
} from "../sandbox/protocol.ts";
import { ASYNC_REMEDY, type Declared, Draft } from "../transition/draft.ts";
import { runtimeInformation } from "../transition/session.ts";
import type { Answer } from "../transition/types.ts";
import { type CellCall, type CellCalls, Walk } from "../transition/walk.ts";
import { enterTransition, realNow } from "./globals.ts";
import { ScriptSession } from "./script-session.ts";

type Cells = (key: number) => () => unknown;

/** What all the transitions of one program share. Scripts can reach none of it. */
export interface Setting extends Declared {
  table: Table;
  bindings: readonly string[];
  openScope: (...bindings: unknown[]) => Cells;
  settings: ChildSettings;
  report: ((progress: string) => void) | undefined;
}

const FRAME = new RegExp(`^ +at .*?${SCRIPT_FILE}:(\\d+):(\\d+)`, "m");

const REPORTED_NOTES_LENGTH = 64 * 1024;
const TOO_LARGE = /^RangeError: (Array buffer allocation failed|Invalid string length)/;

function placeOf(thrown: unknown): [line?: number, character?: number] {
  try {
    return (FRAME.exec((thrown as Error).stack ?? "")
      ?.slice(1)
      .map(Number) ?? []) as [number, number];
  } catch {
    return [];
  }
}

/** One transition, from its start to its end or to the first cell that needs the host. */
export class JobRun {
  readonly walk: Walk;
  /** It did not stop for the host. */
  hasEnded = false;
  readonly #setting: Setting;
  readonly #job: Job;
  readonly #draft: Draft;
  readonly #answers: Answer[] = [];
  readonly #startedAt: number;
  #cells: Cells | undefined;
  #reported = 0;

  constructor(setting: Setting, job: Job, startedAt: number) {
    this.#setting = setting;
    this.#job = job;
    this.walk = new Walk(setting.table, job.input, job.resumeFrom);
    this.#startedAt = startedAt;
    this.#draft = new Draft(setting, job.input, setting.settings);
    enterTransition(this.#draft, job.seed);
  }

  run(): JobResult {
    const { resumeFrom, aborted, probe } = this.#job;
    const { walk } = this;
    let isFinished = true;
    if (probe) return this.#probe();
    if (resumeFrom) this.#draft.restore(resumeFrom.effects);
    else isFinished = this.#follow(walk.forward());
    // Compensation must not inherit a clock that has nearly run out. The host starts it again with time of its own.
    if (isFinished && (walk.failure || aborted || resumeFrom)) {
      const isLate = this.#cells && this.#elapsed() > (this.#job.timeMs ?? this.#setting.settings.timeMs) / 2;
      isFinished = !isLate && this.#follow(walk.compensate());
    }
    const { need } = this.#draft;
    if (need) return { answers: [], effects: {}, need, ms: this.#elapsed() };
    this.hasEnded = isFinished;
    const mayGoOn = !isFinished || walk.started.some((row) => row.CompensatingAction);
    return { answers: this.#answers, effects: this.#draft.end(mayGoOn), ms: this.#elapsed() };
  }

  #elapsed(): number {
    return realNow() - this.#startedAt;
  }

  /** False if it stopped before the end. */
  #follow(cellCalls: CellCalls): boolean {
    for (let next = cellCalls.next(); !next.done;) {
      const cellCall = next.value;
      const settled = this.#job.settled?.[this.#answers.length];
      if (!settled && cellCall.row[cellCall.column]?.kind === "plugin") return false;
      this.#draft.begin(cellCall);
      this.#draft.onNote = undefined;
      if (settled?.effects) this.#draft.restore(settled.effects);
      for (const note of settled?.notes ?? []) this.#draft.addNote(note);
      const answer = settled ? settled.answer : this.#runCell(cellCall);
      if (this.#draft.need) return false;
      this.#answers.push(answer);
      next = cellCalls.next(answer);
    }
    return true;
  }

  #runCell({ row, column }: CellCall): Answer {
    const draft = this.#draft;
    if (this.#setting.report) this.#reportProgress(this.#setting.report);
    try {
      this.#cells ??= this.#openScope();
      const result = this.#cells(cellKey(row.number, column))();
      if (typeof result === "object" && typeof (result as PromiseLike<unknown> | null)?.then === "function") {
        throw new TypeError(ASYNC_REMEDY);
      }
      return draft.finish(result);
    } catch (thrown) {
      const failure = { ...draft.fail("SCRIPT_ERROR", thrown), line: placeOf(thrown)[0] };
      return TOO_LARGE.test(failure.message) ? { ...failure, code: "SCRIPT_MEMORY" } : failure;
    }
  }

  #probe(): JobResult {
    try {
      this.#openScope();
    } catch (thrown) {
      const [line, character] = placeOf(thrown);
      const failure = { ...this.#draft.fail("SCRIPT_ERROR", thrown), line };
      if (!this.#draft.need) return { answers: [failure], character, effects: {}, ms: this.#elapsed() };
    }
    return { answers: [], effects: {}, ms: this.#elapsed() };
  }

  #openScope(): Cells {
    const { openScope, bindings } = this.#setting;
    const { readOnly } = this.#draft;
    this.#draft.readOnly = "The common script's top level runs at the start of any transition";
    const cells = openScope(
      ...bindings.map((name) =>
        name === IS_INTERRUPTED ? () => Boolean(this.#draft.fatal ?? this.#draft.need) : this.#bind(name),
      ),
    );
    this.#draft.readOnly = readOnly;
    return cells;
  }

  #bind(name: string): unknown {
    if (name === "session") return new ScriptSession(this.#draft, this.#job.userProperties);
    return name === "Context_RuntimeInformation" ? runtimeInformation(this.#draft) : this.#draft.view(name);
  }

  /** What the host must know if the next cell is killed: which cell it is, and what it noted. */
  #reportProgress(report: (progress: string) => void): void {
    let room = REPORTED_NOTES_LENGTH;
    this.#draft.onNote = (note) =>
      (room -= note.length + 20) > 0 && report(NOTE_START + JSON.stringify(note) + NOTE_END);
    const fresh = this.#answers.slice(this.#reported);
    this.#reported = this.#answers.length;
    if (fresh.length > 0)
      report(fresh.map((answer) => REPORT[typeof answer === "boolean" ? (`${answer}` as const) : "failed"]).join(""));
  }
}

import type { CodeColumn, ParsedRow } from "@actiontable/schema/model";
import type { WdoDeclaration } from "@actiontable/wdo/values";
import type { Answer, Data, Effects, Need, SessionLimits, TransitionInput } from "../transition/types.ts";
import type { Progress } from "../transition/walk.ts";

// What passes between the host, a child process, and an isolate in it.

export const SCRIPT_FILE = "definition.js";

/** Requests and replies have a descriptor of their own, since V8 may print to the standard ones. */
export const CHANNEL_FD = 3;
/** The child writes to this descriptor what the host must learn even if the child dies. */
export const REPORT_FD = 4;
export const REPORT = { job: "\n", timeout: "T", memory: "M", true: "t", false: "f", failed: "x" } as const;

/** Between the marks, each audit note stands as JSON between these two characters. */
export const NOTE_START = "\u0001";
export const NOTE_END = "\u0002";

/** A binding: the function that tells whether the cell has met an abort, a limit or a pause. */
export const IS_INTERRUPTED = "$isInterrupted";

export function cellKey(row: number, column: CodeColumn): number {
  return row * 3 + (column === "Condition" ? 0 : column === "Action" ? 1 : 2);
}

/** A definition's scripts, ready for an isolate. */
export interface Program {
  id: number;
  /** Empty for the default one. Two tenants never share a context. */
  tenant: string;
  language: "javascript" | "vbscript";
  /** A function that takes the values of `bindings`, runs the common script, and gives a cell's function by its key. */
  source: string;
  /** A `Layout` as JSON. */
  layout: string;
}

export interface Layout {
  rows: ParsedRow[];
  wdos: Record<string, WdoDeclaration>;
  commands: readonly string[];
  bindings: string[];
}

/** A cell that is not to be run: a plugin's, or one that was killed. `effects` is the state after it. */
export interface Settled {
  answer: Answer;
  effects?: Effects | undefined;
  /** What a killed cell noted before its end. */
  notes?: string[] | undefined;
}

/** A transition to run from its start, as far as scripts can take it. */
export interface Job {
  /** The id of its definition's program. */
  program: number;
  input: TransitionInput;
  /** From 0 to 1; the same in every replay. */
  seed: number;
  /** Only where it is less than the whole time limit. */
  timeMs?: number | undefined;
  /** By their place among the script and plugin cells that the transition reaches. */
  settled?: Record<number, Settled> | undefined;
  /** Answers from the directory, by `userPropertyKey`. What it threw is the host's to know, and never comes here. */
  userProperties?: Record<string, { value: unknown } | { error: string }> | undefined;
  /** Compensate although every cell succeeded. */
  aborted?: boolean | undefined;
  /** Only compensate, from here. */
  resumeFrom?: (Progress & { effects: Effects }) | undefined;
  /** Run the common script's top level and nothing else. */
  probe?: boolean | undefined;
  /** Run these in its place, each on what the one before it left, starting from `input`'s state, data and access. */
  queued?: QueuedJob[] | undefined;
}

export interface QueuedJob {
  input: Omit<TransitionInput, "state" | "data">;
  seed: number;
  /** The attributes and lists that the caller sets. */
  sent: Data | undefined;
}

export const userPropertyKey = (userId: string, name: string): string => `${userId}\n${name}`;

export interface JobResult {
  /** Of every cell from the start. A failure's `line` counts in the program's source. */
  answers: Answer[];
  effects: Effects;
  need?: Need | undefined;
  /** Of a probe that failed: the place in the failure's line, from 1. */
  character?: number | undefined;
  ms: number;
  /** For as many queued jobs as could be run: what each started from, and its result. */
  queued?: [start: string, result: JobResult][] | undefined;
}

export interface ChildSettings extends SessionLimits {
  timeMs: number;
  memoryMb: number;
  /** How long a child works on one request before it hands the rest back. */
  sliceMs: number;
  /** Report before each cell, so that the host knows which one was killed. */
  careful: boolean;
}

/** What a tenant's context takes in an isolate, with the code that V8 compiles for it. */
export const CONTEXT_MB = 0.6;

/** The isolate that a program runs in. Programs of one home share it. */
export interface Home {
  id: number;
  language: Program["language"];
  /** What its programs may take, which is not the scripts' to pay for. */
  programMb: number;
}

/** Its message has a text for each call: a `Job[]`. */
export interface ChildRequest {
  /** The ids of the homes to give up, before anything else. */
  unload: number[];
  calls: { home: Home; tenant: string; load: Program[]; timeMs: number }[];
}

/** Its message has a text for each call: a `JobResult[]`, for as many jobs as were finished. */
export interface ChildResponse {
  /** One for each call that the child came to. */
  calls: CallEnd[];
  /** The child holds memory that it cannot give back, and wants to be replaced. */
  isSpent: boolean;
}

export type Fault = "timeout" | "memory" | "crash";

export interface CallEnd {
  /** What ended the call. After a timeout, the first unfinished job is the cause. */
  fault?: Fault;
  detail?: string;
  /** The isolate held on to so much memory that it was given up. */
  wasBloated?: boolean;
  /** In a careful child: a mark for each cell before the one that was running, and the notes of all. */
  progress?: string;
}

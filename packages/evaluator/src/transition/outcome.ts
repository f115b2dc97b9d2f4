import type { Failure, ParsedRow } from "@actiontable/schema/model";
import type { Recording } from "./playback.ts";
import type { Access, Data, Effects, Errand, Message, Question, TimerEdit, TransitionInput } from "./types.ts";
import type { Compensation, Progress, TriedRow } from "./walk.ts";

/** What another process needs to compensate a transition that this one did not finish. Plain data. */
export interface Intent extends Progress {
  /** Part of each plugin call's idempotency key. */
  attempt: string;
  effects: Effects;
}

/** A compensation that has to run again. `input` and `intent` resume it, for its row alone. */
export interface Unfinished {
  input: TransitionInput;
  intent: Intent;
  failure: Failure | undefined;
  /** The end of an action that outlasted its time limit. It may land after its compensation. */
  landing: Promise<unknown> | undefined;
}

/** What a transition comes to. After a failure, it holds only the notes and what compensation sent. */
export interface Outcome {
  failure: Failure | undefined;
  /** What a plugin or the directory threw. */
  cause: unknown;
  /** The row that the event picked. */
  row: ParsedRow | undefined;
  /** The OnEnter row. */
  entry: ParsedRow | undefined;
  /** The rows whose actions started, in that order. */
  rows: number[];
  tried: TriedRow[];
  /** Null if the instance is deleted. */
  state: string | null;
  completed: boolean;
  /** There was no exit and no entry. */
  stays: boolean;
  /** Undefined where the instance stays, and no cell set it. */
  expiresAt: number | null | undefined;
  timers: TimerEdit[] | undefined;
  question: Question | undefined;
  errands: Errand[] | undefined;
  /** The WDOs that cells changed. */
  data: Data;
  /** Only if cells changed it. */
  access: Access | undefined;
  notes: string[];
  messages: Message[];
  compensations: Compensation[];
  unfinished: Unfinished[];
  recording: Recording;
}

import { type Failure, quote } from "@actiontable/schema/model";
import { sizeOfValue, withPauses } from "@actiontable/wdo/values";
import type { CompiledDefinition } from "../compile/compiled-definition.ts";
import type { Limits } from "../limits.ts";
import { askDirectory, type Directory } from "../plugins/plugin-session.ts";
import { withTimeLimit } from "../plugins/time-limit.ts";
import { checkResult } from "../sandbox/check-result.ts";
import type { Kill } from "../sandbox/lane.ts";
import type { Reached } from "../sandbox/progress.ts";
import { type Job, REPORT, type Settled, userPropertyKey } from "../sandbox/protocol.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { UnrecordedError } from "./playback.ts";
import type { Answer, Effects, Need } from "./types.ts";
import type { CellCall } from "./walk.ts";

const UNSOUND: Failure = {
  code: "SCRIPT_ERROR",
  message: "The sandbox gave an answer that does not fit the transition.",
};
/** A job with more data than this runs alone, so that its batch neither waits for it nor pays for its memory. */
const LARGE_JOB_LENGTH = 512 * 1024;

/** What is left out of a transition's input until a cell needs it. */
export type InputNeed = Exclude<Need, { kind: "userProperty" }>;

export interface ScriptHost {
  sandbox: Sandbox;
  limits: Limits;
  directory: Directory | undefined;
}

export function failureOfKill({ fault, detail }: Kill, { timeMs, memoryMb }: Limits): Failure {
  if (fault === "timeout") {
    return {
      code: "SCRIPT_TIMEOUT",
      message: `The scripts ran for more than ${timeMs} ms. Look for an endless loop, or move heavy work to a plugin.`,
    };
  }
  if (fault === "memory") {
    return {
      code: "SCRIPT_MEMORY",
      message: `The scripts needed more than ${memoryMb} MB. Look for an endless loop, or move heavy work to a plugin.`,
    };
  }
  return { code: "SCRIPT_ERROR", message: `The scripts crashed the sandbox: ${detail.slice(0, 200)}` };
}

/**
 * Gets the answers of one transition's script cells. The sandbox keeps nothing between crossings, so each one replays
 * the scripts from the start, with the same time and seed, and with the answers of the cells that must not run again.
 */
export class ScriptRunner {
  /** The state after the last cell that has an answer. */
  effects: Effects;
  readonly job: Job;
  readonly #host: ScriptHost;
  readonly #compiled: CompiledDefinition;
  readonly #addToInput: (need: InputNeed) => Promise<void>;
  /** What the first crossing would bring, if the sandbox has run it ahead. */
  foreseen: { result: unknown } | undefined;
  /** The job has all the directory's answers that there will be. */
  isPlayedBack = false;
  /** May run ahead of the cells that have been asked for. */
  #answers: Answer[] = [];
  /** True while `effects` lacks what some answered cells did. */
  #effectsLag = false;
  #asked = 0;
  #spentMs = 0;
  #replayMs = 0;
  #kills = 0;
  /** What the directory threw, by the message that scripts got in its place. */
  #directoryErrors: Map<string, unknown> | undefined;

  constructor(
    host: ScriptHost,
    compiled: CompiledDefinition,
    job: Job,
    addToInput: (need: InputNeed) => Promise<void>,
  ) {
    this.#host = host;
    this.#compiled = compiled;
    this.job = job;
    this.#addToInput = addToInput;
    this.effects = job.resumeFrom?.effects ?? {};
  }

  get wasKilled(): boolean {
    return this.#kills > 0;
  }

  /** Records the next cell as answered by the host. */
  settleNext(answer: Answer, effects: Effects): void {
    this.foreseen = undefined;
    this.#answers.length = this.#asked;
    (this.job.settled ??= {})[this.#asked++] = { answer, effects };
    this.#answers.push(answer);
    this.effects = effects;
  }

  /** The next cell's answer, if an earlier crossing brought it. */
  takeKnown(): Answer | undefined {
    return this.#asked < this.#answers.length ? this.#answers[this.#asked++] : undefined;
  }

  /** What the host's own code threw, if that is behind a script's failure. */
  causeOf({ code, message }: Failure): unknown {
    return code === "PLUGIN_ERROR" ? this.#directoryErrors?.get(message) : undefined;
  }

  /** Crosses until the next cell has an answer. */
  async cross({ column }: CellCall): Promise<Answer> {
    const { sandbox, limits } = this.#host;
    const isCompensation = column === "CompensatingAction";
    while (this.#answers.length <= this.#asked || this.#effectsLag) {
      const timeMs = this.#timeLeft(isCompensation);
      if (isCompensation && this.#replayMs > timeMs / 2) this.#stopReplaying();
      if (timeMs < limits.timeMs) this.job.timeMs = timeMs;
      const crossing =
        this.foreseen ?? (await sandbox.run(this.#compiled.program, this.job, this.#mustRunAlone(timeMs)));
      this.foreseen = undefined;
      if ("kill" in crossing) {
        this.#kills++;
        this.#lost(failureOfKill(crossing.kill, limits), crossing.kill.progress, isCompensation);
        continue;
      }
      const checking = withPauses(checkResult(crossing.result, this.#compiled.wdos, this.job.input.data));
      const result = checking instanceof Promise ? await checking : checking;
      this.#spentMs += result?.ms ?? 0;
      if (result?.need) await this.#provide(result.need);
      else if (result && this.#continues(result.answers)) {
        this.#answers = result.answers;
        this.effects = result.effects;
        this.#effectsLag = false;
        this.#replayMs = result.ms;
      } else this.#lost(UNSOUND, { marks: "", notes: [] }, isCompensation);
    }
    return this.#answers[this.#asked++] as Answer;
  }

  /** Compensation always gets time, less after each kill, so that all of it ends within twice the limit. */
  #timeLeft(isCompensation: boolean): number {
    const { timeMs } = this.#host.limits;
    if (this.#kills > 0) return Math.max(20, timeMs / 1.5 / 2 ** this.#kills);
    return Math.max(timeMs - this.#spentMs, isCompensation ? timeMs / 2 : 1);
  }

  #mustRunAlone(timeMs: number): boolean {
    if (this.#kills > 0 || timeMs < this.#host.limits.timeMs / 8) return true;
    const { data, waiting } = this.job.input;
    let length = waiting?.earlierResults ? JSON.stringify(waiting.earlierResults).length : 0;
    for (const name in data) length += sizeOfValue(data[name] ?? {});
    return length > LARGE_JOB_LENGTH;
  }

  /** A replay must give the answers that it gave before, and reach the cell that is asked for. */
  #continues(answers: readonly Answer[]): boolean {
    const agrees = (answer: Answer, at: number): boolean =>
      typeof answer === "boolean" ? answer === answers[at] : typeof answers[at] === "object";
    return answers.length > this.#asked && this.#answers.every(agrees);
  }

  /** A crossing brought no result. The marks tell which cell it ended in. */
  #lost(failure: Failure, { marks, notes }: Reached, isCompensation: boolean): void {
    const known = this.#answers.length;
    const endedInReplay = marks.length < known && this.#answers.some((_answer, at) => !this.job.settled?.[at]);
    if (endedInReplay) {
      const hasFailedBefore = isCompensation || this.#effectsLag;
      this.#stopReplaying();
      if (hasFailedBefore) return;
    }
    // The cells that ran before the killed one are replayed once more, for their effects.
    for (const mark of marks.slice(known)) this.#answers.push(mark === REPORT.failed ? failure : mark === REPORT.true);
    this.#effectsLag = this.#answers.length > known;
    (this.job.settled ??= {})[this.#answers.length] = { answer: failure, notes: endedInReplay ? [] : notes };
    if (!endedInReplay) this.effects = { ...this.effects, notes: [...(this.effects.notes ?? []), ...notes] };
    this.#answers.push(failure);
  }

  /** From here on, crossings start from the state as last known. The common script's variables start afresh. */
  #stopReplaying(): void {
    const settled: Settled[] = this.#answers.map((answer) => ({ answer }));
    const last = settled.at(-1);
    if (last) last.effects = this.effects;
    this.job.settled = { ...settled };
    this.#effectsLag = false;
    this.#replayMs = 0;
  }

  async #provide(need: Need): Promise<void> {
    const { directory, limits } = this.#host;
    if (need.kind !== "userProperty") return this.#addToInput(need);
    const { userId, name } = need;
    if (this.isPlayedBack)
      throw new UnrecordedError(
        `A script needs a user's property ${quote(name)}, which the directory was not asked for then.`,
      );
    const answer = await withTimeLimit("The directory", limits.pluginTimeMs, () =>
      askDirectory({ directory, tenant: this.#compiled.tenant }, userId, name),
    ).then(
      (value) => ({ value }),
      (cause: unknown) => {
        const error = `getUserProperty(${quote(userId)}, ${quote(name)}) failed`;
        (this.#directoryErrors ??= new Map()).set(error, cause ?? "");
        return { error };
      },
    );
    (this.job.userProperties ??= {})[userPropertyKey(userId, name)] = answer;
  }
}

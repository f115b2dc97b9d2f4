import { LRUCache } from "lru-cache";
import type { Limits } from "../limits.ts";
import { type Kill, Lane, type Ticket } from "./lane.ts";
import type { Job, JobResult, Program } from "./protocol.ts";

export type Crossing = { result: unknown } | { kill: Kill };

const TRIAL_MS = 100;
const SLICE_MS = 10;
/** A job that takes longer counts against its definition. */
const HEAVY_MS = 25;
const PROBATION_DEBT_MS = 200;
const PROBATION_MS = 30_000;

/**
 * Runs jobs in up to three child processes, so that a bad script holds up as little as possible.
 *
 * - `shared` runs batches, and gives each job only a short trial.
 * - `probation` does the same for the definitions that were slow or killed lately.
 * - `careful` runs alone, with its whole time limit, a job that failed its trial. Only its verdicts count.
 */
export class Sandbox {
  readonly #shared: Lane;
  readonly #probation: Lane;
  readonly #careful: Lane;
  /** The time that each definition has wasted lately, by program. */
  readonly #debts = new LRUCache<number, number>({ max: 10_000, ttl: PROBATION_MS, noUpdateTTL: true });

  constructor({ timeMs, memoryMb, outputLength, dataLength, listItems, isolates, idleMs }: Limits) {
    const trialMs = Math.min(TRIAL_MS, timeMs / 8);
    const child = { timeMs, memoryMb, outputLength, dataLength, listItems, sliceMs: SLICE_MS, careful: false };
    const batched = { child, isolates, idleMs, timeOf: () => trialMs + SLICE_MS };
    this.#shared = new Lane(batched);
    this.#probation = new Lane(batched);
    this.#careful = new Lane({ ...batched, child: { ...child, careful: true }, timeOf: (job) => job.timeMs ?? timeMs });
  }

  get pids(): number[] {
    return [this.#shared, this.#probation, this.#careful].flatMap((lane) => lane.pid ?? []);
  }

  /** `alone` skips the trial, for a job that is known to be large or slow. */
  run(program: Program, job: Job, alone: boolean): Promise<Crossing> {
    return new Promise((resolve, failed) => {
      let isCareful = alone;
      let hasCrashed = false;
      const ticket: Ticket = {
        program,
        job,
        failed,
        finished: (result) => {
          const ms = (result as JobResult | null)?.ms ?? 0;
          if (ms > HEAVY_MS) this.#charge(program, ms);
          resolve({ result });
        },
        killed: (kill, isCause) => {
          if (isCause) this.#charge(program, TRIAL_MS);
          // A crash may have come from outside, so it takes two to blame the script.
          const isVerdict = isCareful && (kill.fault !== "crash" || hasCrashed);
          hasCrashed = isCareful;
          isCareful = true;
          if (isVerdict) resolve({ kill });
          else this.#careful.add(ticket);
        },
      };
      const isOnProbation = this.#debts.size > 0 && (this.#debts.get(program.id) ?? 0) >= PROBATION_DEBT_MS;
      (alone ? this.#careful : isOnProbation ? this.#probation : this.#shared).add(ticket);
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.#shared.close(), this.#probation.close(), this.#careful.close()]);
  }

  #charge({ id }: Program, ms: number): void {
    const debt = (this.#debts.get(id) ?? 0) + ms;
    // Small debts lapse, or a busy definition would collect them from pauses that are not its fault.
    this.#debts.set(id, debt, { noUpdateTTL: debt < PROBATION_DEBT_MS });
  }
}

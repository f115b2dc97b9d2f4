import { LRUCache } from "lru-cache";
import type { Limits } from "../limits.ts";
import { ownHome, SharedHomes } from "./homes.ts";
import { type Kill, Lane, type LaneSettings, type Ticket } from "./lane.ts";
import type { Job, JobResult, Program } from "./protocol.ts";

export type Crossing = { result: unknown } | { kill: Kill };

const TRIAL_MS = 100;
const SLICE_MS = 10;
/** A job that takes longer counts against its definition. */
const HEAVY_MS = 25;
const PROBATION_DEBT_MS = 200;
const PROBATION_MS = 30_000;
/** A tenant that wastes this much is on probation with all its definitions, or it could deploy one bad one after another. */
const TENANT_DEBT_MS = 3 * PROBATION_DEBT_MS;

/** `batched` gives each job a short trial. `careful` runs one at a time with its whole limit, and only its verdicts count. */
interface Lanes {
  batched: Lane;
  careful: Lane;
}

/**
 * Runs jobs in up to four child processes, so that a bad script holds up as little as possible. Definitions in good
 * standing share isolates. One that was slow or killed lately is on probation: in other children, with its own isolate.
 */
export class Sandbox {
  readonly #trusted: Lanes;
  readonly #probation: Lanes;
  /** The time that was wasted lately, by program and by tenant. */
  readonly #debts = new LRUCache<number | string, number>({ max: 10_000, ttl: PROBATION_MS, noUpdateTTL: true });

  constructor({ timeMs, memoryMb, outputLength, dataLength, listItems, isolates, idleMs }: Limits) {
    const trialMs = Math.min(TRIAL_MS, timeMs / 8);
    const child = { timeMs, memoryMb, outputLength, dataLength, listItems, sliceMs: SLICE_MS, careful: false };
    const batched: LaneSettings = { child, isolates, idleMs, homeOf: ownHome, timeOf: () => trialMs + SLICE_MS };
    const careful: LaneSettings = {
      ...batched,
      child: { ...child, careful: true },
      timeOf: (job) => job.timeMs ?? timeMs,
    };
    const homes = new SharedHomes(memoryMb);
    this.#trusted = {
      batched: new Lane({ ...batched, homeOf: (program) => homes.of(program) }),
      careful: new Lane(careful),
    };
    // A trial that fails for want of the processor is only run again, so this child can stand back for the others.
    this.#probation = { batched: new Lane({ ...batched, isLowPriority: true }), careful: new Lane(careful) };
  }

  get pids(): number[] {
    return this.#lanes().flatMap((lane) => lane.pid ?? []);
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
        finished: (result, didBloat) => {
          const ms = (result as JobResult | null)?.ms ?? 0;
          if (didBloat) this.#charge(program, PROBATION_DEBT_MS);
          // Large data takes its time, through no fault of the script's.
          else if (ms > (alone ? TRIAL_MS : HEAVY_MS)) this.#charge(program, ms);
          resolve({ result });
        },
        killed: (kill, isCause) => {
          // A crash may have come from outside, so it takes two to blame the script.
          const isVerdict = isCareful && (kill.fault !== "crash" || hasCrashed);
          if (isCause && (isVerdict || kill.fault !== "crash")) this.#charge(program, PROBATION_DEBT_MS);
          hasCrashed = isCareful;
          isCareful = true;
          // Queued jobs are only run ahead of time. Each will come again by itself.
          if (isVerdict || job.queued) resolve({ kill });
          else this.#lanesOf(program).careful.add(ticket);
        },
      };
      this.#lanesOf(program)[alone ? "careful" : "batched"].add(ticket);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#lanes().map((lane) => lane.close()));
  }

  #lanes(): Lane[] {
    return [this.#trusted, this.#probation].flatMap(({ batched, careful }) => [batched, careful]);
  }

  #lanesOf(program: Program): Lanes {
    return this.#debts.size > 0 && this.#isOnProbation(program) ? this.#probation : this.#trusted;
  }

  #isOnProbation({ id, tenant }: Program): boolean {
    return (this.#debts.get(id) ?? 0) >= PROBATION_DEBT_MS || (this.#debts.get(tenant) ?? 0) >= TENANT_DEBT_MS;
  }

  #charge(program: Program, ms: number): void {
    const add = (debtor: number | string, limit: number): void => {
      const debt = (this.#debts.get(debtor) ?? 0) + ms;
      // Small debts lapse, or a busy definition would collect them from pauses that are not its fault.
      this.#debts.set(debtor, debt, { noUpdateTTL: debt < limit });
    };
    if (program.tenant && !this.#isOnProbation(program)) add(program.tenant, TENANT_DEBT_MS);
    add(program.id, PROBATION_DEBT_MS);
    for (const lane of ["batched", "careful"] as const)
      this.#trusted[lane].divert(program, (each) => this.#isOnProbation(each), this.#probation[lane]);
  }
}

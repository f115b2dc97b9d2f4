import { ActionTableError } from "@actiontable/schema/model";
import { LRUCache } from "lru-cache";
import type { Frame } from "./channel.ts";
import { Child, type Death } from "./child-process.ts";
import { type Reached, readProgress } from "./progress.ts";
import type {
  CallEnd,
  ChildSettings,
  Fault,
  Home,
  Job,
  JobResult,
  Program,
  ChildResponse,
  ChildRequest,
} from "./protocol.ts";

export interface Kill {
  fault: Fault;
  detail: string;
  progress: Reached;
}

/** A job on its way through a lane. Exactly one of its three functions is called. */
export interface Ticket {
  program: Program;
  job: Job;
  /** The result comes from the sandbox, and is not yet checked. `didBloat`: it probably left its isolate too full to keep. */
  finished(result: unknown, didBloat: boolean): void;
  /** The call that held the job was killed. In a lane that is not careful, another job may be the cause. */
  killed(kill: Kill, isCause: boolean): void;
  failed(error: Error): void;
}

export interface LaneSettings {
  child: ChildSettings;
  /** The time that a call gets. */
  timeOf(job: Job): number;
  homeOf(program: Program): Home;
  isolates: number;
  idleMs: number;
  isLowPriority?: boolean;
}

// Small requests let the host commit one while the child runs the next.
const JOBS_PER_REQUEST = 12;
const REQUESTS_IN_FLIGHT = 8;
/** The last resort, for a child that was stopped or whose watchdog is stuck too. */
const SILENCE_MS = 30_000;

/** Tenants take turns, and so do the definitions of the default one. */
const partyOf = (program: Program): string | Program => program.tenant || program;

/** A child process and the jobs that wait for it. The child starts on demand. */
export class Lane {
  readonly #settings: LaneSettings;
  readonly #waiting = new Map<string | Program, Ticket[]>();
  /** The programs that the child has, by home. */
  readonly #loaded: LRUCache<number, Set<number>>;
  #waitingCount = 0;
  /** The calls of each request that has no answer yet, oldest first. */
  #inFlight: Ticket[][][] = [];
  #toUnload: number[] = [];
  #child: Child | undefined;
  #isScheduled = false;
  #isClosed = false;
  readonly #silence: NodeJS.Timeout;
  readonly #idleness: NodeJS.Timeout;

  constructor(settings: LaneSettings) {
    this.#settings = settings;
    this.#loaded = new LRUCache({
      max: settings.isolates,
      ttl: settings.idleMs,
      updateAgeOnGet: true,
      dispose: (_loaded, id) => this.#toUnload.push(id),
    });
    const silenceMs = Math.min(SILENCE_MS + settings.child.timeMs, 2 ** 31 - 1);
    this.#silence = setTimeout(() => this.#inFlight.length > 0 && this.#child?.kill(), silenceMs).unref();
    this.#idleness = setTimeout(() => this.#evictIdle(), settings.idleMs).unref();
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  add(ticket: Ticket): void {
    if (this.#isClosed) return ticket.failed(closedError());
    this.#enqueue(ticket);
    if (this.#waitingCount >= JOBS_PER_REQUEST) this.#send();
    else if (!this.#isScheduled) {
      this.#isScheduled = true;
      // After the promise jobs that are under way, so that callers who arrive together cross together.
      process.nextTick(() => {
        this.#isScheduled = false;
        this.#send();
      });
    }
  }

  /** Hands the waiting jobs of a program's party over to another lane, as far as they belong there. */
  divert(program: Program, belongs: (program: Program) => boolean, other: Lane): void {
    const party = partyOf(program);
    const { moved: tickets = [], kept } = Object.groupBy(this.#waiting.get(party) ?? [], (ticket) =>
      belongs(ticket.program) ? "moved" : "kept",
    );
    if (kept) this.#waiting.set(party, kept);
    else this.#waiting.delete(party);
    this.#waitingCount -= tickets.length;
    for (const ticket of tickets) other.add(ticket);
  }

  #start(): Child {
    if (this.#child) return this.#child;
    const child: Child = new Child(this.#settings.child, {
      answered: (response) => this.#child === child && this.#answered(response),
      died: (death) => this.#child === child && this.#died(death),
    });
    if (this.#settings.isLowPriority) child.standBack();
    this.#loaded.clear();
    this.#toUnload = [];
    this.#idleness.refresh();
    return (this.#child = child);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#silence);
    clearTimeout(this.#idleness);
    this.#failAll(closedError());
    await this.#stop();
  }

  #stop(): Promise<void> | undefined {
    const child = this.#child;
    this.#child = undefined;
    return child?.kill();
  }

  #evictIdle(): void {
    if (!this.#child) return;
    this.#idleness.refresh();
    this.#loaded.purgeStale();
    if (this.#inFlight.length > 0) return;
    if (this.#loaded.size === 0) void this.#stop();
    else if (this.#toUnload.length > 0) this.#dispatch([]);
  }

  #enqueue(ticket: Ticket, place: "push" | "unshift" = "push"): void {
    const queue = this.#waiting.get(partyOf(ticket.program));
    if (queue) queue[place](ticket);
    else this.#waiting.set(partyOf(ticket.program), [ticket]);
    this.#waitingCount++;
  }

  #putBack(tickets: Ticket[]): void {
    for (const ticket of tickets.toReversed()) this.#enqueue(ticket, "unshift");
  }

  #send(): void {
    const { careful } = this.#settings.child;
    while (this.#waitingCount > 0 && this.#inFlight.length < (careful ? 1 : REQUESTS_IN_FLIGHT))
      this.#dispatch(this.#takeCalls(careful ? 1 : JOBS_PER_REQUEST));
  }

  /** Up to `room` jobs, shared out among the parties that wait, and gathered by their homes and tenants. */
  #takeCalls(room: number): Ticket[][] {
    const { homeOf, isolates } = this.#settings;
    const share = Math.ceil(room / this.#waiting.size);
    const calls: { id: number; tenant: string; tickets: Ticket[] }[] = [];
    // A party with jobs left goes to the end of the map, and comes up again if there is room.
    for (const [party, queue] of this.#waiting) {
      for (let left = share; left > 0 && queue[0]; left--, room--, this.#waitingCount--) {
        const { program } = queue[0];
        const { id } = homeOf(program);
        const call = calls.find((each) => each.id === id && each.tenant === program.tenant);
        if (room === 0 || (!call && calls.length === isolates)) {
          if (left < share) this.#requeue(party, queue);
          return calls.map(({ tickets }) => tickets);
        }
        if (call) call.tickets.push(queue.shift() as Ticket);
        else calls.push({ id, tenant: program.tenant, tickets: [queue.shift() as Ticket] });
      }
      this.#requeue(party, queue);
    }
    return calls.map(({ tickets }) => tickets);
  }

  #requeue(party: string | Program, queue: Ticket[]): void {
    this.#waiting.delete(party);
    if (queue.length > 0) this.#waiting.set(party, queue);
  }

  #dispatch(calls: Ticket[][]): void {
    const child = this.#start();
    const request: ChildRequest = { unload: [], calls: [] };
    const texts: string[] = [];
    for (const tickets of calls) {
      const { program: first, job } = tickets[0] as Ticket;
      const home = this.#settings.homeOf(first);
      const loaded = this.#loaded.get(home.id) ?? new Set();
      if (loaded.size === 0) this.#loaded.set(home.id, loaded);
      const load = tickets.flatMap(({ program }) => (loaded.has(program.id) || !loaded.add(program.id) ? [] : program));
      texts.push(JSON.stringify(tickets.map((ticket) => ticket.job)));
      request.calls.push({ home, tenant: first.tenant, load, timeMs: Math.ceil(this.#settings.timeOf(job)) });
    }
    request.unload = this.#toUnload.splice(0);
    // This timer is also what keeps the host alive while it waits for an answer.
    if (this.#inFlight.push(calls) === 1) this.#silence.refresh().ref();
    child.send({ head: request, texts });
  }

  #answered({ head: { calls: ends, isSpent }, texts }: Frame<ChildResponse>): void {
    const calls = this.#inFlight.shift() ?? [];
    if (isSpent) {
      void this.#stop();
      this.#takeBackRequests();
    }
    if (this.#inFlight.length > 0) this.#silence.refresh();
    else this.#silence.unref();
    // Calls that the child did not come to go ahead of one that used up its slice.
    this.#putBack(calls.slice(ends.length).flat());
    for (const [index, tickets] of calls.slice(0, ends.length).entries()) {
      const { fault, detail = "", progress = "", wasBloated } = ends[index] as CallEnd;
      const finished = parseResults(texts[index] as string);
      const unfinished = tickets.splice(finished.length);
      const suspects = unfinished.splice(0, fault === "timeout" ? 1 : fault || finished.length === 0 ? Infinity : 0);
      this.#putBack(unfinished);
      const bloater = wasBloated ? slowestOf(finished) : -1;
      tickets.forEach((ticket, at) => ticket.finished(finished[at], at === bloater));
      for (const ticket of suspects)
        ticket.killed({ fault: fault ?? "crash", detail, progress: readProgress(progress) }, suspects.length === 1);
    }
    this.#send();
  }

  #died(death: Death): void {
    this.#child = undefined;
    this.#silence.unref();
    if (!death.wasKilled) {
      const message = `The sandbox's process could not run. Install again under the Node that runs it. ${death.detail}`;
      return this.#failAll(new ActionTableError("INVALID_SETUP", message));
    }
    const suspects = this.#inFlight.shift()?.flat() ?? [];
    this.#takeBackRequests();
    for (const ticket of suspects) ticket.killed(death, suspects.length === 1);
    this.#send();
  }

  #takeBackRequests(): void {
    this.#putBack(this.#inFlight.splice(0).flat(2));
  }

  #failAll(error: Error): void {
    const tickets = [...this.#inFlight.flat(2), ...[...this.#waiting.values()].flat()];
    this.#inFlight = [];
    this.#waiting.clear();
    this.#waitingCount = 0;
    for (const ticket of tickets) ticket.failed(error);
  }
}

function closedError(): ActionTableError {
  return new ActionTableError("CLOSED", "The evaluator is closed. Create a new one.");
}

/** Filling memory takes time. -1 if no job took any. */
function slowestOf(results: unknown[]): number {
  const times = results.map((result) => Number((result as JobResult | null)?.ms));
  return times.indexOf(Math.max(1, ...times));
}

function parseResults(json: string): unknown[] {
  try {
    const results: unknown = JSON.parse(json);
    return Array.isArray(results) ? results : [];
  } catch {
    return [];
  }
}

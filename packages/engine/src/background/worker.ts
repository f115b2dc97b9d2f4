import { inCleanContext } from "../clean-context.ts";
import type { Context } from "../context.ts";

/** A piece of work that has been started. */
export interface Piece<Group> {
  /** What it shares its fate with: a timer's version, or a message's instance. */
  group: Group;
  done: Promise<void>;
}

/** The pieces that are running. A stalled one has been for more than a second. */
export type Running<Group> = ReadonlyMap<Piece<Group>, { isStalled: boolean }>;

export interface WorkSource<Group> {
  /** When the next piece is due, on the engine's clock. */
  nextAt(running: Running<Group>): Promise<number | undefined>;
  /** Claims and starts up to `limit` pieces that are due. */
  start(limit: number, running: Running<Group>): Promise<Piece<Group>[]>;
}

const STALL_MS = 1000;
/** Stalled pieces leave their places to others, until this many times the capacity are running. */
const MAX_OVERBOOKING = 16;
/** A timer that is always due again before it has been handled would keep `drain` going for ever. */
const MAX_ROUNDS = 100_000;

/** Does due work, a bounded number of pieces at a time. In between it sleeps until the next is due, or it is time to poll. */
export class Worker<Group = unknown> {
  readonly #context: Context;
  readonly #source: WorkSource<Group>;
  readonly #capacity: number;
  readonly #running = new Map<Piece<Group>, { isStalled: boolean }>();
  #stalled = 0;
  #isLooping = false;
  #round: Promise<void> | undefined;
  #needsAnotherRound = false;
  #alarm: NodeJS.Timeout | undefined;
  #alarmAt = Infinity;

  constructor(context: Context, source: WorkSource<Group>, capacity: number) {
    this.#context = context;
    this.#source = source;
    this.#capacity = capacity;
  }

  nextAt(): Promise<number | undefined> {
    return this.#source.nextAt(this.#running);
  }

  startLoop(): void {
    this.#isLooping = true;
    this.notify(this.#context.now());
  }

  /** This process has just stored work that is due at `at`. */
  notify(at: number): void {
    if (!this.#isLooping || at >= this.#alarmAt) return;
    clearTimeout(this.#alarm);
    const { now, settings } = this.#context;
    // Never longer than one poll: the clock may step, and setTimeout cannot count beyond 24 days.
    const delay = Math.max(0, Math.min(at - now(), settings.pollMs));
    this.#alarmAt = now() + delay;
    this.#alarm = setTimeout(() => {
      this.#alarmAt = Infinity;
      this.#loopRound();
    }, delay);
  }

  /** Resolves when nothing is due or running any more. */
  async drain(givingUp: AbortSignal): Promise<void> {
    for (let rounds = 0; rounds < MAX_ROUNDS && !givingUp.aborted; rounds++) {
      await this.#round;
      await this.#allDone();
      const { started } = await this.#fill();
      if (started === 0 && this.#running.size === 0 && !this.#round) return;
    }
  }

  /** Resolves when the pieces under way have ended. With `finish`, one more round first takes what is due. */
  async stop(finish: boolean): Promise<void> {
    const wasLooping = this.#isLooping;
    this.#isLooping = false;
    clearTimeout(this.#alarm);
    await this.#round;
    await this.#allDone();
    if (finish && wasLooping) await this.#fill().catch(this.#context.settings.onError);
    await this.#allDone();
  }

  #allDone(): Promise<unknown> {
    return Promise.allSettled(this.#running.keys().map(({ done }) => done));
  }

  #room(): number {
    const { size } = this.#running;
    return Math.min(this.#capacity - size + this.#stalled, this.#capacity * MAX_OVERBOOKING - size);
  }

  #loopRound(): void {
    this.#needsAnotherRound = this.#round !== undefined;
    if (this.#round || !this.#isLooping) return;
    const { now, settings } = this.#context;
    this.#round = inCleanContext(() => this.#fill())
      .then(({ nextAt }) => (nextAt !== undefined && nextAt > now() ? nextAt : undefined), settings.onError)
      .then((nextAt) => {
        this.#round = undefined;
        this.notify(nextAt ?? now() + settings.pollMs);
        if (this.#needsAnotherRound) this.#loopRound();
      });
  }

  /** Looks before it claims, so that an idle engine only ever reads. */
  async #fill(): Promise<{ started: number; nextAt?: number | undefined }> {
    const nextAt = await this.nextAt();
    const room = this.#room();
    if (nextAt === undefined || nextAt > this.#context.now() || room <= 0) return { started: 0, nextAt };
    const pieces = await this.#source.start(room, this.#running);
    this.#track(pieces);
    // More may be due, and only another round can tell.
    if (pieces.length < room && pieces.length > 0) this.#needsAnotherRound = true;
    return { started: pieces.length };
  }

  #track(pieces: readonly Piece<Group>[]): void {
    const stalling = setTimeout(() => {
      for (const state of pieces.flatMap((piece) => this.#running.get(piece) ?? [])) {
        state.isStalled = true;
        this.#stalled++;
      }
      this.#loopRound();
    }, STALL_MS);
    const endings = pieces.map(async (piece) => {
      const state = { isStalled: false };
      this.#running.set(piece, state);
      const failure = await piece.done.catch((error: unknown) => ({ error }));
      this.#running.delete(piece);
      if (state.isStalled) this.#stalled--;
      // Work that `close` cut short is left for the next engine.
      if (failure && (failure.error as { code?: string } | null)?.code !== "CLOSED")
        this.#context.settings.onError(failure.error);
      if (this.#room() >= this.#capacity / 2) this.#loopRound();
    });
    void Promise.allSettled(endings).then(() => clearTimeout(stalling));
  }
}

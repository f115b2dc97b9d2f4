import type { Context } from "../context.ts";

export interface WorkSource {
  /** When the next piece is due, on the engine's clock. */
  nextAt(): Promise<number | undefined>;
  /** Claims up to `limit` pieces that are due, starts them, and gives a promise for each. */
  start(limit: number): Promise<Promise<void>[]>;
}

/** Work that brings forth work that is due at once may never end, and `drain` has to. */
const MAX_SMALL_ROUNDS = 1000;

/** Does due work, a bounded number of pieces at a time. In between it sleeps until the next is due, or it is time to poll. */
export class Worker {
  readonly #context: Context;
  readonly #source: WorkSource;
  readonly #capacity: number;
  readonly #running = new Set<Promise<void>>();
  #isLooping = false;
  #round: Promise<void> | undefined;
  #needsAnotherRound = false;
  #alarm: NodeJS.Timeout | undefined;
  #alarmAt = Infinity;

  constructor(context: Context, source: WorkSource, capacity: number) {
    this.#context = context;
    this.#source = source;
    this.#capacity = capacity;
  }

  nextAt(): Promise<number | undefined> {
    return this.#source.nextAt();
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
  async drain(): Promise<void> {
    for (let smallRounds = 0; smallRounds < MAX_SMALL_ROUNDS;) {
      await this.#round;
      const room = this.#capacity - this.#running.size;
      const { started } = await this.#fill();
      if (this.#running.size === 0 && started === 0 && !this.#round) return;
      if (started < room) smallRounds++;
      await Promise.all(this.#running);
    }
  }

  /** With `finish`, one more round takes what is due. */
  async stop(finish: boolean): Promise<void> {
    const wasLooping = this.#isLooping;
    this.#isLooping = false;
    clearTimeout(this.#alarm);
    await this.#round;
    await Promise.all(this.#running);
    if (finish && wasLooping) await this.#fill().catch(this.#context.settings.onError);
    await Promise.all(this.#running);
  }

  #loopRound(): void {
    this.#needsAnotherRound = this.#round !== undefined;
    if (this.#round || !this.#isLooping) return;
    const { now, settings } = this.#context;
    this.#round = this.#fill()
      .then(
        ({ started, nextAt }) => (started === 0 && nextAt !== undefined && nextAt > now() ? nextAt : undefined),
        settings.onError,
      )
      .then((nextAt) => {
        this.#round = undefined;
        this.notify(nextAt ?? now() + settings.pollMs);
        if (this.#needsAnotherRound) this.#loopRound();
      });
  }

  /** Looks before it claims, so that an idle engine only ever reads. */
  async #fill(): Promise<{ started: number; nextAt?: number | undefined }> {
    const nextAt = await this.#source.nextAt();
    const room = this.#capacity - this.#running.size;
    if (nextAt === undefined || nextAt > this.#context.now() || room <= 0) return { started: 0, nextAt };
    const pieces = await this.#source.start(room);
    for (const piece of pieces) {
      const tracked: Promise<void> = piece.catch(this.#context.settings.onError).then(() => {
        this.#running.delete(tracked);
        if (this.#running.size <= this.#capacity / 2) this.#loopRound();
      });
      this.#running.add(tracked);
    }
    // More may be due soon, and only another round can tell when.
    if (pieces.length < room && pieces.length > 0) this.#needsAnotherRound = true;
    return { started: pieces.length };
  }
}

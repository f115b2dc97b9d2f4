interface Member<Input, Output> {
  input: Input;
  resolve(output: Output | PromiseLike<Output>): void;
  reject(error: unknown): void;
}

export interface BatcherOptions<Input, Output> {
  /** Gives an output for each input. A rejected output fails that member alone. */
  run(inputs: Input[]): Promise<(Output | PromiseLike<Output>)[]>;
  concurrency: number;
  /** A batch ends once the weights of its members reach 1. */
  weigh(input: Input): number;
}

/** A batch costs the database as much as so many members. Fewer start a second one only beside one that is slow. */
const WORTH_A_BATCH = 10;
const PATIENCE_MS = 5;

/** Lets the callers of one turn of the event loop share a round trip. Nobody waits for a batch to fill. */
export class Batcher<Input, Output> {
  readonly #options: BatcherOptions<Input, Output>;
  readonly #waiting: Member<Input, Output>[] = [];
  #running = 0;
  #isScheduled = false;
  #patience: NodeJS.Timeout | undefined;

  constructor(options: BatcherOptions<Input, Output>) {
    this.#options = options;
  }

  add(input: Input): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ input, resolve, reject });
      this.#schedule();
    });
  }

  #isWorthStarting(): boolean {
    return this.#running === 0 || this.#waiting.length >= WORTH_A_BATCH;
  }

  #schedule(): void {
    if (this.#isScheduled || this.#waiting.length === 0 || this.#running >= this.#options.concurrency) return;
    if (!this.#isWorthStarting()) this.#patience ??= setTimeout(() => void this.#runBatch(), PATIENCE_MS);
    else {
      this.#isScheduled = true;
      setImmediate(() => {
        this.#isScheduled = false;
        void this.#runBatch();
      });
    }
  }

  async #runBatch(): Promise<void> {
    this.#patience = void clearTimeout(this.#patience);
    if (this.#waiting.length === 0 || this.#running >= this.#options.concurrency) return;
    let weight = 0;
    const last = this.#waiting.findIndex(({ input }) => (weight += this.#options.weigh(input)) >= 1);
    const members = this.#waiting.splice(0, last < 0 ? Infinity : last + 1);
    this.#running++;
    this.#schedule();
    try {
      const outputs = await this.#options.run(members.map(({ input }) => input));
      members.forEach((member, index) => member.resolve(outputs[index] as Output));
    } catch (error) {
      for (const member of members) member.reject(error);
    }
    this.#running--;
    // At once, so that the database does not stand idle while the members go on.
    if (this.#isWorthStarting()) void this.#runBatch();
    else this.#schedule();
  }
}

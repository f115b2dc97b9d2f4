/** Runs the work on each instance in the order of its arrival, one piece at a time. */
export class InstanceQueue {
  readonly #waiting = new Map<string, (() => void)[]>();

  async run<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const waiting = this.#waiting.get(id);
    if (waiting) await new Promise<void>((resolve) => waiting.push(resolve));
    else this.#waiting.set(id, []);
    try {
      return await work();
    } finally {
      const next = this.#waiting.get(id)?.shift();
      if (next) next();
      else this.#waiting.delete(id);
    }
  }
}

/** Work on a value that may be large. It yields every few milliseconds, and never for a small value. */
export type Sliced<Result> = Generator<void, Result, void>;

/** Items, attributes or escapes. */
export const SLICE = 8192;

export function atOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** Lets the process's other work go on between the slices. */
export function withPauses<Result>(work: Sliced<Result>): Result | Promise<Result> {
  const next = work.next();
  return next.done ? next.value : new Promise((resolve) => setImmediate(resolve)).then(() => withPauses(work));
}

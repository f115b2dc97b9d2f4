export class TimeLimitError extends Error {}

/** Rejects once `ms` have passed, whether or not `work` heeds the signal that is then aborted. */
export async function withTimeLimit<Result>(
  what: string,
  ms: number,
  work: () => Result | PromiseLike<Result>,
  controller?: AbortController,
  setting: string = "limits.pluginTimeMs",
): Promise<Result> {
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  const timer = setTimeout(() => {
    const error = new TimeLimitError(`${what} did not finish within ${ms} ms. Make it faster, or raise ${setting}.`);
    reject(error);
    controller?.abort(error);
  }, ms);
  try {
    Promise.resolve(work()).then(resolve, reject);
    return await promise;
  } finally {
    clearTimeout(timer);
  }
}

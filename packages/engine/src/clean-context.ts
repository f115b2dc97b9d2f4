import { AsyncLocalStorage } from "node:async_hooks";

/** Runs work outside the request that happened to cause it, so that it gets neither that one's span nor its user. */
export const inCleanContext: <Result>(work: () => Result) => Result = AsyncLocalStorage.snapshot();

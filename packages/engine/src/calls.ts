import { ActionTableError, parseOrThrow } from "@actiontable/schema";
import type * as z from "zod";

/** Checks a method's input, and runs its work in a scope. */
export type Call<Scope> = <Schema extends z.ZodType, Result>(
  method: string,
  schema: Schema,
  input: unknown,
  work: (scope: Scope, parsed: z.output<Schema>) => Promise<Result>,
) => Promise<Result>;

/** Counts the calls under way, for `close` to wait for. */
export class Calls {
  #count = 0;
  #isClosed = false;
  #onLast: (() => void) | undefined;

  /** `enter` gives the work its scope. */
  into<Scope>(enter: <Result>(work: (scope: Scope) => Promise<Result>) => Promise<Result>): Call<Scope> {
    return (method, schema, input, work) => {
      if (this.#isClosed)
        return Promise.reject(new ActionTableError("CLOSED", "The engine is closed. Create a new one."));
      return this.counted(() => {
        const parsed = parseOrThrow(schema, input, method);
        return enter((scope) => work(scope, parsed));
      });
    };
  }

  async counted<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#count++;
    try {
      return await work();
    } finally {
      if (--this.#count === 0) this.#onLast?.();
    }
  }

  /** Refuses new calls, and resolves once the others have ended. */
  close(): Promise<void> {
    this.#isClosed = true;
    return new Promise((resolve) => (this.#count === 0 ? resolve() : (this.#onLast = resolve)));
  }
}

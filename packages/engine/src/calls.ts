import { ActionTableError, parseOrThrow } from "@actiontable/schema";
import type * as z from "zod";

/** Checks a method's input, and runs its work in a scope. */
export type Call<Scope> = <Schema extends z.ZodType, Result>(
  method: string,
  schema: Schema,
  input: unknown,
  work: (scope: Scope, parsed: z.output<Schema>) => Promise<Result>,
) => Promise<Result>;

const closed = (): ActionTableError => new ActionTableError("CLOSED", "The engine is closed. Create a new one.");

/** Counts the calls under way, for `close` to wait for. */
export class Calls {
  #count = 0;
  readonly #closing = new AbortController();
  #onLast: (() => void) | undefined;

  /** For a long call that `close` need not wait for. */
  readonly closing: AbortSignal = this.#closing.signal;

  /** `enter` gives the work its scope. */
  into<Scope>(enter: <Result>(work: (scope: Scope) => Promise<Result>) => Promise<Result>): Call<Scope> {
    return (method, schema, input, work) => {
      if (this.closing.aborted) return Promise.reject(closed());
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
    this.#closing.abort(closed());
    return new Promise((resolve) => (this.#count === 0 ? resolve() : (this.#onLast = resolve)));
  }
}

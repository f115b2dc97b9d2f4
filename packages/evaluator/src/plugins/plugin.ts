import type { Definition } from "@actiontable/schema";
import type { SessionOf } from "./plugin-session.ts";

type Method<D extends Definition, Result> = (session: SessionOf<D>) => Result | PromiseLike<Result>;

export interface CallContext {
  /** The same on every attempt of one call, in every process, and for its `undo`. */
  idempotencyKey: string;
  /** From 1. */
  attempt: number;
  /** Aborts when the call is cancelled, its time is up, or the engine closes. */
  signal: AbortSignal;
  instanceId: string;
  /** Null for the default one. */
  tenant: string | null;
}

/** Host code that cells name by a ProgID. It needs only the methods of the columns that it is named in, or `run` for calls. */
export interface Plugin<D extends Definition = Definition> {
  evaluateCondition?: Method<D, boolean>;
  executeAction?: Method<D, unknown>;
  /** May run more than once, and for an action that never reached the outside world. */
  compensatingAction?: Method<D, unknown>;
  /** For `session.call`. It runs at least once, and again after it throws, unless the error has `permanent: true`. */
  // oxlint-disable-next-line typescript/no-explicit-any -- The plugin says what it takes.
  run?(input: any, context: CallContext): unknown;
  /** Takes back a `run` that returned although its call was cancelled. It may run more than once. */
  // oxlint-disable-next-line typescript/no-explicit-any -- The plugin says what it takes.
  undo?(input: any, value: any, context: CallContext): unknown;
  /** How many calls one engine runs at once. With 0 it leaves them to other engines. Default: 16. */
  concurrency?: number | undefined;
}

/** Plugins by ProgID: `Program.Component` or `Program.Component.Version`. */
// oxlint-disable-next-line typescript/no-explicit-any -- Each plugin may be typed for another definition.
export type Plugins = Readonly<Record<string, Plugin<any>>>;

/** Types a plugin. `definePlugin<typeof process>` types the session's data, command and states too. */
export function definePlugin<D extends Definition = Definition>(plugin: Plugin<D>): Plugin<D> {
  return plugin;
}

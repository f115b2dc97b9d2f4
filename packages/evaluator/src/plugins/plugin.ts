import type { Definition } from "@actiontable/schema";
import type { SessionOf } from "./plugin-session.ts";

type Method<D extends Definition, Result> = (session: SessionOf<D>) => Result | PromiseLike<Result>;

/** Host code that cells name by a ProgID. It needs only the methods of the columns that it is named in. */
export interface Plugin<D extends Definition = Definition> {
  evaluateCondition?: Method<D, boolean>;
  executeAction?: Method<D, unknown>;
  /** May run more than once, and for an action that never reached the outside world. */
  compensatingAction?: Method<D, unknown>;
}

/** Plugins by ProgID: `Program.Component` or `Program.Component.Version`. */
// oxlint-disable-next-line typescript/no-explicit-any -- Each plugin may be typed for another definition.
export type Plugins = Readonly<Record<string, Plugin<any>>>;

/** Types a plugin. `definePlugin<typeof process>` types the session's data, command and states too. */
export function definePlugin<D extends Definition = Definition>(plugin: Plugin<D>): Plugin<D> {
  return plugin;
}

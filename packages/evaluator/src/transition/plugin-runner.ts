import type { CompiledDefinition } from "../compile/compiled-definition.ts";
import { PluginSession } from "../plugins/plugin-session.ts";
import { PLUGIN_METHODS, type PluginRegistry } from "../plugins/registry.ts";
import { TimeLimitError, withTimeLimit } from "../plugins/time-limit.ts";
import { Draft } from "./draft.ts";
import type { ScriptHost } from "./script-runner.ts";
import type { Answer, Data, Effects, TransitionInput } from "./types.ts";
import type { CellCall } from "./walk.ts";

export interface PluginHost extends ScriptHost {
  plugins: PluginRegistry;
}

/** Makes each call of a plugin. */
export type CallPlugin = (call: () => unknown, signal: AbortSignal) => unknown;

export interface PluginAnswer {
  answer: Answer;
  /** The state after the cell. */
  effects: Effects;
  thrown?: unknown;
  /** Those that the plugin has read. With others, it might have answered otherwise. */
  constants?: Data;
}

/** Gets the answers of one transition's plugin cells. */
export class PluginRunner {
  /** Part of each call's idempotency key. */
  readonly attempt: string;
  /** By row: the end of each action that outlasted its time limit and is still running. */
  readonly overdue = new Map<number, Promise<unknown>>();
  readonly #host: PluginHost;
  readonly #compiled: CompiledDefinition;
  readonly #callPlugin: CallPlugin;
  #controller: AbortController | undefined;
  /** Properties that plugins set and that cannot be serialized. */
  #hostProperties = new Map<string, unknown>();

  constructor(
    host: PluginHost,
    compiled: CompiledDefinition,
    attempt: string,
    callPlugin: CallPlugin = (call) => call(),
  ) {
    this.#host = host;
    this.#compiled = compiled;
    this.attempt = attempt;
    this.#callPlugin = callPlugin;
  }

  /** Aborts the signal of the plugin that is running. */
  interrupt(reason: Error): void {
    this.#controller?.abort(reason);
  }

  async call(cellCall: CellCall, progId: string, input: TransitionInput, effects: Effects): Promise<PluginAnswer> {
    const { limits, directory, plugins } = this.#host;
    const { number: row } = cellCall.row;
    // A draft of its own, so that a plugin that outlives its call can reach nothing that still counts.
    const draft = new Draft(this.#compiled, input, limits);
    draft.begin(cellCall);
    draft.restore(effects);
    const constants = (draft.constantsRead = {});
    for (const [name, value] of this.#hostProperties) draft.properties.values[name] ??= value;
    const controller = (this.#controller = new AbortController());
    const { signal } = controller;
    const session = new PluginSession(draft, {
      signal,
      idempotencyKey: `${this.attempt}-${row}`,
      directory,
      tenant: this.#compiled.tenant,
    });
    const call = (): unknown => plugins.resolve(progId)?.plugin[PLUGIN_METHODS[cellCall.column]]?.(session);
    const end = (): Effects => draft.end(true, (this.#hostProperties = new Map()));
    let running: unknown;
    try {
      const start = (): unknown => (running = this.#callPlugin(call, signal));
      return {
        answer: draft.finish(await withTimeLimit("The plugin", limits.pluginTimeMs, start, controller)),
        effects: end(),
        constants,
      };
    } catch (thrown) {
      if (cellCall.column === "Action" && thrown instanceof TimeLimitError)
        this.overdue.set(
          row,
          Promise.allSettled([running]).then(() => this.overdue.delete(row)),
        );
      const answer = draft.fail("PLUGIN_ERROR", thrown);
      if (answer.code !== "PLUGIN_ERROR") return { answer, effects: end(), constants };
      return { answer: { ...answer, message: `${progId}: ${answer.message}` }, effects: end(), thrown, constants };
    }
  }
}

export { ActionTableError } from "@actiontable/schema/model";
export { asCodedError } from "./coded-errors.ts";
export { type AllowPlugins, type Compilation, compileProcess, Process } from "./compile/index.ts";
export {
  createEvaluator,
  describeLogEntry,
  Evaluator,
  type EvaluatorOptions,
  type RowContext,
  type RowResult,
} from "./evaluator.ts";
export type { Limits } from "./limits.ts";
export { definePlugin, type Directory, type Plugin, type Plugins } from "./plugins/plugin.ts";
export { withTimeLimit } from "./plugins/time-limit.ts";
export type { PluginSession } from "./plugins/plugin-session.ts";
export { createTestSession, type TestSession, type TestSessionOptions } from "./plugins/test-session.ts";
export type { Intent, LogEntry, Outcome, Transition, TransitionHooks } from "./transition/transition.ts";
export type {
  Access,
  Data,
  Message,
  MessageInput,
  ReceivedMessage,
  StartingEvent,
  TrackingEntry,
  TransitionInput,
} from "./transition/types.ts";
export { type Compensation, rolesOf, type TriedRow } from "./transition/walk.ts";

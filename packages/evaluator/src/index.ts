export { ActionTableError } from "@actiontable/schema/model";
export { asCodedError } from "./coded-errors.ts";
export type { Calendar } from "./calendar.ts";
export { pluginNameOf } from "./plugins/registry.ts";
export { type CallOptions, type QuestionInput, toJson } from "./transition/requests.ts";
export { type AllowPlugins, type Compilation, compileDefinition, CompiledDefinition } from "./compile/index.ts";
export {
  createEvaluator,
  describeLogEntry,
  Evaluator,
  type EvaluatorOptions,
  type RowContext,
  type RowResult,
} from "./evaluator.ts";
export type { Limits } from "./limits.ts";
export { type CallContext, definePlugin, type Plugin, type Plugins } from "./plugins/plugin.ts";
export { TimeLimitError, withTimeLimit } from "./plugins/time-limit.ts";
export type { Directory, PluginSession } from "./plugins/plugin-session.ts";
export { createTestSession, type TestSession, type TestSessionOptions } from "./plugins/test-session.ts";
export type { Foreseen } from "./transition/foresight.ts";
export type { Intent, Outcome, Unfinished } from "./transition/outcome.ts";
export { Playback, type Recording, UnrecordedError } from "./transition/playback.ts";
export type { LogEntry, PluginGuard, Transition, TransitionHooks } from "./transition/transition.ts";
export type {
  Access,
  Asked,
  Data,
  Errand,
  ErrandResult,
  Question,
  TimerEdit,
  Vote,
  Waiting,
  Message,
  MessageInput,
  ReceivedMessage,
  StartingEvent,
  TrackingEntry,
  TransitionInput,
} from "./transition/types.ts";
export type { Compensation, TriedRow } from "./transition/walk.ts";

export {
  type Asked,
  type CallContext,
  createTestSession,
  definePlugin,
  type Directory,
  type Limits,
  type LogEntry,
  type Plugin,
  type Plugins,
  type PluginSession,
} from "@actiontable/evaluator";
export {
  ActionTableError,
  type Definition,
  defineProcess,
  type Diagnostic,
  type ErrorCode,
  type Failure,
  type User,
} from "@actiontable/schema";
export { UnreadableError } from "./access.ts";
export { type Clock, VirtualClock } from "./clock.ts";
export { createEngine, type Engine } from "./engine.ts";
export type { Instances } from "./instances.ts";
export type { Tenant } from "./tenant.ts";
export type { CheckOptions, Deployment, DeployOptions, VersionInfo } from "./operations/deploy.ts";
export type { Course } from "./what-if/compare.ts";
export type { ReplayCounts, ReplayGroup, ReplayOptions, ReplayReport } from "./what-if/replay.ts";
export type { Difference } from "./what-if/replay-one.ts";
export type { ScratchOptions, ScratchRun } from "./what-if/scratch-run.ts";
export type { CancelRequest, MoveRequest } from "./operations/last-resort.ts";
export type { RowStatistics, StateStatistics, Statistics, StatisticsOptions } from "./queries/statistics.ts";
export type { HostConnection } from "./store/within.ts";
export type { ReplyResult } from "./core/replies.ts";
export type { CallEnd } from "./operations/finish-call.ts";
export type { ChangeRequest, CreateRequest, DeleteRequest, Reply } from "./core/requests.ts";
export { loadDefinition, type LoadOptions } from "./files/load-definition.ts";
export type { Change, HistoryEntry } from "./history.ts";
export type { Instance, InstanceId, InstanceQuestion, InstanceSummary } from "./instance.ts";
export type { MigrateOptions, MigrationProblem, MigrationProgress, MigrationReport } from "./operations/migrate.ts";
export type { Retried, RetryOptions } from "./operations/retry.ts";
export type { BackgroundWork, ParkedWork } from "./queries/work.ts";
export type { Grounds } from "./queries/grounds.ts";
export type { PurgeOptions } from "./operations/purge.ts";
export type { Bounce } from "./operations/undelivered.ts";
export { type AddressesOf, type Deliver, DeliveryError, type OutgoingMessage, type Refusal } from "./delivery.ts";
export type { EngineOptions, RetryPolicy } from "./options.ts";
export type { SentMessage } from "./queries/sent-messages.ts";
export type { ExplainedRow, ExplainRequest, Explanation } from "./queries/dry-run.ts";
export type { GetOptions, HistoryOptions, ReadOptions, WdoRecords } from "./queries/instance-reads.ts";
export type { InstancePage, ListedInstance, ListOptions, StateCount } from "./queries/list.ts";
export type { Page, PageOptions } from "./queries/page.ts";
export { requestSchemas } from "./request-schemas.ts";
export type { PostgresPool } from "./store/open.ts";
export type { Committed, Listener, SubscribeOptions } from "./subscriptions.ts";

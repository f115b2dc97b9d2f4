import {
  closedObject,
  type CommandOf,
  type Definition,
  type Diagnostic,
  FILE_FORMATS,
  type FileFormat,
  type Scenario,
  parseOrThrow,
  type TableFormat,
  type User,
  type WholeDefinition,
  writeTableFile,
} from "@actiontable/schema";
import * as z from "zod";
import type { Background } from "./background/background.ts";
import type { Among } from "./background/scheduler.ts";
import type { Call, Calls } from "./calls.ts";
import { receive, type ReplyResult } from "./core/replies.ts";
import { type CallEnd, callEndSchema, finishCall } from "./operations/finish-call.ts";
import { type Reply, replySchema } from "./core/requests.ts";
import { checkId } from "./core/snapshot.ts";
import type { HistoryEntry } from "./history.ts";
import { type Instance, type InstanceId } from "./instance.ts";
import { Instances, nameOf } from "./instances.ts";
import {
  cancel,
  type CancelRequest,
  cancelSchema,
  move,
  type MoveRequest,
  moveSchema,
} from "./operations/last-resort.ts";
import {
  checkIn,
  type CheckOptions,
  deploy,
  type Deployment,
  type DeployOptions,
  deploySchema,
  listVersions,
  retire,
  type VersionInfo,
  versionsSchema,
} from "./operations/deploy.ts";
import { migrate, type MigrateOptions, migrateSchema, type MigrationReport } from "./operations/migrate.ts";
import { type Retried, retry, type RetryOptions, retrySchema } from "./operations/retry.ts";
import {
  type BackgroundWork,
  listFailing,
  listParked,
  type ParkedWork,
  workOf,
  workOfSchema,
  workPageSchema,
} from "./queries/work.ts";
import { purge, type PurgeOptions, purgeSchema } from "./operations/purge.ts";
import { type Bounce, bounceSchema, reportBounce } from "./operations/undelivered.ts";
import { type SentMessage, sentWith } from "./queries/sent-messages.ts";
import { available, explain, type ExplainRequest, explainSchema, type Explanation } from "./queries/dry-run.ts";
import {
  type HistoryOptions,
  historySchema,
  readHistory,
  type ReadOptions,
  readRecords,
  readSchema,
  type WdoRecords,
} from "./queries/instance-reads.ts";
import {
  countByState,
  countSchema,
  type InstancePage,
  listInstances,
  type ListOptions,
  listSchema,
  type StateCount,
} from "./queries/list.ts";
import type { Page, PageOptions } from "./queries/page.ts";
import { type Statistics, statistics, type StatisticsOptions, statisticsSchema } from "./queries/statistics.ts";
import type { EventScope, Scope } from "./scope.ts";
import type { HostConnection } from "./store/within.ts";
import { type Listener, type SubscribeOptions, subscribeSchema, type Subscriptions } from "./subscriptions.ts";
import { vouchedUser } from "./user.ts";
import { replay, type ReplayOptions, type ReplayReport, replaySchema } from "./what-if/replay.ts";
import { scenarioOf } from "./what-if/scenario.ts";
import { type ScratchOptions, scratchRun, type ScratchRun, scratchSchema } from "./what-if/scratch-run.ts";

const tableSchema = closedObject({ version: z.int().optional(), format: z.enum(FILE_FORMATS).default("xml") });
const runDueSchema = closedObject({
  timers: z.boolean().default(true),
  calls: z.boolean().optional(),
  messages: z.boolean().default(true),
});
export interface TenantParts {
  scope: Scope;
  calls: Calls;
  background: Background;
  subscriptions: Subscriptions;
  /** Whose work `runDue` does. Default: every tenant's. */
  runs?: Among | undefined;
  join<Result>(connection: HostConnection, work: (scope: EventScope) => Promise<Result>): Promise<Result>;
}

/** One tenant's definitions and instances. Every method rejects with an `ActionTableError`, and answers a change only once it is on disk. */
export class Tenant extends Instances {
  readonly #parts: TenantParts;
  readonly #call: Call<Scope>;

  /** Use `engine.tenant`. */
  constructor(parts: TenantParts) {
    const call = parts.calls.into<Scope>((work) => work(parts.scope));
    super(call);
    this.#parts = parts;
    this.#call = call;
  }

  /** Runs events and reads in the transaction that is open on this connection. They count once that commits. */
  within(connection: HostConnection): Instances {
    const { calls, join } = this.#parts;
    return new Instances(calls.into<EventScope>((work) => join(connection, work)));
  }

  /** Every finding that `deploy` would make. */
  check(definition: unknown, options: CheckOptions = {}): Promise<Diagnostic[]> {
    return this.#call(
      "check",
      deploySchema,
      options,
      async (scope, { allowPlugins }) => (await checkIn(scope, definition, allowPlugins)).diagnostics,
    );
  }

  /** Stores the definition as a new version, unless the latest is the same. New instances start on it. */
  deploy(definition: Definition, options: DeployOptions = {}): Promise<Deployment> {
    return this.#call("deploy", deploySchema, options, (scope, parsed) => deploy(scope, definition, parsed));
  }

  /** Stops new instances of a definition, until it is deployed again. Those that are open carry on. */
  retire(definition: string | Definition): Promise<void> {
    return this.#call("retire", z.string(), nameOf(definition), retire);
  }

  /** Runs the stored instances of the definition's name through it, and tells which would have gone another way. It has no effect. */
  replay(definition: Definition, options: ReplayOptions = {}): Promise<ReplayReport> {
    return this.#call("replay", replaySchema, options, (scope, parsed) =>
      replay(scope, definition, parsed, this.#parts.calls.closing),
    );
  }

  /** Takes one instance of a definition through some steps, in memory and on a clock of its own. No plugin acts. */
  scratchRun(definition: Definition, options: ScratchOptions): Promise<ScratchRun> {
    return this.#call("scratchRun", scratchSchema, options, (scope, parsed) => scratchRun(scope, definition, parsed));
  }

  /** An instance's life as a scenario. It holds all that was sent to the instance. */
  scenarioOf(id: string): Promise<Scenario> {
    return this.#call("scenarioOf", z.void(), undefined, (scope) => scenarioOf(scope, checkId(id)));
  }

  /** Oldest first: of one definition, or of all but those that are retired and have no open instance. */
  versions(name?: string, options: { includeRetired?: boolean | undefined } = {}): Promise<VersionInfo[]> {
    return this.#call("versions", versionsSchema, { ...options, name }, listVersions);
  }

  /** As it was deployed. Default: the latest version. */
  getDefinition(name: string, version?: number): Promise<WholeDefinition> {
    return this.#call("getDefinition", z.int().optional(), version, async ({ versions }) =>
      structuredClone((await versions.compiled(await versions.find(name, version))).definition),
    );
  }

  /** A deployed table as a file's text, or a workbook's bytes. Default: the latest version, as ADO XML. */
  getTable<Format extends FileFormat = TableFormat>(
    name: string,
    options: { version?: number | undefined; format?: Format | undefined } = {},
  ): Promise<Format extends "xlsx" ? Uint8Array : string> {
    return this.#call("getTable", tableSchema, options, async (_scope, { version, format }) =>
      writeTableFile((await this.getDefinition(name, version)).actionTable, format),
    ) as Promise<never>;
  }

  /** Raises OnReceive for a reply to a tracked message, or counts it as a vote if that was a question's. */
  receive(reply: Reply): Promise<ReplyResult> {
    return this.#call("receive", replySchema, reply, (scope, parsed) => receive(scope, parsed));
  }

  /** The tracked message that had this token, so that a reply can be told from what it quotes. */
  sentWith(token: string): Promise<SentMessage | undefined> {
    return this.#call("sentWith", z.string(), token, sentWith);
  }

  /** Marks a message as undelivered on its instance. False if that has sent no such message. */
  reportBounce(id: string, bounce: Bounce): Promise<boolean> {
    return this.#call("reportBounce", bounceSchema, bounce, (scope, parsed) =>
      reportBounce(scope, checkId(id), parsed),
    );
  }

  /** Oldest first, failures included. */
  history(id: string, options: HistoryOptions = {}): Promise<Page<HistoryEntry>> {
    return this.#call("history", historySchema, options, (scope, parsed) => readHistory(scope, checkId(id), parsed));
  }

  /** The instance's data and overflow records, as they are stored. */
  records(id: string, options: ReadOptions = {}): Promise<WdoRecords[]> {
    return this.#call("records", readSchema, options, (scope, { user }) => readRecords(scope, checkId(id), user));
  }

  /** Newest first, or by `orderBy`. */
  list<D extends Definition = Definition>(options: ListOptions<D> = {}): Promise<InstancePage<D>> {
    return this.#call("list", listSchema, options, listInstances) as Promise<never>;
  }

  /** How long instances stay in each state, and how often each row is taken. */
  statistics(definition: string | Definition, options: StatisticsOptions = {}): Promise<Statistics> {
    return this.#call("statistics", statisticsSchema, options, (scope, parsed) =>
      statistics(scope, nameOf(definition), parsed),
    );
  }

  countByState(name: string, options: ReadOptions & { completed?: boolean | undefined } = {}): Promise<StateCount[]> {
    return this.#call("countByState", countSchema, options, (scope, parsed) => countByState(scope, name, parsed));
  }

  /** The commands that would go through now, without data. No action runs. */
  available<D extends Definition = Definition>(id: InstanceId<D>, user: User): Promise<CommandOf<D>[]> {
    return this.#call("available", vouchedUser, user, (scope, parsed) =>
      available(scope, checkId(id), parsed),
    ) as Promise<CommandOf<D>[]>;
  }

  /** Each row that the event would try, and why it would or would not be taken. No action runs. */
  explain(id: string, request: ExplainRequest): Promise<Explanation> {
    return this.#call("explain", explainSchema, request, (scope, parsed) => explain(scope, checkId(id), parsed));
  }

  /** Tells of each history entry that this engine commits. Gives the function that ends the subscription. */
  subscribe(listener: Listener, options: SubscribeOptions = {}): () => void {
    return this.#parts.subscriptions.add(
      this.#parts.scope,
      listener,
      parseOrThrow(subscribeSchema, options, "subscribe"),
    );
  }

  /** Moves running instances to another version. It refuses, changing nothing, to drop data or strand a state. */
  migrate(name: string, options: MigrateOptions = {}): Promise<MigrationReport> {
    return this.#call("migrate", migrateSchema, options, (scope, parsed) => migrate(scope, name, parsed));
  }

  parked(options: PageOptions = {}): Promise<Page<ParkedWork>> {
    return this.#call("parked", workPageSchema, options, listParked);
  }

  /** All the background work whose last attempt failed, whether it is parked or will be tried again. */
  failing(options: PageOptions = {}): Promise<Page<BackgroundWork>> {
    return this.#call("failing", workPageSchema, options, listFailing);
  }

  /** What is still to be done for an instance: its timers, calls, unsent messages and compensations. */
  workOf(id: string, options: ReadOptions & PageOptions = {}): Promise<Page<BackgroundWork>> {
    return this.#call("workOf", workOfSchema, options, (scope, parsed) => workOf(scope, checkId(id), parsed));
  }

  /** Makes the instance's failed timer and parked work due now, or one piece of work. `user` is for the history. */
  retry(id: string, options: RetryOptions = {}): Promise<Retried> {
    return this.#call("retry", retrySchema, options, (scope, parsed) =>
      retry(scope, this.#parts.background, checkId(id), parsed),
    );
  }

  /** Puts an instance into a state without the rows, ACLs or OnExit, and runs that state's OnEnter. */
  move<D extends Definition = Definition>(id: InstanceId<D>, request: MoveRequest<NoInfer<D>>): Promise<Instance<D>> {
    return this.#call("move", moveSchema, request, (scope, parsed) =>
      move(scope, checkId(id), parsed),
    ) as Promise<never>;
  }

  /** Completes an instance where it is. Its timers, question, calls, children and reply tokens end. */
  cancel<D extends Definition = Definition>(id: InstanceId<D>, request: CancelRequest): Promise<Instance<D>> {
    return this.#call("cancel", cancelSchema, request, (scope, parsed) =>
      cancel(scope, checkId(id), parsed),
    ) as Promise<never>;
  }

  /** Ends a call with this value or error, in its plugin's place: in a test, or when the work was done by hand. */
  finishCall(id: string, end: CallEnd): Promise<void> {
    return this.#call("finishCall", callEndSchema, end, (scope, parsed) => finishCall(scope, checkId(id), parsed));
  }

  /** Removes instances with their history, and gives their number. */
  purge(options: PurgeOptions): Promise<number> {
    return this.#call("purge", purgeSchema, options, (scope, parsed) => purge(scope, parsed));
  }

  /** Does the background work that is due, and waits for its end. `calls`, with children and results, is by default as `timers`. */
  runDue(options: { timers?: boolean; calls?: boolean; messages?: boolean } = {}): Promise<void> {
    return this.#call("runDue", runDueSchema, options, (_scope, parsed) =>
      this.#parts.background.runDue({ ...parsed, calls: parsed.calls ?? parsed.timers }, this.#parts.runs),
    );
  }

  /** When `runDue` will next have something to do. */
  nextDueAt(): Promise<Date | undefined> {
    return this.#call("nextDueAt", z.void(), undefined, () => this.#parts.background.nextDueAt(this.#parts.runs));
  }
}

import { type AllowPlugins, createEvaluator } from "@actiontable/evaluator";
import {
  ActionTableError,
  closedObject,
  type CommandOf,
  type Definition,
  type Diagnostic,
  errorFromFindings,
  parseOrThrow,
  TABLE_FORMATS,
  type TableFormat,
  type User,
  type WholeDefinition,
  writeTable,
} from "@actiontable/schema";
import * as z from "zod";
import { createOutboxWorker } from "./background/outbox.ts";
import { createTimerWorker } from "./background/timers.ts";
import type { Worker } from "./background/worker.ts";
import type { Context } from "./context.ts";
import { Events, type ReplyResult } from "./events/events.ts";
import {
  type ChangeRequest,
  changeRequestSchema,
  type CreateRequest,
  createRequestSchema,
  type DeleteRequest,
  deleteRequestSchema,
  type Reply,
  replySchema,
} from "./events/requests.ts";
import type { Step } from "./events/step.ts";
import { TransitionRunner } from "./events/transition-runner.ts";
import { Turns } from "./events/turns.ts";
import type { HistoryEntry } from "./history.ts";
import { type Instance, type InstanceId, isoTime } from "./instance.ts";
import { migrate, type MigrateOptions, migrateSchema, type MigrationReport } from "./operations/migrate.ts";
import { listParked, parkedSchema, type ParkedWork, type Retried, retryParked } from "./operations/parked.ts";
import { purge, type PurgeOptions, purgeSchema } from "./operations/purge.ts";
import { type EngineOptions, optionsSchema } from "./options.ts";
import { DryRuns, type ExplainRequest, explainSchema, type Explanation } from "./queries/dry-run.ts";
import {
  checkAccess,
  getInstance,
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
  type ListedInstance,
  listInstances,
  type ListOptions,
  listSchema,
  type StateCount,
} from "./queries/list.ts";
import type { Page, PageOptions } from "./queries/page.ts";
import { checkId, Snapshots } from "./snapshots.ts";
import { openDatabase } from "./store/open.ts";
import { createStore } from "./store/store.ts";
import { type Listener, type SubscribeOptions, subscribeSchema, Subscriptions } from "./subscriptions.ts";
import { vouchedUser } from "./user.ts";
import { type Version, Versions } from "./versions.ts";

export interface DeployOptions {
  /** The ProgIDs that the definition may use, or `true` for all. Default: none. */
  allowPlugins?: AllowPlugins | undefined;
}

export interface VersionInfo {
  name: string;
  version: number;
  deployedAt: string;
}

export interface Deployment extends VersionInfo {
  /** False if the latest version was the same already. */
  isNew: boolean;
  warnings: Diagnostic[];
}

/** After this, `close` leaves the background work that has not begun to the next engine. */
const CLOSING_MS = 5000;

const deploySchema = closedObject({
  allowPlugins: z.union([z.boolean(), z.array(z.string()).readonly()]).default(false),
});
const tableSchema = closedObject({ version: z.int().optional(), format: z.enum(TABLE_FORMATS).default("xml") });
const runDueSchema = closedObject({ timers: z.boolean().default(true), messages: z.boolean().default(true) });
const infoOf = ({ name, version, deployedAt }: Version): VersionInfo => ({
  name,
  version,
  deployedAt: isoTime(deployedAt),
});

/** Every method rejects with an `ActionTableError`, and answers a change only once it is on disk. */
export class Engine {
  readonly #context: Context;
  readonly #runner: TransitionRunner;
  readonly #turns: Turns;
  readonly #events: Events;
  readonly #dryRuns: DryRuns;
  readonly #subscriptions: Subscriptions;
  readonly #timers: Worker<number>;
  readonly #outbox: Worker<string> | undefined;
  readonly #givingUp = new AbortController();
  #calls = 0;
  #onLastCall: (() => void) | undefined;
  #closing: Promise<void> | undefined;

  /** Use `createEngine`. */
  constructor(context: Context) {
    const { deliver, timers, delivery } = context.settings;
    this.#context = context;
    this.#runner = new TransitionRunner(context, (step) => this.#committed(step));
    this.#turns = new Turns(context, this.#runner);
    this.#events = new Events(context, this.#turns, this.#runner);
    this.#dryRuns = new DryRuns(context);
    this.#subscriptions = new Subscriptions(context);
    this.#timers = createTimerWorker(context, this.#turns);
    this.#outbox = deliver && createOutboxWorker(context, deliver, this.#givingUp.signal);
    if (timers) this.#timers.startLoop();
    if (delivery) this.#outbox?.startLoop();
  }

  /** Every finding that `deploy` would make. */
  check(definition: unknown, options: DeployOptions = {}): Promise<Diagnostic[]> {
    return this.#call(
      "check",
      deploySchema,
      options,
      async ({ allowPlugins }) => (await this.#context.evaluator.check(definition, allowPlugins)).diagnostics,
    );
  }

  /** Stores the definition as a new version, unless the latest is the same. New instances start on it. */
  deploy(definition: Definition, options: DeployOptions = {}): Promise<Deployment> {
    const { evaluator, versions, now } = this.#context;
    return this.#call("deploy", deploySchema, options, async ({ allowPlugins }) => {
      const { process, diagnostics } = await evaluator.check(definition, allowPlugins);
      if (!process) throw errorFromFindings(diagnostics);
      const { version, isNew } = await versions.add(process, now());
      return { ...infoOf(version), isNew, warnings: diagnostics };
    });
  }

  /** Of one definition, or of all. Oldest first. */
  versions(name?: string): Promise<VersionInfo[]> {
    return this.#call("versions", z.string().optional(), name, async () => {
      await this.#context.versions.refresh();
      return this.#context.versions.of(name).map(infoOf);
    });
  }

  /** As it was deployed. Default: the latest version. */
  getDefinition(name: string, version?: number): Promise<WholeDefinition> {
    const { versions } = this.#context;
    return this.#call("getDefinition", z.int().optional(), version, async () =>
      structuredClone((await versions.process(await versions.find(name, version))).definition),
    );
  }

  /** A deployed table as a file's text. Default: the latest version, as ADO XML. */
  getTable(
    name: string,
    options: { version?: number | undefined; format?: TableFormat | undefined } = {},
  ): Promise<string> {
    return this.#call("getTable", tableSchema, options, async ({ version, format }) =>
      writeTable((await this.getDefinition(name, version)).actionTable, format),
    );
  }

  /** Pass a deployed definition's name, or for typed data, what `defineProcess` gave. */
  create<D extends Definition = Definition>(
    definition: string | D,
    request: CreateRequest<NoInfer<D>>,
  ): Promise<Instance<D>> {
    const name = typeof definition === "string" ? definition : String(definition?.name);
    return this.#call("create", createRequestSchema, request, (parsed) =>
      this.#events.create(name, parsed),
    ) as Promise<never>;
  }

  change<D extends Definition = Definition>(
    id: InstanceId<D>,
    request: ChangeRequest<NoInfer<D>>,
  ): Promise<Instance<D>> {
    return this.#call("change", changeRequestSchema, request, (parsed) =>
      this.#asUser(id, parsed.user, () => this.#events.change(id, "OnChange", parsed)),
    ) as Promise<never>;
  }

  /** Raises OnDelete. The history stays until a purge. */
  delete(id: string, request: DeleteRequest): Promise<Instance> {
    return this.#call("delete", deleteRequestSchema, request, (parsed) =>
      this.#asUser(id, parsed.user, () => this.#events.change(id, "OnDelete", parsed)),
    );
  }

  /** Raises OnReceive for a reply to a tracked message. */
  receive(reply: Reply): Promise<ReplyResult> {
    return this.#call("receive", replySchema, reply, (parsed) => this.#events.receive(parsed));
  }

  get<D extends Definition = Definition>(id: InstanceId<D>, options: ReadOptions = {}): Promise<Instance<D>> {
    return this.#call("get", readSchema, options, ({ user }) =>
      this.#asUser(id, user, () => getInstance(this.#context, id, user)),
    ) as Promise<never>;
  }

  /** Oldest first, failures included. */
  history(id: string, options: HistoryOptions = {}): Promise<Page<HistoryEntry>> {
    return this.#call("history", historySchema, options, (parsed) => readHistory(this.#context, checkId(id), parsed));
  }

  /** The instance's data and overflow records, as they are stored. */
  records(id: string, options: ReadOptions = {}): Promise<WdoRecords[]> {
    return this.#call("records", readSchema, options, ({ user }) => readRecords(this.#context, checkId(id), user));
  }

  /** Newest first. */
  list(options: ListOptions = {}): Promise<Page<ListedInstance>> {
    return this.#call("list", listSchema, options, (parsed) => listInstances(this.#context, this.#dryRuns, parsed));
  }

  countByState(name: string, options: ReadOptions = {}): Promise<StateCount[]> {
    return this.#call("countByState", readSchema, options, ({ user }) => countByState(this.#context, name, user));
  }

  /** The commands that would go through now, without data. No action runs. */
  available<D extends Definition = Definition>(id: InstanceId<D>, user: User): Promise<CommandOf<D>[]> {
    return this.#call("available", vouchedUser, user, (parsed) =>
      this.#asUser(id, parsed, () => this.#dryRuns.available(id, parsed)),
    ) as Promise<CommandOf<D>[]>;
  }

  /** Each row that the event would try, and why it would or would not be taken. No action runs. */
  explain(id: string, request: ExplainRequest): Promise<Explanation> {
    return this.#call("explain", explainSchema, request, (parsed) =>
      this.#asUser(id, parsed.user, () => this.#dryRuns.explain(id, parsed)),
    );
  }

  /** Tells of each history entry that this engine commits. Gives the function that ends the subscription. */
  subscribe(listener: Listener, options: SubscribeOptions = {}): () => void {
    return this.#subscriptions.add(listener, parseOrThrow(subscribeSchema, options, "subscribe"));
  }

  /** Moves running instances to another version. It refuses, changing nothing, to drop data or strand a state. */
  migrate(name: string, options: MigrateOptions = {}): Promise<MigrationReport> {
    return this.#call("migrate", migrateSchema, options, (parsed) =>
      migrate(this.#context, this.#turns, this.#runner, name, parsed),
    );
  }

  parked(options: PageOptions = {}): Promise<Page<ParkedWork>> {
    return this.#call("parked", parkedSchema, options, (parsed) => listParked(this.#context, parsed));
  }

  /** Makes the instance's failed timer and parked messages due now. `user` is for the history. */
  retry(id: string, options: ReadOptions = {}): Promise<Retried> {
    return this.#call("retry", readSchema, options, async ({ user }) => {
      const retried = await retryParked(this.#context, this.#turns, this.#runner, checkId(id), user);
      this.#outbox?.notify(this.#context.now());
      return retried;
    });
  }

  /** Removes completed and deleted instances with their history, and gives their number. */
  purge(options: PurgeOptions): Promise<number> {
    return this.#call("purge", purgeSchema, options, (parsed) => purge(this.#context, parsed));
  }

  /** Fires the timers that are due and delivers the messages that wait. The engine does this by itself unless told not to. */
  runDue(options: { timers?: boolean; messages?: boolean } = {}): Promise<void> {
    return this.#call("runDue", runDueSchema, options, async ({ timers, messages }) => {
      if (timers) await this.#timers.drain(this.#givingUp.signal);
      if (messages) await this.#outbox?.drain(this.#givingUp.signal);
    });
  }

  /** When `runDue` will next have something to do. */
  nextDueAt(): Promise<Date | undefined> {
    return this.#call("nextDueAt", z.void(), undefined, async () => {
      const next = Math.min((await this.#timers.nextAt()) ?? Infinity, (await this.#outbox?.nextAt()) ?? Infinity);
      return next === Infinity ? undefined : new Date(next);
    });
  }

  /** Refuses new calls, finishes those under way, and leaves no process, timer or connection behind. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #close(): Promise<void> {
    const callsEnded = new Promise<void>((resolve) => (this.#calls === 0 ? resolve() : (this.#onLastCall = resolve)));
    const timersEnded = this.#timers.stop(false);
    const patience = setTimeout(() => {
      this.#givingUp.abort();
      void callsEnded.then(() => this.#context.evaluator.close());
    }, CLOSING_MS);
    await Promise.all([callsEnded, timersEnded, this.#subscriptions.close()]);
    await this.#outbox?.stop(true);
    clearTimeout(patience);
    await Promise.all([this.#context.evaluator.close(), this.#context.store.close()]);
  }

  async #call<Schema extends z.ZodType, Result>(
    method: string,
    schema: Schema,
    input: unknown,
    work: (parsed: z.output<Schema>) => Promise<Result>,
  ): Promise<Result> {
    if (this.#closing) throw new ActionTableError("CLOSED", "The engine is closed. Create a new one.");
    this.#calls++;
    try {
      return await work(parseOrThrow(schema, input, method));
    } finally {
      if (--this.#calls === 0) this.#onLastCall?.();
    }
  }

  /** Not even an instance's trouble may show a stranger that it exists. */
  #asUser<Result>(id: string, user: User | undefined, work: () => Promise<Result>): Promise<Result> {
    checkId(id);
    return work().catch(async (error: ActionTableError) => {
      if (error.code === "WDO_CORRUPT" || error.code === "BUSY") await checkAccess(this.#context, id, user);
      throw error;
    });
  }

  #committed(step: Step): void {
    const { record, outbox } = step.write;
    if (record.wakeAt !== null) this.#timers.notify(record.wakeAt);
    if (outbox) this.#outbox?.notify(record.updatedAt);
    this.#subscriptions.publish(step);
  }
}

/** Opens the database, brings its schema up to date, and starts firing timers and delivering messages. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const settings = parseOrThrow(optionsSchema, options, "createEngine", "INVALID_SETUP");
  const evaluator = createEvaluator(settings);
  const store = createStore(await openDatabase(settings.database));
  const versions = new Versions(store.versions, evaluator);
  const snapshots = new Snapshots(store.loader, versions);
  return new Engine({
    settings,
    store,
    evaluator,
    versions,
    snapshots,
    now: () => Math.floor(Number(settings.clock.now())),
  });
}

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
import { Background } from "./background/background.ts";
import { scheduleCompensation } from "./background/compensations.ts";
import { inCleanContext } from "./clean-context.ts";
import type { Context } from "./context.ts";
import * as events from "./core/events.ts";
import {
  type ChangeRequest,
  changeRequestSchema,
  type CreateRequest,
  createRequestSchema,
  type DeleteRequest,
  deleteRequestSchema,
  type Reply,
  replySchema,
} from "./core/requests.ts";
import { checkId } from "./core/snapshot.ts";
import { Snapshots } from "./core/snapshots.ts";
import type { TurnListener } from "./core/turn.ts";
import { Turns } from "./core/turns.ts";
import type { HistoryEntry } from "./history.ts";
import { type Instance, type InstanceId, isoTime } from "./instance.ts";
import { migrate, type MigrateOptions, migrateSchema, type MigrationReport } from "./operations/migrate.ts";
import { listParked, parkedSchema, type ParkedWork, type Retried, retryParked } from "./operations/parked.ts";
import { purge, type PurgeOptions, purgeSchema } from "./operations/purge.ts";
import { type EngineOptions, optionsSchema } from "./options.ts";
import { available, explain, type ExplainRequest, explainSchema, type Explanation } from "./queries/dry-run.ts";
import {
  getInstance,
  type GetOptions,
  getSchema,
  readableRow,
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
  readonly #turns: Turns;
  readonly #subscriptions: Subscriptions;
  readonly #background: Background;
  readonly #givingUp = new AbortController();
  #calls = 0;
  #onLastCall: (() => void) | undefined;
  #closing: Promise<void> | undefined;

  /** Use `createEngine`. */
  constructor(context: Context) {
    const listener: TurnListener = {
      committed: (write, decisions) => {
        this.#background.notifyOf(write);
        this.#subscriptions.publish(write, decisions);
      },
      compensateLater: (snapshot, unfinished) =>
        void inCleanContext(() =>
          this.#counted(() => scheduleCompensation(context, this.#turns, snapshot, unfinished)),
        ).catch(context.settings.onError),
    };
    this.#context = context;
    this.#turns = new Turns(context, listener, (turn, requests) => events.ChangeTurn.prepare(context, turn, requests));
    this.#subscriptions = new Subscriptions(context);
    this.#background = new Background(context, this.#turns, this.#givingUp.signal);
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
      const { compiled, diagnostics } = await evaluator.check(definition, allowPlugins);
      if (!compiled) throw errorFromFindings(diagnostics);
      const { version, isNew } = await versions.add(compiled, now());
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
      structuredClone((await versions.compiled(await versions.find(name, version))).definition),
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
      events.create(this.#context, this.#turns, name, parsed),
    ) as Promise<never>;
  }

  change<D extends Definition = Definition>(
    id: InstanceId<D>,
    request: ChangeRequest<NoInfer<D>>,
  ): Promise<Instance<D>> {
    return this.#call("change", changeRequestSchema, request, (parsed) =>
      this.#change(id, "OnChange", parsed),
    ) as Promise<never>;
  }

  /** Raises OnDelete. The history stays until a purge. */
  delete(id: string, request: DeleteRequest): Promise<Instance> {
    return this.#call("delete", deleteRequestSchema, request, (parsed) => this.#change(id, "OnDelete", parsed));
  }

  /** Raises OnReceive for a reply to a tracked message. */
  receive(reply: Reply): Promise<events.ReplyResult> {
    return this.#call("receive", replySchema, reply, (parsed) => events.receive(this.#turns, parsed));
  }

  get<D extends Definition = Definition>(id: InstanceId<D>, options: GetOptions = {}): Promise<Instance<D>> {
    return this.#call("get", getSchema, options, (parsed) =>
      getInstance(this.#context, checkId(id), parsed),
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
    return this.#call("list", listSchema, options, (parsed) => listInstances(this.#context, parsed));
  }

  countByState(name: string, options: ReadOptions = {}): Promise<StateCount[]> {
    return this.#call("countByState", readSchema, options, ({ user }) => countByState(this.#context, name, user));
  }

  /** The commands that would go through now, without data. No action runs. */
  available<D extends Definition = Definition>(id: InstanceId<D>, user: User): Promise<CommandOf<D>[]> {
    return this.#call("available", vouchedUser, user, (parsed) =>
      available(this.#context, checkId(id), parsed),
    ) as Promise<CommandOf<D>[]>;
  }

  /** Each row that the event would try, and why it would or would not be taken. No action runs. */
  explain(id: string, request: ExplainRequest): Promise<Explanation> {
    return this.#call("explain", explainSchema, request, (parsed) => explain(this.#context, checkId(id), parsed));
  }

  /** Tells of each history entry that this engine commits. Gives the function that ends the subscription. */
  subscribe(listener: Listener, options: SubscribeOptions = {}): () => void {
    return this.#subscriptions.add(listener, parseOrThrow(subscribeSchema, options, "subscribe"));
  }

  /** Moves running instances to another version. It refuses, changing nothing, to drop data or strand a state. */
  migrate(name: string, options: MigrateOptions = {}): Promise<MigrationReport> {
    return this.#call("migrate", migrateSchema, options, (parsed) => migrate(this.#context, this.#turns, name, parsed));
  }

  parked(options: PageOptions = {}): Promise<Page<ParkedWork>> {
    return this.#call("parked", parkedSchema, options, (parsed) => listParked(this.#context, parsed));
  }

  /** Makes the instance's failed timer and parked work due now. `user` is for the history. */
  retry(id: string, options: ReadOptions = {}): Promise<Retried> {
    return this.#call("retry", readSchema, options, ({ user }) =>
      retryParked(this.#context, this.#turns, this.#background, checkId(id), user),
    );
  }

  /** Removes completed and deleted instances with their history, and gives their number. */
  purge(options: PurgeOptions): Promise<number> {
    return this.#call("purge", purgeSchema, options, (parsed) => purge(this.#context, parsed));
  }

  /** Fires the timers that are due and delivers the messages that wait. The engine does this by itself unless told not to. */
  runDue(options: { timers?: boolean; messages?: boolean } = {}): Promise<void> {
    return this.#call("runDue", runDueSchema, options, (parsed) => this.#background.runDue(parsed));
  }

  /** When `runDue` will next have something to do. */
  nextDueAt(): Promise<Date | undefined> {
    return this.#call("nextDueAt", z.void(), undefined, () => this.#background.nextDueAt());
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
    const patience = setTimeout(() => {
      this.#givingUp.abort();
      void callsEnded.then(() => this.#context.evaluator.close());
    }, CLOSING_MS);
    await Promise.all([this.#background.stop(callsEnded), this.#subscriptions.close()]);
    clearTimeout(patience);
    await Promise.all([this.#context.evaluator.close(), this.#context.store.close()]);
  }

  #call<Schema extends z.ZodType, Result>(
    method: string,
    schema: Schema,
    input: unknown,
    work: (parsed: z.output<Schema>) => Promise<Result>,
  ): Promise<Result> {
    if (this.#closing) return Promise.reject(new ActionTableError("CLOSED", "The engine is closed. Create a new one."));
    return this.#counted(() => work(parseOrThrow(schema, input, method)));
  }

  /** `close` waits for it. */
  async #counted<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#calls++;
    try {
      return await work();
    } finally {
      if (--this.#calls === 0) this.#onLastCall?.();
    }
  }

  #change(
    id: string,
    event: "OnChange" | "OnDelete",
    request: z.output<typeof changeRequestSchema>,
  ): Promise<Instance> {
    return this.#turns
      .take(checkId(id), new events.ChangeTurn(this.#context, id, event, request))
      .catch(async (error: ActionTableError) => {
        // Not even an instance's trouble may show a stranger that it exists.
        if (error.code === "WDO_CORRUPT" || error.code === "BUSY") await readableRow(this.#context, id, request.user);
        throw error;
      });
  }
}

/** Opens the database, brings its schema up to date, and starts firing timers and delivering messages. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const settings = parseOrThrow(optionsSchema, options, "createEngine", "INVALID_SETUP");
  const evaluator = createEvaluator(settings);
  const store = createStore(await openDatabase(settings.database));
  const versions = new Versions(store.versions, evaluator);
  const snapshots = new Snapshots(store.load, versions);
  return new Engine({
    settings,
    store,
    evaluator,
    versions,
    snapshots,
    now: () => Math.floor(Number(settings.clock.now())),
  });
}

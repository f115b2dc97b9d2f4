import { createEvaluator } from "@actiontable/evaluator";
import { nameSchema, parseOrThrow } from "@actiontable/schema";
import * as z from "zod";
import { Background } from "./background/background.ts";
import { scheduleCompensation } from "./background/compensations.ts";
import { Calls } from "./calls.ts";
import { inCleanContext } from "./clean-context.ts";
import type { Context, EventContext } from "./context.ts";
import { ChangeTurn } from "./core/events.ts";
import { isId } from "./core/snapshot.ts";
import { Snapshots } from "./core/snapshots.ts";
import type { TurnListener } from "./core/turn.ts";
import { Turns } from "./core/turns.ts";
import { type EngineOptions, optionsSchema } from "./options.ts";
import { type EventScope, scopeOf } from "./scope.ts";
import { openDatabase } from "./store/open.ts";
import { createStore, type EventStore } from "./store/store.ts";
import { Subscriptions } from "./subscriptions.ts";
import { Tenant, type TenantParts } from "./tenant.ts";
import { Versions } from "./versions.ts";

/** After this, `close` leaves the background work that has not begun to the next engine. */
const CLOSING_MS = 5000;

/** Until the host commits, there is nothing to tell anyone of. */
const SILENT: TurnListener = { reserve: () => undefined, committed() {}, compensateLater() {} };

/** A transaction of the host's has a queue of its own, so that it never waits behind an event that waits for its locks. */
function joinedScope(context: Context, store: EventStore, tenant: string): EventScope {
  const versions = context.versions.through(store.versions);
  const joined: EventContext = {
    ...context,
    store,
    versions,
    snapshots: new Snapshots(store.load, versions, false),
    isJoined: true,
  };
  return scopeOf(joined, new Turns(joined, SILENT, ChangeTurn.prepare), tenant);
}

/** What runs, for all tenants. */
class Machinery {
  readonly #context: Context;
  readonly #calls = new Calls();
  readonly #turns: Turns;
  readonly #subscriptions: Subscriptions;
  readonly #background: Background;
  readonly #givingUp = new AbortController();

  constructor(context: Context) {
    const listener: TurnListener = {
      reserve: (write, decisions) => this.#background.reserve(write, decisions),
      committed: (write, decisions) => {
        this.#background.notifyOf(write, decisions);
        this.#subscriptions.publish(write, decisions);
      },
      compensateLater: (snapshot, unfinished) =>
        void inCleanContext(() =>
          this.#calls.counted(() => scheduleCompensation(context, this.#turns, snapshot, unfinished)),
        ).catch(context.settings.onError),
    };
    this.#context = context;
    this.#turns = new Turns(context, listener, ChangeTurn.prepare);
    this.#subscriptions = new Subscriptions(context);
    this.#background = new Background(context, this.#turns, this.#givingUp.signal);
  }

  partsFor(tenant: string): TenantParts {
    const context = this.#context;
    const scope = scopeOf(context, this.#turns, tenant);
    return {
      scope,
      calls: this.#calls,
      background: this.#background,
      subscriptions: this.#subscriptions,
      runs: tenant ? scope.sees : undefined,
      join: (connection, work) =>
        context.store.within(connection, async (store) => {
          await this.#subscriptions.beforeJoining();
          return work(joinedScope(context, store, tenant));
        }),
    };
  }

  /** Undefined for the default one, and if there is no such instance. */
  tenantOf(id: string): Promise<string | undefined> {
    const { store, versions } = this.#context;
    return this.#calls.into<undefined>((work) => work(undefined))("tenantOf", z.string(), id, async () => {
      const row = isId(id) && (await store.instances.outline(id));
      return (row && (await versions.byId(row.version_id)).tenant) || undefined;
    });
  }

  async close(): Promise<void> {
    const { evaluator, store } = this.#context;
    const callsEnded = this.#calls.close();
    const patience = setTimeout(() => {
      this.#givingUp.abort();
      void callsEnded.then(() => evaluator.close());
    }, CLOSING_MS);
    await Promise.all([this.#background.stop(callsEnded), this.#subscriptions.close()]);
    clearTimeout(patience);
    await Promise.all([evaluator.close(), store.close()]);
  }
}

/** The default tenant, and the way to the others. Its `runDue` and `nextDueAt` are for them all. */
export class Engine extends Tenant {
  readonly #machinery: Machinery;
  #closing: Promise<void> | undefined;

  /** Use `createEngine`. */
  constructor(context: Context) {
    const machinery = new Machinery(context);
    super(machinery.partsFor(""));
    this.#machinery = machinery;
  }

  /** The same methods, for that tenant's definitions and instances alone. It needs no setting up, and is cheap to ask for. */
  tenant(name: string): Tenant {
    return new Tenant(this.#machinery.partsFor(parseOrThrow(nameSchema, name, "tenant")));
  }

  /** For what comes in with nothing but an instance's id, as mail does. An unknown id gives the default tenant. */
  async tenantOf(id: string): Promise<Tenant> {
    const name = await this.#machinery.tenantOf(id);
    return name === undefined ? this : this.tenant(name);
  }

  /** Refuses new calls, finishes those under way, and leaves no process, timer or connection behind. */
  close(): Promise<void> {
    return (this.#closing ??= this.#machinery.close());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

/** Opens the database, brings its schema up to date, and starts firing timers and delivering messages. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const settings = parseOrThrow(optionsSchema, options, "createEngine", "INVALID_SETUP");
  const evaluator = createEvaluator(settings);
  const store = createStore(await openDatabase(settings.database, settings.sqliteProcess));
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

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, vi } from "vitest";
import {
  asAdmin,
  hasPooler,
  hasPostgres,
  newPooledDatabase,
  newPostgresDatabase,
  queryOnce,
} from "../../../test/postgres.fixture.ts";
import { createEngine, VirtualClock } from "./index.ts";

export function newSqliteDatabase() {
  const folder = mkdtempSync(join(tmpdir(), "actiontable-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "test.db");
}

/** For `describe.each`: every behaviour is tested on all. */
export const STORES = [
  ["SQLite", newSqliteDatabase],
  ...(hasPostgres ? [["PostgreSQL", newPostgresDatabase]] : []),
  ...(hasPooler ? [["PostgreSQL behind PgBouncer", newPooledDatabase]] : []),
];

export const MINUTE = 60_000;
export const START = new Date("2030-01-01T00:00:00Z");

export const owner = { id: "owner" };
export const manager = { id: "manager", roles: ["Manager"] };
export const stranger = { id: "stranger", roles: ["Other"] };

const row = (EventType, State, NewState) => (cells) => ({ EventType, State, NewState, Condition: "true", ...cells });
export const onCreate = (to, cells) => row("OnCreate", "", to)(cells);
export const onEnter = (to, cells) => row("OnEnter", "", to)(cells);
export const onExit = (from, cells) => row("OnExit", from, "")(cells);
export const onDelete = (from, cells) => row("OnDelete", from, "")(cells);
export const onChange = (from, to, cells) => row("OnChange", from, to)(cells);
export const onExpiry = (from, to, cells) => row("OnExpiry", from, to)(cells);
export const onReceive = (from, to, cells) => row("OnReceive", from, to)(cells);
export const on = (command, cells) => ({ Condition: `session.command === "${command}"`, ...cells });
export const PLUGIN = { Action: "Test.Plugin", CompensatingAction: "Test.Plugin", Flags: "5" };

export const WDOS = {
  Doc: {
    initializeAttributes: true,
    attributes: {
      count: { type: "INT32" },
      text: { type: "STRING" },
      verdict: { type: "STRING", processOutput: true },
    },
  },
};

/** Runs SQL behind the engine's back. */
export async function sql(database, text) {
  if (database.startsWith("postgres")) return queryOnce(asAdmin(database), text);
  const db = new Sqlite(database);
  try {
    return text.startsWith("SELECT") ? db.prepare(text).all() : db.exec(text);
  } finally {
    db.close();
  }
}

/** An engine on a virtual clock that does due work only when told, with the rows deployed as "test". */
export async function setUp(newDatabase, actionTable, { definition: settings, ...options } = {}) {
  const database = await newDatabase();
  const clock = new VirtualClock(START);
  const delivered = [];
  const errors = [];
  async function open(overrides) {
    const defaults = {
      database,
      clock,
      timers: false,
      delivery: false,
      deliver: (message) => delivered.push(message),
      onError: (error) => errors.push(error),
    };
    const opened = await createEngine({ ...defaults, ...options, ...overrides });
    onTestFinished(() => opened.close());
    return opened;
  }
  const engine = await open();
  const definition = { name: "test", roles: ["Manager"], wdos: WDOS, actionTable, ...settings };
  await engine.deploy(definition, { allowPlugins: true });
  return {
    database,
    clock,
    engine,
    definition,
    delivered,
    errors,
    open,
    create: async (data, user = owner) => (await engine.create("test", { user, data })).id,
    wait: (minutes) => clock.advance(minutes * MINUTE, engine),
    history: async (id) => (await engine.history(id, { limit: 1000 })).items,
  };
}

/** A plugin whose calls wait until the test lets each return or throw. */
export function gatedPlugin(more) {
  const [runs, undone] = [[], []];
  const plugin = {
    run(input, context) {
      const gate = Promise.withResolvers();
      runs.push({ input, ...context, ...gate });
      return gate.promise;
    },
    undo: (input, value, { idempotencyKey }) => void undone.push({ input, value, idempotencyKey }),
    ...more,
  };
  return { plugin, runs, undone, started: (count) => vi.waitFor(() => expect(runs).toHaveLength(count), 5000) };
}

export const codeOf = (promise) =>
  promise.then(
    () => null,
    ({ code }) => code,
  );

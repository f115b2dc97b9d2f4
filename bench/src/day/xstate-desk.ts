import { randomUUID } from "node:crypto";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { initialTransition, transition } from "xstate";
import { claimMachine, type ClaimMachine, guardsFor } from "../contenders/claim-machine.ts";
import { approvalLimitOf, DEFINITIONS, type Desk } from "./desk.ts";

interface Saved {
  definition: number;
  step: number;
  snapshot: string;
  is_repeat: unknown;
}

type Save = [id: string, step: number, state: string, snapshot: string, definition: number, event: string, key: string];

interface Store extends Pick<Desk, "countPaid" | "close"> {
  load(id: string, key: string): Saved | Promise<Saved>;
  /** Snapshot, history and key in one transaction. A key or a step that is there already fails it. */
  save(...values: Save): unknown;
}

const TABLES = `
  CREATE TABLE snapshots (id TEXT PRIMARY KEY, step INTEGER, state TEXT, snapshot TEXT, definition INTEGER);
  CREATE TABLE history (id TEXT, step INTEGER, event TEXT, PRIMARY KEY (id, step));
  CREATE TABLE keys (key TEXT PRIMARY KEY, id TEXT);`;
const UPSERT =
  "ON CONFLICT (id) DO UPDATE SET step = excluded.step, state = excluded.state, snapshot = excluded.snapshot";
const LOAD =
  "SELECT definition, step, snapshot, EXISTS (SELECT 1 FROM keys WHERE key = $1) AS is_repeat FROM snapshots WHERE id = $2";
const COUNT = "SELECT count(*) AS count FROM snapshots WHERE state = 'Paid'";

function onSqlite(path: string): Store {
  const db = new Sqlite(path);
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${TABLES}`);
  const load = db.prepare(LOAD.replaceAll(/\$\d/g, "?"));
  const upsert = db.prepare(`INSERT INTO snapshots VALUES (?, ?, ?, ?, ?) ${UPSERT}`);
  const log = db.prepare("INSERT INTO history VALUES (?, ?, ?)");
  const keep = db.prepare("INSERT INTO keys VALUES (?, ?)");
  return {
    load: (id, key) => load.get(key, id) as Saved,
    save: db.transaction((...[id, step, state, snapshot, definition, event, key]: Save) => {
      upsert.run(id, step, state, snapshot, definition);
      log.run(id, step, event);
      keep.run(key, id);
    }),
    countPaid: async () => db.prepare(COUNT).pluck().get() as number,
    close: async () => void db.close(),
  };
}

async function onPostgres(connectionString: string): Promise<Store> {
  const pool = new pg.Pool({ connectionString });
  await pool.query(TABLES);
  const text = `
    WITH logged AS (INSERT INTO history VALUES ($1, $2, $6)), kept AS (INSERT INTO keys VALUES ($7, $1))
    INSERT INTO snapshots VALUES ($1, $2, $3, $4, $5) ${UPSERT}`;
  return {
    load: async (id, key) => (await pool.query({ name: "load", text: LOAD, values: [key, id] })).rows[0],
    save: (...values) => pool.query({ name: "save", text, values }),
    countPaid: async () => Number((await pool.query(COUNT)).rows[0].count),
    close: () => pool.end(),
  };
}

export async function openXStateDesk(database: string): Promise<Desk> {
  const store = database.includes("://") ? await onPostgres(database) : onSqlite(database);
  const machines = Array.from({ length: DEFINITIONS }, (_, at) => claimMachine(guardsFor(approvalLimitOf(at))));

  function save(
    id: string,
    step: number,
    definition: number,
    next: ReturnType<ClaimMachine["resolveState"]>,
    event: object,
    key: string,
  ): unknown {
    const snapshot = JSON.stringify(machines[definition]?.getPersistedSnapshot(next));
    return store.save(
      id,
      step,
      String(next.value),
      snapshot,
      definition,
      JSON.stringify({ ...event, at: Date.now() }),
      key,
    );
  }

  return {
    async create(definition, claim, { user, idempotencyKey }) {
      const id = randomUUID();
      const [snapshot] = initialTransition(machines[definition] as ClaimMachine, claim);
      await save(id, 0, definition, snapshot, { type: "create", user }, idempotencyKey);
      return id;
    },
    async send(id, type, { user, idempotencyKey }) {
      const { definition, step, snapshot, is_repeat } = await store.load(id, idempotencyKey);
      const machine = machines[definition] as ClaimMachine;
      const current = machine.resolveState(JSON.parse(snapshot));
      if (is_repeat) return current.context;
      const [next] = transition(machine, current, { type, user });
      await save(id, step + 1, definition, next, { type, user }, idempotencyKey);
      return next.context;
    },
    countPaid: store.countPaid,
    close: store.close,
  };
}

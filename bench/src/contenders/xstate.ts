import { randomUUID } from "node:crypto";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { initialTransition, transition } from "xstate";
import { checkPaid, type Contender, newClaim, STEPS_PER_CLAIM, users } from "../claim.ts";
import { type ClaimEvent, claimMachine, type Guards, guardsFor } from "./claim-machine.ts";

interface Store {
  /** The snapshot and a history row, in one transaction. */
  save(id: string, step: number, state: string, snapshot: string, event: string): unknown;
  countPaid(): Promise<number>;
  close(): Promise<void>;
}

const TABLES = `
  CREATE TABLE snapshots (id TEXT PRIMARY KEY, state TEXT, snapshot TEXT);
  CREATE TABLE history (id TEXT, step INTEGER, event TEXT, PRIMARY KEY (id, step));`;
const UPSERT = "ON CONFLICT (id) DO UPDATE SET state = excluded.state, snapshot = excluded.snapshot";
const COUNT = "SELECT count(*) AS count FROM snapshots WHERE state = 'Paid'";

function onSqlite(path: string): Store {
  const db = new Sqlite(path);
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${TABLES}`);
  const upsert = db.prepare(`INSERT INTO snapshots VALUES (?, ?, ?) ${UPSERT}`);
  const log = db.prepare("INSERT INTO history VALUES (?, ?, ?)");
  return {
    save: db.transaction(
      (id, step, state, snapshot, event) => (upsert.run(id, state, snapshot), log.run(id, step, event)),
    ),
    countPaid: async () => db.prepare(COUNT).pluck().get() as number,
    close: async () => void db.close(),
  };
}

async function onPostgres(connectionString: string): Promise<Store> {
  const pool = new pg.Pool({ connectionString });
  await pool.query(TABLES);
  const text = `WITH logged AS (INSERT INTO history VALUES ($1, $2, $5)) INSERT INTO snapshots VALUES ($1, $3, $4) ${UPSERT}`;
  return {
    save: (...values) => pool.query({ name: "save", text, values }),
    countPaid: async () => Number((await pool.query(COUNT)).rows[0].count),
    close: () => pool.end(),
  };
}

const LIMIT = 5000;

async function sandboxedGuards(): Promise<Guards> {
  const { contextPerCall } = await import("./context-per-call.ts");
  const entries = Object.entries(guardsFor(LIMIT)).map(([name, guard]) => [
    name,
    contextPerCall(`(${String(guard).replace("limit", `${LIMIT}`)})({ claim, user })`),
  ]);
  return Object.fromEntries(entries);
}

/** It keeps each snapshot in memory between steps, so it never has to read one. */
export async function openXState(database: string, isSandboxed: boolean): Promise<Contender> {
  const store = database.includes("://") ? await onPostgres(database) : onSqlite(database);
  const guards = isSandboxed ? await sandboxedGuards() : guardsFor(LIMIT);
  const machine = claimMachine(guards);
  return {
    stepsPerUnit: STEPS_PER_CLAIM,
    async work(number) {
      const id = randomUUID();
      const [clerk, claim] = [users.clerk(number), newClaim(number)];
      if (!guards.valid({ claim, user: clerk })) throw new Error("A claim was refused.");
      let [snapshot] = initialTransition(machine, claim);
      const save = (step: number, event: object): unknown =>
        store.save(
          id,
          step,
          String(snapshot.value),
          JSON.stringify(machine.getPersistedSnapshot(snapshot)),
          JSON.stringify({ ...event, at: Date.now() }),
        );
      await save(0, { type: "create", user: clerk });
      const events: ClaimEvent[] = [
        { type: "submit", user: clerk },
        { type: "approve", user: users.manager },
        { type: "pay", user: users.finance },
      ];
      for (const [index, event] of events.entries()) {
        [snapshot] = transition(machine, snapshot, event);
        await save(index + 1, event);
      }
      checkPaid(snapshot.context);
    },
    countStored: store.countPaid,
    close: store.close,
  };
}

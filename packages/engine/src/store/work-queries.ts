import { type Database, ifShort, type Parameter } from "./database.ts";
import type { OutboxRecord } from "./records.ts";

/** The versions whose timers this process has the plugins for: those up to `lastId`, but for `excludedIds`. */
export interface Runnable {
  lastId: number;
  excludedIds: number[];
}

/**
 * A claim keeps other processes from doing the same work. It is only a courtesy, which lapses if its holder dies, so
 * its times are the machine's and not the engine's clock.
 */
export interface Claim {
  /** On the engine's clock. */
  dueBy: number;
  forMs: number;
  limit: number;
}

export interface ParkedMessage extends Omit<OutboxRecord, "message"> {
  /** Null if it is long. */
  message: string | null;
  error: string;
}

const MESSAGE_COLUMNS = 'instance_id AS "instanceId", id, message, attempts';

/** The timers and the messages that wait to be run. */
export class WorkQueries {
  readonly #database: Database;
  readonly #isRunnable: string;
  readonly #isFreeMessage: string;
  readonly #isOneOfMessages: string;

  constructor(database: Database) {
    const { among } = database.dialect;
    this.#database = database;
    // `+ 0` keeps the planner on the index of due times.
    this.#isRunnable = `claimed_until <= $1 AND version_id + 0 <= $2 AND NOT (${among("version_id + 0", "$3")})`;
    this.#isFreeMessage = `claimed_until <= $1 AND NOT (${among("instance_id", "$2")})`;
    this.#isOneOfMessages = `${among("instance_id", "$1")} AND ${among("(id || '')", "$2")}`;
  }

  nextTimer({ lastId, excludedIds }: Runnable): Promise<number | undefined> {
    return this.#next("at_instances", this.#isRunnable, [Date.now(), lastId, excludedIds]);
  }

  /** Gives the instances with a due timer or a lapsed lease. */
  async claimTimers(
    { lastId, excludedIds }: Runnable,
    { dueBy, forMs, limit }: Claim,
  ): Promise<{ id: string; version_id: number }[]> {
    const { amongRows, skipLocked } = this.#database.dialect;
    const due = `SELECT id FROM at_instances WHERE wake_at <= $4 AND ${this.#isRunnable} ORDER BY wake_at LIMIT $5 ${skipLocked}`;
    const sql = `UPDATE at_instances SET claimed_until = $6 WHERE ${amongRows("id", due)} RETURNING id, version_id`;
    return this.#database.query(sql, [Date.now(), lastId, excludedIds, dueBy, limit, Date.now() + forMs]);
  }

  /** The messages of `busyInstances` wait until their earlier ones have gone. */
  nextMessage(busyInstances: string[]): Promise<number | undefined> {
    return this.#next("at_outbox", this.#isFreeMessage, [Date.now(), busyInstances]);
  }

  claimMessages(busyInstances: string[], { dueBy, forMs, limit }: Claim): Promise<OutboxRecord[]> {
    const sql = `
      WITH due AS MATERIALIZED (
        SELECT instance_id, id FROM at_outbox WHERE wake_at <= $5 AND ${this.#isFreeMessage}
        ORDER BY wake_at, id LIMIT $3 ${this.#database.dialect.skipLocked})
      UPDATE at_outbox SET claimed_until = $4 WHERE (instance_id, id) IN (SELECT * FROM due) RETURNING ${MESSAGE_COLUMNS}`;
    return this.#database.query(sql, [Date.now(), busyInstances, limit, Date.now() + forMs, dueBy]);
  }

  async extendClaims(messages: OutboxRecord[], forMs: number): Promise<void> {
    const sql = `UPDATE at_outbox SET claimed_until = $3 WHERE ${this.#isOneOfMessages} AND claimed_until > 0`;
    await this.#database.query(sql, [...keysOf(messages), Date.now() + forMs]);
  }

  async removeMessages(messages: OutboxRecord[]): Promise<void> {
    await this.#database.query(`DELETE FROM at_outbox WHERE ${this.#isOneOfMessages}`, keysOf(messages));
  }

  /** A `retryAt` of null parks the message. */
  async failMessage({ instanceId, id, attempts }: OutboxRecord, retryAt: number | null, error: string): Promise<void> {
    const sql =
      "UPDATE at_outbox SET claimed_until = 0, attempts = $3, wake_at = $4, error = $5 WHERE instance_id = $1 AND id = $2";
    await this.#database.query(sql, [instanceId, id, attempts + 1, retryAt, error.replaceAll("\0", "").toWellFormed()]);
  }

  parkedMessages(afterId: string, limit: number): Promise<ParkedMessage[]> {
    const sql = `
      SELECT instance_id AS "instanceId", id, ${ifShort("message")}, attempts, error
      FROM at_outbox WHERE wake_at IS NULL AND id > $1 ORDER BY id LIMIT $2`;
    return this.#database.query(sql, [afterId, limit]);
  }

  /** As JSON. */
  async message(instanceId: string, id: string): Promise<string> {
    const sql = "SELECT message FROM at_outbox WHERE instance_id = $1 AND id = $2";
    return (await this.#database.query<{ message: string }>(sql, [instanceId, id]))[0]?.message ?? "{}";
  }

  /** Gives how many there were. */
  async unparkMessages(instanceId: string, at: number): Promise<number> {
    const sql =
      "UPDATE at_outbox SET wake_at = $2, attempts = 0 WHERE instance_id = $1 AND wake_at IS NULL RETURNING id";
    return (await this.#database.query(sql, [instanceId, at])).length;
  }

  async #next(table: string, where: string, parameters: Parameter[]): Promise<number | undefined> {
    const sql = `SELECT wake_at FROM ${table} WHERE wake_at IS NOT NULL AND ${where} ORDER BY wake_at LIMIT 1`;
    return (await this.#database.query<{ wake_at: number }>(sql, parameters))[0]?.wake_at;
  }
}

function keysOf(messages: OutboxRecord[]): [string[], string[]] {
  return [messages.map(({ instanceId }) => instanceId), messages.map(({ id }) => id)];
}

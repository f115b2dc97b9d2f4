import type { Database, EntryKey } from "./database.ts";
import { fromRow, INSTANCE_COLUMNS, type InstanceRecord, type InstanceRow, type StoredHistory } from "./records.ts";

/** A place in a list, which runs from the newest instance to the oldest. */
export type Position = [createdAt: number, id: string];

export type VersionState = [versionId: number, state: string];

export interface ListFilter {
  /** The instances in these states are listed. */
  states: VersionState[];
  /** With a user: of `states`, only the instances without itemReaders; of `ownStates`, those that name the user. */
  user?: { id: string; ownStates: VersionState[] } | undefined;
  completed?: boolean | undefined;
}

export interface StateCount {
  version_id: number;
  state: string;
  count: number;
}

const OF_INSTANCE = INSTANCE_COLUMNS.replace(/\w+/g, "i.$&");
const VERSION_OF_PAIR = "CAST(pair.value ->> 0 AS INTEGER)";

/** Reads of instances and their history, other than loading one. */
export class InstanceQueries {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Each state's newest instances come from the index, so that the time does not grow with their number. */
  async list({ states, user, completed }: ListFilter, before: Position, limit: number): Promise<InstanceRecord[]> {
    const { amongRows, each } = this.#database.dialect;
    const isCompleted = completed === undefined ? "" : `AND completed = ${Number(completed)}`;
    const newestInState = `
      SELECT id FROM at_instances
      WHERE version_id = ${VERSION_OF_PAIR} AND state = pair.value ->> 1 AND (created_at, id) < ($2, $3)
        ${isCompleted} ${user ? "AND restricted = 0" : ""}
      ORDER BY created_at DESC, id DESC LIMIT $4`;
    const byState = `
      SELECT ${OF_INSTANCE} FROM ${each("$1")} pair CROSS JOIN at_instances i WHERE ${amongRows("i.id", newestInState)}
      ORDER BY i.created_at DESC, i.id DESC LIMIT $4`;
    const byReader = `
      SELECT ${OF_INSTANCE} FROM at_readers r CROSS JOIN at_instances i
      WHERE r.user_id = $5 AND (r.created_at, r.instance_id) < ($2, $3) AND i.id = r.instance_id ${isCompleted}
        AND (i.version_id || ' ' || i.state) IN (SELECT (pair.value ->> 0) || ' ' || (pair.value ->> 1) FROM ${each("$1")} pair)
      ORDER BY r.created_at DESC, r.instance_id DESC LIMIT $4`;
    const lists = await Promise.all([
      this.#database.query<InstanceRow>(byState, [JSON.stringify(states), ...before, limit]),
      user
        ? this.#database.query<InstanceRow>(byReader, [JSON.stringify(user.ownStates), ...before, limit, user.id])
        : [],
    ]);
    const rows = [...new Map(lists.flat().map((row) => [row.id, row])).values()];
    return rows
      .toSorted((a, b) => b.created_at - a.created_at || (a.id < b.id ? 1 : -1))
      .slice(0, limit)
      .map(fromRow);
  }

  /** With a user, only what they read: by role in `user.versionIds`, or by name. */
  countByState(versionIds: number[], user?: { id: string; versionIds: number[] }): Promise<StateCount[]> {
    const { among } = this.#database.dialect;
    const isReadable = `AND ((restricted = 0 AND ${among("version_id", "$2")}) OR EXISTS (
      SELECT 1 FROM at_readers r WHERE r.user_id = $3 AND r.created_at = i.created_at AND r.instance_id = i.id))`;
    return this.#database.query(
      `SELECT version_id, state, count(*) AS count FROM at_instances i
       WHERE ${among("version_id", "$1")} AND state IS NOT NULL ${user ? isReadable : ""} GROUP BY version_id, state`,
      user ? [versionIds, user.versionIds, user.id] : [versionIds],
    );
  }

  async record(id: string): Promise<InstanceRecord | undefined> {
    return (await this.#records("id = $1", [id]))[0];
  }

  parked(afterId: string, limit: number): Promise<InstanceRecord[]> {
    return this.#records("parked = 1 AND id > $1 ORDER BY id LIMIT $2", [afterId, limit]);
  }

  history(id: string, after: number | undefined, limit: number, newestFirst: boolean): Promise<StoredHistory[]> {
    const order = newestFirst ? "seq < $2 ORDER BY seq DESC" : "seq > $2 ORDER BY seq";
    const from = after ?? (newestFirst ? 2 ** 31 - 1 : 0);
    return this.#database.query(`SELECT seq, entry FROM at_history WHERE instance_id = $1 AND ${order} LIMIT $3`, [
      id,
      from,
      limit,
    ]);
  }

  /** Each with its instance as it is now. Those that have been purged are left out. */
  async entries(keys: EntryKey[]): Promise<(StoredHistory & { record: InstanceRecord })[]> {
    const rows = await this.#database.query<InstanceRow & { entry_seq: number; entry: string }>(
      `SELECT ${OF_INSTANCE}, h.seq AS entry_seq, h.entry
       FROM ${this.#database.dialect.each("$1")} pair CROSS JOIN at_history h CROSS JOIN at_instances i
       WHERE h.instance_id = pair.value ->> 0 AND h.seq = CAST(pair.value ->> 1 AS INTEGER) AND i.id = h.instance_id
       ORDER BY h.instance_id, h.seq`,
      [JSON.stringify(keys)],
    );
    return rows.map((row) => ({ record: fromRow(row), seq: row.entry_seq, entry: row.entry }));
  }

  /** The stored answer to an idempotency key, as JSON. */
  async result(id: string, key: string): Promise<string | undefined> {
    const sql = "SELECT result FROM at_results WHERE instance_id = $1 AND key = $2";
    return (await this.#database.query<{ result: string }>(sql, [id, key], true))[0]?.result;
  }

  /** False if the instance has been written since: the lease is lost. */
  async renewLease({ id, seq }: InstanceRecord, until: number): Promise<boolean> {
    const sql = "UPDATE at_instances SET wake_at = $3 WHERE id = $1 AND seq = $2 RETURNING id";
    return (await this.#database.query(sql, [id, seq, until])).length > 0;
  }

  /** Completed or deleted before `before`, with nothing left to do. */
  ended(versionIds: number[], before: number, afterId: string, limit: number): Promise<InstanceRecord[]> {
    // `+ 0` keeps the planner on the primary key, along which the batches advance.
    const where = `id > $1 AND ${this.#database.dialect.among("version_id + 0", "$4")} AND ${hasEnded("$2")} ORDER BY id LIMIT $3`;
    return this.#records(where, [afterId, before, limit, versionIds]);
  }

  /** Removes every row of those instances that are still ended. */
  async purge(ids: string[], readers: [userId: string, ...Position][], before: number): Promise<void> {
    const { among, each } = this.#database.dialect;
    const isGone = (table: string): string => `NOT EXISTS (SELECT 1 FROM at_instances WHERE id = ${table}.instance_id)`;
    const readerKeys = `SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2 FROM ${each("$1")}`;
    await this.#database.atomically([
      [`DELETE FROM at_instances WHERE ${among("id", "$1")} AND ${hasEnded("$2")}`, [ids, before]],
      [
        `DELETE FROM at_readers WHERE (user_id, created_at, instance_id) IN (${readerKeys}) AND ${isGone("at_readers")}`,
        [JSON.stringify(readers)],
      ],
      ...["at_history", "at_results", "wdo_data", "wdo_overflow"].map((table): [string, [string[]]] => [
        `DELETE FROM ${table} WHERE ${among("instance_id", "$1")} AND ${isGone(table)}`,
        [ids],
      ]),
    ]);
  }

  async #records(where: string, parameters: (string | number | number[])[]): Promise<InstanceRecord[]> {
    const rows = await this.#database.query<InstanceRow>(
      `SELECT ${INSTANCE_COLUMNS} FROM at_instances WHERE ${where}`,
      parameters,
    );
    return rows.map(fromRow);
  }
}

function hasEnded(before: string): string {
  return `(completed = 1 OR state IS NULL) AND updated_at <= ${before} AND wake_at IS NULL AND parked = 0
    AND NOT EXISTS (SELECT 1 FROM at_outbox WHERE instance_id = at_instances.id)`;
}

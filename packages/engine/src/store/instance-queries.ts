import { type Database, type EntryKey, ifShort, type Parameter } from "./database.ts";
import { fromRow, INSTANCE_COLUMNS, type InstanceRecord, type InstanceRow, type StoredHistory } from "./records.ts";

/** A place in a list, which runs from the newest instance to the oldest. */
export type Position = [createdAt: number, id: string];

export type VersionState = [versionId: number, state: string];

export interface ListFilter {
  /** The instances in these states are listed. */
  states: VersionState[];
  /** With a user: of `states`, only the instances without itemReaders; of `ownStates`, those that name the user. */
  user?: { keys: string[]; ownStates: VersionState[] } | undefined;
  completed?: boolean | undefined;
}

export interface StateCount {
  version_id: number;
  state: string;
  count: number;
}

const OF_INSTANCE = INSTANCE_COLUMNS.replace(/\w+/g, "i.$&").replace("i.details", ifShort("i.details"));
const HISTORY_PAGE_BYTES = 8 * 2 ** 20;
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
    const newestOfReader = `
      SELECT n.id FROM at_readers r CROSS JOIN at_instances n
      WHERE r.user_id = reader.value ->> 0 AND (r.created_at, r.instance_id) < ($2, $3) AND n.id = r.instance_id ${isCompleted}
        AND (n.version_id || ' ' || n.state) IN (SELECT (pair.value ->> 0) || ' ' || (pair.value ->> 1) FROM ${each("$1")} pair)
      ORDER BY r.created_at DESC, r.instance_id DESC LIMIT $4`;
    const byReader = `
      SELECT DISTINCT ${OF_INSTANCE} FROM ${each("$5")} reader CROSS JOIN at_instances i WHERE ${amongRows("i.id", newestOfReader)}
      ORDER BY i.created_at DESC, i.id DESC LIMIT $4`;
    const lists = await Promise.all([
      this.#database.query<InstanceRow>(byState, [JSON.stringify(states), ...before, limit]),
      user
        ? this.#database.query<InstanceRow>(byReader, [
            JSON.stringify(user.ownStates),
            ...before,
            limit,
            JSON.stringify(user.keys.map((key) => [key])),
          ])
        : [],
    ]);
    const rows = [...new Map(lists.flat().map((row) => [row.id, row])).values()];
    return this.#outlines(
      rows.toSorted((a, b) => b.created_at - a.created_at || (a.id < b.id ? 1 : -1)).slice(0, limit),
    );
  }

  /** With a user, only what they read: by role in `user.versionIds`, or by name. */
  countByState(versionIds: number[], user?: { keys: string[]; versionIds: number[] }): Promise<StateCount[]> {
    const { among } = this.#database.dialect;
    const isReadable = `AND ((restricted = 0 AND ${among("version_id", "$2")}) OR EXISTS (
      SELECT 1 FROM at_readers r WHERE ${among("r.user_id", "$3")} AND r.created_at = i.created_at AND r.instance_id = i.id))`;
    return this.#database.query(
      `SELECT version_id, state, count(*) AS count FROM at_instances i
       WHERE ${among("version_id", "$1")} AND state IS NOT NULL ${user ? isReadable : ""} GROUP BY version_id, state`,
      user ? [versionIds, user.versionIds, user.keys] : [versionIds],
    );
  }

  async record(id: string): Promise<InstanceRecord | undefined> {
    const [row] = await this.#database.query<InstanceRow>(
      `SELECT ${INSTANCE_COLUMNS} FROM at_instances WHERE id = $1`,
      [id],
    );
    return row && fromRow(row);
  }

  parked(afterId: string, limit: number): Promise<InstanceRecord[]> {
    return this.#records("parked = 1 AND id > $1 ORDER BY id LIMIT $2", [afterId, limit]);
  }

  /** Up to `limit` entries, and fewer if they are long. */
  async history(
    id: string,
    after: number | undefined,
    limit: number,
    newestFirst: boolean,
  ): Promise<{ entries: StoredHistory[]; hasMore: boolean }> {
    const order = newestFirst ? "seq < $2 ORDER BY seq DESC" : "seq > $2 ORDER BY seq";
    const select = <Row>(columns: string, count: number): Promise<Row[]> =>
      this.#database.query(`SELECT ${columns} FROM at_history WHERE instance_id = $1 AND ${order} LIMIT $3`, [
        id,
        after ?? (newestFirst ? 2 ** 31 - 1 : 0),
        count,
      ]);
    const sizes = await select<{ bytes: number }>("octet_length(entry) AS bytes", limit + 1);
    let total = 0;
    const fitting = sizes.filter(({ bytes }, at) => at < limit && ((total += bytes) <= HISTORY_PAGE_BYTES || at === 0));
    // One more than fits, so that an entry which was committed between the two queries cannot hide the last.
    const entries = await select<StoredHistory>("seq, entry", fitting.length + 1);
    return { entries: entries.slice(0, fitting.length), hasMore: entries.length > fitting.length };
  }

  /** Each with its instance as it is now. Those that have been purged are left out. */
  async *entries(keys: EntryKey[]): AsyncGenerator<StoredHistory & { record: InstanceRecord }> {
    const rows = await this.#database.query<InstanceRow & { entry_seq: number; entry: string | null }>(
      `SELECT ${OF_INSTANCE}, h.seq AS entry_seq, ${ifShort("h.entry")}
       FROM ${this.#database.dialect.each("$1")} pair CROSS JOIN at_history h CROSS JOIN at_instances i
       WHERE h.instance_id = pair.value ->> 0 AND h.seq = CAST(pair.value ->> 1 AS INTEGER) AND i.id = h.instance_id
       ORDER BY h.instance_id, h.seq`,
      [JSON.stringify(keys)],
    );
    for (const row of rows) {
      const [record] = await this.#outlines([row]);
      const entry = row.entry ?? (await this.history(row.id, row.entry_seq - 1, 1, false)).entries[0]?.entry;
      if (record && entry) yield { record, seq: row.entry_seq, entry };
    }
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
      [`DELETE FROM at_instances AS i WHERE ${among("id", "$1")} AND ${hasEnded("$2")}`, [ids, before]],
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

  async #records(where: string, parameters: Parameter[]): Promise<InstanceRecord[]> {
    return this.#outlines(
      await this.#database.query(`SELECT ${OF_INSTANCE} FROM at_instances i WHERE ${where}`, parameters),
    );
  }

  /** For a page of records. Replies and a lease may be megabytes each, and no page needs them. */
  async #outlines(rows: (Omit<InstanceRow, "details"> & { details: string | null })[]): Promise<InstanceRecord[]> {
    const records: InstanceRecord[] = [];
    for (const row of rows) {
      const record = row.details === null ? await this.record(row.id) : fromRow(row as InstanceRow);
      if (record) records.push({ ...record, details: { timer: record.details.timer, access: record.details.access } });
    }
    return records;
  }
}

function hasEnded(before: string): string {
  return `(completed = 1 OR state IS NULL) AND updated_at <= ${before} AND wake_at IS NULL AND parked = 0
    AND NOT EXISTS (SELECT 1 FROM at_outbox WHERE instance_id = i.id)`;
}

import { setImmediate as yieldToCallers } from "node:timers/promises";
import { type Connection, ifShort, type Parameter } from "./database.ts";
import type { InstanceDetails, OutlineRow } from "./records.ts";
import { columnsOf, FAILING, INSTANCES } from "./tables.ts";

/** A place in a list, which runs from the newest instance to the oldest unless it is in the order of an attribute. */
export type Position = [createdAt: number, id: string, sort?: string];

export const NEWEST: Position = [Number.MAX_SAFE_INTEGER, ""];
export const positionOf = ({
  created_at,
  id,
  sort,
}: {
  created_at: number;
  id: string;
  sort?: string | undefined;
}): Position => (sort === undefined ? [created_at, id] : [created_at, id, sort]);

export type VersionState = [versionId: number, state: string];

type VersionStates = readonly { id: number; states: string[] }[];

export const statesOf = (versions: VersionStates): VersionState[] =>
  versions.flatMap(({ id, states }) => states.map((state): VersionState => [id, state]));

/** The index keeps a state's open instances apart from its completed ones. */
export function groupsOf(states: VersionState[], completed: boolean | undefined): (string | number)[][] {
  const flags = completed === undefined ? [0, 1] : [Number(completed)];
  return states.flatMap((pair) => flags.map((flag) => [...pair, flag]));
}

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

type ShortRow = Omit<OutlineRow, "details"> & { details: string | null };

const OUTLINE = columnsOf(INSTANCES).filter((column) => column !== "recent_keys" && column !== "data_records");
const OF_INSTANCE = OUTLINE.map((column) => (column === "details" ? ifShort("i.details") : `i.${column}`)).join();
const isCompletedSql = (completed: boolean | undefined): string =>
  completed === undefined ? "" : `AND completed = ${Number(completed)}`;
const VERSION_OF_PAIR = "CAST(pair.value ->> 0 AS INTEGER)";

/** Reads of instances without their data. */
export class InstanceQueries {
  readonly #database: Connection;

  constructor(database: Connection) {
    this.#database = database;
  }

  /** Each state's newest instances come from the index, so that the time does not grow with their number. */
  async list({ states, user, completed }: ListFilter, [createdAt, id]: Position, limit: number): Promise<OutlineRow[]> {
    const before = [createdAt, id];
    const { amongRows, each } = this.#database.dialect;

    const newestInState = `
      SELECT id FROM at_instances
      WHERE version_id = ${VERSION_OF_PAIR} AND completed = CAST(pair.value ->> 2 AS INTEGER) AND state = pair.value ->> 1
        AND created_at <= $2 AND (created_at < $2 OR id || '' < $3) ${user ? "AND is_restricted = 0" : ""}
      ORDER BY created_at DESC, id DESC LIMIT $4`;
    const byState = `
      SELECT ${OF_INSTANCE} FROM ${each("$1")} pair CROSS JOIN at_instances i WHERE ${amongRows("i.id", newestInState)}
      ORDER BY i.created_at DESC, i.id DESC LIMIT $4`;
    const newestOfReader = `
      SELECT n.id FROM at_readers r CROSS JOIN at_instances n
      WHERE r.user_id = reader.value ->> 0 AND (r.created_at, r.instance_id) < ($2, $3) AND n.id = r.instance_id ${isCompletedSql(completed)}
        AND (n.version_id || ' ' || n.state) IN (SELECT (pair.value ->> 0) || ' ' || (pair.value ->> 1) FROM ${each("$1")} pair)
      ORDER BY r.created_at DESC, r.instance_id DESC LIMIT $4`;
    const byReader = `
      SELECT DISTINCT ${OF_INSTANCE} FROM ${each("$5")} reader CROSS JOIN at_instances i WHERE ${amongRows("i.id", newestOfReader)}
      ORDER BY i.created_at DESC, i.id DESC LIMIT $4`;
    const lists = await Promise.all([
      states.length > 0
        ? this.#database.query<ShortRow>(byState, [JSON.stringify(groupsOf(states, completed)), ...before, limit])
        : [],
      user
        ? this.#database.query<ShortRow>(byReader, [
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

  /** Every instance of these versions, in batches, and then what is only history. */
  async *allOf(
    versions: VersionStates,
    batch: number,
    { completed, createdFrom = -Infinity }: { completed?: true | undefined; createdFrom?: number } = {},
  ): AsyncGenerator<OutlineRow[]> {
    const states = statesOf(versions);
    const goneOf =
      (versionId: number) =>
      ([createdAt, id]: Position): Promise<OutlineRow[]> =>
        this.#where(
          "version_id = $1 AND completed = 0 AND state IS NULL AND created_at <= $2 AND (created_at < $2 OR id || '' < $3) ORDER BY created_at DESC, id DESC LIMIT $4",
          [versionId, createdAt, id, batch],
        );
    for (const next of [
      (before: Position) => this.list({ states, completed }, before, batch),
      ...versions.map(({ id }) => goneOf(id)),
    ]) {
      for (let rows = await next(NEWEST); rows.length > 0; rows = await next(positionOf(rows.at(-1) as OutlineRow))) {
        const wanted = rows.filter(({ created_at }) => created_at >= createdFrom);
        if (wanted.length > 0) yield wanted;
        if (wanted.length < rows.length) break;
        await yieldToCallers();
      }
    }
  }

  /** With a user, only what they read: by role in `user.versionIds`, or by name. */
  countByState(
    versionIds: number[],
    completed: boolean | undefined,
    user?: { keys: string[]; versionIds: number[] },
  ): Promise<StateCount[]> {
    const { among } = this.#database.dialect;
    const isReadable = `AND ((is_restricted = 0 AND ${among("version_id", "$2")}) OR EXISTS (
      SELECT 1 FROM at_readers r WHERE ${among("r.user_id", "$3")} AND r.created_at = i.created_at AND r.instance_id = i.id))`;
    return this.#database.query(
      `SELECT version_id, state, count(*) AS count FROM at_instances i
       WHERE ${among("version_id", "$1")} AND state IS NOT NULL ${isCompletedSql(completed)} ${user ? isReadable : ""} GROUP BY version_id, state`,
      user ? [versionIds, user.versionIds, user.keys] : [versionIds],
    );
  }

  async outline(id: string): Promise<OutlineRow | undefined> {
    return (
      await this.#database.query<OutlineRow>(`SELECT ${OUTLINE.join()} FROM at_instances WHERE id = $1`, [id], true)
    )[0];
  }

  outlines(ids: string[]): Promise<OutlineRow[]> {
    return this.#where(this.#database.dialect.among("id", "$1"), [ids], true);
  }

  /** The ids under a key of the readers' table, whatever their state. */
  async idsUnder(key: string): Promise<string[]> {
    const rows = await this.#database.query<{ instance_id: string }>(
      "SELECT instance_id FROM at_readers WHERE user_id = $1",
      [key],
    );
    return rows.map(({ instance_id }) => instance_id);
  }

  /** Those with a timer that has failed, or only with one that is parked. */
  failing(versionIds: number[], afterId: string, limit: number, onlyParked: boolean): Promise<OutlineRow[]> {
    const isOurs = this.#database.dialect.among("version_id + 0", "$3");
    return this.#where(
      `failing > 0 ${onlyParked ? `AND failing = ${FAILING.parked}` : ""} AND id > $1 AND ${isOurs} ORDER BY id LIMIT $2`,
      [afterId, limit, versionIds],
    );
  }

  /** Those of these instances that have background work left. */
  async withWork(ids: string[]): Promise<Set<string>> {
    const sql = `SELECT DISTINCT instance_id FROM at_work WHERE ${this.#database.dialect.among("instance_id", "$1")}`;
    return new Set(
      (await this.#database.query<{ instance_id: string }>(sql, [ids])).map(({ instance_id }) => instance_id),
    );
  }

  /** False if the instance has been written since: the lease is lost. */
  async renewLease({ id, seq }: OutlineRow, until: number): Promise<boolean> {
    const sql = "UPDATE at_instances SET due_at = $3 WHERE id = $1 AND seq = $2 RETURNING id";
    return (await this.#database.query(sql, [id, seq, until])).length > 0;
  }

  async #where(where: string, parameters: Parameter[], isHot?: boolean): Promise<OutlineRow[]> {
    return this.#outlines(
      await this.#database.query(`SELECT ${OF_INSTANCE} FROM at_instances i WHERE ${where}`, parameters, isHot),
    );
  }

  /** Replies and a lease may be megabytes in each row, and no page needs them. */
  async #outlines(rows: ShortRow[]): Promise<OutlineRow[]> {
    const outlines: OutlineRow[] = [];
    for (const row of rows) {
      if (row.details === null) {
        const details: InstanceDetails = JSON.parse((await this.outline(row.id))?.details ?? "{}");
        const question = details.question && { ...details.question, message: undefined, tracking: undefined };
        row.details = JSON.stringify({ ...details, question, tracking: undefined, lease: undefined });
      }
      outlines.push(row as OutlineRow);
    }
    return outlines;
  }
}

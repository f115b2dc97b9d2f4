import { Batcher } from "./batcher.ts";
import { type Database, ifShort, type Parameter } from "./database.ts";
import type { PARTS, RowOf } from "./tables.ts";

/** Each plugin's calls are a kind of their own, so that only a process that has it claims them, and no more than it can take. */
export type WorkKind = "message" | "compensation" | "child" | "result" | `call:${string}`;
export type WorkRow = RowOf<typeof PARTS.work> & { kind: WorkKind };
/** A long payload is null, until `payloadOf` reads it. */
export type ListedWork = Omit<WorkRow, "payload"> & {
  payload: string | null;
  /** It was claimed by the commit that stored it, a moment ago. */
  isFresh?: true;
};

/** What a scheduler knows of a timer, or of other work. */
export interface Claimed {
  instance_id: string;
  id: string;
  version_id: number;
  due_at: number | null;
}

/** What this process can take up now. */
export interface Eligible {
  /** The versions up to this one, but for `excludedVersions`. */
  lastVersion: number;
  excludedVersions: number[];
  /** Work that was due before this is passed over. */
  dueFrom: number;
  /** Their work waits until what is running for them has ended. */
  busyInstances: string[];
}

const WORK = `instance_id, id, kind, version_id, created_at, due_at, claimed_until, attempts, lapses, error, cause, ${ifShort("payload")}`;
const COUNT_LAPSE = ", lapses = lapses + CASE WHEN claimed_until > 0 THEN 1 ELSE 0 END";
const ERRANDS_OF = "instance_id = $1 AND kind || '' NOT IN ('message', 'compensation')";
const REMOVED_AT_ONCE = 64;

/**
 * One kind of due work. A claim keeps other processes from doing the same. It is only a courtesy, which lapses if its
 * holder dies, so its times are the machine's and not the engine's clock.
 */
export class WorkQueue<Item extends Claimed> {
  readonly #database: Database;
  readonly #sql: Record<"next" | "claim" | "extend", string>;

  /** A timer is kept in its instance's row, so that setting one writes no further page. */
  constructor(database: Database, kind: WorkKind | "timer") {
    const { among, skipLocked } = database.dialect;
    const [table, instance, key, order, columns, ofKind] =
      kind === "timer"
        ? ["at_instances", "id", "id", "due_at", "id AS instance_id, id, version_id, due_at", ""]
        : ["at_work", "instance_id", "instance_id, id", "due_at, id", WORK, `kind = '${kind}' AND`];
    // `+ 0` and `|| ''` keep the planner on the index of due times.
    const eligible = `${table} WHERE ${ofKind} due_at >= $5 AND claimed_until <= $1 AND version_id + 0 <= $2
      AND NOT (${among("version_id + 0", "$3")}) AND NOT (${among(`(${instance} || '')`, "$4")})`;
    this.#database = database;
    this.#sql = {
      next: `SELECT due_at FROM ${eligible} ORDER BY due_at LIMIT 1`,
      claim: `
        WITH due AS MATERIALIZED (SELECT ${key} FROM ${eligible} AND due_at <= $6 ORDER BY ${order} LIMIT $7 ${skipLocked})
        UPDATE ${table} SET claimed_until = $8 ${kind === "timer" ? "" : COUNT_LAPSE} WHERE (${key}) IN (SELECT * FROM due) RETURNING ${columns}`,
      extend: `
        UPDATE ${table} SET claimed_until = $3 WHERE (${key}) IN (
          SELECT ${key} FROM ${table} WHERE ${among(instance, "$1")} AND ${among("(id || '')", "$2")} AND claimed_until > 0 ${skipLocked})`,
    };
  }

  async nextDueAt(eligible: Eligible): Promise<number | undefined> {
    return (await this.#database.query<{ due_at: number }>(this.#sql.next, parametersOf(eligible)))[0]?.due_at;
  }

  claim(eligible: Eligible, dueBy: number, limit: number, forMs: number): Promise<Item[]> {
    return this.#database.query(this.#sql.claim, [...parametersOf(eligible), dueBy, limit, Date.now() + forMs]);
  }

  async extendClaims(items: readonly Claimed[], forMs: number): Promise<void> {
    await this.#database.query(this.#sql.extend, [...keysOf(items), Date.now() + forMs]);
  }
}

type WorkKey = Pick<Claimed, "instance_id" | "id">;

/** Work other than timers, once it is claimed or parked. */
export class WorkQueries {
  readonly #database: Database;
  readonly #removals: Batcher<WorkKey, undefined>;

  constructor(database: Database) {
    const { among } = database.dialect;
    const remove = `DELETE FROM at_work WHERE ${among("instance_id", "$1")} AND ${among("(id || '')", "$2")}`;
    this.#database = database;
    this.#removals = new Batcher({
      concurrency: 1,
      weigh: () => 1 / REMOVED_AT_ONCE,
      run: (items) => database.query(remove, keysOf(items)),
    });
  }

  /** Oldest first, without its messages and compensations. */
  errandsOf(instanceId: string): Promise<ListedWork[]> {
    const sql = `SELECT ${WORK} FROM at_work WHERE ${ERRANDS_OF} ORDER BY id`;
    return this.#database.query(sql, [instanceId]);
  }

  async makeDue(items: readonly WorkKey[], at: number): Promise<void> {
    const { among } = this.#database.dialect;
    const sql = `UPDATE at_work SET due_at = $3 WHERE ${among("instance_id", "$1")} AND ${among("(id || '')", "$2")}`;
    if (items.length > 0) await this.#database.query(sql, [...keysOf(items), at]);
  }

  /** Whether a process can take up an errand goes by the plugins of this version. */
  async moveErrands(instanceId: string, versionId: number): Promise<void> {
    await this.#database.query(`UPDATE at_work SET version_id = $2 WHERE ${ERRANDS_OF}`, [instanceId, versionId]);
  }

  /** Undefined if the work has been done meanwhile. */
  async payloadOf<Payload>({ instance_id, id, payload }: ListedWork): Promise<Payload | undefined> {
    const sql = "SELECT payload FROM at_work WHERE instance_id = $1 AND id = $2";
    const json = payload ?? (await this.#database.query<WorkRow>(sql, [instance_id, id]))[0]?.payload;
    return json === undefined ? undefined : JSON.parse(json);
  }

  remove(item: WorkKey): Promise<void> {
    return this.#removals.add(item);
  }

  /** For a holder that may have stalled: if another has claimed the work meanwhile, that one has to end it. */
  async removeIfStillHeld({ instance_id, id, lapses }: ListedWork): Promise<void> {
    await this.#database.query("DELETE FROM at_work WHERE instance_id = $1 AND id = $2 AND lapses = $3", [
      instance_id,
      id,
      lapses,
    ]);
  }

  /** A `retryAt` of null parks it. `payload` is what is left to do, if that has changed. */
  async fail(
    { instance_id, id, attempts }: ListedWork,
    retryAt: number | null,
    error: string,
    payload?: unknown,
  ): Promise<void> {
    const sql = `UPDATE at_work SET claimed_until = 0, attempts = $3, due_at = $4, error = $5, payload = coalesce($6, payload)
      WHERE instance_id = $1 AND id = $2`;
    await this.#database.query(sql, [
      instance_id,
      id,
      attempts + 1,
      retryAt,
      storable(error),
      JSON.stringify(payload) ?? null,
    ]);
  }

  /** `call` stands for those of all plugins. */
  parked(kind: WorkKind | "call", versionIds: number[], afterId: string, limit: number): Promise<ListedWork[]> {
    const isOurs = this.#database.dialect.among("version_id + 0", "$4");
    const isOfKind = kind === "call" ? "kind > $1 AND kind < 'call;'" : "kind = $1";
    const sql = `SELECT ${WORK} FROM at_work WHERE ${isOfKind} AND due_at IS NULL AND id > $2 AND ${isOurs} ORDER BY id LIMIT $3`;
    return this.#database.query(sql, [kind, afterId, limit, versionIds]);
  }

  /** Of any kind, parked or not. */
  failing(versionIds: number[], afterId: string, limit: number): Promise<ListedWork[]> {
    const isOurs = this.#database.dialect.among("version_id + 0", "$3");
    return this.#database.query(
      `SELECT ${WORK} FROM at_work WHERE error IS NOT NULL AND id > $1 AND ${isOurs} ORDER BY id LIMIT $2`,
      [afterId, limit, versionIds],
    );
  }

  of(instanceId: string, afterId: string, limit: number): Promise<ListedWork[]> {
    return this.#database.query(`SELECT ${WORK} FROM at_work WHERE instance_id = $1 AND id > $2 ORDER BY id LIMIT $3`, [
      instanceId,
      afterId,
      limit,
    ]);
  }

  async find(instanceId: string, id: string): Promise<ListedWork | undefined> {
    return (
      await this.#database.query<ListedWork>(`SELECT ${WORK} FROM at_work WHERE instance_id = $1 AND id = $2`, [
        instanceId,
        id,
      ])
    )[0];
  }

  /** It keeps its error until it succeeds. False if it is running, or has not failed since it was last made due. */
  async retry({ instance_id, id }: WorkKey, at: number, payload?: unknown): Promise<boolean> {
    const sql = `UPDATE at_work SET due_at = $3, attempts = 0, payload = coalesce($5, payload)
      WHERE instance_id = $1 AND id = $2 AND attempts > 0 AND claimed_until <= $4 RETURNING id`;
    return (
      (await this.#database.query(sql, [instance_id, id, at, Date.now(), JSON.stringify(payload) ?? null])).length > 0
    );
  }

  /** Gives the kind of each. */
  async unpark(instanceId: string, at: number): Promise<WorkKind[]> {
    const sql = "UPDATE at_work SET due_at = $2, attempts = 0 WHERE instance_id = $1 AND due_at IS NULL RETURNING kind";
    return (await this.#database.query<WorkRow>(sql, [instanceId, at])).map(({ kind }) => kind);
  }
}

/** What the host's code threw, as text that every database takes. */
export function storable(error: string): string {
  return (
    error
      .slice(0, 2000)
      .replace(/(?![\t\n\r])\p{Cc}/gu, "")
      .toWellFormed() || "It gave no reason."
  );
}

function parametersOf({ lastVersion, excludedVersions, busyInstances, dueFrom }: Eligible): Parameter[] {
  return [Date.now(), lastVersion, excludedVersions, busyInstances, dueFrom];
}

function keysOf(items: readonly WorkKey[]): [string[], string[]] {
  return [items.map(({ instance_id }) => instance_id), items.map(({ id }) => id)];
}

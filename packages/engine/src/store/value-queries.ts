import type { Database, Dialect } from "./database.ts";
import type { Position } from "./instance-queries.ts";

/** The values of one attribute that are from `from` and before `to`, and with `values`, among those. */
export interface Criterion {
  definitionIds: number[];
  attribute: string;
  from: string;
  to: string;
  values?: string[] | undefined;
}

/** Instances that one index can list. Each item of `items` is one range of it. */
export interface Source {
  index: "values" | "states" | "readers";
  items: readonly (readonly (string | number)[])[];
}

export interface Candidate {
  id: string;
  created_at: number;
  sort?: string;
}

/** Follows a value at once, in the order of `sort`. */
export const justAfter = (sort: string): string => `${sort}\u0001`;

export function sourceOf({ definitionIds, attribute, from, to, values }: Criterion): Source {
  const ranges = values?.map((value) => [value, justAfter(value)]) ?? [[from, to]];
  return { index: "values", items: definitionIds.flatMap((id) => ranges.map((range) => [id, attribute, ...range])) };
}

function sourceSql({ forEach }: Dialect, { index }: Source): string {
  const number = (at: number): string => `CAST(r.value ->> ${at} AS INTEGER)`;
  const [id, table, condition] = {
    values: [
      "instance_id",
      "at_values",
      `definition_id = ${number(0)} AND attribute = r.value ->> 1 AND sort >= r.value ->> 2 AND sort < r.value ->> 3`,
    ],
    states: ["id", "at_instances", `version_id = ${number(0)} AND state = r.value ->> 1 AND completed = ${number(2)}`],
    readers: ["instance_id", "at_readers", "user_id = r.value ->> 0"],
  }[index] as [string, string, string];
  return `SELECT found.${id} AS id, found.created_at FROM ${forEach(table, condition)}`;
}

const direction = (isDescending: boolean): [comparison: string, order: string] =>
  isDescending ? ["<", "DESC"] : [">", ""];

/** Finds instances by their indexed values. An instance may come twice in a row, for two items of a list. */
export class ValueQueries {
  readonly #database: Pick<Database, "dialect" | "query">;

  constructor(database: Database) {
    // A list takes several of these in a row, so each is kept prepared.
    this.#database = { dialect: database.dialect, query: (sql, parameters) => database.query(sql, parameters, true) };
  }

  /** It stops counting at `limit`. */
  async count(source: Source, limit: number): Promise<number> {
    const sql = `SELECT count(*) AS count FROM (SELECT 1 AS one FROM (${sourceSql(this.#database.dialect, source)}) source LIMIT $2) counted`;
    return (await this.#database.query<{ count: number }>(sql, [JSON.stringify(source.items), limit]))[0]?.count ?? 0;
  }

  /** It reads the whole source. */
  newestOf(source: Source, [createdAt, id]: Position, limit: number): Promise<Candidate[]> {
    const sql = `SELECT * FROM (${sourceSql(this.#database.dialect, source)}) source WHERE (created_at, id) < ($2, $3) ORDER BY created_at DESC, id DESC LIMIT $4`;
    return this.#database.query(sql, [JSON.stringify(source.items), createdAt, id, limit]);
  }

  newestWith(
    definitionId: number,
    attribute: string,
    sort: string,
    [createdAt, id]: Position,
    limit: number,
  ): Promise<Candidate[]> {
    const sql = `
      SELECT instance_id AS id, created_at FROM at_values WHERE definition_id = $1 AND attribute = $2 AND sort = $3
      AND (created_at, instance_id) < ($4, $5) ORDER BY created_at DESC, instance_id DESC LIMIT $6`;
    return this.#database.query(sql, [definitionId, attribute, sort, createdAt, id, limit]);
  }

  /** It reads the whole source, and each instance's value. */
  sortedOf(
    source: Source,
    attribute: string,
    isDescending: boolean,
    after: Required<Position>,
    limit: number,
  ): Promise<Candidate[]> {
    const [comparison, order] = direction(isDescending);
    const sql = `
      WITH valued AS MATERIALIZED (
        SELECT id, created_at, (SELECT sort FROM at_values WHERE instance_id = source.id AND attribute = $2 LIMIT 1) AS sort
        FROM (${sourceSql(this.#database.dialect, source)}) source)
      SELECT * FROM valued WHERE (sort, created_at, id) ${comparison} ($5, $3, $4) ORDER BY sort ${order}, created_at ${order}, id ${order} LIMIT $6`;
    return this.#database.query(sql, [JSON.stringify(source.items), attribute, ...after, limit]);
  }

  /** From `after` up to `end`, which is included. */
  sorted(
    definitionId: number,
    attribute: string,
    isDescending: boolean,
    after: Required<Position>,
    end: string,
    limit: number,
  ): Promise<Candidate[]> {
    const [comparison, order] = direction(isDescending);
    const sql = `
      SELECT instance_id AS id, created_at, sort FROM at_values WHERE definition_id = $1 AND attribute = $2
      AND (sort, created_at, instance_id) ${comparison} ($5, $3, $4) AND sort ${isDescending ? ">=" : "<="} $6
      ORDER BY sort ${order}, created_at ${order}, instance_id ${order} LIMIT $7`;
    return this.#database.query(sql, [definitionId, attribute, ...after, end, limit]);
  }

  /** Those of the instances that meet the criterion. */
  async meeting(ids: string[], { attribute, from, to, values }: Criterion): Promise<string[]> {
    const { among, each } = this.#database.dialect;
    const sql = `
      SELECT r.value ->> 0 AS id FROM ${each("$1")} r WHERE (
        SELECT 1 FROM at_values WHERE instance_id = r.value ->> 0 AND attribute = $2 AND sort >= $3 AND sort < $4
        ${values ? `AND ${among("(sort || '')", "$5")}` : ""} LIMIT 1) = 1`;
    const given = [JSON.stringify(ids.map((id) => [id])), attribute, from, to, ...(values ? [values] : [])];
    return (await this.#database.query<{ id: string }>(sql, given)).map(({ id }) => id);
  }
}

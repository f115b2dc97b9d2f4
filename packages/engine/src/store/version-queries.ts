import type { Connection } from "./database.ts";
import { type AnyRow, columnsOf, insertSql, VERSIONS } from "./tables.ts";

export interface VersionRecord {
  id: number;
  /** Empty for the default one. */
  tenant: string;
  name: string;
  version: number;
  hash: string;
  deployed_at: number;
  deployed_by: string | null;
  /** JSON: what can be known of the version without compiling it. */
  summary: string;
}

export class VersionQueries {
  readonly #database: Connection;

  constructor(database: Connection) {
    this.#database = database;
  }

  after(id: number): Promise<VersionRecord[]> {
    const sql =
      "SELECT id, tenant, name, version, hash, deployed_at, deployed_by, summary FROM at_versions WHERE id > $1 ORDER BY id";
    return this.#database.query(sql, [id], true);
  }

  /** As JSON. */
  async definition(id: number): Promise<string> {
    const [row] = await this.#database.query<{ definition: string }>(
      "SELECT definition FROM at_versions WHERE id = $1",
      [id],
    );
    return row?.definition as string;
  }

  /** False if another deploy took the id. Since each id follows a committed one, `after` can never miss a version. */
  async add(record: VersionRecord, definition: string): Promise<boolean> {
    const row: AnyRow = { ...record, is_retired: 0, definition };
    const columns = columnsOf(VERSIONS);
    const sql = `${insertSql(VERSIONS, `VALUES (${columns.map((_column, at) => `$${at + 1}`).join()})`)} ON CONFLICT DO NOTHING RETURNING id`;
    return (
      (
        await this.#database.query(
          sql,
          columns.map((column) => row[column] ?? null),
        )
      ).length > 0
    );
  }

  /** False if it was so already. */
  async setRetired(id: number, isRetired: boolean): Promise<boolean> {
    const sql = "UPDATE at_versions SET is_retired = $2 WHERE id = $1 AND is_retired <> $2 RETURNING id";
    return (await this.#database.query(sql, [id, Number(isRetired)])).length > 0;
  }

  async retiredAmong(ids: number[]): Promise<Set<number>> {
    const sql = `SELECT id FROM at_versions WHERE ${this.#database.dialect.among("id", "$1")} AND is_retired = 1`;
    return new Set((await this.#database.query<{ id: number }>(sql, [ids], true)).map(({ id }) => id));
  }
}

import type { Connection } from "./database.ts";

export interface VersionRecord {
  id: number;
  /** Empty for the default one. */
  tenant: string;
  name: string;
  version: number;
  hash: string;
  deployed_at: number;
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
      "SELECT id, tenant, name, version, hash, deployed_at, summary FROM at_versions WHERE id > $1 ORDER BY id";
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
  async add(
    { id, tenant, name, version, hash, deployed_at, summary }: VersionRecord,
    definition: string,
  ): Promise<boolean> {
    const sql = "INSERT INTO at_versions VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id";
    return (
      (await this.#database.query(sql, [id, tenant, name, version, hash, deployed_at, summary, definition])).length > 0
    );
  }
}

import type { Database } from "./database.ts";
export interface VersionRecord {
  id: number;
  name: string;
  version: number;
  hash: string;
  deployedAt: number;
  /** JSON: what can be known of the version without compiling it. */
  summary: string;
}

export class VersionQueries {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  after(id: number): Promise<VersionRecord[]> {
    const sql =
      'SELECT id, name, version, hash, deployed_at AS "deployedAt", summary FROM at_versions WHERE id > $1 ORDER BY id';
    return this.#database.query(sql, [id]);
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
  async add({ id, name, version, hash, deployedAt, summary }: VersionRecord, definition: string): Promise<boolean> {
    const sql = "INSERT INTO at_versions VALUES ($1, '', $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING id";
    return (await this.#database.query(sql, [id, name, version, hash, deployedAt, summary, definition])).length > 0;
  }
}

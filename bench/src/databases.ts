import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

export type StoreName = "SQLite" | "PostgreSQL";

interface Server {
  url: string;
  stop(): void;
}

/** Throw-away databases on the disk that TMPDIR names, with each store's full durability. */
export class Databases implements Disposable {
  readonly #folder = mkdtempSync(join(tmpdir(), "actiontable-bench-"));
  #server: Server | undefined;
  #count = 0;

  async create(store: StoreName): Promise<string> {
    const name = `bench_${++this.#count}`;
    if (store === "SQLite") return join(this.#folder, `${name}.db`);
    const fixture = new URL("../../test/postgres-server.fixture.ts", import.meta.url).href;
    const { url } = (this.#server ??= (await (await import(fixture)).startPostgres()) as Server);
    const client = new pg.Client(url);
    await client.connect();
    // So that no run pays for the vacuuming or the checkpoint of the one before it.
    for (const { datname } of (await client.query("SELECT datname FROM pg_database WHERE datname LIKE 'bench%'"))
      .rows) {
      await client.query(`DROP DATABASE ${datname} WITH (FORCE)`);
    }
    await client.query(`CREATE DATABASE ${name}`);
    await client.query("CHECKPOINT");
    await client.end();
    return url.replace(/\w+$/, name);
  }

  [Symbol.dispose](): void {
    this.#server?.stop();
    rmSync(this.#folder, { recursive: true });
  }
}

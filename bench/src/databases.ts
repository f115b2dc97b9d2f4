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
  readonly #names: string[] = [];
  #count = 0;

  /** Unless it `keepsOthers`, it drops the earlier PostgreSQL databases, so that no run pays for their vacuuming. */
  async create(store: StoreName, keepsOthers: boolean = false): Promise<string> {
    const name = `bench_${++this.#count}`;
    if (store === "SQLite") return join(this.#folder, `${name}.db`);
    const fixture = new URL("../../test/postgres-server.fixture.ts", import.meta.url).href;
    const { url } = (this.#server ??= (await (await import(fixture)).startPostgres()) as Server);
    for (const other of keepsOthers ? [] : this.#names.splice(0))
      await this.#run(`DROP DATABASE ${other} WITH (FORCE)`);
    await this.#run(`CREATE DATABASE ${name}`);
    await this.#run("CHECKPOINT");
    this.#names.push(name);
    return url.replace(/\w+$/, name);
  }

  /** Does now what PostgreSQL would do in the background, during another engine's turn. */
  async settle(store: StoreName): Promise<void> {
    if (store === "SQLite") return;
    for (const name of this.#names) await this.#run("VACUUM ANALYZE", name);
    await this.#run("CHECKPOINT");
  }

  async #run(sql: string, database: string = "$&"): Promise<void> {
    const client = new pg.Client(this.#server?.url.replace(/\w+$/, database));
    await client.connect();
    await client.query(sql);
    await client.end();
  }

  [Symbol.dispose](): void {
    this.#server?.stop();
    rmSync(this.#folder, { recursive: true });
  }
}

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import pg from "pg";
import type { Databases, StoreName } from "./databases.ts";
import { STORED, whole } from "./measure.ts";

const SAMPLE = new URL("../../test/stored/in-flight/schema-1", import.meta.url).pathname;

const OPEN = `
  const { createEngine } = await import("@actiontable/engine");
  const engine = await createEngine({ database: process.argv[1], timers: false });
  const ms = performance.now();
  const { count } = (await engine.countByState("order"))[0];
  await engine.close();
  console.log(JSON.stringify({ ms, count, megabytes: process.resourceUsage().maxRSS / 1024 }));`;

/** Copies of the sample's most edited instance, each with one key and its first four history entries. */
function multiplySql(count: number): string {
  return `
    CREATE TABLE copies AS WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
      SELECT n, '01a2d7d7-664c-76b3-8251-' || (100000000000 + n) AS copy, (SELECT id FROM at_instances ORDER BY seq DESC LIMIT 1) AS original FROM numbers;
    CREATE TABLE entries AS SELECT * FROM at_history WHERE seq <= 4;
    INSERT INTO at_instances (id, seq, version_id, state, revision, completed, restricted, parked, owner, created_at, updated_at, details)
      SELECT copy, 4, version_id, state, 4, 0, 0, 0, owner, created_at, updated_at, details FROM copies JOIN at_instances ON id = original;
    INSERT INTO at_history SELECT copy, seq, entry FROM copies JOIN entries ON instance_id = original ORDER BY n, seq;
    INSERT INTO wdo_data SELECT copy, name, overflow_count, checksum, piece FROM copies JOIN wdo_data ON instance_id = original AND name = 'Doc';
    INSERT INTO at_results SELECT copy, 'create', '{}' FROM copies;
    INSERT INTO at_readers SELECT 'owner', n, copy FROM copies;`;
}

async function fill(store: StoreName, database: string, count: number): Promise<void> {
  if (store === "SQLite") {
    copyFileSync(`${SAMPLE}.sqlite`, database);
    new Sqlite(database).exec(multiplySql(count)).close();
  } else {
    const client = new pg.Client(database);
    await client.connect();
    await client.query(
      `${readFileSync(`${SAMPLE}.sql`, "utf8")}; SET search_path = public; ${multiplySql(count)}; ANALYZE`,
    );
    await client.end();
  }
}

export async function timeUpgrade(databases: Databases): Promise<void> {
  console.log("| Instances | SQLite | PostgreSQL |\n|--:|--:|--:|");
  for (const count of [STORED / 10, STORED]) {
    const cells = [whole(count)];
    for (const store of ["SQLite", "PostgreSQL"] satisfies StoreName[]) {
      const database = await databases.create(store);
      await fill(store, database, count);
      const output = execFileSync(process.execPath, ["--input-type=module", "-e", OPEN, database], {
        cwd: import.meta.dirname,
        encoding: "utf8",
      });
      const found = JSON.parse(output) as { ms: number; count: number; megabytes: number };
      if (found.count < count) throw new Error(`Only ${found.count} of ${count} instances were migrated.`);
      cells.push(`${whole(found.ms / 1000)} s, ${whole(found.megabytes)} MB`);
    }
    console.log(`| ${cells.join(" | ")} |`);
  }
}

import { randomUUID } from "node:crypto";
import pg from "pg";
import { inject } from "vitest";

const server = inject("postgres");

export const hasPostgres = server !== undefined;

/** The URL of an empty schema on the test run's server. */
export async function newPostgresDatabase() {
  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`CREATE SCHEMA ${schema}`);
  await client.end();
  return `${server}?options=${encodeURIComponent(`-c search_path=${schema}`)}`;
}

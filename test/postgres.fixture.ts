import { randomUUID } from "node:crypto";
import pg from "pg";
import { inject, onTestFinished } from "vitest";

const server = inject("postgres");
const pooled = inject("pooled");

export const hasPostgres = server !== undefined;
export const hasPooler = pooled !== undefined;

const newName = () => `test_${randomUUID().replaceAll("-", "")}`;

export async function queryOnce(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** The URL of an empty schema on the test run's server. */
export async function newPostgresDatabase() {
  const schema = newName();
  await queryOnce(server, `CREATE SCHEMA ${schema}`);
  return `${server}?options=${encodeURIComponent(`-c search_path=${schema}`)}`;
}

/** The pooler's URL of a database that has the tables and nothing in them, or with `isEmpty`, not even those. */
export async function newPooledDatabase({ isEmpty = false } = {}) {
  const name = newName();
  await queryOnce(pooled.admin, `CREATE DATABASE ${name} TEMPLATE template${isEmpty ? 0 : 1}`);
  onTestFinished(() => queryOnce(pooled.admin, `DROP DATABASE ${name} WITH (FORCE)`));
  return pooled.pooler.replace(/postgres$/, name);
}

/** The same database, past any pooler and with every right. */
export function asAdmin(url) {
  const base = (each) => each.replace(/\w+$/, "");
  return pooled && url.startsWith(base(pooled.pooler)) ? url.replace(base(url), base(pooled.admin)) : url;
}

import { createEngine } from "@actiontable/engine";
import pg from "pg";
import {
  newestPostgresBin,
  pgbouncerBin,
  postgresBin,
  startPgBouncer,
  startPostgres,
} from "./postgres-server.fixture.ts";

const FAST = "-c fsync=off -c max_connections=300";
const UNKIND = "-c default_transaction_isolation=serializable -c synchronous_commit=off";

/** The newest PostgreSQL as a company may run it: behind a pooler, with other defaults, for a role that cannot create. */
async function startPooled() {
  const server = await startPostgres({ bin: newestPostgresBin, settings: `${FAST} ${UNKIND}` });
  const template = server.url.replace(/postgres$/, "template1");
  await (await createEngine({ database: template, timers: false })).close();
  const admin = new pg.Client(template);
  await admin.connect();
  await admin.query(
    "CREATE ROLE app LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO app",
  );
  await admin.end();
  const pooler = await startPgBouncer(server.url, "app");
  return { urls: { admin: server.url, pooler: pooler.url }, stop: () => (pooler.stop(), server.stop()) };
}

export default async function setup(project) {
  const needed = { PostgreSQL: postgresBin, "conda-forge's PostgreSQL": newestPostgresBin, PgBouncer: pgbouncerBin };
  const missing = Object.keys(needed).filter((name) => !needed[name]);
  const notice = `Not found: ${missing.join(", ")}. EVERY TEST THAT NEEDS ONE OF THEM IS LEFT OUT.`;
  if (missing.length > 0 && process.env.CI) throw new Error(notice);
  const server = postgresBin && (await startPostgres({ settings: FAST }));
  const pooled = newestPostgresBin && pgbouncerBin && (await startPooled());
  if (server) project.provide("postgres", server.url);
  if (pooled) project.provide("pooled", pooled.urls);
  return () => {
    server?.stop();
    pooled?.stop();
    if (missing.length > 0) console.warn(`\n${"!".repeat(100)}\n${notice}\n${"!".repeat(100)}\n`);
  };
}

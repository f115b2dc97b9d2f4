import { postgresBin, startPostgres } from "./postgres-server.fixture.ts";

export default async function setup(project) {
  if (!postgresBin) {
    const notice = "PostgreSQL's initdb was not found, so EVERY POSTGRESQL TEST IS LEFT OUT. Install PostgreSQL.";
    if (process.env.CI) throw new Error(notice);
    return () => console.warn(`\n${"!".repeat(100)}\n${notice}\n${"!".repeat(100)}\n`);
  }
  const server = await startPostgres({ settings: "-c fsync=off -c max_connections=300" });
  project.provide("postgres", server.url);
  return server.stop;
}

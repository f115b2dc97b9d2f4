import Sqlite from "better-sqlite3";
import pg from "pg";
import { onTestFinished } from "vitest";

/** A connection of the host's to the engine's database. */
export async function connectAsHost(database, Driver = Sqlite) {
  if (database.startsWith("postgres")) {
    const connection = new pg.Client(database);
    await connection.connect();
    onTestFinished(() => connection.end());
    return { connection, begin: () => connection.query("BEGIN"), run: (sql) => connection.query(sql) };
  }
  const connection = new Driver(database, { timeout: 5000 });
  onTestFinished(() => connection.close());
  return {
    connection,
    begin: async () => connection.exec("BEGIN IMMEDIATE"),
    run: async (sql) => connection.exec(sql),
  };
}

export async function inTransaction(database, work) {
  const host = await connectAsHost(database);
  await host.begin();
  return work(host).finally(() => host.run("COMMIT"));
}

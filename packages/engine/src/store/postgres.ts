import type pg from "pg";
import type { Database, Dialect } from "./database.ts";
import { commitStatement } from "./postgres-commit.ts";
import { Connections } from "./postgres-connections.ts";
import { Announcer, openPostgresFeed } from "./postgres-feed.ts";
import { bringUpToDate } from "./postgres-schema.ts";

const dialect: Dialect = {
  among: (column, parameter) => `${column} = ANY (${parameter})`,
  amongRows: (column, subquery) => `${column} = ANY (ARRAY(${subquery}))`,
  each: (parameter) => `jsonb_array_elements(${parameter})`,
  skipLocked: "FOR UPDATE SKIP LOCKED",
  key: 'TEXT COLLATE "C"',
  clustered: "",
};

export async function openPostgres(urlOrPool: string | pg.Pool, writer: string): Promise<Database> {
  const connections = new Connections(urlOrPool);
  try {
    await bringUpToDate(connections, dialect);
  } catch (error) {
    await connections.close();
    throw error;
  }
  const query: Database["query"] = connections.query.bind(connections);
  const announcer = new Announcer(query, writer);
  return {
    dialect,
    writer,
    commitConcurrency: 3,
    query,
    openFeed: (backlog) => openPostgresFeed(query, writer, backlog),
    close: () => announcer.flush().then(() => connections.close()),
    async commit(writes) {
      const [answer] = await query<{ ids: string | null }>(...commitStatement(writes), true);
      const applied = new Set(answer?.ids?.split(","));
      for (const write of writes) if (applied.has(write.after.id)) announcer.add(write);
      return writes.map(({ after }) => applied.has(after.id));
    },
    atomically: (statements) =>
      connections.inTransaction(async (run) => {
        for (const statement of statements) await run(...statement);
      }),
  };
}

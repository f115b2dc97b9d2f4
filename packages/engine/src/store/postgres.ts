import type pg from "pg";
import type { Database, Dialect } from "./database.ts";
import { commitWith } from "./postgres-commit.ts";
import { patiently } from "./held.ts";
import { Connections, LOCK_WAIT_MS } from "./postgres-connections.ts";
import { Announcer, openPostgresFeed } from "./postgres-feed.ts";
import { bringUpToDate } from "./postgres-schema.ts";
import { joinPostgres, SELECT_IDENTITY } from "./postgres-within.ts";

const dialect: Dialect = {
  among: (column, parameter) => `${column} = ANY (${parameter})`,
  amongRows: (column, subquery) => `${column} = ANY (ARRAY(${subquery}))`,
  each: (parameter) => `jsonb_array_elements(${parameter})`,
  forEach: (table, condition) =>
    `jsonb_array_elements($1) r CROSS JOIN LATERAL (SELECT * FROM ${table} found WHERE ${condition} OFFSET 0) found`,
  skipLocked: "FOR UPDATE SKIP LOCKED",
  key: 'TEXT COLLATE "C"',
  clustered: "",
  tieBreaker: ", id",
};

export async function openPostgres(urlOrPool: string | pg.Pool, writer: string): Promise<Database> {
  const connections = new Connections(urlOrPool);
  let identity: string;
  try {
    await bringUpToDate(connections, dialect);
    [{ identity }] = (await connections.query(SELECT_IDENTITY)) as [{ identity: string }];
  } catch (error) {
    await connections.close();
    throw error;
  }
  const query: Database["query"] = (sql, parameters, isHot) =>
    patiently(LOCK_WAIT_MS, () => connections.query(sql, parameters, isHot));
  const announcer = new Announcer(query, writer);
  return {
    dialect,
    writer,
    commitConcurrency: 3,
    query,
    openFeed: (backlog) => openPostgresFeed(query, writer, announcer.joined, backlog),
    within: (connection, work) => joinPostgres(connection, { dialect, writer, identity, announcer }, work),
    close: () => announcer.flush().then(() => connections.close()),
    async commit(writes) {
      // Not patiently: one held instance must not keep its whole batch waiting.
      const applied = await commitWith(connections.query.bind(connections), writes);
      writes.forEach((write, at) => applied[at] && announcer.add(write));
      return applied;
    },
    atomically: (statements) =>
      connections.inTransaction(async (run) => {
        for (const statement of statements) await run(...statement);
      }),
  };
}

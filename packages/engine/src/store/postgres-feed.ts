import type { Database, EntryKey, Feed } from "./database.ts";
import type { Write } from "./tables.ts";

// Each process announces its commits afterwards, many at a time, in a table that the others poll. LISTEN would not get
// through a pooler, and would stay behind on its connection.

const ANNOUNCE_MS = 100;
const KEPT = "interval '30 seconds'";

export const CREATE_NEWS_TABLE = `
  CREATE UNLOGGED TABLE at_news (
    writer TEXT NOT NULL,
    number INTEGER NOT NULL,
    sent_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    keys TEXT NOT NULL,
    PRIMARY KEY (writer, number)
  );
  ALTER TABLE at_news ALTER keys SET STORAGE EXTERNAL;
  CREATE INDEX at_news_by_time ON at_news (sent_at);`;

const SWEEP = `DELETE FROM at_news WHERE ctid = ANY (ARRAY(SELECT ctid FROM at_news WHERE sent_at < now() - ${KEPT} FOR UPDATE SKIP LOCKED))`;
export const INSERT_NEWS = "INSERT INTO at_news VALUES ($1, $2, clock_timestamp(), $3)";
const ANNOUNCE = `WITH old AS (${SWEEP}) ${INSERT_NEWS}`;

export const keysOf = ({ put }: Write): EntryKey[] =>
  put.history?.map(({ at, instance_id, seq }) => [at, instance_id, seq]) ?? [];

export class Announcer {
  /** How many writes this engine has made in the host's transactions. Those commit in any order, so each is a writer of its own. */
  joined = 0;
  readonly #query: Database["query"];
  readonly #writer: string;
  #keys: EntryKey[] = [];
  #timer: NodeJS.Timeout | undefined;
  #number = 0;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(query: Database["query"], writer: string) {
    this.#query = query;
    this.#writer = writer;
  }

  /** Without a write, it only clears old news away. */
  add(write?: Write): void {
    if (write) this.#keys.push(...keysOf(write));
    this.#timer ??= setTimeout(() => void this.flush(), ANNOUNCE_MS);
  }

  /** One after another, so that a reader can go on from a number. A failure costs only news: the commits stand. */
  async flush(): Promise<void> {
    const isDue = this.#timer !== undefined;
    this.#timer = void clearTimeout(this.#timer);
    const parameters = isDue && [this.#writer, ++this.#number, JSON.stringify(this.#keys.splice(0))];
    if (parameters) this.#sending = this.#sending.then(() => this.#query(ANNOUNCE, parameters)).catch(() => {});
    await this.#sending;
  }
}

/** The first take may have to wait for a connection, so it also gives this engine's joined writes after `joinedBefore`. */
export function openPostgresFeed(
  query: Database["query"],
  writer: string,
  joinedBefore: number,
  backlog: number,
): Feed {
  /** By writer: the last number that was seen. */
  let seen: Record<string, number> | undefined;
  return {
    async take() {
      const rows = await query<{ writer: string; number: number; keys: string | null }>(
        `SELECT writer, number, CASE
           WHEN $2::jsonb <> 'null' AND number > coalesce(($2 ->> writer)::int, 0) THEN keys
           WHEN $2 = 'null' AND split_part(writer, '+', 1) = $1 AND nullif(split_part(writer, '+', 2), '')::bigint > $3 THEN keys END AS keys
         FROM at_news WHERE writer <> $1 ORDER BY writer, number`,
        [writer, JSON.stringify(seen ?? null), joinedBefore],
      );
      seen = Object.fromEntries(rows.map((row) => [row.writer, row.number]));
      return rows.flatMap(({ keys }) => JSON.parse(keys ?? "[]") as EntryKey[]).slice(-backlog);
    },
  };
}

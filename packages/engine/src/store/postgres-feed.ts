import pg from "pg";
import { type EntryKey, type Feed, StoreError } from "./database.ts";
import type { Write } from "./records.ts";

// A NOTIFY inside a commit would make all commits queue for one lock. So each process announces its commits afterwards,
// many at a time.

const CHANNEL = "actiontable";
const ANNOUNCE_MS = 100;
/** A notification holds 8000 bytes. */
const KEYS_PER_NOTIFICATION = 140;

type Announcement = [writer: string, keys: EntryKey[]];

export class Announcer {
  readonly #pool: pg.Pool;
  readonly #writer: string;
  #keys: EntryKey[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(pool: pg.Pool, writer: string) {
    this.#pool = pool;
    this.#writer = writer;
  }

  add({ record, history }: Write): void {
    if (!history) return;
    this.#keys.push([record.id, record.seq]);
    this.#timer ??= setTimeout(() => void this.flush(), ANNOUNCE_MS);
  }

  /** A failure costs only news: the commits stand, and their callers have their answers. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const payloads: string[] = [];
    while (this.#keys.length > 0)
      payloads.push(JSON.stringify([this.#writer, this.#keys.splice(0, KEYS_PER_NOTIFICATION)] satisfies Announcement));
    if (payloads.length === 0) return;
    await this.#pool.query(`SELECT pg_notify('${CHANNEL}', unnest($1::text[]))`, [payloads]).catch(() => {});
  }
}

/** It listens on a connection of its own, so that it cannot use up a small pool. */
export function openPostgresFeed(pool: pg.Pool, writer: string, backlog: number): Feed {
  let keys: EntryKey[] = [];
  let listening: pg.Client | undefined;

  function hear({ payload = "" }: pg.Notification): void {
    // Anyone who can connect can notify, so only the keys are picked out.
    if (payload.startsWith(`["${writer}"`) || keys.length >= backlog) return;
    for (const [, id, seq] of payload.matchAll(/"([\da-f-]{36})",(\d{1,9})\]/g)) keys.push([id as string, Number(seq)]);
  }

  async function close(): Promise<void> {
    const client = listening;
    listening = undefined;
    await client?.end();
  }

  return {
    close,
    async take() {
      if (!listening) {
        const client = (listening = new pg.Client(pool.options));
        client.on("notification", hear).on("error", () => listening === client && void close());
        try {
          await client.connect();
          await client.query(`LISTEN ${CHANNEL}`);
        } catch (error) {
          await close();
          throw new StoreError(error, false);
        }
      }
      const taken = keys;
      keys = [];
      return taken;
    },
  };
}

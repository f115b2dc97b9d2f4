import { type Database, type EntryKey, ifShort } from "./database.ts";
import type { OutlineRow } from "./records.ts";
import { MARK_EVERY } from "./tables.ts";

const PAGE_BYTES = 8 * 2 ** 20;
const SEARCHED_ENTRIES = 10_000;
const END = 2 ** 31 - 1;

export interface StoredEntry {
  instanceId: string;
  seq: number;
  /** JSON. */
  entry: string;
}

interface EntryRow {
  at: number;
  instance_id: string;
  seq: number;
  bytes: number;
  entry: string | null;
}

/** What is read of each entry `h`, as JSON. */
const TEXTS = { entry: "h.entry", withInputs: "'[' || h.entry || ',' || coalesce(h.inputs, 'null') || ']'" };

/** The history entries that lead back from those that `start` gives, for as long as `goesOn` holds of the later one. */
export function chainSql(columns: string, start: string, goesOn: string = "TRUE"): string {
  const link = `${columns}, h.previous_at, h.previous_seq`;
  return `
    WITH RECURSIVE chain AS (
      SELECT ${link}, 1 AS length FROM ${start}
      UNION ALL SELECT ${link}, chain.length + 1 FROM chain CROSS JOIN at_history h
      WHERE h.at = chain.previous_at AND h.instance_id = chain.instance_id AND h.seq = chain.previous_seq AND ${goesOn})`;
}

/** The history entries `h` whose keys are in a parameter's JSON array. */
export function entriesSql({ dialect }: Database, parameter: string): string {
  return `${dialect.each(parameter)} given CROSS JOIN at_history h
    WHERE h.at = CAST(given.value ->> 0 AS BIGINT) AND h.instance_id = given.value ->> 1 AND h.seq = CAST(given.value ->> 2 AS INTEGER)`;
}

export const lastEntryOf = ({ updated_at, id, last_entry }: OutlineRow): EntryKey => [updated_at, id, last_entry];

export class HistoryQueries {
  readonly #database: Database;

  readonly #text: string;
  readonly #columns: string;

  constructor(database: Database, text: keyof typeof TEXTS) {
    this.#text = TEXTS[text];
    this.#columns = `h.at, h.instance_id, h.seq, octet_length(${this.#text}) AS bytes, ${ifShort(this.#text, "entry")}`;
    this.#database = database;
  }

  /** Up to `limit` entries that follow the one numbered `from`, and fewer if they are long. */
  async page(
    instance: OutlineRow,
    from: number | undefined,
    limit: number,
    newestFirst: boolean,
  ): Promise<{ entries: StoredEntry[]; hasMore: boolean }> {
    // Entries lead backwards. So the walk starts at the first mark that lies beyond the page, or else at the last entry.
    const [above, below] = newestFirst ? [0, from ?? END] : [from ?? 0, END];
    const [mark] = await this.#database.query<{ at: number; seq: number }>(
      "SELECT at, seq FROM at_history WHERE instance_id = $1 AND is_mark = 1 AND seq >= $2 ORDER BY seq LIMIT 1 OFFSET $3",
      newestFirst ? [instance.id, below, 0] : [instance.id, above + 1, Math.ceil(limit / MARK_EVERY)],
    );
    const rows = await this.#database.query<EntryRow>(
      `${chainSql(this.#columns, entriesSql(this.#database, "$1"), "h.seq > $2 AND chain.length < $4")}
       SELECT * FROM chain WHERE seq > $2 AND seq < $3 ORDER BY seq ${newestFirst ? "DESC" : ""} LIMIT $5`,
      [
        JSON.stringify([
          mark && mark.seq < instance.last_entry ? [mark.at, instance.id, mark.seq] : lastEntryOf(instance),
        ]),
        above,
        below,
        limit + 3 * MARK_EVERY,
        limit + 1,
      ],
    );
    let total = 0;
    const fitting = rows.filter(({ bytes }, at) => at < limit && ((total += bytes) <= PAGE_BYTES || at === 0));
    return { entries: await Array.fromAsync(this.#whole(fitting)), hasMore: rows.length > fitting.length };
  }

  /** That column of the latest entry that sent the message with this id, or with this hash of its token. */
  async latestWith<Parsed>(instance: OutlineRow, column: "entry" | "inputs", id: string): Promise<Parsed | undefined> {
    const found = `h.instance_id, CASE WHEN h.${column} LIKE $2 THEN h.${column} END AS found`;
    const [row] = await this.#database.query<{ found: string }>(
      `${chainSql(found, entriesSql(this.#database, "$1"), `chain.found IS NULL AND chain.length < ${SEARCHED_ENTRIES}`)}
       SELECT found FROM chain WHERE found IS NOT NULL`,
      [JSON.stringify([lastEntryOf(instance)]), column === "entry" ? `%{"id":"${id}","to":%` : `%"${id}":%`],
    );
    return row && JSON.parse(row.found);
  }

  /** All the entries of these instances, each instance's in their order. */
  async *livesOf(instances: readonly OutlineRow[]): AsyncGenerator<StoredEntry> {
    yield* this.#whole(await this.#chainsOf(instances));
  }

  /** By instance: its entries in their order, unless one of them is long. */
  async shortLivesOf(instances: readonly OutlineRow[]): Promise<Map<string, string[]>> {
    const lives = Map.groupBy(await this.#chainsOf(instances), ({ instance_id }) => instance_id).entries();
    return new Map(
      lives.flatMap(([id, rows]) =>
        rows.every(({ entry }) => entry) ? [[id, rows.map(({ entry }) => entry as string)]] : [],
      ),
    );
  }

  #chainsOf(instances: readonly OutlineRow[]): Promise<EntryRow[]> {
    const sql = `${chainSql(this.#columns, entriesSql(this.#database, "$1"))} SELECT * FROM chain ORDER BY instance_id, seq`;
    return this.#database.query(sql, [JSON.stringify(instances.map(lastEntryOf))]);
  }

  /** Those that have been purged are left out. */
  async *entries(keys: EntryKey[]): AsyncGenerator<StoredEntry> {
    const sql = `SELECT ${this.#columns} FROM ${entriesSql(this.#database, "$1")} ORDER BY h.instance_id, h.seq`;
    yield* this.#whole(await this.#database.query<EntryRow>(sql, [JSON.stringify(keys)]));
  }

  async *#whole(rows: EntryRow[]): AsyncGenerator<StoredEntry> {
    const sql = `SELECT ${this.#text} AS entry FROM at_history h WHERE at = $1 AND instance_id = $2 AND seq = $3`;
    for (const { at, instance_id: instanceId, seq, entry: short } of rows) {
      const entry = short ?? (await this.#database.query<{ entry: string }>(sql, [at, instanceId, seq]))[0]?.entry;
      if (entry) yield { instanceId, seq, entry };
    }
  }
}

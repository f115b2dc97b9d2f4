import type { OverflowRecord } from "@actiontable/wdo";
import { Batcher } from "./batcher.ts";
import type { Connection } from "./database.ts";
import { columnsOf, type InstanceRow, INSTANCES, SEPARATOR, type SqlValue } from "./tables.ts";

const LOADS_PER_QUERY = 128;

export type NamedOverflow = OverflowRecord & { name: string };

const COLUMNS = Object.entries(INSTANCES.columns).map(([name, type]) => ({ name, isNumber: type.includes("int") }));
const BLANK: Record<string, SqlValue> = Object.fromEntries(COLUMNS.map(({ name }) => [name, null]));

/** A row comes as one text, since either driver takes longer over each value than splitting them all does. */
const PACKED = `concat(${columnsOf(INSTANCES).join(`, '${SEPARATOR}', `)}) AS packed`;

function unpack({ packed }: { packed: string }): InstanceRow {
  const row = { ...BLANK };
  const values = packed.split(SEPARATOR);
  COLUMNS.forEach(({ name, isNumber }, at) => {
    const value = values[at];
    if (value) row[name] = isNumber ? Number(value) : value;
  });
  return row as InstanceRow;
}

/** Reads what an event needs. Loads that arrive together share a query. */
export class InstanceLoader {
  readonly #database: Connection;
  readonly #names: Batcher<string, string | undefined>;
  readonly #rows: Batcher<string, InstanceRow | undefined>;
  readonly #keys: Batcher<[id: string, key: string], string | null | undefined>;

  constructor(database: Connection) {
    const { among, each } = database.dialect;
    const selectRows = `SELECT ${PACKED} FROM at_instances WHERE ${among("id", "$1")}`;
    const selectKeys = `
      SELECT k.instance_id || k.key AS pair, k.fingerprint FROM ${each("$1")} pair CROSS JOIN at_keys k
      WHERE k.instance_id = pair.value ->> 0 AND k.key = pair.value ->> 1`;
    const batches = { concurrency: 2, weigh: () => 1 / LOADS_PER_QUERY };
    this.#database = database;
    this.#rows = new Batcher({
      ...batches,
      async run(ids) {
        const rows = new Map<string, InstanceRow>();
        for (const row of (await database.query<{ packed: string }>(selectRows, [ids], true)).map(unpack))
          rows.set(row.id, row);
        return ids.map((id) => rows.get(id));
      },
    });
    this.#names = new Batcher({
      ...batches,
      async run(names) {
        const sql = `SELECT name, instance_id FROM at_names WHERE ${among("name", "$1")}`;
        const rows = await database.query<{ name: string; instance_id: string }>(sql, [names], true);
        const found = new Map(rows.map(({ name, instance_id }) => [name, instance_id]));
        return names.map((name) => found.get(name));
      },
    });
    this.#keys = new Batcher({
      ...batches,
      async run(pairs) {
        const rows = await database.query<{ pair: string; fingerprint: string | null }>(
          selectKeys,
          [JSON.stringify(pairs)],
          true,
        );
        const found = new Map(rows.map(({ pair, fingerprint }) => [pair, fingerprint]));
        return pairs.map(([id, key]) => found.get(id + key));
      },
    });
  }

  row(id: string): Promise<InstanceRow | undefined> {
    return this.#rows.add(id);
  }

  /** The fingerprint of a key that has left the instance's row. Undefined if the key is new. */
  olderKey(id: string, key: string): Promise<string | null | undefined> {
    return this.#keys.add([id, key]);
  }

  /** The overflow records of these WDOs in their order, with the instance's row of the same moment. */
  async withOverflow(
    id: string,
    names: string[],
  ): Promise<{ row: InstanceRow | undefined; overflow: NamedOverflow[] }> {
    const columns = columnsOf(INSTANCES);
    const rows = await this.#database.query<InstanceRow & { wdo: string | null; sequence: number; piece: string }>(
      `SELECT NULL AS wdo, 0 AS sequence, NULL AS piece, ${columns.join()} FROM at_instances WHERE id = $1
       UNION ALL SELECT name, sequence, piece, ${columns.fill("NULL").join()} FROM at_overflow
       WHERE instance_id = $1 AND ${this.#database.dialect.among("name", "$2")}`,
      [id, names],
      true,
    );
    const overflow = rows.flatMap(({ wdo, sequence, piece }) => (wdo === null ? [] : { name: wdo, sequence, piece }));
    return { row: rows.find(({ wdo }) => wdo === null), overflow: overflow.sort((a, b) => a.sequence - b.sequence) };
  }

  results(id: string, from: number, to: number): Promise<{ position: number; result: string }[]> {
    const sql =
      "SELECT position, result FROM at_returns WHERE instance_id = $1 AND position >= $2 AND position < $3 ORDER BY position";
    return this.#database.query(sql, [id, from, to]);
  }

  idByName(name: string): Promise<string | undefined> {
    return this.#names.add(name);
  }
}

import { gatherRecords, type RecordRow, selectRecordsSql, type StoredWdo } from "@actiontable/wdo";
import { Batcher } from "./batcher.ts";
import type { Database } from "./database.ts";
import { fromRow, type InstanceRecord, type InstanceRow } from "./records.ts";

/** A WDO with more overflow records than this is large: it is read, and sent to the sandbox, only when needed. */
export const LARGE_OVERFLOW = 8;

const LOADS_PER_QUERY = 128;

export interface StoredInstance {
  record: InstanceRecord;
  wdos: StoredWdo[];
}

type Row = InstanceRow & RecordRow;

/** Reads an instance and its WDO records in one snapshot. Loads that arrive together share a query. */
export class InstanceLoader {
  readonly #database: Database;
  readonly #sql: string;
  readonly #batcher: Batcher<string, StoredInstance | undefined>;

  constructor(database: Database) {
    const mine = (column: string): string => database.dialect.among(column, "$1");
    this.#database = database;
    // The instance's columns come with one row of their own, so that they are not repeated for each record.
    this.#sql = `
      SELECT id AS instance_id, NULL AS name, 0 AS sequence, details AS piece, 0 AS overflow_count, 0 AS checksum,
        seq, version_id, state, revision, completed, owner, created_at, updated_at, wake_at
      FROM at_instances WHERE ${mine("id")}
      UNION ALL SELECT *, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
      FROM (${selectRecordsSql(mine("instance_id"), `${mine("instance_id")} AND sequence <= $2`)}) records`;
    this.#batcher = new Batcher({
      concurrency: 2,
      weigh: () => 1 / LOADS_PER_QUERY,
      run: (ids) => this.#select(ids, LARGE_OVERFLOW),
    });
  }

  /** Large WDOs come cut short. */
  load(id: string): Promise<StoredInstance | undefined> {
    return this.#batcher.add(id);
  }

  async loadWhole(id: string): Promise<StoredInstance | undefined> {
    return (await this.#select([id], 2 ** 31 - 1))[0];
  }

  async #select(ids: string[], maxSequence: number): Promise<(StoredInstance | undefined)[]> {
    const rowsById = Map.groupBy(
      await this.#database.query<Row>(this.#sql, [ids, maxSequence], true),
      (row) => row.instance_id,
    );
    return ids.map((id) => {
      const rows = rowsById.get(id) ?? [];
      const own = rows.find(({ name }) => name === null);
      if (!own) return undefined;
      own.id = id;
      own.details = own.piece;
      return {
        record: fromRow(own),
        wdos: gatherRecords(
          id,
          rows.filter((row) => row !== own),
        ),
      };
    });
  }
}

import type { Database, EntryKey, Feed } from "./database.ts";

const SELECT_END = "SELECT coalesce(max(rowid), 0) AS last FROM at_history";
const SELECT_OTHERS =
  "SELECT at, instance_id, seq FROM at_history WHERE rowid > $1 AND rowid <= $2 AND entry ->> 'by' <> $3";

/** SQLite has one writer at a time, so the history's rowids rise in the order of the commits. */
export function openSqliteFeed(database: Database, backlog: number): Feed {
  let seen = Infinity;
  return {
    async take() {
      const [{ last }] = (await database.query(SELECT_END)) as [{ last: number }];
      // After a purge the last rowid may have fallen, and new entries then follow that one.
      const after = Math.max(Math.min(seen, last), last - backlog);
      const rows = await database.query<{ at: number; instance_id: string; seq: number }>(SELECT_OTHERS, [
        after,
        last,
        database.writer,
      ]);
      seen = last;
      return rows.map((row): EntryKey => [row.at, row.instance_id, row.seq]);
    },
  };
}

import type { StoredWdo } from "@actiontable/wdo";
import { type InstanceRow, toRow, type Write } from "./records.ts";

/** A write as flat JSON, in the columns' own names. What is empty is left out. */
export interface CommitRow extends InstanceRow {
  /** Left out for a new id. */
  old_seq: number | undefined;
  old_at: number | undefined;
  needs_latest: true | undefined;
  entry: string | undefined;
  /** The WDOs that have no overflow records, and had none. */
  short_wdos: StoredWdo[] | undefined;
  long_wdos: StoredWdo[] | undefined;
  removed_wdos: string[] | undefined;
  messages: { id: string; message: string }[] | undefined;
  readers_added: string[] | undefined;
  readers_removed: string[] | undefined;
  result_key: string | undefined;
  result: string | undefined;
}

export const unlessEmpty = <Item>(list: Item[] | undefined): Item[] | undefined => (list?.length ? list : undefined);

export function toCommitRow(write: Write): CommitRow {
  const row = toRow(write.record) as CommitRow;
  row.old_seq = write.expected?.seq;
  row.old_at = write.expected?.updatedAt;
  row.needs_latest = write.needsLatestVersion || undefined;
  row.entry = write.history;
  row.short_wdos = unlessEmpty(write.shortWdos);
  row.long_wdos = unlessEmpty(write.longWdos);
  row.removed_wdos = unlessEmpty(write.removedWdos);
  row.messages = write.outbox;
  row.readers_added = unlessEmpty(write.readersAdded);
  row.readers_removed = unlessEmpty(write.readersRemoved);
  row.result_key = write.result?.key;
  row.result = write.result?.json;
  return row;
}

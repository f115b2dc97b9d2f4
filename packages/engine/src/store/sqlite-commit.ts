import { createSqliteWdoStore } from "@actiontable/wdo";
import type Sqlite from "better-sqlite3";
import type { CommitRow } from "./commit-row.ts";
import { isLatestSql } from "./migrations.ts";

/** Gives the function that applies a batch in one transaction, and tells for each row whether it was applied. */
export function prepareCommit(db: Sqlite.Database): (rows: CommitRow[]) => boolean[] {
  const wdoStore = createSqliteWdoStore(db);
  const isLatest = db.prepare(`SELECT ${isLatestSql("?")}`).pluck();
  const insert = db.prepare(
    "INSERT INTO at_instances VALUES (?, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
  );
  const update = db.prepare(`
    UPDATE at_instances SET (claimed_until, seq, version_id, state, revision, completed, restricted, parked, owner,
      created_at, updated_at, wake_at, details) = (0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    WHERE id = ? AND seq = ? AND updated_at = ?`);
  const addHistory = db.prepare("INSERT INTO at_history VALUES (?, ?, ?)");
  const addMessage = db.prepare("INSERT INTO at_outbox (instance_id, id, wake_at, message) VALUES (?, ?, ?, ?)");
  const addResult = db.prepare("INSERT INTO at_results VALUES (?, ?, ?)");
  const addReader = db.prepare("INSERT INTO at_readers VALUES (?, ?, ?)");
  const removeReader = db.prepare("DELETE FROM at_readers WHERE user_id = ? AND created_at = ? AND instance_id = ?");

  function apply(row: CommitRow): boolean {
    const { id, seq, version_id, state, revision, completed, restricted, parked, owner, created_at, updated_at } = row;
    if (row.needs_latest && !isLatest.get(version_id)) return false;
    const values = [
      seq,
      version_id,
      state,
      revision,
      completed,
      restricted,
      parked,
      owner,
      created_at,
      updated_at,
      row.wake_at,
      row.details,
    ];
    const { changes } =
      row.old_seq === undefined ? insert.run(id, ...values) : update.run(...values, id, row.old_seq, row.old_at);
    if (changes === 0) return false;
    for (const name of row.removed_wdos ?? []) wdoStore.remove(id, name);
    for (const wdo of row.short_wdos ?? []) wdoStore.writeShortWdo(wdo);
    for (const wdo of row.long_wdos ?? []) wdoStore.writeRecords(wdo);
    if (row.entry) addHistory.run(id, seq, row.entry);
    for (const message of row.messages ?? []) addMessage.run(id, message.id, updated_at, message.message);
    for (const user of row.readers_added ?? []) addReader.run(user, created_at, id);
    for (const user of row.readers_removed ?? []) removeReader.run(user, created_at, id);
    if (row.result) addResult.run(id, row.result_key, row.result);
    return true;
  }

  return db.transaction((rows: CommitRow[]) => rows.map(apply)).immediate;
}

import { createSqliteWdoStore } from "@actiontable/wdo";
import type Sqlite from "better-sqlite3";
import { isLatestSql } from "./migrations.ts";
import { INSTANCE_COLUMNS, instanceValues, type Write } from "./records.ts";

/** Gives the function that applies a batch in one transaction, and tells for each write whether it was applied. */
export function prepareCommit(db: Sqlite.Database): (writes: Write[]) => boolean[] {
  const wdoStore = createSqliteWdoStore(db);
  // Without the plus, SQLite would plan the statement again for each value.
  const isLatest = db.prepare(`SELECT ${isLatestSql("+?")}`).pluck();
  const insert = db.prepare(
    `INSERT INTO at_instances (${INSTANCE_COLUMNS}) VALUES (${INSTANCE_COLUMNS.replace(/\w+/g, "?")}) ON CONFLICT DO NOTHING`,
  );
  const assignments = INSTANCE_COLUMNS.replace("id, ", "").replace(/\w+/g, "$& = ?");
  const update = db.prepare(
    `UPDATE at_instances SET claimed_until = 0, ${assignments} WHERE id = ? AND seq = ? AND updated_at = ?`,
  );
  const addHistory = db.prepare("INSERT INTO at_history VALUES (?, ?, ?)");
  const addMessage = db.prepare("INSERT INTO at_outbox (instance_id, id, wake_at, message) VALUES (?, ?, ?, ?)");
  const addResult = db.prepare("INSERT INTO at_results VALUES (?, ?, ?)");
  const addReader = db.prepare("INSERT INTO at_readers VALUES (?, ?, ?)");
  const removeReader = db.prepare("DELETE FROM at_readers WHERE user_id = ? AND created_at = ? AND instance_id = ?");

  function apply(write: Write): boolean {
    const { record, expected } = write;
    const { id, createdAt } = record;
    if (write.needsLatestVersion && !isLatest.get(record.versionId)) return false;
    const values = instanceValues(record);
    const { changes } = expected
      ? update.run(...values.slice(1), id, expected.seq, expected.updatedAt)
      : insert.run(...values);
    if (changes === 0) return false;
    for (const name of write.removedWdos ?? []) wdoStore.remove(id, name);
    for (const wdo of write.shortWdos ?? []) wdoStore.writeShortWdo(wdo);
    for (const wdo of write.longWdos ?? []) wdoStore.writeRecords(wdo);
    if (write.history) addHistory.run(id, record.seq, write.history);
    for (const message of write.outbox ?? []) addMessage.run(id, message.id, record.updatedAt, message.message);
    for (const user of write.readersAdded ?? []) addReader.run(user, createdAt, id);
    for (const user of write.readersRemoved ?? []) removeReader.run(user, createdAt, id);
    if (write.result) addResult.run(id, write.result.key, write.result.json);
    return true;
  }

  return db.transaction((writes: Write[]) => writes.map(apply)).immediate;
}

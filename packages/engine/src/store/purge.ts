import type { Database, Statement } from "./database.ts";
import { chainSql, entriesSql, lastEntryOf } from "./history-queries.ts";
import type { OutlineRow } from "./records.ts";
import { PART_NAMES, type PartName, PARTS, type Table } from "./tables.ts";

export interface Purged {
  row: OutlineRow;
  readers: string[];
  names: string[];
}

/** Removes every row of those instances that have not been written since they were read, and tells which are gone. */
export async function purgeInstances(database: Database, instances: Purged[]): Promise<boolean[]> {
  const { among, each } = database.dialect;
  const rows = instances.map(({ row }) => row);
  const ids = rows.map(({ id }) => id);
  const json = (list: unknown[]): [string] => [JSON.stringify(list)];

  // A table whose key begins with the instance's id needs no more than that. For the others, these find the keys.
  const keysOf: Partial<Record<PartName, Statement>> = {
    history: [
      `${chainSql("h.at, h.instance_id, h.seq", entriesSql(database, "$1"))} SELECT at, instance_id, seq FROM chain`,
      json(rows.map(lastEntryOf)),
    ],
    names: [
      `SELECT value ->> 0 FROM ${each("$1")}`,
      json(instances.flatMap(({ names }) => names.map((name) => [name]))),
    ],
    readers: [
      `SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2 FROM ${each("$1")}`,
      json(instances.flatMap(({ row, readers }) => readers.map((reader) => [reader, row.created_at, row.id]))),
    ],
  };
  function removing({ name, key }: Table, keys: Statement | undefined): Statement {
    const where = keys ? `(${key.join()}) IN (${keys[0]})` : among("instance_id", "$1");
    const isGone = `NOT EXISTS (SELECT 1 FROM at_instances WHERE id = ${name}.instance_id)`;
    return [`DELETE FROM ${name} WHERE ${where} AND ${isGone}`, keys?.[1] ?? [ids]];
  }

  await database.atomically([
    [
      `DELETE FROM at_instances WHERE ${among("id", "$1")} AND ${among("id || ' ' || seq", "$2")}`,
      [ids, rows.map(({ id, seq }) => `${id} ${seq}`)],
    ],
    ...PART_NAMES.map((name) => removing(PARTS[name], keysOf[name])),
  ]);
  const left = await database.query<{ id: string }>(`SELECT id FROM at_instances WHERE ${among("id", "$1")}`, [ids]);
  return ids.map((id) => !left.some((row) => row.id === id));
}

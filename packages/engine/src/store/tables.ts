// Each table is described once, here. Creating it, both stores' commits and purging all follow from the description.

export const SCHEMA_VERSION = 2;

/** `key` is text that sorts by its bytes. Times are milliseconds since 1970. With `?`, a column may be null. */
type ColumnType = `${"key" | "text" | "int" | "bigint"}${"" | "?"}`;
type ValueOf<Type> =
  | (Type extends `${"int" | "bigint"}${string}` ? number : string)
  | (Type extends `${string}?` ? null : never);

export type SqlValue = string | number | null;
export type AnyRow = Readonly<Record<string, SqlValue>>;

export interface Table {
  name: string;
  columns: Record<string, ColumnType>;
  key: readonly string[];
  /** By name: the columns, and for a partial index, its condition. `$tie` is the dialect's `tieBreaker`. */
  indexes?: Record<string, string>;
  /** SQLite keeps the rows in the order of the key. Only for narrow rows: wide ones would make the tree deep. */
  isClustered?: boolean;
  /** Writing a key that is there already replaces this column. */
  replaces?: string;
}

export type RowOf<Described> = Described extends { columns: infer Columns }
  ? { -readonly [Name in keyof Columns]: ValueOf<Columns[Name]> }
  : never;

const table = <const Columns extends Table["columns"]>(
  described: Table & { columns: Columns },
): Omit<Table, "columns"> & { columns: Columns } => described;

/** Only `is_retired` ever changes, and only that of a definition's latest version counts. */
export const VERSIONS = table({
  name: "at_versions",
  columns: {
    id: "int",
    tenant: "key",
    name: "key",
    version: "int",
    hash: "text",
    deployed_at: "bigint",
    deployed_by: "text?",
    is_retired: "int",
    summary: "text",
    definition: "text",
  },
  key: ["id"],
  indexes: { by_name: "UNIQUE (tenant, name, version)" },
});

/**
 * A step costs about as much as the pages that it touches at a random place. So this row holds all that a step needs:
 * the WDOs' data records, the latest idempotency keys, the timer, and the way to the last history entry.
 */
export const INSTANCES = table({
  name: "at_instances",
  columns: {
    id: "key",
    seq: "int",
    version_id: "int",
    state: "key?",
    revision: "int",
    completed: "int",
    is_restricted: "int",
    failing: "int",
    owner: "key",
    created_at: "bigint",
    updated_at: "bigint",
    due_at: "bigint?",
    claimed_until: "bigint",
    entries: "int",
    last_entry: "int",
    name: "key?",
    reference: "text?",
    title: "text?",
    details: "text",
    recent_keys: "text?",
    data_records: "text?",
  },
  key: ["id"],
  indexes: {
    // Short entries, with the open ones together: a step mostly removes and adds its entry on one page.
    in_state: "(version_id, completed, state, created_at$tie)",
    due: "(due_at, version_id) WHERE due_at IS NOT NULL",
    in_trouble: "(id) WHERE failing > 0",
  },
});

/** An instance's `failing`: what has become of the worst of its timers. */
export const FAILING = { no: 0, retried: 1, parked: 2 } as const;

/** Hashes of creates' keys and of references, which lead to their instances. It is the one table whose key does not hold the instance's id. */
export const NAMES = table({
  name: "at_names",
  columns: { name: "key", instance_id: "key" },
  key: ["name"],
  isClustered: true,
});

/** Every `MARK_EVERY`th entry of an instance is indexed, so that a page of a long history need not start at its end. */
export const MARK_EVERY = 64;

/** The tables whose rows commit with their instance's, and go when it is purged. */
export const PARTS = {
  /** In order of time, so that it is only ever appended to. Each entry leads to its instance's previous one. */
  history: table({
    name: "at_history",
    columns: {
      at: "bigint",
      instance_id: "key",
      seq: "int",
      previous_at: "bigint",
      previous_seq: "int",
      is_mark: "int",
      entry: "text",
      inputs: "text?",
    },
    key: ["at", "instance_id", "seq"],
    indexes: { marks: "(instance_id, seq) WHERE is_mark = 1" },
  }),
  overflow: table({
    name: "at_overflow",
    columns: { instance_id: "key", name: "key", sequence: "int", piece: "text" },
    key: ["instance_id", "name", "sequence"],
    replaces: "piece",
  }),
  /** Who reads an instance by name. Under keys of their own, also whose vote it awaits, and whose child it is. */
  readers: table({
    name: "at_readers",
    columns: { user_id: "key", created_at: "bigint", instance_id: "key" },
    key: ["user_id", "created_at", "instance_id"],
    isClustered: true,
  }),
  names: NAMES,
  /** The values of indexed attributes, and the words of titles. `sort` orders as the value does, and `number` is for the view. */
  values: table({
    name: "at_values",
    columns: {
      instance_id: "key",
      attribute: "key",
      sort: "key",
      definition_id: "int",
      created_at: "bigint",
      number: "text?",
    },
    key: ["instance_id", "attribute", "sort"],
    indexes: { in_order: "(definition_id, attribute, sort, created_at, instance_id)" },
    isClustered: true,
  }),
  /** The idempotency keys that no longer fit into the instance's row. One from schema 1 has no fingerprint. */
  keys: table({
    name: "at_keys",
    columns: { instance_id: "key", key: "key", fingerprint: "text?" },
    key: ["instance_id", "key"],
    isClustered: true,
  }),
  /** The results of calls and children since the state was entered. In the row, a join of n would take n² time. */
  returns: table({
    name: "at_returns",
    columns: { instance_id: "key", position: "int", result: "text" },
    key: ["instance_id", "position"],
  }),
  /** Background work other than timers. Without `due_at`, it is parked. `lapses` counts the claims that ended without a word. */
  work: table({
    name: "at_work",
    columns: {
      instance_id: "key",
      id: "key",
      kind: "key",
      version_id: "int",
      created_at: "bigint",
      due_at: "bigint?",
      claimed_until: "bigint",
      attempts: "int",
      lapses: "int",
      error: "text?",
      cause: "text?",
      payload: "text",
    },
    key: ["instance_id", "id"],
    indexes: { due: "(kind, due_at, id, version_id)", in_trouble: "(id) WHERE error IS NOT NULL" },
  }),
};

export type PartName = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as PartName[];
export const TABLES: readonly Table[] = [VERSIONS, INSTANCES, ...Object.values(PARTS)];

export type InstanceRow = RowOf<typeof INSTANCES>;

/** All that one commit changes of one instance. It is applied whole, and only if the instance's row is still `before`. */
export interface Write {
  /** Undefined for a new id. Its row is refused if another instance has its `name`. */
  before: InstanceRow | undefined;
  after: InstanceRow;
  /** Refuse the write if its version is no longer its definition's latest. */
  needsLatestVersion: boolean;
  put: { [Name in PartName]?: RowOf<(typeof PARTS)[Name]>[] };
  /** Rows by their keys. */
  remove: { [Name in PartName]?: AnyRow[] };
}

/** No name, JSON or XML that the engine stores can hold this character, and none is empty. So it can separate values. */
export const SEPARATOR = "\u001f";

/** About how many records' worth of work a write is, beyond its own row. */
export const bulkOf = ({ put, remove }: Write): number =>
  (put.overflow?.length ?? 0) +
  ((put.work?.length ?? 0) + (remove.returns?.length ?? 0)) / 8 +
  ((put.values?.length ?? 0) + (remove.values?.length ?? 0)) / 8;

export const columnsOf = ({ columns }: Table): string[] => Object.keys(columns);

/** `rows` is a VALUES list or a query, with the table's columns in their order. */
export function insertSql(described: Table, rows: string): string {
  const { name, key, replaces } = described;
  const onConflict = `ON CONFLICT (${key.join()}) DO UPDATE SET ${replaces} = excluded.${replaces} WHERE ${name}.${replaces} <> excluded.${replaces}`;
  return `INSERT INTO ${name} (${columnsOf(described).join()}) ${rows} ${replaces ? onConflict : ""}`;
}

/** A create is refused, and tried again, if another process has deployed meanwhile, or if the definition is retired. */
export function isLatestSql(versionId: string): string {
  return `NOT EXISTS (
    SELECT 1 FROM at_versions mine JOIN at_versions newer USING (tenant, name)
    WHERE mine.id = ${versionId} AND newer.version >= mine.version AND (newer.version > mine.version OR newer.is_retired = 1))`;
}

import { type Connection, type Dialect, type Parameter, StoreError } from "./database.ts";
import { commitWith } from "./postgres-commit.ts";
import { type Announcer, INSERT_NEWS, keysOf } from "./postgres-feed.ts";
import type { Write } from "./tables.ts";
import { cannotJoin, type HostConnection, inTurn, NO_TRANSACTION, oneByOne, SAVEPOINT, withNumbers } from "./within.ts";

/** The same for two connections only if they see the same tables. */
export const SELECT_IDENTITY = "SELECT concat(current_database(), ' ', to_regclass('at_instances')::oid) AS identity";

interface Engines {
  dialect: Dialect;
  writer: string;
  identity: string;
  announcer: Announcer;
}

type Client = Extract<HostConnection, { query: unknown }>;

export function joinPostgres<Result>(
  connection: unknown,
  { dialect, writer, identity, announcer }: Engines,
  work: (joined: Connection) => Promise<Result>,
): Promise<Result> {
  const client = connection as Client;
  if (typeof client?.query !== "function" || "totalCount" in client)
    throw cannotJoin(
      "The engine is on PostgreSQL. Pass the client of pg that has the transaction open, not a pool, or an object with its query.",
    );

  async function run<Row>(sql: string, parameters: Parameter[] = []): Promise<Row[]> {
    try {
      return withNumbers((await client.query(sql, parameters)).rows);
    } catch (error) {
      throw new StoreError(error, false);
    }
  }

  /** A statement that fails would spoil the whole transaction. */
  async function safely<Value>(statements: () => Promise<Value>): Promise<Value> {
    await run(SAVEPOINT).catch((error: StoreError) => {
      throw /25P01|only be used in transaction/.test(`${(error.cause as NodeJS.ErrnoException).code} ${error.message}`)
        ? cannotJoin(NO_TRANSACTION, error.cause)
        : error;
    });
    try {
      return await statements();
    } catch (error) {
      await run(`ROLLBACK TO ${SAVEPOINT}`).catch(() => {});
      throw error;
    } finally {
      await run(`RELEASE ${SAVEPOINT}`);
    }
  }

  async function apply(write: Write): Promise<boolean> {
    const [isApplied = false] = await commitWith(run, [write]);
    if (isApplied) await run(INSERT_NEWS, [`${writer}+${++announcer.joined}`, 1, JSON.stringify(keysOf(write))]);
    announcer.add();
    return isApplied;
  }

  /** Where the transaction's snapshot cannot see who took a name, this raises the error that hosts repeat a transaction for. */
  async function meetHolder({ put, after }: Write, taken: unknown): Promise<never> {
    await run("INSERT INTO at_names VALUES ($1, $2) ON CONFLICT DO NOTHING", [put.names?.[0]?.name ?? "", after.id]);
    throw taken;
  }

  const commit = oneByOne((write) =>
    safely(() => apply(write)).catch((error: StoreError) =>
      error.isNameTaken ? safely(() => meetHolder(write, error)) : Promise.reject(error),
    ),
  );
  return inTurn(client, async () => {
    const [seen] = await safely(() => run<{ identity: string }>(SELECT_IDENTITY));
    if (seen?.identity !== identity)
      throw cannotJoin(
        "This connection does not see the engine's tables. Use the same database, and the same search_path.",
      );
    return work({ dialect, writer: `${writer}+`, query: run, commit });
  });
}

import { statSync } from "node:fs";
import { ActionTableError } from "@actiontable/schema/model";
import Sqlite from "better-sqlite3";
import { type Connection, type Parameter, StoreError } from "./database.ts";
import { commandsOf, prepareApply } from "./sqlite-commit.ts";
import { whenUnlocked } from "./sqlite-connection.ts";
import { dialect, named, type SqliteConnection, type SqliteStatement } from "./sqlite-statements.ts";
import { cannotJoin, inTurn, NO_TRANSACTION, oneByOne, SAVEPOINT, withNumbers } from "./within.ts";

type Host = SqliteConnection & { inTransaction?: boolean; isTransaction?: boolean };

interface Engines {
  /** Undefined in memory. */
  path: string | undefined;
  writer: string;
  hasOwnProcess: boolean;
}

interface Prepared {
  statements: Map<string, SqliteStatement>;
  apply: ReturnType<typeof prepareApply>;
}

const LOCK_WAIT_MS = 2000;
const NO_LOCK =
  "This transaction cannot write, since another has come first. Roll back, and begin it with BEGIN IMMEDIATE.";

const prepared = new WeakMap<Host, Prepared>();

function fileOf(path: string | undefined): string | undefined {
  const stats = path ? statSync(path, { bigint: true, throwIfNoEntry: false }) : undefined;
  return stats && `${stats.dev} ${stats.ino}`;
}

function checkJoinable(db: Host, { path, hasOwnProcess }: Engines): void {
  if (typeof db?.prepare !== "function")
    throw cannotJoin("The engine is on SQLite. Pass a connection of better-sqlite3 or node:sqlite to its file.");
  if (!path) throw cannotJoin("No other connection can reach a database in memory. Give the engine a file.");
  if (!hasOwnProcess && !(db instanceof Sqlite))
    throw cannotJoin(
      "This connection has another copy of SQLite than the engine, and two copies in one process do not see each other's locks. Pass sqliteProcess: true to createEngine.",
    );
  if (!(db.inTransaction ?? db.isTransaction)) throw cannotJoin(NO_TRANSACTION);
  const [main] = db.prepare("PRAGMA database_list").all() as { file: string }[];
  if (fileOf(main?.file) !== fileOf(path)) throw cannotJoin(`This connection is not to the engine's file, ${path}.`);
}

export function joinSqlite<Result>(
  connection: unknown,
  engines: Engines,
  work: (joined: Connection) => Promise<Result>,
): Promise<Result> {
  const db = connection as Host;
  checkJoinable(db, engines);
  const { statements, apply } = prepared.get(db) ?? {
    statements: new Map<string, SqliteStatement>(),
    apply: prepareApply(db),
  };
  prepared.set(db, { statements, apply });

  const query = <Row>(sql: string, parameters: Parameter[] = []): Promise<Row[]> =>
    whenUnlocked(() => {
      const statement = statements.get(sql) ?? db.prepare(sql);
      statements.set(sql, statement);
      return withNumbers(statement.all(named(parameters)));
    });
  const commit = oneByOne(async (write) => {
    if (!(db.inTransaction ?? db.isTransaction))
      throw cannotJoin("The transaction ended before this call did. Await each call before you commit.");
    db.exec(SAVEPOINT);
    try {
      const isApplied = apply(commandsOf(write));
      db.exec(`RELEASE ${SAVEPOINT}`);
      return isApplied;
    } catch (error) {
      // After some errors, a full disk among them, SQLite has rolled back by itself.
      if (db.inTransaction ?? db.isTransaction) db.exec(`ROLLBACK TO ${SAVEPOINT}; RELEASE ${SAVEPOINT}`);
      throw new StoreError(error, false);
    }
  });
  return inTurn(db, async () => {
    // A transaction that has read cannot write once another has, so the lock comes first.
    await whenUnlocked(() => db.exec("DELETE FROM at_schema WHERE FALSE"), LOCK_WAIT_MS).catch((error: StoreError) => {
      throw /locked/.test(error.message) ? new ActionTableError("BUSY", NO_LOCK, { cause: error.cause }) : error;
    });
    return work({ dialect, writer: `${engines.writer}+`, query, commit });
  });
}

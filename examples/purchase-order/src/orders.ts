import type { Engine, Instance, User } from "@actiontable/engine";
import Sqlite from "better-sqlite3";

export interface NewOrder {
  supplier: string;
  total: number;
  neededBy: string;
}

/** The application's own table, in the same file as the engine's. */
export class Orders {
  readonly #engine: Engine;
  readonly #db: Sqlite.Database;
  #last: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine, file: string) {
    this.#engine = engine;
    this.#db = new Sqlite(file);
    this.#db.exec(`
      CREATE TABLE IF NOT EXISTS orders (id INTEGER PRIMARY KEY, number TEXT AS ('PO-' || id), supplier TEXT, requester TEXT)`);
  }

  /** One connection has one transaction at a time. */
  place(user: User, order: NewOrder): Promise<Instance> {
    const placed = this.#last.then(() => this.#place(user, order));
    this.#last = placed.catch(() => {});
    return placed;
  }

  /** The order and its workflow are stored together, or not at all. */
  async #place(user: User, { supplier, total, neededBy }: NewOrder): Promise<Instance> {
    const db = this.#db;
    db.exec("BEGIN IMMEDIATE");
    try {
      const number = db
        .prepare("INSERT INTO orders (supplier, requester) VALUES (?, ?) RETURNING number")
        .pluck()
        .get(String(supplier), user.id) as string;
      const isNewSupplier = !db
        .prepare(
          "SELECT 1 FROM orders JOIN at_instances_view ON reference = number WHERE supplier = ? AND state = 'Done'",
        )
        .get(String(supplier));
      const data = { Order: { number, supplier, total, neededBy, isNewSupplier } };
      const instance = await this.#engine.within(db).create("purchase-order", { user, reference: number, data });
      db.exec("COMMIT");
      return instance;
    } catch (error) {
      db.exec("ROLLBACK");
      throw error;
    }
  }

  close(): void {
    this.#db.close();
  }
}

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createEngine, VirtualClock } from "@actiontable/engine";
import { describe, expect, it, onTestFinished } from "vitest";
import { codeOf, sql } from "../../../packages/engine/src/engine.fixture.ts";
import { fromXml } from "../../../packages/wdo/src/index.ts";
import { restore, samplesIn } from "../restore.fixture.ts";
import { owner, WRITTEN_AT } from "../write-sample.fixture.ts";
import { EDITS } from "./write-sample.fixture.ts";

describe.each(samplesIn("in-flight"))("%s", (file) => {
  async function open(database) {
    database ??= await restore(file);
    const [clock, undone] = [new VirtualClock(WRITTEN_AT), []];
    const bank = {
      executeAction() {},
      compensatingAction: ({ idempotencyKey, data }) => undone.push([idempotencyKey, data.Doc.text]),
    };
    const engine = await createEngine({ database, clock, timers: false, plugins: { "Bank.Pay": bank } });
    onTestFinished(() => engine.close());
    const own = await sql(database, "SELECT name, piece FROM wdo_data");
    expect(own).toMatchObject([{ name: "Notes" }]);
    return { engine, clock, database, undone, notes: fromXml(own[0].piece) };
  }

  it("keeps its keys and its whole history", async () => {
    const { engine, notes } = await open();
    const edit = (idempotencyKey) => engine.change(notes.edited, { user: owner, command: "edit", idempotencyKey });
    expect((await edit("3")).data.Doc.count).toBe(EDITS);
    expect((await edit("new")).data.Doc.count).toBe(EDITS + 1);
    expect((await engine.create("order", { user: owner, idempotencyKey: "edited" })).id).toBe(notes.edited);
    const first = await engine.history(notes.edited, { limit: 50 });
    const { items } = await engine.history(notes.edited, { cursor: first.next });
    expect([...first.items, ...items].map(({ revision }) => revision)).toEqual(
      Array.from({ length: EDITS + 2 }, (_, at) => at + 1),
    );
    expect((await engine.history(notes.deleted)).items).toMatchObject([{ event: "OnCreate" }, { event: "OnDelete" }]);
    expect(await codeOf(engine.get(notes.deleted))).toBe("NOT_FOUND");
  });

  it("takes the reply to a message that had gone out", async () => {
    const { engine, notes } = await open();
    expect(await engine.receive({ token: notes.token, text: "Yes" })).toMatchObject({ instance: { state: "Agreed" } });
  });

  it("compensates the plugin that was running, once its lease has lapsed", async () => {
    const { engine, clock, notes, undone } = await open();
    await engine.runDue();
    expect(undone).toEqual([]);
    await clock.advance(600_000, engine);
    expect(undone).toEqual([[notes.paymentKey, "Rent"]]);
    expect((await engine.change(notes.leased, { user: owner, command: "pay" })).state).toBe("Paid");
  });

  it("stays as it was if the migration stops at its last step", async () => {
    const database = await restore(file);
    const before = await sql(database, "SELECT * FROM at_instances ORDER BY id");
    await sql(database, "CREATE TABLE at_work_due (in_the_way INTEGER)");
    expect(await codeOf(createEngine({ database }))).toBe("STORE_ERROR");
    expect(await sql(database, "SELECT * FROM at_instances ORDER BY id")).toEqual(before);
    await sql(database, "DROP TABLE at_work_due");
    const [{ engine }] = await Promise.all([open(database), open(database)]);
    expect((await engine.list()).items).toHaveLength(3);
  });

  it("opens after a migration that was killed", async () => {
    const database = await restore(file);
    const killedLate = `
      const [Sqlite, pg] = [(await import("better-sqlite3")).default, (await import("pg")).default];
      for (const [prototype, method] of [[Sqlite.prototype, "prepare"], [pg.Client.prototype, "query"]]) {
        const real = prototype[method];
        prototype[method] = function (statement, ...rest) {
          if ((statement.text ?? statement) === "DROP TABLE at1_outbox") process.kill(process.pid, "SIGKILL");
          return real.call(this, statement, ...rest);
        };
      }
      await (await import("@actiontable/engine")).createEngine({ database: process.argv[1] });`;
    const cwd = join(import.meta.dirname, "../../../packages/engine");
    expect(
      spawnSync(process.execPath, ["--input-type=module", "-e", killedLate, database], { cwd, timeout: 20_000 }).signal,
    ).toBe("SIGKILL");
    const { engine, notes } = await open(database);
    expect((await engine.get(notes.edited)).data.Doc.count).toBe(EDITS);
  });

  it.each([
    "UPDATE at_instances SET wake_at = 0",
    "INSERT INTO at_instances (id, restricted) VALUES ('a', 0)",
    "INSERT INTO at_versions (id, name, version, hash, deployed_at, summary, definition) VALUES (9, 'a', 1, '', 0, '', '')",
    "DELETE FROM at_outbox",
    "DELETE FROM at_results",
  ])("refuses what a running process of schema 1 would send: %s", async (statement) => {
    await expect(sql((await open()).database, statement)).rejects.toThrow(/column|table|relation|tenant/);
  });
});

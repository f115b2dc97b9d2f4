import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createEngine } from "@actiontable/engine";
import { expect, it, onTestFinished } from "vitest";
import { BIN, project } from "./cli.fixture.ts";

const definition = { name: "note", actionTable: [{ EventType: "OnCreate", NewState: "Kept", Condition: "true" }] };

/** A process that creates instances until it is killed, and prints a line for each. */
async function startWriter(database) {
  const code = `
    const engine = await (await import("@actiontable/engine")).createEngine({ database: ${JSON.stringify(database)} });
    await engine.deploy(${JSON.stringify(definition)});
    for (;;) console.log((await engine.create("note", { user: { id: "u" }, data: { Fields: { text: "x".repeat(2000) } } })).id);`;
  const writer = spawn(process.execPath, ["--input-type=module", "-e", code], { cwd: import.meta.dirname });
  onTestFinished(() => writer.kill("SIGKILL"));
  let printed = "";
  writer.stdout.on("data", (chunk) => (printed += chunk));
  const answered = () => printed.split("\n").slice(0, -1);
  while (answered().length < 250) await once(writer.stdout, "data");
  return { answered, kill: () => (writer.kill("SIGKILL"), once(writer, "close")) };
}

async function countIn(database, ids) {
  await using engine = await createEngine({ database });
  await Promise.all(ids.map((id) => engine.get(id)));
  return (await engine.countByState("note"))[0].count;
}

it("backs a SQLite file up under writes and after a kill, and restores it beside the old log", async () => {
  const { folder, run } = project();
  const database = join(folder, "w.db");
  const writer = await startWriter(database);
  const before = writer.answered();
  await promisify(execFile)(process.execPath, [BIN, "backup", "live.db", "-d", "w.db"], { cwd: folder });
  expect(run("restore live.db -d w.db").stderr).toMatch(/BUSY.*Stop every engine/);
  await writer.kill();
  const copied = await countIn(join(folder, "live.db"), before);

  expect(existsSync(`${database}-wal`)).toBe(true);
  const { replaced } = run("restore live.db -d w.db --json").json();
  expect(await countIn(database, before)).toBe(copied);
  expect(await countIn(join(folder, replaced), writer.answered())).toBeGreaterThan(copied);

  const second = await startWriter(database);
  await second.kill();
  expect(run("backup killed.db -d w.db").status).toBe(0);
  expect(await countIn(join(folder, "killed.db"), second.answered())).toBeGreaterThan(copied);
});

it("overwrites no backup, and restores nothing but a database", () => {
  const { run } = project({ "junk.db": "junk".repeat(500) });
  expect(run("upgrade -d w.db").stdout).toBe("The tables are up to date.\n");
  expect(run("backup junk.db -d w.db").stderr).toMatch(/exists already/);
  expect(run("restore junk.db -d w.db").stderr).toMatch(/whole ActionTable database/);
  expect(run("backup x.db -d postgres://127.0.0.1/x").stderr).toMatch(/pg_dump/);
  expect(run("list -d w.db").stdout).toBe("No instances.\n");
  expect(run("restore w.db -d junk.db").status).toBe(0);
});

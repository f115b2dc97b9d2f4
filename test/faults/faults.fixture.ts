import { execFileSync, fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { startPostgres } from "../postgres-server.fixture.ts";
import { hasPostgres } from "../postgres.fixture.ts";
import { LEASE_MS, seededRandom } from "./workload.fixture.ts";

export const KILLS = Number(process.env.FAULT_KILLS ?? 12);
const SEED = Number(process.env.SEED ?? 3900);
const WORKERS = 3;

/** A folder for the database. Where this user may mount, it is a small disk of its own, which can be filled. */
function newDisk() {
  const root = mkdtempSync(join(tmpdir(), "actiontable-faults-"));
  const folder = join(root, "disk");
  chmodSync(root, 0o755);
  mkdirSync(folder);
  const canFill = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${200 + KILLS * 4}m`, "tmpfs", folder]).status === 0;
  if (!canFill) console.warn("THE FULL-DISK FAULT IS LEFT OUT, because this user may not mount a tmpfs.");
  onTestFinished(() => {
    if (canFill) execFileSync("umount", ["-l", folder]);
    rmSync(root, { recursive: true });
  });
  async function fill() {
    const { bavail, bsize } = statfsSync(folder);
    spawnSync("dd", [
      "if=/dev/zero",
      `of=${join(folder, "filler")}`,
      "bs=1M",
      `count=${Math.ceil((bavail * bsize) / 2 ** 20) + 50}`,
    ]);
    await sleep(1500);
    rmSync(join(folder, "filler"));
  }
  return { folder, journal: join(root, "journal"), fill: canFill && fill };
}

function onSqlite({ folder, fill }) {
  return { database: join(folder, "faults.db"), faults: { ...(fill && { fullDisk: fill }) } };
}

async function onPostgres({ folder, fill }) {
  const server = await startPostgres({ parent: folder, settings: "-c max_wal_size=64MB -c min_wal_size=32MB" });
  onTestFinished(server.stop);
  async function dropConnections() {
    const client = new pg.Client(server.url);
    await client.connect();
    for (let round = 0; round < 10; round++) {
      await client.query(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()",
      );
      await sleep(30);
    }
    // Each crash wipes the statistics that would start autovacuum, and dead rows would fill the small disk for good.
    await client.query("VACUUM");
    await client.end();
  }
  const restart = () => (server.crash(), server.start());
  return {
    database: server.url,
    faults: { dropConnections, restart, ...(fill && { fullDisk: () => fill().then(restart) }) },
  };
}

function startWorkers(file, settings) {
  let started = 0;
  async function start() {
    const worker = fork(join(import.meta.dirname, file), [JSON.stringify({ ...settings, seed: SEED + started++ })], {
      execArgv: [],
    });
    await once(worker, "message");
    return worker;
  }
  const workers = Array.from({ length: WORKERS }, start);
  async function kill(at) {
    const worker = await workers[at];
    expect(worker.exitCode, "a worker ended by itself").toBeNull();
    worker.kill("SIGKILL");
    await once(worker, "exit");
  }
  onTestFinished(() => Promise.all(workers.map(async (worker) => (await worker).kill("SIGKILL"))));
  return {
    ready: () => Promise.all(workers),
    replace: (at) => kill(at).then(() => (workers[at] = start())),
    killAll: () => Promise.all(workers.keys().map(kill)),
    async pause(at) {
      const worker = await workers[at];
      worker.kill("SIGSTOP");
      await sleep(LEASE_MS * 1.7);
      worker.kill("SIGCONT");
    },
  };
}

export async function wholeHistory(engine, id) {
  const entries = [];
  for (let page = {}; page.next !== null; entries.push(...page.items))
    page = await engine.history(id, { limit: 1000, cursor: page.next });
  return entries;
}

export const FAULTY_STORES = [["SQLite", onSqlite], ...(hasPostgres ? [["PostgreSQL", onPostgres]] : [])];
export const TIME_LIMIT = 120_000 + KILLS * 5000;

export async function openFaulty(open) {
  const disk = newDisk();
  writeFileSync(disk.journal, "");
  return { journal: disk.journal, ...(await open(disk)) };
}

/** Runs engine processes from this file, and kills, pauses and fails them. Gives the number of each fault. */
export async function torment(file, { database, journal, faults }, ids) {
  const random = seededRandom(SEED);
  const workers = startWorkers(file, { database, journal, ids });
  const others = Object.entries({ pause: () => workers.pause(random(WORKERS)), ...faults });
  const tally = { kills: KILLS };
  await workers.ready();
  for (let kills = 0; kills < KILLS; kills++) {
    await sleep(100 + random(300));
    await workers.replace(random(WORKERS));
    if (kills % 3 !== 0) continue;
    const [fault, cause] = others[(kills / 3) % others.length];
    tally[fault] = (tally[fault] ?? 0) + 1;
    await cause();
  }
  await workers.killAll();

  return tally;
}

/** The journal's lines, split into words, by their first word. */
export function readJournal(journal) {
  const lines = readFileSync(journal, "utf8").trim().split("\n");
  return Object.groupBy(
    lines.map((line) => line.split(" ")),
    ([kind]) => kind,
  );
}

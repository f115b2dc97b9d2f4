import { execFileSync, fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { startPostgres } from "../postgres-server.fixture.ts";
import { hasPostgres } from "../postgres.fixture.ts";
import { blobOf, definition, LEASE_MS, openEngine, seededRandom, TICK_MS, TICKS, user } from "./workload.fixture.ts";

const KILLS = Number(process.env.FAULT_KILLS ?? 12);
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

function startWorkers(settings) {
  let started = 0;
  async function start() {
    const worker = fork(
      join(import.meta.dirname, "worker.fixture.ts"),
      [JSON.stringify({ ...settings, seed: SEED + started++ })],
      { execArgv: [] },
    );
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

async function wholeHistory(engine, id) {
  const entries = [];
  for (let page = {}; page.next !== null; entries.push(...page.items))
    page = await engine.history(id, { limit: 1000, cursor: page.next });
  return entries;
}

it.each([["SQLite", onSqlite], ...(hasPostgres ? [["PostgreSQL", onPostgres]] : [])])(
  "loses and repeats nothing on %s, under kills, pauses and a failing database",
  async (name, open) => {
    const disk = newDisk();
    const { database, faults } = await open(disk);
    writeFileSync(disk.journal, "");
    const first = await openEngine(database, disk.journal).opening;
    await first.deploy(definition, { allowPlugins: true });
    const ids = await Promise.all(
      Array.from({ length: 30 + KILLS }, async () => (await first.create("ledger", { user })).id),
    );
    await first.close();

    const random = seededRandom(SEED);
    const workers = startWorkers({ database, journal: disk.journal, ids });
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

    // No timer is lost: every instance comes to rest by its timers alone.
    await using engine = await openEngine(database, disk.journal).opening;
    await vi.waitFor(
      async () =>
        expect(await engine.countByState("ledger")).toEqual([{ version: 1, state: "Resting", count: ids.length }]),
      { timeout: 60_000, interval: 200 },
    );
    await sleep(LEASE_MS * 1.5);
    await engine.runDue();

    const done = [];
    for (const id of ids) {
      const [{ data, revision }, history] = await Promise.all([engine.get(id), wholeHistory(engine, id)]);
      const committed = history.filter(({ error }) => !error);
      const early = committed.filter(
        ({ event, at }, index) =>
          event === "OnExpiry" && Date.parse(at) < Date.parse(committed[index - 1].at) + TICK_MS,
      );
      expect({
        isWhole: data.Blob.text === blobOf(data.Ledger.count),
        ticks: data.Ledger.ticks,
        early,
        revision,
      }).toEqual({ isWhole: true, ticks: TICKS, early: [], revision: committed.length });
      done.push(...data.Done.map((each) => each.id));
      tally.timers = (tally.timers ?? 0) + committed.filter(({ event }) => event === "OnExpiry").length;
      tally.recoveries = (tally.recoveries ?? 0) + history.filter(({ error }) => error?.code === "INTERRUPTED").length;
    }
    const lines = Object.groupBy(
      readFileSync(disk.journal, "utf8")
        .trim()
        .split("\n")
        .map((line) => line.split(" ")),
      ([kind]) => kind,
    );
    const [answered, refused, paid, refunded, mailed] = ["answered", "refused", "paid", "refunded", "mailed"].map(
      (kind) => new Set(lines[kind]?.map(([, key]) => key)),
    );
    const applied = new Set(done);
    expect({
      appliedTwice: done.length - applied.size,
      paidTwice: lines.paid.length - paid.size,
      answeredButLost: [...answered.difference(applied)],
      refusedButApplied: [...refused.intersection(applied)],
      paidButNeitherCommittedNorRefunded: [...paid.difference(applied).difference(refunded)],
      committedButRefunded: [...refunded.intersection(applied)],
      mailLostOrInvented: [...applied.difference(paid).symmetricDifference(mailed)],
    }).toEqual({
      appliedTwice: 0,
      paidTwice: 0,
      answeredButLost: [],
      refusedButApplied: [],
      paidButNeitherCommittedNorRefunded: [],
      committedButRefunded: [],
      mailLostOrInvented: [],
    });
    expect(answered.size).toBeGreaterThan(KILLS);
    const codes = Object.entries(Object.groupBy(lines.refused ?? [], ([, , code]) => code)).map(([code, all]) => [
      code,
      all.length,
    ]);
    console.log(name, {
      ...tally,
      answered: answered.size,
      refused: Object.fromEntries(codes),
      paid: paid.size,
      refunded: refunded.size,
    });
  },
  120_000 + KILLS * 5000,
);

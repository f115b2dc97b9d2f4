import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createEngine, type Definition, type Engine, type ReplayCounts, type ReplayReport } from "@actiontable/engine";
import { createApp, listen } from "@actiontable/server";
import { claimDefinition, runClaim, users } from "./claim.ts";
import { BIN, PRINT_PEAK } from "./command.ts";
import type { Databases } from "./databases.ts";
import { measure, millisecondsOf, type Report, tabulate, whole } from "./measure.ts";
import { createMany, stepper } from "./wide/stepper.ts";

// Replaying stored claims, of four events each.

/** With a lower limit. Nearly all claims go the same way to their end, which is the most work. */
const changed = (name: string): Definition => ({
  ...claimDefinition,
  name,
  actionTable: claimDefinition.actionTable.map((row) => ({
    ...row,
    Condition: String(row.Condition).replace("5000", "3900"),
  })),
});

async function secondsOf(count: number, work: () => ReplayReport | Promise<ReplayReport>): Promise<string> {
  const ms = await millisecondsOf(async () => {
    const { replayed, different, unknown } = await work();
    if (replayed !== count || different === 0 || unknown > 0) throw new Error("The replay went wrong.");
  });
  return `${whole(ms / 1000)} s`;
}

async function timeCommand(count: number, database: string, file: string): Promise<string> {
  let peak = "";
  writeFileSync(file, JSON.stringify(changed(`claim${count}`)));
  const seconds = await secondsOf(count, () => {
    const parameters = ["--import", PRINT_PEAK, BIN, "replay", file, "-d", database, "--json"];
    const { stdout, stderr } = spawnSync(process.execPath, parameters, { encoding: "utf8", maxBuffer: Infinity });
    peak = whole(Number(stderr) / 1024);
    return JSON.parse(stdout);
  });
  return `${seconds}, ${peak} MB`;
}

/** Peak memory includes garbage that is yet to be collected. This is what a replay holds on to. */
async function heapsOf(engine: Engine): Promise<string> {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const heaps: string[] = [];
  const marks = [10_000, 100_000];
  function onProgress({ replayed }: ReplayCounts): void {
    if (replayed < (marks[heaps.length] ?? Infinity)) return;
    collect();
    heaps.push(whole(process.memoryUsage().heapUsed / 2 ** 20));
  }
  await engine.replay(changed("claim100000"), { onProgress, limit: 100 });
  return `${heaps.join(", ")} MB`;
}

async function timeBesideReplay(engine: Engine, report: Report): Promise<void> {
  await engine.deploy(claimDefinition);
  const step = stepper(engine, () => "claim");
  const alone = await measure(64, step);
  const stop = new AbortController();
  async function keepReplaying(): Promise<never> {
    for (;;) await engine.replay(changed("claim100000"), { signal: stop.signal });
  }
  const replaying = keepReplaying().catch((error: unknown) => stop.signal.aborted || Promise.reject(error));
  const beside = await measure(64, step).finally(() => stop.abort());
  await replaying;
  report("64 callers beside a replay, of their rate alone", `${whole((100 * beside.rate) / alone.rate)}%`);
  report("…and their p99 latency, alone and beside it", `${whole(alone.p99Ms)}, ${whole(beside.p99Ms)} ms`);
}

export function timeReplay(databases: Databases, only: RegExp): Promise<void> {
  return tabulate(only, async (store, report) => {
    const file = `${await databases.create("SQLite")}.json`;
    const database = await databases.create(store);
    await using engine = await createEngine({ database });
    for (const count of [10_000, 100_000]) {
      await engine.deploy({ ...claimDefinition, name: `claim${count}` });
      await createMany(count, (number) => runClaim(engine, `claim${count}`, number));
    }
    await databases.settle(store);
    const definition = changed("claim10000");
    report("10,000 instances, in the library", await secondsOf(10_000, () => engine.replay(definition)));
    const server = await listen(createApp({ engine, authenticate: () => ({ user: users.manager, operator: true }) }), {
      port: 0,
    });
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ definition }),
    };
    report(
      "…over HTTP",
      await secondsOf(
        10_000,
        async () => (await fetch(`${server.url}/api/definitions/replay`, request)).json() as Promise<ReplayReport>,
      ),
    );
    await server.close();
    report("…and with the command, and its peak memory", await timeCommand(10_000, database, file));
    report("100,000, with the command", await timeCommand(100_000, database, file));
    report("The heap in use after 10,000 and after 100,000", await heapsOf(engine));
    await timeBesideReplay(engine, report);
  });
}

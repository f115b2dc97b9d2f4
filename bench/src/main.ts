import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { timeApplication } from "./application.ts";
import { drawChart, type Standing } from "./chart.ts";
import { timeConsole } from "./console.ts";
import { Databases } from "./databases.ts";
import { runWorkingDay } from "./day/run.ts";
import { racePeers } from "./peers.ts";
import { timeReplay } from "./replay.ts";
import { checkTables } from "./tables.ts";
import { timeUpgrade } from "./upgrade.ts";
import { timeWaiting } from "./waiting.ts";
import { goWide } from "./wide/run.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, chart: { type: "string" } },
});
const only = new RegExp(values.only, "i");
using databases = new Databases();

const standings: Standing[] = [];
const SUITES: Record<string, () => Promise<unknown>> = {
  day: async () => standings.push(...(await runWorkingDay(databases, only))),
  peers: async () => standings.push(...(await racePeers(databases, only))),
  wide: () => goWide(databases, only),
  application: () => timeApplication(databases, only),
  waiting: () => timeWaiting(databases, only),
  replay: () => timeReplay(databases, only),
  console: () => timeConsole(databases, only),
  upgrade: () => timeUpgrade(databases),
  tables: () => checkTables(databases),
};

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of positionals.length > 0 ? positionals : ["day", "peers"]) {
  const suite = SUITES[name];
  if (!suite)
    throw new Error(`Usage: ./run bench [${Object.keys(SUITES).join("] [")}] [--only PATTERN] [--chart FILE.svg]`);
  console.log();
  await suite();
}
if (values.chart) writeFileSync(values.chart, drawChart(standings));

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Standing } from "./chart.ts";
import type { ContenderName } from "./contender-run.ts";
import type { Databases, StoreName } from "./databases.ts";
import { percentile, ROUNDS, whole } from "./measure.ts";

interface Race {
  work: string;
  store: StoreName;
  callers: number;
  /** The first is ours. */
  contenders: ContenderName[];
}

const LABELS: Record<ContenderName, string> = {
  actiontable: "ActionTable",
  vbscript: "ActionTable in VBScript",
  calls: "ActionTable",
  http: "ActionTable over HTTP, with JWTs",
  xstate: "XState, no sandbox",
  "xstate-sandboxed": "XState, a new context for each guard",
  openworkflow: "OpenWorkflow",
  dbos: "DBOS",
  evaluator: "ActionTable",
  "context-per-call": "A new context for each evaluation",
};

const RACES: Race[] = [
  {
    work: "SQLite, 64 callers",
    store: "SQLite",
    callers: 64,
    contenders: ["actiontable", "vbscript", "http", "xstate", "openworkflow"],
  },
  { work: "SQLite, 1 caller", store: "SQLite", callers: 1, contenders: ["actiontable", "xstate", "xstate-sandboxed"] },
  { work: "PostgreSQL, 64 callers", store: "PostgreSQL", callers: 64, contenders: ["actiontable", "xstate", "dbos"] },
  { work: "PostgreSQL, 1 caller", store: "PostgreSQL", callers: 1, contenders: ["actiontable", "xstate", "dbos"] },
  { work: "Three calls, PostgreSQL, 64 callers", store: "PostgreSQL", callers: 64, contenders: ["calls", "dbos"] },
  { work: "Three calls, PostgreSQL, 1 caller", store: "PostgreSQL", callers: 1, contenders: ["calls", "dbos"] },
  { work: "Three calls, SQLite, 64 callers", store: "SQLite", callers: 64, contenders: ["calls", "openworkflow"] },
  { work: "Evaluator alone, 64 callers", store: "SQLite", callers: 64, contenders: ["evaluator", "context-per-call"] },
];

/** The contenders of a race take turns, so that the machine's moods hit them alike. */
export async function racePeers(databases: Databases, only: RegExp): Promise<Standing[]> {
  const standings: Standing[] = [];
  console.log("| Work | Engine | Steps a second | Range | ActionTable's ratio |\n|---|---|--:|--:|--:|");
  for (const { work, store, callers, contenders } of RACES.filter((race) => only.test(race.work))) {
    const rates = new Map(contenders.map((name) => [name, [] as number[]]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, all] of rates) {
        const parameters = [
          join(import.meta.dirname, "contender-run.ts"),
          name,
          await databases.create(store),
          `${callers}`,
        ];
        const output = execFileSync(process.execPath, ["--no-node-snapshot", "--no-warnings", ...parameters], {
          encoding: "utf8",
        });
        all.push(Number(output.trim().split("\n").at(-1)));
      }
    }
    const medians = [...rates.values()].map((all) => percentile(all, 0.5));
    for (const [index, [name, all]] of [...rates].entries()) {
      const median = medians[index] as number;
      const ratio = index === 0 ? "" : `${((medians[0] as number) / median).toFixed(1)}×`;
      console.log(
        `| ${index === 0 ? work : ""} | ${LABELS[name]} | ${whole(median)} | ${whole(Math.min(...all))} to ${whole(Math.max(...all))} | ${ratio} |`,
      );
      standings.push({ work, label: LABELS[name], isOurs: LABELS[name].startsWith("ActionTable"), median });
    }
  }
  return standings;
}

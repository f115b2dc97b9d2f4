import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Standing } from "../chart.ts";
import type { Databases, StoreName } from "../databases.ts";
import { type Measurement, percentile, ROUNDS, STORED, whole } from "../measure.ts";

type Round = Measurement & { megabytes: number };

const ENTRANTS = [
  { name: "actiontable", label: "ActionTable", completed: 0 },
  { name: "actiontable", label: `ActionTable, ${whole(STORED)} completed too`, completed: STORED },
  { name: "xstate", label: "XState, no sandbox", completed: 0 },
];

async function answerOf(child: ChildProcess): Promise<unknown> {
  const ended = new AbortController();
  const abort = (): void => ended.abort();
  child.once("exit", abort);
  const [answer] = await once(child, "message", { signal: ended.signal });
  child.off("exit", abort);
  return answer;
}

/** The engines take turns, so that the machine's moods hit them alike. `only` is matched against "SQLite xstate 0". */
export async function runWorkingDay(databases: Databases, only: RegExp): Promise<Standing[]> {
  const standings: Standing[] = [];
  console.log(
    "| A working day | Engine | Steps a second | Range | p99 | Memory | ActionTable's ratio |\n|---|---|--:|--:|--:|--:|--:|",
  );
  for (const store of ["SQLite", "PostgreSQL"] satisfies StoreName[]) {
    const runs: { label: string; child: ChildProcess; rounds: Round[] }[] = [];
    for (const { name, label, completed } of ENTRANTS.filter((each) =>
      only.test(`${store} ${each.name} ${each.completed}`),
    )) {
      const database = await databases.create(store, runs.length > 0);
      const child = fork(join(import.meta.dirname, "desk-run.ts"), [name, database, `${completed}`]);
      await answerOf(child);
      runs.push({ label, child, rounds: [] });
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const { child, rounds } of runs) {
        await databases.settle(store);
        child.send("measure");
        rounds.push((await answerOf(child)) as Round);
      }
    }
    let ours: number | undefined;
    for (const { label, child, rounds } of runs) {
      child.disconnect();
      await once(child, "exit");
      const rates = rounds.map(({ rate }) => rate);
      const median = percentile(rates, 0.5);
      const cells = [
        ours ? "" : store,
        label,
        whole(median),
        `${whole(Math.min(...rates))} to ${whole(Math.max(...rates))}`,
        `${whole(
          percentile(
            rounds.map(({ p99Ms }) => p99Ms),
            0.5,
          ),
        )} ms`,
        `${whole(Math.max(...rounds.map(({ megabytes }) => megabytes)))} MB`,
        ours ? `${(ours / median).toFixed(2)}×` : "",
      ];
      console.log(`| ${cells.join(" | ")} |`);
      ours ??= median;
      standings.push({ work: `A working day on ${store}`, label, isOurs: label.startsWith("ActionTable"), median });
    }
  }
  return standings;
}

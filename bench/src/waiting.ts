import { execFileSync } from "node:child_process";

import { setTimeout as sleep } from "node:timers/promises";
import { createEngine, type Definition, type Engine, type User } from "@actiontable/engine";
import { createApp, listen } from "@actiontable/server";
import { claimDefinition, users } from "./claim.ts";
import { BIN } from "./command.ts";
import type { Databases } from "./databases.ts";
import { measure, medianMs, millisecondsOf, percentile, type Report, tabulate, whole } from "./measure.ts";
import { createMany, stepper } from "./wide/stepper.ts";

// Children, questions and slow calls.

const OPEN = 100_000;
const SLOW_CALLS = 1000;

const user = users.clerk(0);

const starting = (name: string, Action: string, ...rows: Definition["actionTable"]): Definition => ({
  name,
  roles: ["Legal"],
  commands: { approve: {} },
  actionTable: [{ EventType: "OnCreate", NewState: "Waiting", Condition: "true", Action }, ...rows],
});
const ending = (EventType: string, Condition: string): Definition["actionTable"][number] => ({
  EventType,
  State: "Waiting",
  NewState: "Done",
  Condition,
  Flags: "8",
});

async function timeChildren(engine: Engine, report: Report): Promise<void> {
  const done = { EventType: "OnCreate", NewState: "Done", Condition: "true", Flags: "8" };
  await engine.deploy({ name: "child", startedBy: ["parent"], actionTable: [done] });
  const joining = ending("OnReceive", "session.pending === 0 && session.results.length === Fields.count");
  await engine.deploy(starting("parent", 'for (let at = 0; at < Fields.count; at++) session.start("child")', joining));
  async function fanOut(count: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const unsubscribe = engine.subscribe(({ instance }) => !instance.parent && instance.completed && resolve());
    await engine.create("parent", { user, data: { Fields: { count } } });
    await promise.finally(unsubscribe);
  }
  await medianMs(5, () => fanOut(1000));
  const times: string[] = [];
  for (const count of [125, 250, 500, 1000]) times.push(whole(await medianMs(7, () => fanOut(count))));
  report("Fanning out to 125, 250, 500 and 1,000 children, and joining", `${times.join(", ")} ms`);
}

async function timeQuestions(engine: Engine, database: string, report: Report): Promise<void> {
  const ask = 'session.ask({ all: [{ user: Fields.manager }, "Legal"] })';
  await engine.deploy(starting("review", ask, ending("OnChange", 'session.decision === "approve"')));
  const manager = (number: number): User => ({ id: `manager-${number % 5000}` });
  const legal = { id: "counsel", roles: ["Legal"] };
  const ids: string[] = [];
  await createMany(OPEN, async (number) => {
    ids[number] = (await engine.create("review", { user, data: { Fields: { manager: manager(number).id } } })).id;
  });
  const ms = async (work: (number: number) => unknown, times: number = 41): Promise<string> =>
    `${whole(await medianMs(times, work))} ms`;
  report(
    "`asked` among 100,000 open: a manager's 20",
    await ms((at) => engine.list({ user: manager(at), asked: true })),
  );
  report("…the first 100 for a role that all await", await ms(() => engine.list({ user: legal, asked: true })));
  const server = await listen(createApp({ engine, authenticate: () => ({ user: manager(7) }) }), { port: 0 });
  report(
    "…the manager's over HTTP",
    await ms(async () => (await fetch(`${server.url}/api/instances?asked=true`)).json()),
  );
  await server.close();
  report(
    "…and with the command, start included",
    await ms(() => execFileSync(process.execPath, [BIN, "list", "--asked", manager(7).id, "-d", database]), 3),
  );
  const votes = await millisecondsOf(() =>
    createMany(OPEN / 4, (at) => engine.change(ids[at * 4] as string, { user: legal, command: "approve" })),
  );
  report("Votes a second, by 256 callers", whole((OPEN / 4) * (1000 / votes)));
}

async function timeBesideSlowCalls(engine: Engine, running: Set<unknown>, report: Report): Promise<void> {
  await engine.deploy(claimDefinition);
  await engine.deploy(starting("slow", 'session.call("Slow.Call")', ending("OnReceive", "true")), {
    allowPlugins: true,
  });
  const step = stepper(engine, () => "claim");
  const ratios: number[] = [];
  for (let round = 0; round < 3; round++) {
    const alone = await measure(64, step);
    await createMany(SLOW_CALLS, () => engine.create("slow", { user }));
    while (running.size < SLOW_CALLS) await sleep(50);
    ratios.push((await measure(64, step)).rate / alone.rate);
    for (const end of running) (end as () => void)();
    running.clear();
    await engine.runDue();
  }
  report("64 callers beside 1,000 slow calls, of their rate alone", `${whole(100 * percentile(ratios, 0.5))}%`);
}

export function timeWaiting(databases: Databases, only: RegExp): Promise<void> {
  return tabulate(only, async (store, report) => {
    const database = await databases.create(store);
    const running = new Set<unknown>();
    const slow = { concurrency: SLOW_CALLS, run: () => new Promise((resolve) => running.add(resolve)) };
    await using engine = await createEngine({ database, plugins: { "Slow.Call": slow } });
    await timeChildren(engine, report);
    await timeQuestions(engine, database, report);
    await databases.settle(store);
    await timeBesideSlowCalls(engine, running, report);
  });
}

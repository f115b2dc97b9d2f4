import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine, type Definition, definePlugin, type Engine, VirtualClock } from "@actiontable/engine";
import { claimDefinition, newClaim, users } from "../claim.ts";
import { type Measurement, measure, medianMs, millisecondsOf, STORED, whole } from "../measure.ts";
import { describeRate, report, residentMb } from "./report.ts";
import { advance, createMany, stepper } from "./stepper.ts";

// One case, in a process of its own. Percentages are of the plain 64-caller rate on an empty store.

const [caseName = "", database = "", plainRate, scratch = ""] = process.argv.slice(2);
const baseline = Number(plainRate);

const TIMERS = 100_000;
const clerk = users.clerk(0);

const withRows = (rows: Definition["actionTable"], extra?: Partial<Definition>): Definition => ({
  ...claimDefinition,
  actionTable: [...claimDefinition.actionTable, ...rows],
  ...extra,
});

async function claims(engine: Engine, definition: Definition): Promise<Measurement> {
  await engine.deploy(definition, { allowPlugins: true });
  return measure(
    64,
    stepper(engine, () => "claim"),
  );
}

const CASES: Record<string, (engine: Engine) => Promise<void>> = {
  async plain(engine) {
    const measured = await claims(engine, claimDefinition);
    report("Plain, 64 callers", describeRate(measured, measured.rate));
    writeFileSync(scratch, JSON.stringify(measured));
  },

  async fill(engine) {
    await engine.deploy(claimDefinition);
    const sample: [order: number, id: string, number: number][] = [];
    await createMany(STORED, async (number) => {
      const { id } = await engine.create("claim", { user: users.clerk(number), data: { Claim: newClaim(number) } });
      if (number % 5 === 0) sample.push([Math.random(), id, number]);
    });
    writeFileSync(
      scratch,
      sample
        .toSorted(([a], [b]) => a - b)
        .map(([, id, number]) => `${id}${`${number}`.padStart(8)}`)
        .join(""),
    );
  },

  async stored(engine) {
    // In random order, and each is picked too rarely to be cached.
    const sample = readFileSync(scratch);
    const size = sample.length / 44;
    const pick = (number: number): string => sample.toString("latin1", (number % size) * 44, (number % size) * 44 + 44);
    const measured = await measure(64, (number) =>
      advance(
        engine,
        pick(number).slice(0, 36),
        users.clerk(Number(pick(number).slice(36))),
        Math.floor(number / size),
      ),
    );
    report(`${whole(STORED)} stored, picked at random`, describeRate(measured, baseline));
    report("…memory of host and children", `${whole(residentMb())} MB`);
    const questions: Record<string, (number: number) => Promise<unknown>> = {
      "`list` by state": () => engine.list({ definition: "claim", state: "Draft" }),
      "`list` of an owner's": (number) => engine.list({ user: users.clerk(number) }),
      "`list` of 25 that a manager can act on": () => engine.list({ user: users.manager, actionable: true, limit: 25 }),
      "`available`": (number) => engine.available(pick(number).slice(0, 36), users.manager),
      "`history`": (number) => engine.history(pick(number).slice(0, 36)),
    };
    for (const [question, ask] of Object.entries(questions))
      report(`…${question}`, `${whole(await medianMs(51, ask))} ms`);
  },

  async rows(engine) {
    const filler = Array.from({ length: 9995 }, (_, at) => ({
      EventType: "OnChange",
      State: `S${at >> 1}`,
      NewState: `S${(at >> 1) + 1}`,
      Condition: `Claim.amount > ${at}`,
      Action: `Claim.title = "${at}"`,
    }));
    report("A table of 10,000 rows", describeRate(await claims(engine, withRows(filler)), baseline));
  },

  async plugin(engine) {
    const actionTable = claimDefinition.actionTable.map((row) =>
      row.NewState === "Paid" ? { ...row, Action: "Bench.Pay", Flags: "9" } : row,
    );
    report("Paying is a plugin", describeRate(await claims(engine, { ...claimDefinition, actionTable }), baseline));
  },

  async hot(engine) {
    await engine.deploy(
      withRows([
        {
          EventType: "OnChange",
          State: "Draft",
          NewState: "Draft",
          Condition: "!session.command",
          Action: "Claim.amount++",
        },
      ]),
    );
    const { id } = await engine.create("claim", { user: clerk, data: { Claim: { amount: 1 } } });
    const measured = await measure(64, () => engine.change(id, { user: clerk }));
    if ((await engine.get(id)).data.Claim.amount !== measured.units + 1) throw new Error("A change was lost.");
    report("64 callers on one instance", describeRate(measured, baseline));
  },

  async loopers(engine) {
    await engine.deploy(claimDefinition);
    const step = stepper(engine, () => "claim");
    const latency = (): Promise<number> => medianMs(2000, step);
    await latency();
    const alone = await latency();
    const actionTable = [
      { EventType: "OnCreate", NewState: "Spinning", Condition: "true" },
      { EventType: "OnEnter", NewState: "Spinning", Condition: "true", ExpiryInterval: "0.02" },
      { EventType: "OnExpiry", State: "Spinning", NewState: "Done", Condition: "true", Action: "for (;;);" },
    ];
    await engine.deploy({ name: "looper", actionTable });
    await createMany(300, () => engine.create("looper", { user: clerk }));
    await sleep(1200);
    const beside = await latency();
    report(
      "One caller's median beside 300 looping timers",
      `${whole(beside)} ms, ${whole(beside / alone)} times the usual`,
    );
    // Closing would wait for the timers that have begun.
    process.exit();
  },

  async pair() {
    const halves = [0, 1].map(() => fork(import.meta.filename, ["half", database]));
    const both = await Promise.all(halves.map(async (half) => (await once(half, "message"))[0] as Measurement));
    const rate = both.reduce((sum, each) => sum + each.rate, 0);
    report(
      "Two processes, 32 callers each",
      describeRate({ rate, p99Ms: Math.max(...both.map(({ p99Ms }) => p99Ms)), units: 0 }, baseline),
    );
  },

  async half(engine) {
    await engine.deploy(claimDefinition);
    process.send?.(
      await measure(
        32,
        stepper(engine, () => "claim"),
      ),
    );
  },

  async timers() {
    const clock = new VirtualClock();
    await using filler = await createEngine({ database, clock, timers: false });
    const expiry = {
      EventType: "OnExpiry",
      State: "Draft",
      NewState: "Rejected",
      Condition: "Claim.amount > 0",
      Action: "Claim.approver = 'nobody'",
    };
    await filler.deploy(
      withRows([{ EventType: "OnEnter", NewState: "Draft", Condition: "true", ExpiryInterval: "9000" }, expiry]),
    );
    await createMany(TIMERS, (number) =>
      filler.create("claim", { user: users.clerk(number), data: { Claim: newClaim(number) } }),
    );
    await clock.advance(9000 * 60_000);
    const left = async (): Promise<boolean> => (await filler.list({ state: "Draft", limit: 1 })).items.length > 0;
    await using drainer = await createEngine({ database, clock });
    const ms = await millisecondsOf(async () => {
      while (await left()) await sleep(100);
    });
    if ((await drainer.countByState("claim"))[0]?.count !== TIMERS) throw new Error("A timer was lost.");
    report(
      `${whole(TIMERS)} due timers`,
      `${whole((TIMERS * 1000) / ms)}/s (${whole((TIMERS * 100_000) / ms / baseline)}%)`,
    );
  },

  async sizes(engine) {
    const edit = (Condition: string, Action: string): Definition["actionTable"][number] => ({
      EventType: "OnChange",
      State: "Draft",
      NewState: "Draft",
      Condition,
      Action,
    });
    const rows = [
      edit("Fields.touch === true", "Document.text = Math.random() + Document.text.slice(17)"),
      edit("!Fields.touch", "Claim.amount++"),
    ];
    await engine.deploy(
      withRows(rows, { wdos: { ...claimDefinition.wdos, Document: { attributes: { text: { type: "STRING" } } } } }),
    );
    for (const [label, length] of [
      ["1 KB", 1e3],
      ["100 KB", 1e5],
      ["1 MB", 1e6],
      ["10 MB", 1e7],
    ] as const) {
      const text = 'Words, "quotes" & lines.\n'.repeat(length / 25);
      const { id } = await engine.create("claim", { user: clerk, data: { Claim: { amount: 1 }, Document: { text } } });
      const change = (touch: boolean): Promise<unknown> =>
        engine.change(id, { user: clerk, data: { Fields: { touch } } });
      const times = [
        await medianMs(7, () => change(true)),
        await medianMs(7, () => engine.get(id)),
        await medianMs(21, () => change(false)),
      ];
      report(`A WDO of ${label}: rewrite, read, leave alone`, `${times.map(whole).join(", ")} ms`);
    }
  },

  async start(engine) {
    await engine.deploy(claimDefinition);
    await engine.create("claim", { user: clerk, data: { Claim: newClaim(0) } });
    report(
      "`createEngine` to first transition, deploy included",
      `${whole(performance.now() - importedAt)} ms, after ${whole(importedAt)} ms for Node and imports`,
    );
  },
};

const importedAt = performance.now();
const plugins = { "Bench.Pay": definePlugin({ executeAction: ({ data }) => (data.Claim.paid = true) }) };
await using opened = await createEngine({ database, plugins, timers: caseName !== "timers" });
await CASES[caseName]?.(opened);
process.disconnect?.();

import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { check, openEngine, order } from "./errands.fixture.ts";
import { FAULTY_STORES, KILLS, openFaulty, readJournal, TIME_LIMIT, torment, wholeHistory } from "./faults.fixture.ts";
import { LEASE_MS, user } from "./workload.fixture.ts";

const repeatsIn = (ids) => ids.length - new Set(ids).size;

it.each(FAULTY_STORES)(
  "loses and repeats no vote, result, call or child on %s, under kills, pauses and a failing database",
  async (name, open) => {
    const store = await openFaulty(open);
    const { database, journal } = store;
    const first = await openEngine(database, journal).opening;
    for (const definition of [check, order]) await first.deploy(definition, { allowPlugins: true });
    const ids = await Promise.all(
      Array.from({ length: 30 + KILLS }, async () => (await first.create("order", { user })).id),
    );
    await first.close();
    const tally = await torment("voter.fixture.ts", store, ids);

    await using engine = await openEngine(database, journal).opening;
    await vi.waitFor(
      async () => {
        // What the dead have claimed is not due until their claims lapse.
        await sleep(LEASE_MS * 1.5);
        await engine.runDue();
        expect(await engine.nextDueAt()).toBeUndefined();
        expect(await engine.countByState("order")).toEqual([{ version: 1, state: "Voting", count: ids.length }]);
      },
      { timeout: 60_000 },
    );

    const [counted, used, started, children, createdTwice] = [[], [], [], [], []];
    for (const id of ids) {
      const { data, question } = await engine.get(id);
      counted.push(...data.Counted.map((each) => each.id), ...question.votes.map(({ comment }) => comment));
      used.push(...data.Used.map((each) => each.id));
      started.push(...(await wholeHistory(engine, id)).flatMap((entry) => entry.started.map((each) => each.id)));
      children.push(...(await engine.list({ parent: id, limit: 1000 })).items);
    }
    const failedCreates = [];
    for (const { id } of children) {
      const creates = (await engine.history(id)).items.filter(({ event }) => event === "OnCreate");
      // A create that the database refused is in the history too.
      failedCreates.push(...creates.flatMap(({ error }) => error?.code ?? []));
      if (creates.filter(({ error }) => !error).length !== 1) createdTwice.push(id);
    }
    const lines = readJournal(journal);
    const [answered, refused, returned, undone] = ["answered", "refused", "returned", "undone"].map(
      (kind) => new Set(lines[kind]?.map(([, key]) => key)),
    );
    const faults = {
      votesLost: [...answered.difference(new Set(counted))],
      votesRefusedButCounted: counted.filter((vote) => refused.has(vote) || vote === "wrong"),
      returnedButNeitherUsedNorUndone: [...returned.difference(new Set(used)).difference(undone)],
      usedButUndone: used.filter((key) => undone.has(key)),
      neverAskedFor: [...returned.union(new Set(children.map(({ id }) => id))).difference(new Set(started))],
      orphans: children.filter(({ completed }) => !completed),
      createdTwice,
      failedForAnotherReason: failedCreates.filter((code) => code !== "STORE_ERROR"),
      parked: (await engine.parked()).items,
    };
    expect(Object.entries(faults).filter(([, found]) => found.length > 0)).toEqual([]);
    expect([repeatsIn(counted), repeatsIn(used)]).toEqual([0, 0]);
    const cancelled = children.filter((child) => child.cancelled).length;
    expect(Math.min(used.length, undone.size, cancelled)).toBeGreaterThan(0);
    console.log(name, {
      ...tally,
      failedCreates: failedCreates.length,
      votes: counted.length,
      results: used.length,
      undone: undone.size,
      children: children.length,
      cancelled,
    });
  },
  TIME_LIMIT,
);

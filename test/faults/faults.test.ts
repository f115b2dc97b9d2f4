import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { FAULTY_STORES, KILLS, openFaulty, readJournal, TIME_LIMIT, torment, wholeHistory } from "./faults.fixture.ts";
import { blobOf, definition, LEASE_MS, openEngine, TICK_MS, TICKS, user } from "./workload.fixture.ts";

it.each(FAULTY_STORES)(
  "loses and repeats nothing on %s, under kills, pauses and a failing database",
  async (name, open) => {
    const store = await openFaulty(open);
    const { database, journal } = store;
    const first = await openEngine(database, journal).opening;
    await first.deploy(definition, { allowPlugins: true });
    const ids = await Promise.all(
      Array.from({ length: 30 + KILLS }, async () => (await first.create("ledger", { user })).id),
    );
    await first.close();

    const tally = await torment("worker.fixture.ts", store, ids);

    // No timer is lost: every instance comes to rest by its timers alone.
    await using engine = await openEngine(database, journal).opening;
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
    const lines = readJournal(journal);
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
  TIME_LIMIT,
);

import { describe, expect, it, vi } from "vitest";
import { codeOf, onChange, onCreate, owner, PLUGIN, setUp, sql, STORES } from "../engine.fixture.ts";
import { VirtualClock } from "../index.ts";

const ROWS = [onCreate("A"), onChange("A", "B", { ...PLUGIN, Condition: "Doc.count > 0" }), onChange("A", "C")];
const LEASE_MS = 300;

/** The first engine is inside a plugin's action, which ends when the test says so. */
async function setUpPaying(newDatabase, leaseMs) {
  const [began, mayEnd] = [Promise.withResolvers(), Promise.withResolvers()];
  const undone = [];
  const plugin = {
    executeAction: (session) => (began.resolve(session), mayEnd.promise),
    compensatingAction: ({ idempotencyKey }) => undone.push(idempotencyKey),
  };
  const world = await setUp(newDatabase, ROWS, { plugins: { "Test.Plugin": plugin }, leaseMs });
  const id = await world.create();
  const paying = codeOf(world.engine.change(id, { user: owner, data: { Doc: { count: 1 } } }));
  const session = await began.promise;
  /** To an engine whose clock is ahead, the first looks dead. */
  const openLater = () => world.open({ clock: new VirtualClock(new Date(+world.clock.now() + 2 * leaseMs)) });
  return { ...world, id, paying, session, undone, end: mayEnd.resolve, openLater };
}

describe.each(STORES)("a lease on %s", (_store, newDatabase) => {
  it("is renewed while its plugin runs, and keeps other engines waiting", async () => {
    const { id, paying, undone, end, clock, open, database } = await setUpPaying(newDatabase, LEASE_MS);
    await clock.advance(10 * LEASE_MS);
    const leaseEnd = async () => Number((await sql(database, "SELECT due_at FROM at_instances"))[0].due_at);
    await vi.waitUntil(async () => (await leaseEnd()) > +clock.now(), { timeout: 10_000 });
    const other = await open();
    await other.runDue();
    const waiting = codeOf(other.change(id, { user: owner }));
    end();
    expect([await paying, await waiting, undone]).toEqual([null, "CDOWF_NO_CONDS_MATCHED", []]);
    expect(await sql(database, "SELECT state, due_at FROM at_instances")).toEqual([{ state: "B", due_at: null }]);
  });

  it.each([
    ["by itself", (other) => other.runDue(), ["INTERRUPTED"]],
    ["before its own event", (other, id) => other.change(id, { user: owner }), ["INTERRUPTED", undefined]],
  ])(
    "is recovered by another engine %s once it has lapsed, and its holder cannot commit",
    async (_when, act, codes) => {
      const { id, paying, session, undone, end, openLater, history } = await setUpPaying(newDatabase, 60_000);
      await act(await openLater(), id);
      expect(undone).toEqual([session.idempotencyKey]);
      end();
      expect(await paying).toBe("INTERRUPTED");
      // The action ended after the first compensation, so its own engine undoes it again.
      expect(undone).toEqual([session.idempotencyKey, session.idempotencyKey]);
      expect((await history(id)).slice(1).map(({ error }) => error?.code)).toEqual(codes);
    },
  );

  it("aborts its plugin's signal when a renewal finds it lost", async () => {
    const { paying, session, end, openLater } = await setUpPaying(newDatabase, LEASE_MS);
    await (await openLater()).runDue();
    await vi.waitUntil(() => session.signal.aborted, { timeout: 10_000 });
    end();
    expect(await paying).toBe("INTERRUPTED");
  });
});

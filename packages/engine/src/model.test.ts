import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { codeOf, MINUTE, onCreate, setUp, STORES } from "./engine.fixture.ts";

// Random tables and events, against an oracle that shares no code with the engine.

const CONDITIONS = {
  true: () => true,
  false: () => false,
  "Doc.count % 2 === 0": (count) => count % 2 === 0,
  "Doc.count > 2": (count) => count > 2,
};
const ACTIONS = {
  "": (count) => count,
  "Doc.count++": (count) => count + 1,
  "Doc.count += 2": (count) => count + 2,
  "Test.Plugin": (count) => count + 3,
  "session.abort()": () => null,
};
const USERS = { owner: { id: "owner" }, manager: { id: "manager", roles: ["Manager"] }, stranger: { id: "stranger" } };
const plugin = { executeAction: (session) => void (session.data.Doc.count += 3) };

const state = fc.constantFrom("A", "B");
const row = fc
  .record({
    event: fc.constantFrom(
      "OnChange",
      "OnChange",
      "OnChange",
      "OnEnter",
      "OnEnter",
      "OnExit",
      "OnExpiry",
      "OnExpiry",
      "OnDelete",
    ),
    from: state,
    to: state,
    condition: fc.constantFrom("true", "true", ...Object.keys(CONDITIONS)),
    action: fc.constantFrom("Doc.count++", ...Object.keys(ACTIONS)),
    acl: fc.constantFrom("", "", "", "Owner", "Manager"),
    interval: fc.constantFrom(0, 3, 5),
    ends: fc.boolean(),
    order: fc.nat(5),
  })
  .map((each) => ({
    ...each,
    acl: each.event === "OnExpiry" ? "" : each.acl,
    from: each.event === "OnEnter" ? "" : each.from,
    to: /Exit|Delete/.test(each.event) ? "" : each.to,
  }));
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      event: fc.constantFrom("OnChange", "OnChange", "OnChange", "OnDelete"),
      user: fc.constantFrom("owner", ...Object.keys(USERS)),
      engine: fc.nat(1),
    }),
  },
  { weight: 2, arbitrary: fc.record({ wait: fc.nat(8) }) },
);

function transition(rows, instance, event, user, now) {
  let { count } = instance;
  const started = [];
  const fail = (error) => ({
    error,
    leavesState: taken !== undefined && taken.to !== instance.state,
    undone: started.toReversed().map((each) => `${each.number}`),
    isUnmatched: error === "CDOWF_NO_CONDS_MATCHED" && !taken,
  });
  const groupOf = (kind, key, value) =>
    rows.filter((each) => each.event === kind && each[key] === value).toSorted((a, b) => a.order - b.order);
  const pick = (group) => group.find((each) => CONDITIONS[each.condition](count));
  const refusal = (picked) =>
    !picked
      ? "CDOWF_NO_CONDS_MATCHED"
      : user && picked.acl && picked.acl.toLowerCase() !== user
        ? "ACCESS_DENIED"
        : null;
  const act = (each) => started.push(each) && (count = ACTIONS[each.action](count)) === null;

  const taken = pick(groupOf(event, "from", instance.state));
  if (refusal(taken)) return fail(refusal(taken));
  const exits = groupOf("OnExit", "from", instance.state);
  const exit = pick(exits);
  if (exits.length > 0 && refusal(exit)) return fail(refusal(exit));
  if ((exit && act(exit)) || act(taken)) return fail("ABORTED");
  const entries = groupOf("OnEnter", "to", taken.to);
  const entry = pick(entries);
  if (entries.length > 0 && refusal(entry)) return fail(refusal(entry));
  if (entry && act(entry)) return fail("ABORTED");
  const interval = entry?.interval ?? 0;
  return {
    error: null,
    undone: [],
    next: {
      state: taken.to,
      count,
      revision: instance.revision + 1,
      completed: taken.ends || Boolean(entry?.ends),
      interval,
      due: interval ? now + interval : null,
    },
  };
}

describe.each(STORES)("random tables and events on %s", (_name, newDatabase) => {
  it("give what the oracle gives", async () => {
    const { engine, open, clock, definition, history } = await setUp(newDatabase, [onCreate("A")], {
      plugins: { "Test.Plugin": plugin },
      retry: { attempts: 1 },
    });
    const engines = [engine, await open()];
    const seen = new Set();
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 6, maxLength: 14 }),
      fc.array(step, { minLength: 10, maxLength: 20 }),
      async (drawn, steps) => {
        const rows = drawn.map((each, index) => ({ ...each, number: index + 2 }));
        const actionTable = rows.map((each) => ({
          ...{
            EventType: each.event,
            State: each.from,
            NewState: each.to,
            Condition: each.condition,
            Action: each.action,
            TransitionACL: each.acl,
          },
          ...{
            EvaluationOrder: each.order * 100 + each.number,
            ExpiryInterval: each.interval,
            CompensatingAction: `session.addAuditEntry(${each.number})`,
          },
          Flags: (each.ends ? 8 : 0) + (each.action === "Test.Plugin" ? 1 : 0),
        }));
        const start = [onCreate("Start"), { EventType: "OnChange", State: "Start", NewState: "A", Condition: "true" }];
        await engine.deploy(
          { ...definition, actionTable: [start[0], ...actionTable, start[1]] },
          { allowPlugins: true },
        );
        rows.push({
          event: "OnChange",
          from: "Start",
          to: "A",
          condition: "true",
          action: "",
          acl: "",
          ends: false,
          number: "",
        });
        const { id } = await engine.create("test", { user: USERS.owner });

        let model = { state: "Start", count: 0, revision: 1, completed: false, due: null };
        let now = 0;
        const expected = [];
        const codes = [];
        function apply(event, user, at) {
          const { error, undone, next, isUnmatched, leavesState } = transition(rows, model, event, user, at);
          expected.push({ event, error, notes: undone.filter(Boolean) });
          seen.add(`${event} ${error}`);
          const afterTimer = { due: isUnmatched ? at + model.interval : null, isParked: !isUnmatched, leavesState };
          model = next ?? (event === "OnExpiry" ? { ...model, ...afterTimer } : model);
          return error;
        }
        function send(event, user) {
          const mayLeave = rows.some(
            (each) => each.event === "OnExpiry" && each.from === model.state && each.to !== model.state,
          );
          return model.isParked && mayLeave && apply("OnExpiry", null, now) && model.leavesState
            ? "BUSY"
            : apply(event, user, now);
        }
        for (const { wait, event, user, engine: which } of steps) {
          if (model.state === "") break;
          if (event) {
            const code = await codeOf(
              engines[which][event === "OnChange" ? "change" : "delete"](id, { user: USERS[user] }),
            );
            codes.push([code, user === "stranger" ? "ACCESS_DENIED" : send(event, user)]);
          } else {
            await clock.advance(wait * MINUTE, engine);
            for (now += wait; model.due !== null && model.due <= now;) apply("OnExpiry", null, model.due);
          }
        }
        expect(codes.filter(([got, wanted]) => got !== wanted)).toEqual([]);
        expect(
          (await history(id)).slice(1).map(({ event, error, notes }) => ({ event, error: error?.code ?? null, notes })),
        ).toEqual(expected);
        const { state: stored = "", revision, completed, data } = await engine.get(id).catch(() => ({}));
        expect(stored && [stored, revision, completed, data.Doc.count]).toEqual(
          model.state && [model.state, model.revision, model.completed, model.count],
        );
      },
    );
    await fc.assert(property, { numRuns: Number(process.env.MODEL_RUNS ?? 60) });
    expect(seen.size).toBeGreaterThanOrEqual(9);
  });
});

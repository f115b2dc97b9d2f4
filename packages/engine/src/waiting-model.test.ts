import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { codeOf, MINUTE, onChange, onCreate, owner, setUp, START, STORES, WDOS } from "./engine.fixture.ts";

// Random tables that ask, call, start and set timers, against an oracle that shares no code with the engine.

const ACTIONS = {
  "": () => {},
  'session.ask({ all: ["Role1", "Role2"] })': (next) => (next.votes = []),
  'session.setTimer("a", "2.1 minutes")': (next, { now }) => (next.timers.a = { due: now + 126_000 }),
  'session.setTimer("b", "3.37 minutes", { keep: true })': (next, { now }) =>
    (next.timers.b = { due: now + 202_200, keep: true }),
  'session.clearTimer("b")': (next) => delete next.timers.b,
  'session.call("Erp.Post"); session.call("Erp.Post")': (next) => (next.calls += 2),
  'session.start("child")': (next) => next.children++,
  "Doc.count = 100 * session.results.length + 10 * session.pending + session.votes.length": (
    next,
    { results, pending, votes },
  ) => (next.count = 100 * results + 10 * pending + votes),
};
const CONDITIONS = {
  OnChange: {
    'session.decision === "approve"': ({ decision }) => decision === "approve",
    "session.decision !== null": ({ decision }) => decision !== undefined,
    'session.command === "go"': ({ command }) => command === "go",
    "session.command === null": ({ command }) => command === undefined,
  },
  OnExpiry: { 'session.timer === "a"': ({ timer }) => timer === "a", "session.timer !== null": () => true },
  OnReceive: {
    "session.pending === 0": ({ pending }) => pending === 0,
    "!session.result.error": ({ isError }) => !isError,
  },
};
const VOTERS = { one: ["Role1"], two: ["Role2"], both: ["Role1", "Role2"], other: ["Role1"] };

const action = fc.constantFrom(...Object.keys(ACTIONS));
const row = fc.constantFrom("OnChange", "OnChange", "OnExpiry", "OnReceive").chain((EventType) =>
  fc.record({
    EventType: fc.constant(EventType),
    State: fc.constantFrom("A", "B", "*", "*"),
    NewState: fc.constantFrom("A", "B", "*", "*"),
    Condition: fc.constantFrom(...Object.keys(CONDITIONS[EventType])),
    Action: action,
  }),
);
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      command: fc.constantFrom("approve", "approve", "approve", "reject"),
      voter: fc.constantFrom(...Object.keys(VOTERS)),
    }),
  },
  { weight: 2, arbitrary: fc.record({ command: fc.constantFrom("go", "go", undefined) }) },
  { weight: 2, arbitrary: fc.record({ ends: fc.constantFrom("calls", "calls", "children"), isError: fc.boolean() }) },
  { weight: 1, arbitrary: fc.record({ wait: fc.nat(4) }) },
);

/** Gives the instance afterwards, or the error's code. */
function decide(rows, entries, before, EventType, event) {
  const next = structuredClone(before);
  const { voter, command, ends, timer } = event;
  if (timer) delete next.timers[timer];
  if (ends) [next[ends], next.results] = [next[ends] - 1, next.results + 1];
  if (EventType === "OnChange" && !command) next.votes &&= [];
  const isVote = voter && next.votes;
  if (isVote && next.votes.includes(voter)) return "ACCESS_DENIED";
  if (isVote) next.votes.push(voter);
  const isMatched = next.votes?.some((a) =>
    next.votes.some((b) => a !== b && VOTERS[a].includes("Role1") && VOTERS[b].includes("Role2")),
  );
  const decision = isVote && command === "reject" ? "reject" : isVote && isMatched ? "approve" : undefined;
  const seen = {
    ...event,
    decision,
    pending: next.calls + next.children,
    results: next.results,
    votes: next.votes?.length ?? 0,
  };
  if (decision) next.votes = null;
  const taken = [before.state, "*"]
    .flatMap((state) => rows.filter((each) => each.EventType === EventType && each.State === state))
    .find((each) => CONDITIONS[EventType][each.Condition](seen));
  if (!taken) return EventType === "OnChange" && (!isVote || decision) ? "CDOWF_NO_CONDS_MATCHED" : next;
  const question = next.votes;
  if (taken.NewState !== "*") {
    Object.assign(next, { state: taken.NewState, votes: null, calls: 0, children: 0, results: 0 });
    delete next.timers.a;
  }
  for (const each of [taken.Action, ...(entries[taken.NewState] ?? [])]) ACTIONS[each](next, seen);
  if (EventType === "OnChange" && !isVote && next.count !== before.count && next.votes === question) next.votes &&= [];
  return next;
}

describe.each(STORES)("random tables that wait, on %s", (_name, newDatabase) => {
  it("give what the oracle gives", async () => {
    const plugins = { "Erp.Post": { run() {}, concurrency: 0 } };
    const { engine, open, clock } = await setUp(newDatabase, [onCreate("A")], { plugins });
    await engine.deploy({
      name: "child",
      startedBy: ["test"],
      actionTable: [onCreate("Open"), onChange("Open", "Done", { Flags: "8" })],
    });
    const engines = [engine, await open()];
    const outcomes = new Set();
    const entry = fc.array(action, { minLength: 2, maxLength: 4 });
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 6, maxLength: 12 }),
      fc.record({ A: entry, B: entry }),
      fc.array(step, { minLength: 12, maxLength: 20 }),
      async (rows, entries, steps) => {
        const entering = Object.entries(entries).map(([NewState, all]) => ({
          EventType: "OnEnter",
          NewState,
          Condition: "true",
          Action: all.join(";"),
        }));
        const definition = {
          name: "test",
          roles: ["Role1", "Role2"],
          commands: { approve: {}, reject: {}, go: {} },
          wdos: WDOS,
        };
        await engine.deploy(
          { ...definition, actionTable: [onCreate("A"), ...entering, ...rows] },
          { allowPlugins: true },
        );
        const { id } = await engine.create("test", { user: owner });
        const openChildren = async () => (await engine.list({ parent: id, completed: false })).items;
        let model = { state: "A", count: 0, votes: null, timers: {}, calls: 0, children: 0, results: 0 };
        for (const each of entries.A) ACTIONS[each](model, { now: clock.now(), results: 0, pending: 0, votes: 0 });
        function apply(EventType, event) {
          const next = decide(rows, entries, model, EventType, { now: clock.now(), ...event });
          const code = typeof next === "string" ? next : null;
          outcomes.add(`${EventType} ${code ?? next.state === model.state}`);
          if (!code) model = next;
          return code;
        }
        const nextTimer = () => Object.entries(model.timers).toSorted(([, a], [, b]) => a.due - b.due)[0];

        for (const [at, each] of steps.entries()) {
          const { wait, ends, isError, voter, command } = each;
          const via = engines[at % 2];
          let [got, wanted] = [null, null];
          await via.runDue();
          if (wait !== undefined) {
            await clock.advance(wait * MINUTE, via);
            for (let timer; (timer = nextTimer()) && timer[1].due <= clock.now();)
              apply("OnExpiry", { timer: timer[0], now: timer[1].due });
          } else if (!ends) {
            const request = voter
              ? { user: { id: voter, roles: VOTERS[voter] }, command }
              : { user: owner, command, data: command ? undefined : { Doc: { text: `${at}` } } };
            [got, wanted] = [await codeOf(via.change(id, request)), apply("OnChange", each)];
          } else if (model[ends] > 0) {
            if (ends === "calls") await via.finishCall(id, { from: "Erp.Post", ...(isError && { error: "No." }) });
            else await via[isError ? "cancel" : "change"]((await openChildren())[0].id, { user: owner });
            apply("OnReceive", each);
          }
          await via.runDue();
          const { state, data, question, timers, pending } = await engine.get(id);
          expect({
            code: got,
            state,
            count: data.Doc.count,
            votes: question?.votes.map(({ user }) => user) ?? null,
            timers: Object.fromEntries(timers.map(({ name, dueAt }) => [name, Date.parse(dueAt) - START])),
            pending,
            children: (await openChildren()).length,
          }).toEqual({
            code: wanted,
            state: model.state,
            count: model.count,
            votes: model.votes,
            timers: Object.fromEntries(Object.entries(model.timers).map(([name, { due }]) => [name, due - START])),
            pending: model.calls + model.children,
            children: model.children,
          });
        }
        await engine.purge({ id });
      },
    );
    await fc.assert(property, { numRuns: Number(process.env.MODEL_RUNS ?? 30), unbiased: true });
    expect(outcomes.size).toBeGreaterThanOrEqual(7);
  });
});

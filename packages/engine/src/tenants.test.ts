import { describe, expect, it, vi } from "vitest";
import {
  codeOf,
  newSqliteDatabase,
  onCreate,
  onEnter,
  onExpiry,
  onReceive,
  owner,
  PLUGIN,
  setUp,
  sql,
  STORES,
} from "./engine.fixture.ts";
import { inTransaction } from "./host.fixture.ts";
import { ORDER_ROWS, setUpOrders } from "./orders.fixture.ts";
import { TABLES } from "./store/tables.ts";

const ROWS = [
  ...ORDER_ROWS,
  onEnter("Review", { Action: "session.sendMessage({ to: 'ann', track: true })", ExpiryInterval: "1" }),
  onExpiry("Review", "Review", { Action: "null.fails" }),
  onReceive("Review", "Done"),
];
const user = owner;
const NOBODY = "00000000-0000-7000-8000-000000000000";

/** What a method comes to, given an id, a name, a token and cursors. Each gives a list of calls. */
const CALLS = {
  check: (them, { definition }) => [them.check(definition)],
  deploy: (them, { definition, name }) => [
    them.deploy({ ...definition, name: `${name} again` }).then(({ version }) => version),
  ],
  versions: (them, { name }) => [
    them.versions(name),
    them.versions().then((all) => all.filter((each) => each.name === name)),
  ],
  getDefinition: (them, { name }) => [them.getDefinition(name), them.getDefinition("test", 3)],
  getTable: (them, { name }) => [them.getTable(name)],
  retire: (them, { name }) => [them.retire(name)],
  replay: (them, { definition, name }) => [them.replay({ ...definition, name }), them.replay(definition)],
  scratchRun: (them, { definition, name }) => [them.scratchRun({ ...definition, name }, { steps: [] })],
  scenarioOf: (them, { id }) => [them.scenarioOf(id)],
  create: (them, { name }) => [them.create(name, { user, idempotencyKey: "k" })],
  change: (them, { id }) => [them.change(id, { user }), them.change(id, { user, idempotencyKey: "edit" })],
  delete: (them, { id }) => [them.delete(id, { user })],
  receive: (them, { token }) => [them.receive({ token })],
  sentWith: (them, { token }) => [them.sentWith(token)],
  reportBounce: (them, { id, messageId }) => [them.reportBounce(id, { messageId, reason: "Gone" })],
  get: (them, { id }) => [them.get(id)],
  find: (them, { name, reference }) => [them.find(name, reference), them.find("test", reference)],
  history: (them, { id, cursors }) => [them.history(id), them.history(id, { cursor: cursors.history })],
  records: (them, { id }) => [them.records(id)],
  list: (them, { name, cursors }) =>
    [
      {},
      { user },
      { definition: name },
      { cursor: cursors.list },
      { search: "acme" },
      { where: { "Order.supplier": "Acme" } },
      { orderBy: "Order.total" },
    ].map((each) => them.list(each)),
  countByState: (them, { name }) => [them.countByState(name), them.countByState("test", { user })],
  statistics: (them, { name }) => [them.statistics(name), them.statistics("test")],
  available: (them, { id }) => [them.available(id, user)],
  explain: (them, { id }) => [them.explain(id, { user })],
  migrate: (them, { name }) => [them.migrate(name), them.migrate("test")],
  parked: (them, { cursors }) => [them.parked(), them.parked({ cursor: cursors.parked })],
  failing: (them, { cursors }) => [them.failing(), them.failing({ cursor: cursors.parked })],
  workOf: (them, { id }) => [them.workOf(id)],
  retry: (them, { id }) => [them.retry(id), them.retry(id, { work: "timer" })],
  move: (them, { id }) => [them.move(id, { to: "Done", user })],
  cancel: (them, { id }) => [them.cancel(id, { user })],
  purge: (them, { id, name }) => [
    them.purge({ id }),
    them.purge({ owner: user.id }),
    them.purge({ olderThanMs: 0 }),
    them.purge({ olderThanMs: 0, definition: name }),
  ],
  finishCall: (them, { id }) => [them.finishCall(id, { from: "Test.Plugin" })],
  runDue: (them) => [them.runDue()],
  nextDueAt: (them) => [them.nextDueAt()],
  within: (them, { id, reference, database }) => [
    inTransaction(database, ({ connection }) => {
      const joined = them.within(connection);
      return Promise.all(
        [joined.get(id), joined.change(id, { user }), joined.delete(id, { user }), joined.find("test", reference)].map(
          codeOf,
        ),
      );
    }),
  ],
  subscribe: (them, { heard }) => [them.subscribe((each) => heard.push(each)) && undefined],
};

function methodsOf(object) {
  const prototype = Object.getPrototypeOf(object);
  return prototype === Object.prototype ? [] : [...Object.getOwnPropertyNames(prototype), ...methodsOf(prototype)];
}

describe.each(STORES)("on %s", (_store, newDatabase) => {
  it.each([
    ["a", "b"],
    ["a", null],
    [null, "b"],
  ])("to every method, what %s has is not there for %s", async (mine, theirs) => {
    const { engine, definition, database, wait, delivered } = await setUpOrders(newDatabase, ROWS, {
      retry: { attempts: 1 },
    });
    const [us, them] = [mine, theirs].map((name) => (name ? engine.tenant(name) : engine));
    for (const each of [us, them]) await each.deploy(definition);
    for (const name of ["ours", "test"])
      for (const description of ["1", "2"]) await us.deploy({ ...definition, name, description });
    const create = (more) => us.create("test", { user, data: { Order: { supplier: "Acme" } }, ...more });
    const { id } = await create({ reference: "R-ours", idempotencyKey: "k" });
    await us.change(id, { user, idempotencyKey: "edit" });
    await us.delete((await create()).id, { user });
    await create();
    await wait(1);
    await create();
    const cursors = {
      list: (await us.list({ limit: 1 })).next,
      history: (await us.history(id, { limit: 1 })).next,
      parked: (await us.parked({ limit: 1 })).next,
    };
    const dump = () =>
      Promise.all(TABLES.slice(1).map(({ name }) => sql(database, `SELECT * FROM ${name} ORDER BY 1, 2`)));
    const before = await dump();

    const heard = [];
    const common = { definition, database, heard, messageId: delivered[0].id };
    const real = { ...common, id, name: "ours", reference: "R-ours", token: delivered[0].token, cursors };
    const unknown = {
      ...common,
      id: NOBODY,
      name: "none",
      reference: "R-none",
      token: `${NOBODY}.${"0".repeat(32)}`,
      cursors: { list: "x", history: "x", parked: "x" },
    };
    const outcomeOf = async (call, given) =>
      JSON.stringify(
        await Promise.all(call(them, given).map((each) => Promise.resolve(each).catch((error) => error.toJSON()))),
      )
        .replaceAll(given.id, "ID")
        .replaceAll(given.name, "NAME");
    expect(Object.keys(CALLS).toSorted()).toEqual(
      methodsOf(engine.tenant("any"))
        .filter((name) => name !== "constructor")
        .toSorted(),
    );
    expect(methodsOf(engine).filter((name) => !(name in CALLS))).toEqual(["tenant", "tenantOf", "close"]);
    for (const [method, call] of Object.entries(CALLS)) {
      // The engine itself does every tenant's due work.
      if (them === engine && /Due/.test(method)) continue;
      const outcome = await outcomeOf(call, real);
      expect([method, outcome.replace(/ Did you mean [^?]*\?| Deploy it first\./g, "")]).toEqual([
        method,
        (await outcomeOf(call, unknown)).replace(/ Did you mean [^?]*\?| Deploy it first\./g, ""),
      ]);
      expect(outcome).not.toMatch(/Acme|"id"|instanceId/);
    }
    expect(await dump()).toEqual(before);
    await create();
    const own = await them.create("test", { user, reference: "R-ours", idempotencyKey: "k" });
    await vi.waitFor(() => expect(heard.map(({ instance }) => instance.id)).toEqual([own.id, own.id]));
    expect((await them.list({ user })).items).toMatchObject([{ id: own.id }]);
    expect([own.id === id, await them.countByState("test", { user })]).toMatchObject([false, [{ count: 1 }]]);
    await them.purge({ id: own.id });
    expect(await sql(database, `SELECT * FROM at_readers WHERE instance_id = '${own.id}'`)).toEqual([]);
  });

  it("one tenant's backlog of timers and messages does not hold up another's", async () => {
    const rows = [
      onCreate("A", { Action: "session.sendMessage({ to: 'ann' })" }),
      onEnter("A", { ExpiryInterval: "1" }),
      onExpiry("A", "B"),
    ];
    const { engine, definition, clock, delivered } = await setUp(newDatabase, rows);
    const [large, small] = [engine.tenant("large"), engine.tenant("small")];
    for (const each of [large, small]) await each.deploy(definition);
    await Promise.all(Array.from({ length: 2000 }, () => large.create("test", { user })));
    await clock.advance(1);
    await small.create("test", { user });
    const fired = [];
    for (const [name, each] of Object.entries({ large, small })) each.subscribe(() => fired.push(name));
    await clock.advance(60_000);
    await engine.runDue();
    expect([fired.length, delivered.length]).toEqual([2001, 2001]);
    expect(fired.indexOf("small")).toBeLessThan(600);
    expect(delivered.findIndex(({ tenant }) => tenant === "small")).toBeLessThan(150);
  });
});

it("messages, plugins and the directory are told the tenant, after a restart too", async () => {
  const seen = [];
  const plugins = {
    "Test.Plugin": {
      executeAction: (session) => (seen.push(session.tenant), session.getUserProperty("u", "x")),
      compensatingAction() {},
    },
  };
  const directory = (_user, _name, { tenant }) => void seen.push(tenant);
  const rows = [
    onCreate("A", PLUGIN),
    onEnter("A", { Action: "session.getUserProperty('u', 'y'); session.sendMessage({ to: 'ann' })" }),
  ];
  const { engine, definition, open, delivered } = await setUp(newSqliteDatabase, rows, { plugins, directory });
  await engine.tenant("acme").deploy(definition, { allowPlugins: true });
  const later = await open();
  for (const each of [later.tenant("acme"), later]) await each.create("test", { user });
  await later.runDue();
  expect([...seen, ...delivered.map(({ tenant }) => tenant)]).toEqual([
    "acme",
    "acme",
    "acme",
    null,
    null,
    null,
    "acme",
    null,
  ]);
  for (const name of ["", undefined, 7]) expect(() => engine.tenant(name)).toThrow("tenant:");
});

import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { manager, owner, sql, STORES, stranger } from "../engine.fixture.ts";
import { listAll, ORDERS, setUpOrders } from "../orders.fixture.ts";

const VALUES = {
  supplier: fc.constantFrom(
    "",
    "Acme",
    "acme",
    "Acme AG",
    "Ac%",
    "Ac_e",
    "A\0",
    "A\n",
    "A\u001f",
    "A ",
    "Zoë",
    "😀".repeat(150),
    "x".repeat(200),
  ),
  total: fc.constantFrom(-5000.5, -1, 0, 0.01, 9, 10, 100, 5000, 5000.01, 7e13),
  due: fc.constantFrom("0999-01-01", "2029-12-31", "2030-01-01"),
  serial: fc.constantFrom("-9223372036854775808", "-2", "9", "10", "9007199254740992", "9007199254740993"),
  urgent: fc.boolean(),
};
const count = fc.integer({ min: -3, max: 12 });
const order = fc.record(
  { ...VALUES, supplier: fc.oneof(VALUES.supplier, fc.constant("x".repeat(5000))) },
  { requiredKeys: [] },
);
const data = fc.record({ Order: order, Lines: fc.array(fc.record({ count }, { requiredKeys: [] }), { maxLength: 3 }) });
const condition = (value, more) =>
  fc.oneof(
    value,
    fc
      .subarray(["gt", "gte", "lt", "lte", "in", ...Object.keys(more ?? {})], { maxLength: 2 })
      .chain((operators) =>
        fc.record(
          Object.fromEntries(
            operators.map((each) => [
              each,
              more?.[each] ?? (each === "in" ? fc.array(value, { maxLength: 3 }) : value),
            ]),
          ),
        ),
      ),
  );
const CONDITIONS = {
  ...Object.fromEntries(Object.entries(VALUES).map(([name, value]) => [`Order.${name}`, condition(value)])),
  "Order.supplier": condition(VALUES.supplier, { startsWith: fc.constantFrom("", "A", "Ac", "Ac%", "A\0", "xx") }),
  "Lines.count": condition(count),
};
const query = fc.record(
  {
    where: fc
      .subarray(Object.keys(CONDITIONS), { maxLength: 2 })
      .chain((paths) => fc.record(Object.fromEntries(paths.map((path) => [path, CONDITIONS[path]])))),
    orderBy: fc.constantFrom("Order.total", "-Order.total", "Order.supplier", "-Order.serial", "Order.due"),
    state: fc.constantFrom("Review", ["Done"], ["Review", "Done"]),
    user: fc.constantFrom(owner, manager, stranger),
    limit: fc.constantFrom(7, 100),
  },
  { requiredKeys: ["where"] },
);

const typed = (path, value) => (path === "Order.serial" ? BigInt(value) : value);
const TESTS = {
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
  startsWith: (a, b) => a.startsWith(b),
};

function valuesAt({ data: wdos }, path) {
  const [wdo, attribute] = path.split(".");
  return [wdos[wdo]].flat().flatMap((item) => (attribute in item ? [typed(path, item[attribute])] : []));
}

function plainly(instances, { where, orderBy, state, user }) {
  const meets = (path, value, given) =>
    Object.entries(typeof given === "object" ? given : { in: [given] }).every(([operator, operand]) =>
      operator === "in"
        ? operand.some((each) => typed(path, each) === value)
        : TESTS[operator](value, typed(path, operand)),
    );
  const found = instances
    .filter((each) =>
      Object.entries(where).every(
        ([path, given]) =>
          JSON.stringify(given) === "{}" || valuesAt(each, path).some((value) => meets(path, value, given)),
      ),
    )
    .filter(
      (each) =>
        [state ?? each.state].flat().includes(each.state) && (!user || user === manager || user.id === each.owner),
    );
  if (!orderBy) return found.toReversed();
  const compare = ([a], [b]) => (a === b ? 0 : a === undefined || (b !== undefined && a < b) ? -1 : 1);
  const path = orderBy.replace("-", "");
  const rising = found.toSorted((a, b) => compare(valuesAt(a, path), valuesAt(b, path)));
  return orderBy.startsWith("-") ? rising.toReversed() : rising;
}

const ids = (instances) => instances.map(({ id }) => id);

describe.each(STORES)("on %s", (_store, newDatabase) => {
  it("where and orderBy agree with a plain filter, after edits and deletes", async () => {
    const { engine, clock } = await setUpOrders(newDatabase);
    const instances = [];
    const [firsts, edits] = await Promise.all([1, 2].map((seed) => fc.sample(data, { seed, numRuns: 90 })));
    for (const [at, first] of firsts.entries()) {
      await clock.advance(at % 2);
      const user = at % 3 === 0 ? { id: "other" } : owner;
      let instance = await engine.create("test", { user, data: first });
      if (at % 4 === 0) instance = await engine.change(instance.id, { user, data: edits[at] });
      if (at % 5 === 0) instance = await engine.change(instance.id, { user: manager, command: "approve" });
      else if (at % 7 === 0) instance = await engine.delete(instance.id, { user });
      if (instance.state) instances.push(instance);
    }
    const agrees = async (options) => {
      expect(ids(await listAll(engine, { definition: "test", ...options }))).toEqual(ids(plainly(instances, options)));
    };
    await fc.assert(fc.asyncProperty(query, agrees), { seed: 3, numRuns: 150 });
  });

  it("agrees too where no criterion is selective", async () => {
    const { engine } = await setUpOrders(newDatabase);
    const instances = [];
    for (let start = 0; start < 11_000; start += 500) {
      const made = Array.from({ length: 500 }, (_, at) => start + at).map((at) =>
        engine.create("test", {
          user: owner,
          data: { Order: { supplier: `S${at % 3}`, total: 20 + ((at * 7) % 1000), urgent: at % 50 > 0 } },
        }),
      );
      instances.push(...(await Promise.all(made)));
    }
    instances.sort((a, b) => (a.id < b.id ? -1 : 1));
    for (const options of [
      { where: { "Order.supplier": { in: ["S0", "S2"] }, "Order.total": { gt: 400 } } },
      { where: { "Order.total": { gte: 500 } }, user: owner },
      { where: { "Order.urgent": true }, orderBy: "-Order.total" },
      { where: { "Order.total": { gt: 100, lt: 900 } }, orderBy: "Order.total" },
      { where: { "Order.supplier": "S1" }, orderBy: "Order.total", user: manager },
    ])
      expect(ids(await listAll(engine, { ...options, limit: 1000 }))).toEqual(ids(plainly(instances, options)));
  });

  it("names what is wrong with a query", async () => {
    const { engine } = await setUpOrders(newDatabase);
    for (const [options, message] of [
      [{ where: { "Order.note": "x" } }, /"Order.note" is not an indexed attribute.*Order.supplier/],
      [{ where: { "Order.totl": 1 } }, /Did you mean "Order.total"/],
      [{ where: { "Order.total": { over: 1 } } }, /no operator "over"/],
      [{ where: { "Order.total": "much" } }, /"Order.total" is of type MONEY.*"much"/],
      [{ where: { "Order.total": null } }, /not null/],
      [{ where: { "Order.total": [1] } }, /"Order.total"/],
      [{ where: { "Order.total": { startsWith: "1" } } }, /startsWith is for STRING/],
      [{ where: { "Order.due": { in: "2030-01-01" } } }, /takes a list/],
      [{ where: { "Order.supplier": "x".repeat(201) } }, /up to 200 characters/],
      [{ orderBy: "Lines.count" }, /is in a list/],
      [{ orderBy: "-Order.note" }, /orderBy: "Order.note"/],
    ])
      await expect(engine.list(options)).rejects.toMatchObject({
        code: "INVALID_DATA",
        message: expect.stringMatching(message),
      });
  });

  it("searches the words of titles and references, as text", async () => {
    const { engine } = await setUpOrders(newDatabase);
    const create = (reference, Order) => engine.create("test", { user: owner, reference, data: { Order } });
    const first = await create("PO-1042", { number: "7", supplier: "Müller & Söhne\nStraße" });
    await create("100%", { number: "8", supplier: "北京公司 ΟΔΟΣΑ" });
    expect(first.title).toBe("7: Müller & Söhne Straße");
    const found = async (search, more) =>
      (await engine.list({ search, ...more })).items.map(({ reference }) => reference).join();
    for (const search of ["MÜL", "söhne mu\u0308ller", "po-104", "1042", "STRASSE"])
      expect(await found(search)).toBe("PO-1042");
    for (const search of ["公司", "οδος", "100%"]) expect(await found(search)).toBe("100%");
    for (const search of ["ller", "%", "_", "müller 8", "' OR 1=1 --", '"*', "\0"])
      expect(await found(search)).toBe("");
    expect([await found(" "), await found("10"), await found("10", { user: stranger })]).toEqual([
      "100%,PO-1042",
      "100%,PO-1042",
      "",
    ]);
    await engine.change(first.id, { user: owner, data: { Order: { supplier: "Acme" } } });
    expect([await found("müller"), await found("acme po")]).toEqual(["", "PO-1042"]);
  });

  it("indexes and titles follow a migration, and a list names the versions that it passes over", async () => {
    const { engine, definition, create, database } = await setUpOrders(newDatabase);
    const id = await create({ Order: { supplier: "Acme", note: "urgent", total: 5 } });
    const attributes = {
      ...ORDERS.wdos.Order.attributes,
      supplier: { type: "STRING" },
      note: { type: "STRING", indexed: true },
    };
    await engine.deploy({
      ...definition,
      title: "{Order.note} for {Order.total}",
      wdos: { ...ORDERS.wdos, Order: { attributes } },
    });
    const byNote = { where: { "Order.note": "urgent" } };
    expect(await engine.list(byNote)).toEqual({
      items: [],
      next: null,
      unindexed: [{ definition: "test", version: 1 }],
    });
    expect(ids((await engine.list({ where: { "Order.total": 5 } })).items)).toEqual([id]);
    await engine.migrate("test");
    expect(await engine.list({ ...byNote, search: "urg" })).toEqual({
      items: [expect.objectContaining({ id, title: "urgent for 5.00" })],
      next: null,
    });
    await expect(engine.list({ where: { "Order.supplier": "Acme" } })).rejects.toMatchObject({ code: "INVALID_DATA" });
    expect(await sql(database, "SELECT sort FROM at_values WHERE lower(sort) LIKE '%acme%'")).toEqual([]);
  });

  it("keeps a large list's index right, also when another engine changes or deletes it", async () => {
    const { engine, open, create, database } = await setUpOrders(newDatabase);
    const lines = (from) => Array.from({ length: 600 }, (_, at) => ({ count: from + at }));
    const id = await create({ Lines: lines(0) });
    await (await open()).change(id, { user: owner, data: { Lines: lines(300) } });
    const has = async (value) => (await engine.list({ where: { "Lines.count": value } })).items.length;
    expect([await has(299), await has(300), await has({ gt: 800 })]).toEqual([0, 1, 1]);
    await (await open()).delete(id, { user: owner });
    expect(await sql(database, "SELECT sort FROM at_values")).toEqual([]);
  });
});

import { expect, it } from "vitest";
import { change, evaluatorFor, runnerOf } from "../evaluator.fixture.ts";

// Runs in the sandbox. It finds every object that a script can get hold of: through properties, getters and
// prototypes, and through what each function gives or throws when it is called.
const commonScript = `
function reachable() {
  const tag = (strings) => strings;
  const attempt = (work) => { try { return work() } catch (error) { return error } };
  const samples = [undefined, "a", [1], () => {}];
  const seeds = [globalThis, session, Claim, Lines, Fields, Context_RuntimeInformation, tag\`x\`, (function () { return arguments })(),
    (function* () {})(), new (class { #x })(), attempt(() => null.x), attempt(() => Claim.nope), attempt(() => session.nope),
    attempt(() => structuredClone(() => {})), /a/.exec("a"), "a".matchAll(/a/g), new Intl.Segmenter().segment("a"), 1n, Symbol()];
  const depths = new Map(seeds.map((seed) => [Object(seed), 0]));
  const paths = new Map(seeds.map((seed, at) => [Object(seed), "seed" + at]));
  const add = (value, depth, path) => {
    if (Object(value) === value && !depths.has(value)) { depths.set(value, depth); paths.set(value, path) }
  };
  for (const [object, depth] of depths) {
    const path = paths.get(object);
    add(Object.getPrototypeOf(object), depth, path + ".[[Prototype]]");
    for (const key of Reflect.ownKeys(object)) {
      const { value, get, set } = Object.getOwnPropertyDescriptor(object, key);
      for (const part of [value, get, set]) add(part, depth, path + "." + String(key));
      if (get && depth < 2) add(attempt(() => get.call(object)), depth + 1, path + "." + String(key));
    }
    if (depth > 1 || typeof object === "function" && /^(abort|refuseAsync|getUserProperty|freeze|seal|preventExtensions)$/.test(object.name)) continue;
    if (typeof object === "function" && depth === 0) {
      for (const sample of samples) add(attempt(() => new object(sample)), 1, "new " + path);
      for (const sample of samples) add(attempt(() => object.call(sample?.slice?.() ?? sample, sample)), 1, path + "()");
    } else if (typeof object[Symbol.iterator] === "function") add(attempt(() => object[Symbol.iterator]()), 2, path + "[iterator]()");
  }
  for (const name of ["previous", "properties", "itemReaders", "trackingTable", "receivedMessage"]) add(session[name], 2, name);
  return paths;
}
const MARK = Symbol.for("mark");
`;
const wdos = {
  Claim: { initializeAttributes: true, attributes: { at: { type: "DATE" } } },
  Lines: { list: true, attributes: {} },
};
const settings = { commonScript, wdos };
const limits = { timeMs: 20_000 };

it("lets no transition see a mark that another left on anything it could reach", async () => {
  const Action = `
    const all = [...reachable()];
    const has = (object) => { try { return Object.hasOwn(object, MARK) } catch {} };
    const marked = all.filter(([object]) => has(object)).map(([, path]) => path);
    for (const [object] of all) try { Object.defineProperty(object, MARK, { value: 1 }) } catch {}
    session.addAuditEntry(JSON.stringify({ marked, reached: all.length, markable: all.filter(([object]) => has(object)).length }));`;
  // A job this large goes straight to one isolate, which the second transition then shares.
  const data = { Fields: { ballast: "x".repeat(600_000) } };
  const run = await runnerOf(evaluatorFor({ limits, log() {} }), [change({ Action })], settings);
  await run({ data });
  const { failure, notes } = await run({ data });
  expect(failure).toBeUndefined();
  const { marked, reached, markable } = JSON.parse(notes.at(-1));
  expect(marked).toEqual([]);
  expect([reached > 2000, markable > 100]).toEqual([true, true]);
});

it("has no way to make code from text, or a promise", async () => {
  const Action = `
    const found = [];
    for (const [object, path] of reachable()) {
      if (Object.prototype.toString.call(object) === "[object Promise]") found.push(path);
      if (typeof object !== "function" || !/Function|eval/.test(object.name)) continue;
      try { object("1"); found.push(path) } catch {}
    }
    session.addAuditEntry(found.join())`;
  const { notes } = await (await runnerOf(evaluatorFor({ limits, log() {} }), [change({ Action })], settings))();
  expect(notes.at(-1)).toBe("");
});

it.each([
  ["/(secret)/.test('secret')", "RegExp.$1 ?? RegExp.lastMatch ?? RegExp.input"],
  ["globalThis.kept = 'secret'", "globalThis.kept"],
  ["Object.prototype.kept = 'secret'", "({}).kept"],
  ["Object.prototype.toString = () => 'secret'", "String({})"],
  ["Error.prototype.name = 'secret'", "new Error().name"],
  [
    "Object.getOwnPropertyDescriptor(new Error(), 'stack').set.call(Math, 'secret')",
    "Object.getOwnPropertyDescriptor(new Error(), 'stack').get.call(Math)",
  ],
  ["Error.prepareStackTrace = () => 'secret'", "new Error().stack"],
  ["Object.getPrototypeOf([].values()).kept = 'secret'", "[].values().kept"],
  ["session.addAuditEntry.kept = 'secret'", "session.addAuditEntry.kept"],
  ["session.properties.kept = 'secret'", "session.properties.kept"],
  ["variable = helper.kept = 'secret'", "variable ?? helper.kept"],
])("keeps %s from the next transition", async (leave, look) => {
  const Action = `if (session.command) { try { ${leave} } catch {} } else session.addAuditEntry(${look})`;
  const run = await runnerOf(evaluatorFor(), [change({ Action })], {
    commonScript: "var variable; function helper() {}",
  });
  const [, second] = await Promise.all([run({ command: "leave" }), run()]);
  expect(second.notes).toEqual([expect.not.stringContaining("secret")]);
});

it("gives each transition its own random numbers", async () => {
  const run = await runnerOf(evaluatorFor(), [
    change({ Action: "session.addAuditEntry(Math.random()); session.addAuditEntry(Math.random())" }),
  ]);
  const drawn = (await Promise.all(Array.from({ length: 50 }, () => run()))).flatMap(({ notes }) => notes.map(Number));
  expect([new Set(drawn).size, drawn.every((number) => number >= 0 && number < 1)]).toEqual([100, true]);
});

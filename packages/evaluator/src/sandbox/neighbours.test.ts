import { expect, it } from "vitest";
import { change, evaluatorFor, runnerOf } from "../evaluator.fixture.ts";

const runnerFor = (evaluator, Action, settings) => runnerOf(evaluator, [change({ Action })], settings);

it("keeps the common scripts of definitions that share an isolate apart", async () => {
  const evaluator = evaluatorFor();
  const runs = [];
  for (let at = 0; at < 200; at++) {
    const commonScript = `var secret${at} = ${at}; function mine() { return secret${at} }`;
    const seen = `[mine(), typeof secret${at + 1}, typeof secret${at - 1 < 0 ? 1 : at - 1}, typeof leaked]`;
    const Action = `session.addAuditEntry(${seen}.join()); try { globalThis.leaked = 1 } catch {}`;
    runs.push(await runnerFor(evaluator, Action, { commonScript }));
  }
  const outcomes = await Promise.all([...runs, ...runs].map((run) => run()));
  expect(outcomes.map(({ notes }) => notes[0])).toEqual(
    outcomes.map((_, at) => `${at % 200},undefined,undefined,undefined`),
  );
});

it.each([
  "for (;;);",
  "const all = []; for (;;) all.push(new Array(1e5).fill(0))",
  "new Array(1e8).fill(0)",
  "(7n ** (10n ** 8n)).toString()",
])("lets other definitions through beside %s", async (hostile) => {
  const evaluator = evaluatorFor({ limits: { timeMs: 500 } });
  const bad = await runnerFor(evaluator, hostile);
  const good = await Promise.all(
    Array.from({ length: 20 }, (_, at) => runnerFor(evaluator, `session.addAuditEntry("${at}")`)),
  );
  const outcomes = await Promise.all(good.toSpliced(10, 0, bad).map((run) => run()));
  expect(outcomes.splice(10, 1)[0].failure.code).toMatch(/^SCRIPT_(TIMEOUT|MEMORY)$/);
  expect(outcomes.map(({ notes }) => notes)).toEqual(good.map((_, at) => [`${at}`]));
});

it("does not make a good definition wait for the backlog of one that loops", async () => {
  const evaluator = evaluatorFor();
  const [bad, good] = [
    await runnerFor(evaluator, "for (;;);"),
    await runnerFor(evaluator, "session.addAuditEntry('good')"),
  ];
  let ended = 0;
  for (let at = 0; at < 300; at++)
    bad().then(
      () => ended++,
      () => {},
    );
  for (let at = 0; at < 200; at++) expect((await good()).notes).toEqual(["good"]);
  expect(ended).toBeLessThan(30);
});

it("does not charge a definition for the memory that its neighbour pins", async () => {
  const evaluator = evaluatorFor({ limits: { memoryMb: 32 } });
  const pin =
    "class Base { constructor(it) { return it } }; new (class extends Base { #kept = new Array(1e6).fill(0.5) })(Math)";
  const bad = await runnerFor(evaluator, `try { ${pin} } catch {}`);
  const good = await runnerFor(evaluator, "session.addAuditEntry(String(new Array(2e6).fill(0.5).length))");
  for (let at = 0; at < 20; at++) {
    await bad();
    expect((await good()).notes).toEqual(["2000000"]);
  }
});

it("runs 200 tenants side by side in one child, and goes on after one of them is stopped", async () => {
  const evaluator = evaluatorFor({ limits: { timeMs: 200 } });
  const runs = [];
  for (let at = 0; at < 200; at++)
    runs.push(await runnerFor(evaluator, `session.addAuditEntry("${at}")`, { tenant: `t${at}` }));
  const notes = async () => (await Promise.all(runs.map((run) => run()))).map((outcome) => Number(outcome.notes[0]));
  expect([await notes(), evaluator.childPids.length]).toEqual([[...runs.keys()], 1]);
  const bad = await runnerFor(evaluator, "const all = []; for (;;) all.push(new Array(1e5).fill(0))", {
    tenant: "t199",
  });
  expect(await Promise.all([bad(), notes()])).toMatchObject([{ failure: {} }, [...runs.keys()]]);
});

it("does not make a tenant wait for another's many looping definitions", async () => {
  const evaluator = evaluatorFor();
  const good = await runnerFor(evaluator, "session.addAuditEntry('good')", { tenant: "good" });
  const loopers = await Promise.all(
    Array.from({ length: 300 }, () => runnerFor(evaluator, "for (;;);", { tenant: "bad" })),
  );
  let ended = 0;
  for (const bad of loopers)
    bad().then(
      () => ended++,
      () => {},
    );
  for (let at = 0; at < 200; at++) expect((await good()).notes).toEqual(["good"]);
  expect(ended).toBeLessThan(20);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { change, enter, evaluatorFor, exit, runnerOf } from "../evaluator.fixture.ts";
import { wdoTypesOf } from "../transition/wdo-types.ts";
import { atOnce } from "@actiontable/wdo";
import { checkResult } from "./check-result.ts";

const limits = { timeMs: 500 };
const KILLED = /^SCRIPT_(TIMEOUT|MEMORY)$/;

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe("a bad script costs its own transition and nothing else", () => {
  it.each([
    ["for (;;);", /TIMEOUT/],
    ["for (;;) try { for (;;); } catch {} finally { continue }", /TIMEOUT/],
    ["const all = []; for (;;) all.push(new Array(1e5).fill(0))", KILLED],
    ["Array.from({ length: 1e9 })", KILLED],
    ["'x'.repeat(2e8).split('')", KILLED],
    ["new Array(1e8).fill(0)", KILLED],
    ["new Uint8Array(1e9)", /MEMORY/],
    ["const all = []; for (;;) all.push(new Intl.Segmenter().segment('x'.repeat(1e6)))", KILLED],
    ["(7n ** (10n ** 8n)).toString()", KILLED],
    ["/(a+)+b/.test('a'.repeat(60))", /TIMEOUT/],
    ["(function deeper() { deeper() })()", /ERROR/],
    ["new WebAssembly.Memory({ initial: 16000 })", /ERROR/],
    ["(async () => { for (;;) await 0 })()", /ERROR/],
    ["Promise.reject(1)", /ERROR/],
    ["throw { get message() { for (;;); } }", /TIMEOUT/],
    ["throw new Proxy({}, { getPrototypeOf() { throw 1 }, get() { throw 2 } })", /ERROR/],
    ["for (;;) session.addAuditEntry('x'.repeat(1000))", /MEMORY/],
    ["for (;;) session.sendMessage({ to: 'a' })", /MEMORY/],
    ["session.fields.flood = '&'.repeat(6e6)", /MEMORY/],
    ["session.fields.flood = 'x'.repeat(2e7)", /MEMORY/],
  ])("%s", async (hostile, code) => {
    let pluginCalls = 0;
    const evaluator = evaluatorFor({ limits, plugins: { "A.B": { executeAction: () => pluginCalls++ } } });
    const rows = [
      exit({
        Action: "session.properties.step = 'exit'; session.addAuditEntry('began')",
        CompensatingAction: "session.addAuditEntry('undo ' + session.properties.step)",
      }),
      change({
        Action: `if (session.command) { session.addAuditEntry("own\\n\\u0001"); ${hostile} }`,
        CompensatingAction: "session.addAuditEntry('undo change')",
      }),
      enter({ Action: "A.B", Flags: "1" }),
    ];
    const run = await runnerOf(evaluator, rows);
    const [before, bad, after] = await Promise.all([run(), run({ command: "misbehave" }), run()]);
    expect(bad.failure).toMatchObject({ code: expect.stringMatching(code), row: 2, column: "Action" });
    expect([...bad.notes.slice(0, 2), ...bad.notes.slice(-2)]).toEqual([
      "began",
      "own\n\u0001",
      "undo change",
      "undo exit",
    ]);
    expect([before.failure, after.failure, (await run()).failure, pluginCalls]).toEqual([
      undefined,
      undefined,
      undefined,
      3,
    ]);
  });

  it("even when its compensation never ends either", async () => {
    const rows = [
      exit({ CompensatingAction: "session.addAuditEntry('undone')" }),
      change({ Action: "for (;;);", CompensatingAction: "for (;;);" }),
    ];
    const outcome = await (await runnerOf(evaluatorFor(), rows))();
    expect(outcome).toMatchObject({
      notes: ["undone"],
      compensations: [{ row: 2, failure: { code: "SCRIPT_TIMEOUT" } }, { row: 1 }],
    });
  });

  it("in the common script's top level, at deploy time or later", async () => {
    const evaluator = evaluatorFor({ limits });
    const rows = [change({ Action: "1" })];
    await expect(evaluator.compile({ name: "t", actionTable: rows, commonScript: "for (;;);" })).rejects.toMatchObject({
      code: "SCRIPT_TIMEOUT",
    });
    const run = await runnerOf(evaluator, rows, { commonScript: "while (session.command);" });
    expect([(await run({ command: "x" })).failure.code, (await run()).failure]).toEqual(["SCRIPT_TIMEOUT", undefined]);
  });

  it("and a queue of them does not starve another definition", async () => {
    const evaluator = evaluatorFor({ limits });
    const [bad, good] = [
      await runnerOf(evaluator, [change({ Action: "for (;;);" })]),
      await runnerOf(evaluator, [change({ Action: "1" })]),
    ];
    let badEnded = 0;
    for (let count = 0; count < 40; count++)
      bad().then(
        () => badEnded++,
        () => {},
      );
    for (let count = 0; count < 300; count++) expect((await good()).failure).toBeUndefined();
    expect(badEnded).toBeLessThan(20);
  });

  it("and memory that it pins on a built-in is not charged to the next", async () => {
    const Action = "new (class extends class { constructor() { return Math } } { #held = new Array(3e5).fill(0.5) })()";
    const run = await runnerOf(evaluatorFor(), [change({ Action })]);
    for (let count = 0; count < 80; count++) expect((await run()).failure).toBeUndefined();
  });
});

describe("a child process", () => {
  it("that is killed from outside costs no transition", async () => {
    const evaluator = evaluatorFor();
    const run = await runnerOf(evaluator, [change({ Action: "session.addAuditEntry('ran')" })]);
    await run();
    process.kill(evaluator.childPids[0], "SIGKILL");
    for (const { notes } of await Promise.all(Array.from({ length: 100 }, () => run()))) expect(notes).toEqual(["ran"]);
  });

  it.runIf(process.platform === "linux")("has none of the host's environment", async () => {
    const evaluator = evaluatorFor();
    await evaluator.evaluateRow({ Action: "1" });
    const variables = readFileSync(`/proc/${evaluator.childPids[0]}/environ`, "utf8").split("\0");
    expect(variables.filter(Boolean)).toEqual([]);
  });

  it.runIf(process.platform === "linux")("ends when the host is killed, even in the middle of a script", async () => {
    const program = `
      const evaluator = (await import("@actiontable/evaluator")).createEvaluator({ limits: { timeMs: 600000 } });
      evaluator.evaluateRow({ Action: "(7n ** (10n ** 8n)).toString()" });
      setInterval(() => console.log(JSON.stringify(evaluator.childPids)), 1000);`;
    const host = spawn(process.execPath, ["--input-type=module", "-e", program], { cwd: import.meta.dirname });
    const pids = JSON.parse(await once(host.stdout, "data"));
    expect(pids.some(isRunning)).toBe(true);
    host.kill("SIGKILL");
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 20_000);
  });

  it("ends when its isolates have been idle, and starts again", async () => {
    const evaluator = evaluatorFor({ limits: { idleMs: 50 } });
    await evaluator.evaluateRow({ Action: "1" });
    await vi.waitFor(() => expect(evaluator.childPids).toEqual([]), 20_000);
    expect((await evaluator.evaluateRow({ Action: "1" })).matched).toBe(true);
  });

  it("serves more definitions than it has isolates", async () => {
    const evaluator = evaluatorFor({ limits: { isolates: 4 } });
    const numbers = Array.from({ length: 60 }, (_, at) => `${at % 30}`);
    const results = await Promise.all(
      numbers.map((number) => evaluator.evaluateRow({ Action: `session.addAuditEntry(${number})` })),
    );
    expect(results.map(({ notes }) => notes[0])).toEqual(numbers);
  });

  it.each([
    [{ answers: ["yes"] }],
    [{ effects: { data: { A: { x: "text" } } } }],
    [{ effects: { data: { Other: {} } } }],
    [{ effects: { data: { A: { fixed: 2 } } } }],
    [{ effects: { messages: [{ to: "a\nb", subject: "", text: "", track: false }] } }],
  ])("is not believed when it answers %j", (forged) => {
    const wdos = wdoTypesOf({ A: { attributes: { x: { type: "INT32" }, fixed: { type: "INT32", constant: 1 } } } });
    const sound = { answers: [true], effects: { data: { A: { x: 1 } } }, ms: 0 };
    expect([sound, { ...sound, ...forged }].map((result) => atOnce(checkResult(result, wdos)))).toEqual([
      sound,
      undefined,
    ]);
  });
});

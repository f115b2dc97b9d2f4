import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { project } from "./cli.fixture.ts";

const create = { EventType: "OnCreate", NewState: "A", Condition: "true", Flags: "8" };
const user = { id: "u" };

describe("init", () => {
  it("writes a project that checks clean, runs every row and fits the JSON Schemas, and overwrites nothing", () => {
    const { run, folder } = project();
    expect(run("init").status).toBe(0);
    expect(run("check workflow.json --json").json()).toEqual({ ok: true, diagnostics: [] });
    expect(run("simulate scenario.json")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("5 of 5 rows ran"),
    });
    const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));
    for (const file of [read("workflow.json"), read("scenario.json")]) {
      const fits = new Ajv({ strict: false, logger: false }).compile(read(file.$schema));
      expect([fits(file), fits({ ...file, unknown: 1 })]).toEqual([true, false]);
    }
    expect(run("init")).toMatchObject({ status: 1, stderr: expect.stringContaining("Nothing was written") });
  });
});

describe("check", () => {
  const definition = { name: "d", actionTableFile: "t.json", commonScriptFile: "c.js" };
  const files = {
    "sub/d.json": definition,
    "sub/t.json": [{ ...create, Action: "first();\n  notfy()" }],
    "sub/c.js": "function first() {}\nfunction notify() { oops }",
  };

  it("prints findings as a compiler does, with the offending cell", () => {
    expect(project(files).run("check sub/d.json")).toMatchObject({
      status: 1,
      stdout: `sub/c.js:2: error UNKNOWN_NAME: oops is not defined. Declare it in the common script, or as a WDO.
  | function notify() { oops }
sub/t.json: row 1, Action, line 2: error UNKNOWN_NAME: notfy is not defined. Did you mean "notify"?
  | notfy()

2 errors, 0 warnings
`,
    });
  });

  it("fails on warnings only with --strict, and colours only when it may", () => {
    const { run } = project(files);
    const deadEnd = project({ "t.json": [{ EventType: "OnCreate", NewState: "A", Condition: "true" }] });
    expect(["", " --strict"].map((flag) => deadEnd.run(`check t.json${flag}`).status)).toEqual([0, 1]);
    expect([{}, { FORCE_COLOR: "1" }].map((env) => run("check sub/d.json", { env }).stdout.includes("\x1b["))).toEqual([
      false,
      true,
    ]);
  });

  it("runs the common script, and finds a misleading number in a bare table too", () => {
    const actionTable = [{ EventType: "OnCreate", NewState: "A", Condition: "1 < 10,500", Flags: "8" }];
    const commonScript = "const { size } = Fields;\nthrow new Error('unfinished')";
    const { run } = project({
      "t.json": actionTable,
      "d.json": { name: "d", commonScript, actionTable: [{ ...actionTable[0], Condition: "size > 1" }] },
    });
    expect(["t.json", "d.json"].map((file) => run(`check ${file} --json`).json())).toMatchObject([
      { ok: false, diagnostics: [{ code: "MISLEADING_SCRIPT" }] },
      { ok: false, diagnostics: [{ code: "SCRIPT_ERROR", line: 2, inCommonScript: true }] },
    ]);
  });

  it("reads a file in the encoding that it is told", () => {
    const table = '[{ "EventType": "OnCreate", "NewState": "\xc4\xe0", "Condition": "true" }]';
    const { run } = project({
      "t.json": Buffer.from(table, "latin1"),
      "d.json": { name: "d", actionTableFile: "t.json", encoding: "windows-1251" },
    });
    expect(run("check t.json")).toMatchObject({ status: 1, stdout: expect.stringMatching(/t.json:1: .*--encoding/) });
    for (const line of ["convert t.json --json --encoding windows-1251", "convert d.json --json"])
      expect(run(line).json()[0].NewState).toBe("Да");
  });

  it("takes a bare table, whose ACLs declare its roles, from standard input", () => {
    const input = JSON.stringify([{ ...create, TransitionACL: "Manager", Action: "elsewhere()" }]);
    expect(project().run("check - --json", { input }).json()).toEqual({ ok: true, diagnostics: [] });
  });

  it("reports a file that cannot be read as a finding", () => {
    const { run } = project({ "d.json": { name: "d", actionTableFile: "t.xml" }, "t.xml": "<xml>\n<a>" });
    expect(run("check d.json --json").json()).toMatchObject({
      ok: false,
      diagnostics: [{ code: "CDOWF_E_BAD_ACTIONTABLE", line: 2 }],
    });
    expect(run("check d.json")).toMatchObject({ status: 1, stdout: expect.stringMatching(/^t\.xml:2: error/) });
    expect(run("check none.csv")).toMatchObject({ status: 1, stdout: expect.stringContaining("no such file") });
  });

  it("checks ProgIDs against --plugins", () => {
    const actionTable = [{ ...create, Condition: "Rules.Aprove", Flags: "10" }];
    const { run } = project({
      "d.json": { name: "d", actionTable },
      "p.mjs": "export default { 'Rules.Approve': { evaluateCondition: () => true } }",
    });
    expect(run("check d.json --plugins p.mjs --json").json().diagnostics).toMatchObject([
      { code: "PLUGIN_NOT_REGISTERED", message: expect.stringContaining('"Rules.Approve"?') },
    ]);
  });

  it("says when a bare table is VBScript, and checks it as that with its common script", () => {
    const { run } = project({
      "t.json": [{ ...create, Action: 'Notfy "new", 1' }],
      "c.vbs": "Sub Notify(text, level)\r\nEnd Sub",
    });
    expect(run("check t.json")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("--script-language vbscript"),
    });
    expect(run("check t.json --script-language vbscript").status).toBe(0);
    expect(run("check t.json --common-script c.vbs").stdout).toContain('Did you mean "Notify"?');
  });

  it("does not let a cell steer the terminal", () => {
    expect(project({ "t.json": [{ ...create, Flags: "\x1b[2J" }] }).run("check t.json").stdout).not.toContain("\x1b");
  });
});

it("convert goes through every format and back, and diagram draws", () => {
  const { run } = project({ "t.json": [{ ...create, Caption: "=Größe", Action: "a\r\n\tb" }] });
  const rows = run("convert t.json --to json").json();
  run("convert t.json -o t.xml");
  expect(run("convert - --to json", { input: run("convert t.xml --to csv").stdout }).json()).toEqual(rows);
  expect(["", " --to dot", " --to svg"].map((flag) => run(`diagram t.xml${flag}`).stdout.slice(0, 4))).toEqual([
    "flow",
    "digr",
    "<svg",
  ]);
});

describe("simulate", () => {
  it("fails on an error that no step expects", () => {
    const definition = { name: "t", actionTable: [{ EventType: "OnCreate", NewState: "A", Condition: "false" }] };
    const steps = [{ event: "create", user: { id: "u" } }];
    const { run } = project({ "s.json": { definition, steps } });
    expect(run("simulate s.json")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('error: expected null, got "CDOWF_NO_CONDS_MATCHED"'),
    });
    expect(run("simulate s.json --json").status).toBe(1);
  });

  const actionTable = [
    {
      EventType: "OnCreate",
      NewState: "A",
      Condition: "true",
      Action: "session.sendMessage({ to: session.getUserProperty('u', 'manager'), subject: 'Hi', track: true })",
    },
    { EventType: "OnReceive", State: "A", NewState: "B", Condition: "true", Action: "Note.Add", Flags: "9" },
    { EventType: "OnDelete", State: "A", Condition: "true", Caption: "Withdraw" },
  ];
  const plugins =
    "setInterval(() => {}, 1000); export default { 'Note.Add': { executeAction: (session) => session.addAuditEntry(session.sender) } }";
  const start = (...steps) =>
    project({
      "p.mjs": plugins,
      "d.json": { name: "d", actionTable },
      "s.json": {
        definition: "d.json",
        directory: { u: { manager: "m" } },
        steps: [{ event: "create", user }, ...steps],
      },
    });

  it("gives one result for each step", () => {
    const quiet = { error: null, state: "A", completed: false, data: {}, notes: [], messages: [] };
    expect(
      start({ wait: 5 }, { event: "reply", from: "m" }, { event: "change", instance: "other", user })
        .run("simulate s.json --plugins p.mjs --json")
        .json(),
    ).toEqual([
      { ...quiet, messages: [{ to: "m", subject: "Hi", text: "" }] },
      quiet,
      { ...quiet, state: "B", completed: true, notes: ["m"] },
      { ...quiet, error: "NOT_FOUND", state: null, data: null },
    ]);
  });

  it("explains a failed expectation, and names the rows that no scenario ran", () => {
    const { run, write } = start({ wait: 1, expect: { state: "B", messages: [{}] } });
    write("other.json", {
      definition: "d.json",
      directory: { u: { manager: "m" } },
      steps: [
        { event: "create", user },
        { event: "reply", from: "m" },
      ],
    });
    const { status, stdout } = run("simulate s.json other.json --plugins p.mjs");
    expect(status).toBe(1);
    for (const text of [
      'state: expected "B", got "A"',
      "messages: expected [{}], got []",
      "2 of 3 rows ran",
      "row 3: OnDelete A (Withdraw)",
    ])
      expect(stdout).toContain(text);
  });

  it("ends a wait in which timers never stop firing", () => {
    const loop = { NewState: "A", Condition: "true", Action: "session.expiresAt = new Date()" };
    const definition = {
      name: "d",
      actionTable: [
        { ...loop, EventType: "OnCreate" },
        { ...loop, EventType: "OnExpiry", State: "A" },
      ],
    };
    expect(
      project({ "s.json": { definition, steps: [{ event: "create", user }, { wait: 1000 }] } }).run("simulate s.json")
        .stdout,
    ).toContain("timers in a row were due at once");
  });
});

it.each([
  ["simulate d.json", 1, /no scenario/],
  ["simulate typo.json", 1, /steps\[0\].*Did you mean "expect"/],
  ["simulate broken.json", 1, /row 1, Flags: error/],
  ["check typo.json --plugins none.mjs", 1, /cannot be loaded/],
  ["convert d.json -o none/t.csv", 1, /ENOENT/],
  ["convert d.json --to pdf", 2, /Allowed choices/],
  ["chek d.json", 2, /Did you mean check/],
  ["list -d none.db", 1, /no database/],
])("%s is a user's mistake, with status %i and no stack trace", (line, expected, message) => {
  const definition = { name: "d", actionTable: [create] };
  const broken = { definition: { name: "d", actionTable: [{ ...create, Flags: "x" }] }, steps: [] };
  const { status, stderr } = project({
    "d.json": definition,
    "typo.json": { definition, steps: [{ wait: 1, expcet: {} }] },
    "broken.json": broken,
  }).run(line);
  expect([status, stderr, /^\s+at /m.test(stderr)]).toEqual([expected, expect.stringMatching(message), false]);
});

it("fails a scenario's step for a child when the parent's row fails on its result", () => {
  const row = (EventType, State, NewState, cells) => ({ EventType, State, NewState, Condition: "true", ...cells });
  const user = { id: "u" };
  const { run } = project({
    "parent.json": {
      name: "parent",
      actionTable: [
        row("OnCreate", "", "A", { Action: 'session.start("child")' }),
        row("OnReceive", "A", "B", { Action: 'throw new Error("Broken")' }),
      ],
    },
    "child.json": {
      name: "child",
      startedBy: ["parent"],
      actionTable: [row("OnCreate", "", "A"), row("OnChange", "A", "B", { Flags: "8" })],
    },
    "run.json": {
      definition: "parent.json",
      steps: [
        { event: "create", user },
        { event: "change", child: "child", user },
      ],
    },
  });
  const { status, json } = run("simulate run.json --json");
  expect([status, json().map(({ error }) => error)]).toEqual([1, [null, "SCRIPT_ERROR"]]);
});

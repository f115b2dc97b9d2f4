import { describe, expect, it } from "vitest";
import { checkDefinition, checkTable, toRows } from "./index.ts";

const create = { EventType: "OnCreate", NewState: "A", Condition: "true" };
const change = { EventType: "OnChange", State: "A", NewState: "A", Condition: "true" };
const brief = (diagnostics) => diagnostics.map(({ code, row, column }) => [code, row, column]);
const findings = (rows, options) => brief(checkTable(toRows(rows), options).diagnostics);
const parsedRowOf = (row) => checkTable(toRows([row])).table.rows[0];

describe("a row", () => {
  it.each([
    [{ ...change, EventType: "" }, "CDOWF_E_EMPTY_EVENTTYPE", "EventType"],
    [{ ...change, EventType: "OnChang" }, "CDOWF_E_INVALID_EVENTTYPE", "EventType"],
    [{ ...create, State: "A" }, "CDOWF_E_NONEMPTY_CURSTATE", "State"],
    [{ ...change, EventType: "OnEnter" }, "CDOWF_E_NONEMPTY_CURSTATE", "State"],
    [{ ...change, State: " " }, "CDOWF_E_EMPTY_CURSTATE", "State"],
    [{ ...change, EventType: "OnExit" }, "CDOWF_E_NONEMPTY_NEWSTATE", "NewState"],
    [{ ...change, EventType: "OnDelete" }, "CDOWF_E_NONEMPTY_NEWSTATE", "NewState"],
    [{ ...change, EventType: "OnReceive", NewState: "" }, "CDOWF_E_EMPTY_NEWSTATE", "NewState"],
    [
      { ...change, EventType: "OnExpiry", TransitionACL: "Owner" },
      "CDOWF_E_TRANSITIONACL_NO_USE_ONEXPIRY",
      "TransitionACL",
    ],
    [{ ...change, TransitionACL: ";" }, "CDOWF_E_BAD_ACTIONTABLE", "TransitionACL"],
    ...["", "16", "-1", "0x10", "one"].map((Flags) => [{ ...change, Flags }, "CDOWF_E_ROW_INVALID_FLAGS", "Flags"]),
    [{ ...change, Flags: "1", Action: "pay()" }, "CDOWF_E_ROW_INVALID_FLAGS", "Flags"],
    ...["-1", "1.5", "1e3", "x", "1.000"].map((EvaluationOrder) => [
      { ...change, EvaluationOrder },
      "CDOWF_E_ROW_INVALID_SEQUENCENUMBER",
      "EvaluationOrder",
    ]),
    ...["-1", "5 min", "53000000", "0x10"].map((ExpiryInterval) => [
      { ...change, ExpiryInterval },
      "CDOWF_E_BAD_ACTIONTABLE",
      "ExpiryInterval",
    ]),
    ...["a\0b", "a\u001fb", "\ud800", "x".repeat(256)].map((NewState) => [
      { ...change, NewState },
      "CDOWF_E_BAD_ACTIONTABLE",
      "NewState",
    ]),
    [{ ...change, RowACL: "Owner" }, "CDOWF_E_BAD_ACTIONTABLE", "RowACL"],
    [{ ...change, Condition: " " }, "EMPTY_CONDITION", "Condition"],
    [{ ...change, NewState: "a" }, "STATE_CASE_MISMATCH", "NewState"],
  ])("%j is %s", (row, code, column) => {
    expect(findings([row])).toEqual([[code, 1, column]]);
  });

  it("is read in any letter case, with space around its cells", () => {
    const row = parsedRowOf({
      EventType: " onenter ",
      NewState: " A ",
      Condition: " TRUE ",
      ExpiryInterval: ".5",
      TransitionACL: "A; B,C",
    });
    expect(row).toMatchObject({
      event: "OnEnter",
      newState: "A",
      Condition: { kind: "constant", value: true },
      intervalMs: 30_000,
      acl: ["A", "B", "C"],
    });
  });

  it.each(["13", "0xD", "&Hd", "13.00"])("takes Flags written as %s, cell by cell", (Flags) => {
    expect(parsedRowOf({ ...change, Flags, Condition: "a.b", Action: " Pay.Out.2 " })).toMatchObject({
      Condition: { kind: "script" },
      Action: { kind: "plugin", progId: "Pay.Out.2" },
      CompensatingAction: null,
      endsProcess: true,
    });
  });

  it("may have an empty condition, which is false, where the definition allows it", () => {
    const { table, diagnostics } = checkTable(toRows([{ ...change, Condition: "" }]), { allowEmptyConditions: true });
    expect([diagnostics, table.rows[0].Condition]).toEqual([[], { kind: "constant", value: false }]);
  });
});

describe("a group", () => {
  const ordered = (...orders) => [create, ...orders.map((EvaluationOrder) => ({ ...change, EvaluationOrder }))];
  const order = (rows) =>
    checkTable(toRows(rows))
      .table.group("OnChange", "A")
      .map(({ number }) => number);

  it("runs by number, or without numbers in table order", () => {
    expect(order(ordered("10", "9", "0"))).toEqual([4, 3, 2]);
    expect(order(ordered("", "", ""))).toEqual([2, 3, 4]);
  });

  it("must not repeat a number", () => {
    expect(findings(ordered("1", "01", "2", "1"))).toEqual([
      ["CDOWF_E_DUPLICATE_ORDER", 2, "EvaluationOrder"],
      ["CDOWF_E_ROW_DUPLICATE_ORDER", 3, "EvaluationOrder"],
      ["CDOWF_E_ROW_DUPLICATE_ORDER", 5, "EvaluationOrder"],
    ]);
  });

  it("must not mix blanks and numbers", () => {
    expect(findings(ordered("1", "", "")).map(([code, row]) => [code, row])).toEqual([
      ["CDOWF_INVALID_EVALUATION_ORDER", 2],
      ["CDOWF_E_ROW_INVALID_SEQUENCING", 3],
      ["CDOWF_E_ROW_INVALID_SEQUENCING", 4],
    ]);
  });

  it("is all OnCreate rows, the OnEnter rows of one NewState, and the other rows of one State", () => {
    const numbered = (row) => ({ ...row, EvaluationOrder: "1" });
    expect(findings([create, { ...create, NewState: "B" }].map(numbered))).toHaveLength(2);
    expect(findings(["A", "B"].map((NewState) => numbered({ ...create, EventType: "OnEnter", NewState })))).toEqual([]);
    expect(findings([change, { ...change, State: "B" }, { ...change, EventType: "OnExpiry" }].map(numbered))).toEqual(
      [],
    );
  });
});

describe("a definition", () => {
  const messages = (extra) =>
    checkDefinition({ name: "d", actionTable: [create], ...extra })
      .diagnostics.map(({ message }) => message)
      .join("\n");

  it("needs rows", () => {
    expect(findings([])).toEqual([["CDOWF_EMPTY_ACTIONTABLE", null, null]]);
  });

  it("gets all its findings together", () => {
    const actionTable = [
      { ...create, Flags: "99", Conditon: "x" },
      { ...change, TransitionACL: "Manger" },
    ];
    const { diagnostics } = checkDefinition({ name: "d", roles: ["Manager"], actionTable });
    expect(brief(diagnostics)).toEqual([
      ["CDOWF_E_BAD_ACTIONTABLE", 1, null],
      ["CDOWF_E_ROW_INVALID_FLAGS", 1, "Flags"],
      ["UNDECLARED_ROLE", 2, "TransitionACL"],
    ]);
    expect(diagnostics[0].message).toContain('Did you mean "Condition"?');
    expect(diagnostics[2].message).toContain('Did you mean "Manager"?');
  });

  it.each([
    [{ role: [] }, /Did you mean "roles"/],
    [{ allowPlugins: true }, /Unknown key "allowPlugins"/],
    [{ commonScriptFile: "/etc/passwd" }, /only in a file/],
    [{ defaultAcl: ["Boss"] }, /not declared/],
    [{ commands: { go: { writes: ["Claim.x"] } } }, /cannot write "Claim.x"/],
    [{ wdos: { A: { attributes: { x: { type: "INT" } } } } }, /wdos.A.attributes.x.type/],
    [
      { wdos: { A: { attributes: { x: { type: "INT32", internal: true, requiredAtEnactment: true } } } } },
      /callers may not write/,
    ],
    ...["session", "Fields", "Date", "class"].map((name) => [
      { wdos: { [name]: { attributes: {} } } },
      /already see this name/,
    ]),
  ])("refuses %j", (extra, message) => {
    expect(messages(extra)).toMatch(message);
  });

  it("knows Owner and Role1 to Role16", () => {
    expect(messages({ defaultAcl: ["Owner", "Role1", "Role16"] })).toBe("");
  });
});

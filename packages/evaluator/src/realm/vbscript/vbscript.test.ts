import { afterAll, expect, it } from "vitest";
import { compileDefinition } from "../../compile/index.ts";
import { change, exit, NOW, runnerOf } from "../../evaluator.fixture.ts";
import { createEvaluator } from "../../index.ts";

const plugins = { "A.B": { executeAction: ({ properties }) => void (properties.count += 1) } };
const evaluator = createEvaluator({
  plugins,
  limits: { timeMs: 300 },
  directory: async (id, name) => `${name} of ${id}`,
});
afterAll(() => evaluator.close());

const wdos = {
  Claim: {
    attributes: { amount: { type: "MONEY" }, due: { type: "DATE" }, big: { type: "INT64" }, note: { type: "STRING" } },
  },
  Lines: { list: true, attributes: { text: { type: "STRING" } } },
};
const data = { Claim: { amount: 10.5, due: "2030-01-31", big: "5" }, Lines: [{ text: "a" }], Fields: { Total: 3 } };
const commonScript =
  "Sub Note(text)\r\n  WorkflowSession.AddAuditEntry text\r\nEnd Sub\r\nFunction Broken\r\n  Broken = 1 / 0\r\nEnd Function";
const runRows = async (rows, input) =>
  (await runnerOf(evaluator, rows, { scriptLanguage: "vbscript", wdos, commonScript }))({ data, ...input });
const run = (Action, input) => runRows([change({ Action })], input);

it("reads and writes WDOs in any letter case, converting as it assigns", async () => {
  const outcome =
    await run(`CLAIM.Amount = claim.amount * 2 : Claim.due = Claim.due + 1 : Claim.big = Claim.big + 1 : Claim.note = 7
    Lines.Add.text = Lines(0).text & 1 : Lines.Remove Lines.Count - 2
    Note TypeName(Claim.amount) & WorkflowSession.Previous.Claim.Exists("NOTE") & Now & Context_RuntimeInformation.ProcessInstanceID`);
  expect(outcome).toMatchObject({
    data: { Claim: { amount: 21, due: "2030-02-01", big: "6", note: "7" }, Lines: [{ text: "a1" }] },
    notes: ["CurrencyFalse1/2/2030 3:04:05 AMi"],
  });
});

it("has Exchange's Fields, members, messages and directory", async () => {
  const outcome = await run(`With WorkflowSession
      .Fields("total").Value = .Fields("TOTAL") + 1 : .Fields("at") = Now : .Fields.Append "flag", 11, , , "true" : .Fields.Update
      Note DateDiff("s", .Fields("at"), Now) & IsEmpty(.Fields("none")) & .Fields.Count
      .ItemReaders.Add "a", 0 : .ItemReaders.Add "b" : .ItemReaders.Delete "a" : .ItemAuthors.Add .GetUserProperty(.Sender, "manager", 0)
      For Each member In .ItemReaders : Note member.Name : Next
      Set m = .GetNewWorkflowMessage() : m.To = """Last, First"" <a@example.com>; b@example.com" : m.Subject = 1 : m.SendWorkflowMessage cdowfAdd
      .ExpiresAt = DateAdd("n", 1, Now)
    End With`);
  expect(outcome).toMatchObject({
    data: { Fields: { Total: 4, at: "2030-01-02T03:04:05.000Z", flag: true } },
    notes: ["0True3", "b"],
    access: { readers: ["b"], authors: ["manager of u"] },
    messages: [{ to: ["a@example.com", "b@example.com"], subject: "1", track: true }],
    expiresAt: NOW + 60_000,
  });
});

it("walks the tracking table as a recordset", async () => {
  const trackingTable = ["a", "b"].map((recipient, at) => ({
    recipient,
    subject: "",
    sentAt: 0,
    reply: at ? null : { subject: "", text: "yes", receivedAt: 0 },
  }));
  const Action =
    'Set rs = WorkflowSession.TrackingTable\nDo Until rs.EOF : Note rs("Email") & rs.Fields("Response").Value : rs.MoveNext : Loop';
  expect((await run(Action, { trackingTable })).notes).toEqual(["ayes", "b"]);
});

it("shares properties with plugins, and undeclared variables among cells", async () => {
  const rows = [
    exit({ Action: 'WorkflowSession.Properties.Put "count", 1 : kept = "k"' }),
    change({ Action: "A.B", Flags: "1" }),
    {
      EventType: "OnEnter",
      NewState: "B",
      Condition: "1",
      Action: 'Note kept & WorkflowSession.Properties.Get("count")',
    },
  ];
  expect((await runRows(rows)).notes).toEqual(["k2"]);
});

it("aborts on a negative ErrorNumber once the cell has ended, and still compensates", async () => {
  const Action = 'WorkflowSession.ErrorNumber = -1 : WorkflowSession.ErrorDescription = "no" : Note "went on"';
  const outcome = await runRows([change({ Action, CompensatingAction: "Note WorkflowSession.ErrorNumber" })]);
  expect(outcome).toMatchObject({
    failure: { code: "ABORTED", message: expect.stringContaining("no") },
    notes: ["went on", "-1"],
  });
  expect(outcome.compensations).toEqual([{ row: 1 }]);
});

it.each([
  ['WorkflowSession.Abort "no"', "ABORTED"],
  ["Do : Loop", "SCRIPT_TIMEOUT"],
  ["Do : Note Space(10000) : Loop", "SCRIPT_MEMORY"],
  ["ReDim a(100000, 100000)", "SCRIPT_MEMORY"],
])("On Error Resume Next does not swallow %s", async (statement, code) => {
  expect((await run(`On Error Resume Next\n${statement}`)).failure.code).toBe(code);
});

it.each([
  [{ Action: "x = 1\nx = Broken" }, /^Row 1, Action, common script line 5: VBScript error 11/],
  [{ Action: "x = 1 _\n+ 1\nx = Claim.note" }, /^Row 1, Action, line 3: .*Claim.note is not set/],
  [{ Action: 'Set x = CreateObject("CDO.Message")' }, /429.*plugin/],
  [{ Action: "x = WorkflowSession.constructor" }, /438/],
  [{ Action: "x = Claim.amuont" }, /438.*no attribute 'amuont'. Did you mean "amount"/],
  [{ Condition: "Null" }, /Invalid use of Null/],
  [{ Condition: 'IsEmpty(WorkflowSession.GrantRole("a", "b"))' }, /A condition may only/],
])("gives the VBScript line of an error (%#)", async (cells, message) => {
  expect((await runRows([change(cells)])).failure).toMatchObject({
    code: "SCRIPT_ERROR",
    message: expect.stringMatching(message),
  });
});

it("keeps the milliseconds of Now", async () => {
  const now = Date.parse("2030-01-01T10:00:00.250Z");
  const outcome = await run('WorkflowSession.Fields("due").Value = DateAdd("d", 14, Now)', { now });
  expect(outcome.data.Fields.due).toBe("2030-01-15T10:00:00.250Z");
});

it.each([
  ["claim.AMUONT = 1", "UNKNOWN_ATTRIBUTE", /Did you mean "amount"/],
  ["With Claim : .amuont = 1 : End With", "UNKNOWN_ATTRIBUTE", /Did you mean "amount"/],
  ["Lines.Add Lines(0)", "UNSUPPORTED", /takes no argument/],
  ["x = Lines(0).txt", "UNKNOWN_ATTRIBUTE", /Did you mean "text"/],
  ['WorkflowSession.AddAuditEntyr "x"', "UNKNOWN_NAME", /addAuditEntry/],
  ['session.AddAuditEntry "x"', "UNKNOWN_NAME", /Did you mean "WorkflowSession"/],
  ['x = WorkflowSession.Command = "renwe"', "UNKNOWN_COMMAND", /renwe/],
  ['x = WorkflowSession.IsUserInRole("a user", "Librarain")', "UNKNOWN_ROLE", /Librarain/],
])("finds %s", async (statement, code, message) => {
  const Action = `If Claim.Exists("note") And WorkflowSession.Command = "" Then Lines.Clear\n${statement}`;
  const actionTable = [{ EventType: "OnCreate", NewState: "A", Condition: "True", Action, Flags: "8" }];
  const { diagnostics } = await compileDefinition(
    { name: "test", scriptLanguage: "vbscript", wdos, actionTable },
    { checks: "all" },
  );
  expect(diagnostics).toMatchObject([{ code, line: 2, message: expect.stringMatching(message) }]);
});

const check = async (cells, script) => {
  const actionTable = [{ EventType: "OnCreate", NewState: "A", Condition: "True", Flags: "8", ...cells }];
  const Limits = { attributes: { most: { type: "MONEY", constant: 1 } } };
  const definition = {
    name: "t",
    scriptLanguage: "vbscript",
    wdos: { ...wdos, Limits },
    actionTable,
    commonScript: script,
  };
  return (await evaluator.check(definition)).diagnostics.map(
    ({ severity, code, line }) => `${severity} ${code} ${line}`,
  );
};

it.each([
  ['x = WorkflowSession.ReceivedMessage.Fields("subject")', "error UNSUPPORTED"],
  ['Set m = WorkflowSession.ReceivedMessage : x = m.Fields("subject")', "error UNSUPPORTED"],
  ['Set m = WorkflowSession.GetNewWorkflowMessage() : With m : .BCC = "a" : End With', "error UNSUPPORTED"],
  ['For Each m In Array() : m.HTMLBody = "a" : Next', "error UNSUPPORTED"],
  ['Set db = CreateObject("ADODB.Connection")', "error UNSUPPORTED"],
  ['x = WorkflowSession.Fields("DAV:displayname").Value', "warning UNSUPPORTED"],
  ["AskForAproval", "error UNKNOWN_NAME"],
  ["Set x = New Missing", "error UNKNOWN_NAME"],
  ["x = neverSet", "warning UNKNOWN_NAME"],
  ["Limits.most = 2", "error READ_ONLY"],
  ["Const A = 1 : A = 2", "error READ_ONLY"],
  ["Const A = 5.000", "error MISLEADING_SCRIPT"],
])("names %s with its line, and only warns where nothing calls it", async (statement, found) => {
  const script = `Sub Work\n${statement}\nEnd Sub`;
  expect(await check({ Action: "Work" }, script)).toEqual([`${found} 2`]);
  expect(await check({}, script)).toEqual([`${found.replace("error", "warning")} 2`]);
});

it("refuses a condition that is a name nobody sets, and a top level that fails after reading a WDO", async () => {
  expect(await check({ Condition: "WAHR" })).toEqual(["error UNKNOWN_NAME 1"]);
  expect(await check({ Action: "y = x" }, "x = Claim.amount\nErr.Raise 5")).toEqual(["error SCRIPT_ERROR 2"]);
});

it("finds nothing in the objects that there are", async () => {
  const script = `Class Box : Public Lid : End Class
    Sub Fill(ByRef target) : Set target = New Box : End Sub
    Sub Work
      Dim made
      Set d = CreateObject("Scripting.Dictionary") : d.Add "a", Lines.Add : Fill made : made.Lid = d.Count
      Set m = WorkflowSession.GetNewWorkflowMessage : m.To = Err.HelpFile : m.Send
      With WorkflowSession : With .Fields("a") : x = .Value : End With : .Fields("a") = .ItemReaders(1).Type : End With
    End Sub`;
  expect(await check({ Action: "Work" }, script)).toEqual([]);
});

it("has the state in Exchange's field for it, and rounds MONEY as decimals do", async () => {
  const outcome = await run(`Note WorkflowSession.Fields("http://schemas.microsoft.com/cdo/workflow/currentstate").Value
    Claim.amount = 2.5 * 1.19`);
  expect([outcome.notes, outcome.data.Claim.amount]).toEqual([["A"], 2.98]);
});

it("keeps roles apart from users among the readers and authors", async () => {
  const { access, notes } = await run(`With WorkflowSession
    .ItemReaders.Add "Role1", 1 : .ItemReaders.Add "ann", 0 : .ItemReaders.Add "Role2", 1 : .ItemReaders.Delete "Role2"
    .ItemAuthors.Add "Role3", 1
    For Each member In .ItemReaders : Note member.Name & member.Type : Next
    End With`);
  expect(access).toMatchObject({ readers: ["ann"], readerRoles: ["Role1"], authors: [], authorRoles: ["Role3"] });
  expect(notes).toEqual(["ann0", "Role11"]);
});

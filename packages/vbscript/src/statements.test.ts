import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileVbScript, MAX_NESTING } from "./index.ts";
import { casesOf, run } from "./run.fixture.ts";

const lines = (source) => source.replaceAll(" ¶ ", "\r\n");
const BUMP = "Sub Bump(n) : n = n + 1 : End Sub";

describe("a script", () => {
  it.each(
    casesOf(String.raw`
    DIM Ab : aB = 1 + _ ¶ 2 ' it's three ¶ REM "more ¶ result = [ab] → 3
    n = 1 : Bump n : Bump (n) : Call Bump(n) : Call Bump((n)) : Bump(n) + 1 : result = n ¶ ${BUMP} → 3
    Dim a(1) : a(1) = 5 : Bump a(1) : result = a(1) ¶ ${BUMP} → 6
    a = Array(1) : Change a : b = a : b(0) = 3 : result = a(0) ¶ Sub Change(ByVal c) : c(0) = 2 : End Sub → 1
    result = Fact(5) ¶ Function Fact(n) ¶ Fact = 1 ¶ If n < 2 Then Exit Function ¶ Fact = Fact * n * Fact(n - 1) ¶ End Function → 120
    Show , 2 ¶ Sub Show(a, b) : result = TypeName(a) & b : End Sub → Empty2
    Bump 1, 2 ¶ ${BUMP} → error 450
    Missing 1 → error 13
    shared = 1 : Inner : result = shared & IsEmpty(Peek) ¶ Sub Inner : shared = 2 : own = 1 : End Sub ¶ Function Peek : Peek = own : End Function → 2True
    Option Explicit ¶ undeclared = 1 → error 500
    result = A & B ¶ Const A = -1, B = "x" → -1x
    Const A = 1 : A = 2 → error 501
    If Null Then result = "a" Else result = "b" : result = result & "c" → bc
    If 0 Then ¶ result = 1 ¶ ElseIf "2" Then ¶ result = 2 ¶ Else ¶ result = 3 ¶ End If → 2
    On Error Resume Next ¶ Select Case CInt("abc") ¶ Case 1 : result = "a" ¶ Case Else : result = "b" ¶ End Select ¶ result = result & Err → 13
    On Error Resume Next ¶ x = 1 / 0 ¶ result = "[" & Err.HelpFile & "]" & Err.HelpContext & " " & Err.Number → []0 11
    On Error Resume Next ¶ Err.Raise 5, "s", "d", "help.chm", 7 ¶ result = Err.HelpFile & Err.HelpContext → help.chm7
    Hello ¶ If False Then ¶ Sub Hello ¶ result = Twice(2) ¶ End Sub ¶ Function Twice(n) : Twice = n * 2 : End Function ¶ End If → 4
    x = "" ¶ result = (x = True) & ("" = True) & ("abc" = True) & (True <> "abc") & ("" = False) → FalseFalseFalseTrueFalse
    Set re = CreateObject("vbscript.regexp") ¶ re.Pattern = "b+" ¶ result = re.Replace("abbc", "-") → a-c
    Set d = CreateObject("Scripting.Dictionary") ¶ d.Add "a", 1 ¶ d("b") = 2 ¶ d.Item("a") = d("a") + 5 ¶ For Each k In d : result = result & k & d(k) : Next → a6b2
    Set d = CreateObject("Scripting.Dictionary") ¶ d.CompareMode = vbTextCompare ¶ d("a") = 1 ¶ d(1) = 2 ¶ d.Key("A") = "z" ¶ d.Remove 1.0 ¶ result = Join(d.Keys) & d.Items()(0) & d.Exists("Z") & d.Count → z1True1
    Set d = CreateObject("Scripting.Dictionary") ¶ d.Add "a", 1 ¶ d.Add "a", 2 → error 457
    Select Case 3 ¶ Case 1 : result = "a" ¶ Case 2, 3 ¶ result = "b" ¶ Case Else : result = "c" ¶ End Select → b
    For i = 5 To 1 Step -2 : result = result & i : Next : result = result & i → 531-1
    For i = 1 To 9 : For Each j In Array(1, 2) : Exit For : Next : i = i + 2 : result = result & i : Next → 369
    Do : i = i + 1 : Loop Until i = 2 ¶ Do While True : While i < 4 : i = i + 1 : Wend : Exit Do : Loop ¶ result = i → 4
    ReDim m(1, 1) : m(1, 1) = "x" : ReDim Preserve m(1, 2) : result = m(1, 1) & UBound(m, 2) & LBound(m) → x20
    ReDim m(1, 1) : ReDim Preserve m(2, 1) → error 9
    Dim f(1) : ReDim f(2) → error 10
    Dim d() : result = UBound(d) → error 9
    Dim f(1) : f(0) = 1 : Erase f : result = IsEmpty(f(0)) & UBound(f) : result = f(2) → error 9
    a = Array(Array(1)) : a(0)(0) = 2 : result = a(0)(0) → 2
    Set a = 1 → error 424
    On Error Resume Next ¶ x = 1 / 0 ¶ result = Err.Number & Err.Description : Err.Clear : result = result & Err → 11Division by zero0
    On Error Resume Next ¶ Inner ¶ result = result & Hex(Err.Number) & Err.Source & Err.Description ¶ Sub Inner : Err.Raise vbObjectError + 1, "s", "d" : result = "no" : End Sub → 80040001sd
    On Error Resume Next ¶ If 1 / 0 Then result = "then" Else result = "else" → then
    On Error Resume Next ¶ For Each x In 1 : result = result & "once" : Next : result = result & Err.Number → once92
    On Error Resume Next ¶ On Error GoTo 0 ¶ x = 1 / 0 → error 11
    Guarded : x = 1 / 0 ¶ Sub Guarded : On Error Resume Next : End Sub → error 11
    With New RegExp : .Pattern = "(\w)(\d)" : .Global = True : Set found = .Execute("a1 b2") : result = .Replace("a1", "$2$1") & .Test("") : End With ¶ For Each m In found : result = result & m & m.FirstIndex : Next : result = result & found(1).SubMatches(0) → 1aFalsea10b23b
    Set r = New RegExp : result = r.constructor → error 438
    result = Err.[__proto__] → error 438
    a = Array() : result = a.length → error 424
  `),
  )("%s", (source, expected) => {
    expect(run(lines(source))).toBe(expected);
  });

  it("has classes", () => {
    const source = `
      Class Account
        Private balance, keeper
        Public Tags(1)
        Private Sub Class_Initialize : Amount = 10 : End Sub
        Public Default Property Get Amount : Amount = balance : End Property
        Public Property Let Amount(value) : balance = value : End Property
        Public Property Set Owner(value) : Set keeper = value : End Property
        Public Function Add(n) : balance = balance + n : Set Add = Me : End Function
      End Class
      Set a = New Account : Set b = a : Set a.Owner = New Account
      b.Add(1).Add 2
      a.Tags(1) = "t" : copy = a : a.Amount = a * 2
      result = copy & " " & b & a.Tags(1) & (a Is b) & TypeName(a) & New Account
      On Error Resume Next
      x = a.balance : result = result & " " & Err.Number`;
    expect(run(source)).toBe("13 26tTrueAccount10 438");
  });

  it("keeps any text as text", async () => {
    const unit = fc.oneof(
      fc.constantFrom('"', "\\", "`", "${x}", "*/", "\u2028", "'", "]", "\0"),
      fc.string({ unit: "binary", maxLength: 2 }),
    );
    const text = fc.string({ unit, minLength: 1 }).filter((each) => !/[\r\n]/.test(each));
    await fc.assert(
      fc.property(text, (each) => {
        const name = `[a${each.replaceAll("]", "")}]`;
        expect(run(`${name} = "${each.replaceAll('"', '""')}" ' ${each}\nresult = ${name}`)).toBe(each);
      }),
    );
  });
});

describe("the compiler", () => {
  const compile = (common) => compileVbScript({ common, cells: [] }).common;

  it.each([
    ["x = 1 ¶ Execute x", /Execute is not supported/, 2],
    ["MsgBox 1", /MsgBox is not supported/, 1],
    ["x = LenB(1)", /LenB is not supported/, 1],
    ["Class A ¶ Sub Class_Terminate : End Sub ¶ End Class", /Class_Terminate is not supported/, 2],
    ["On Error GoTo handler", /no labels/, 1],
    ["Dim a As String", /found As/, 1],
    ["Dim a ¶ Dim A", /declared twice/, 2],
    ["Show(1, 2)", /Cannot use parentheses/, 1],
    ["If a Then ¶ b", /Expected End If/, 2],
    ['x = "open', /not closed/, 1],
    ["x = #13/13/2030#", /not a valid/, 1],
    ["Exit Do", /no do here/, 1],
    [`x = ${"(".repeat(100_000)}`, new RegExp(`deeper than ${MAX_NESTING}`), 1],
    [`x = 1${" + 1".repeat(100_000)}`, /nests deeper/, 1],
    ["If a Then ".repeat(100_000), /nests deeper/, 1],
  ])("refuses by name and line (%#)", (source, message, line) => {
    expect(compile(lines(source)).error).toMatchObject({ message: expect.stringMatching(message), line });
  });

  it("takes long scripts", () => {
    expect(
      run(
        `result = Len(""${' & _\n"a"'.repeat(20_000)})\n${"If result = 0 Then\nElseIf False Then\nEnd If\n".repeat(2000)}`,
      ),
    ).toBe("20000");
  });

  it("gives, for any input, JavaScript that parses or an error with its line", async () => {
    const pieces =
      `a b(1) a.b .c f 1 "s" "" #1/1/2030# &H1 ( ) , = + - & : Not And Is New Me Nothing Dim ReDim Const Set Call Erase If Then Else ElseIf End Sub Function Class Property Get Let Public Default Select Case For Each In To Next Do Loop While Wend With Exit _ ' [ ] # " \n \n`.split(
        " ",
      );
    const statements = [
      "a = 1",
      "f a, 2",
      "Sub f(a)",
      "End Sub",
      "Function g",
      "End Function",
      "Class k",
      "End Class",
      "If a Then",
      "Else",
      "End If",
      "For a = 1 To 2",
      "Next",
      "Do",
      "Loop",
      "With a",
      "End With",
      "On Error Resume Next",
      "Dim a",
      "ReDim b(1)",
      "Exit Sub",
      "Select Case a",
      "Case 1",
      "End Select",
    ];
    const source = fc.oneof(
      fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((all) => all.join(" ")),
      fc.array(fc.constantFrom(...statements), { maxLength: 6 }).map((all) => all.join("\n")),
      fc.string({ unit: "binary" }),
    );
    await fc.assert(
      fc.property(source, (each) => {
        const { code, error } = compile(each);
        const isSound = error
          ? error.line >= 1 && error.line <= each.split(/\r\n?|\n/).length
          : Boolean(new Function(`"use strict"; ${code}`));
        expect(isSound).toBe(true);
      }),
      { numRuns: 30_000 },
    );
  });
});

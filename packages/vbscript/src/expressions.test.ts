import { describe, expect, it } from "vitest";
import { casesOf, run } from "./run.fixture.ts";

const valueOf = (expression) => run(`text = "10" : number = 9\nresult = ${expression}`);

describe("operators and Variants", () => {
  it.each(
    casesOf(String.raw`
    1 + 2 * 3 ^ 2 & "!" → 19!
    -3 ^ 2 & " " & 2 ^ 3 ^ 2 & " " & 2 ^ -1 → 9 64 0.5
    7 \ 2 & -7 \ 2 & 7.5 \ 1 & " " & -7 Mod 3 & " " & 10 Mod 2.5 → 3-38 -1 0
    TypeName(1) & TypeName(40000) & TypeName(1.0) & TypeName(3000000000) → IntegerLongDoubleDouble
    TypeName(32767 + 1) & TypeName(2147483647 + 1) & TypeName(4 / 2) & TypeName(CByte(1) + CByte(1)) → LongDoubleDoubleByte
    TypeName(CCur(1) + 0.5) & TypeName(CSng(1) * 2) & TypeName(CSng(1) + CLng(1)) & TypeName(Empty + Empty) → CurrencySingleDoubleInteger
    "1" + "2" & " " & "1" + 2 & " " & Empty + "a" & " " & True + True → 12 3 a -2
    "a" + 1 → error 13
    1 / 0 → error 11
    0 / 0 → error 6
    1E308 * 10 → error 6
    CInt(32767.5) → error 6
    (-8) ^ 0.5 → error 5
    &HFFFF & " " & &HFFFF& & " " & &H80000000 & " " & &O17 → -1 65535 -2147483648 15
    (5 And 3) & (5 Or 3) & (5 Xor 3) & (Not 5) & (True And 2) & (Not True) & (False Imp False) & (1 Eqv 1) → 176-62FalseTrue-1
    Not 1 = 2 And 2 > 1 → True
    False And 1 / 0 → error 11
    IsNull(Null + 1) & IsNull(Null = Null) & (Null And False) & (Null Or True) & IsNull(Null Or False) & Null → TrueTrueFalseTrueTrue
    (Empty = 0) & (Empty = "") & ("a" < "B") & (True = -1) → TrueTrueFalseTrue
    (text > 9) & (number < "10") & (number < text) & (text = 10) → TrueFalseTrueTrue
    "a" = 1 → error 13
    CInt(0.5) & CInt(1.5) & CInt(2.5) & CLng(-2.5) & Round(2.125, 2) → 022-22.12
    1 / 3 & " " & 0.1 + 0.2 & " " & 1E15 & " " & 0.00001 & " " & 1 / 300 & " " & CSng(0.1) → 0.333333333333333 0.3 1E+15 0.00001 3.33333333333333E-03 0.1
    #1/31/2030# + 1.5 & "|" & (#2030-03-01# - #Feb 1, 2030#) & "|" & #1:05 PM# → 2/1/2030 12:00:00 PM|28|1:05:00 PM
    "say ""hi""" & """" & "" → say "hi""
    (Nothing Is Nothing) & IsObject(Nothing) & TypeName(Nothing) → TrueTrueNothing
    1 Is Nothing → error 424
    CStr(Null) → error 94
  `),
  )("%s", (expression, expected) => {
    expect(valueOf(expression)).toBe(expected);
  });
});

describe("the library", () => {
  it.each(
    casesOf(String.raw`
    Left("abc", 2) & Right("abc", 5) & Mid("abc", 2) & Mid("abc", 2, 1) & Len(123) → ababcbcb3
    Mid("abc", 0) → error 5
    Left("abc") → error 450
    IsNull(Left(Null, 1)) & IsNull(Len(Null)) → TrueTrue
    InStr("banana", "an") & InStr(3, "banana", "an") & InStr(1, "ABC", "b", vbTextCompare) & InStr("", "") & InStr("a", "") & InStrRev("banana", "an") → 242014
    Replace("a.A.a", "a", "$&") & Replace("aXa", "x", "-", 2, -1, 1) & Replace("aaa", "a", "b", 1, 2) → $&.A.$&-abba
    Join(Split("a b  c"), "|") & UBound(Split("")) & Join(Split("a,b,c", ",", 2), "|") & Join(Filter(Array("ab", "c"), "a", False)) → a|b||c-1a|b,cc
    "[" & Trim(" a" & vbTab & " ") = "[a" & vbTab → True
    UCase("straße") & LCase("É") & StrReverse("ab") & String(2, 65) & String(2, "xy") & StrComp("a", "B", 1) → STRAßEébaAAxx-1
    Asc("€") & Chr(128) & AscW("€") & ChrW(8364) & Escape("a b") → 128€8364€a%20b
    Int(-1.5) & Fix(-1.5) & Abs(-32768) & Sgn(-2) & Sqr(9) & Hex(-1) & Hex(CLng(-1)) & Oct(8) → -2-132768-13FFFFFFFFFFFF10
    Log(0) → error 5
    CBool("true") & CBool("0") & CDbl(" 1,234.5 ") & CLng("&HFF") & CCur(1.23456) & CByte(True) → TrueFalse1234.52551.2346255
    IsNumeric("1e3") & IsNumeric("") & IsNumeric(Empty) & IsDate("2/30/2030") & IsDate("31 Dec 2030") & IsDate("5") → TrueFalseTrueFalseTrueFalse
    VarType(Array()) & VarType("") & VarType(Null) & VarType(Now) & VarType(Nothing) & TypeName(Array()) → 82048179Variant()
    FormatNumber(-1234.567) & FormatNumber(0.5, 1, 0) & FormatCurrency(-1234.5) & FormatPercent(0.125, 1) & FormatNumber(2.5, 0) → -1,234.57.5($1,234.50)12.5%3
    DateAdd("m", 1, #1/31/2028#) & "|" & DateAdd("h", -1, #1/1/2030#) & "|" & DateSerial(2030, 14, 0) & "|" & TimeSerial(13, 61, 0) → 2/29/2028|12/31/2029 11:00:00 PM|1/31/2031|2:01:00 PM
    DateDiff("yyyy", #12/31/2029#, #1/1/2030#) & DateDiff("d", #1/1/2030 11:00 PM#, #1/2/2030#) & DateDiff("ww", #1/5/2030#, #1/6/2030#) & DateDiff("w", #1/5/2030#, #1/6/2030#) → 1110
    DatePart("ww", #1/1/2027#, vbMonday, vbFirstFourDays) & " " & DatePart("y", #2/1/2030#) & DatePart("q", #7/1/2030#) & Weekday(#1/6/2030#) & Weekday(#1/6/2030#, vbMonday) → 53 32317
    FormatDateTime(#1/7/2030 9:05#, vbLongDate) & "|" & FormatDateTime(#1/7/2030 9:05#, vbShortTime) & MonthName(2, True) & WeekdayName(1) → Monday, January 7, 2030|09:05FebSunday
    CDate(-1.25) & "|" & CDate("2030-01-07T09:05:00Z") & "|" & DateValue("1/7/30") & "|" & CDbl(#1/1/1900#) → 12/29/1899 6:00:00 AM|1/7/2030 9:05:00 AM|1/7/1930|2
    DateAdd("x", 1, Now) → error 5
    (Rnd(-1) = Rnd(-1)) & (Rnd = Rnd(0)) & (Rnd < 1) & vbObjectError → TrueTrueTrue-2147221504
    CreateObject("ADODB.Connection") → error 429
  `),
  )("%s", (expression, expected) => {
    expect(valueOf(expression)).toBe(expected);
  });
});

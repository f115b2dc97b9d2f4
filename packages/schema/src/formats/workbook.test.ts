import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, onTestFinished, test } from "vitest";
import { COLUMNS, readTable, readTableFile, toRows, writeTableFile } from "../index.ts";

const ROWS = toRows([
  { ID: "007", Caption: "=1+1", NewState: "Öffen", EventType: "OnCreate", Condition: "true", Action: " a();\n\tb(); " },
  { ID: "1.10", Caption: "1/2", NewState: "Öffen", EventType: "OnEnter", Condition: "_x0041_", ExpiryInterval: "1.5" },
]);
const cellsOf = (row) => COLUMNS.map((column) => row[column] ?? null);
const workbook = (...sheets) =>
  writeXlsx({ sheets: sheets.map((sheet, at) => ({ name: `Sheet ${at + 1}`, ...sheet })) });
const refusalOf = (bytes) =>
  readTableFile(bytes).then(
    () => "read",
    ({ code, message }) => `${code}: ${message}`,
  );

test("any text comes back as it was written", async () => {
  const awkward = fc.constantFrom(
    "_x000D_",
    "_x005F_",
    "_x0041",
    "\r\n",
    "\r",
    " ",
    "=A1",
    "\ud800",
    "\uffff",
    "\0",
    "<&>",
  );
  const text = fc.array(fc.oneof(awkward, fc.string({ unit: "binary" }))).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(text, text, async (Action, Caption) => {
      const rows = toRows([{ Action, Caption }]);
      expect((await readTableFile(await writeTableFile(rows, "xlsx"))).rows).toEqual(rows);
    }),
    { numRuns: 60 },
  );
});

test("a written workbook has text cells, a frozen header, widths and a list of events", async () => {
  const files = unzipSync(await writeTableFile(ROWS, "xlsx"));
  const sheet = strFromU8(files["xl/worksheets/sheet1.xml"]);
  expect(sheet).toMatch(/<pane [^>]*state="frozen"/);
  expect(sheet).toMatch(/sqref="E2:E1048576".*OnCreate,OnChange/);
  expect(sheet.match(/<col [^>]*width=/g)).toHaveLength(14);
  expect(sheet.match(/<c [^>]*[^/]>/g).filter((cell) => !cell.includes('t="s"'))).toEqual([]);
  await expect(writeTableFile([{}, { Action: "x".repeat(40_000) }], "xlsx")).rejects.toThrow(/Row 2.*32767/);
});

test("the table is on the first sheet that has its header, as people lay it out", async () => {
  const header = [null, ...COLUMNS.map((column) => column.toUpperCase()).toReversed(), "Notes"];
  const shifted = (row) => [null, ...cellsOf({ Flags: 0, ...row }).toReversed()];
  const bytes = await workbook(
    { rows: [["Caption", "State", "Action"]] },
    { rows: [[...COLUMNS], cellsOf({ ID: "old" })], hidden: true },
    {
      rows: [
        ["Our rules"],
        [],
        header,
        shifted({ TransitionACL: "Boss", ExpiryInterval: "1,5 days" }),
        shifted({}),
        [],
        shifted({ ID: 0.1 + 0.2, Condition: true }),
      ],
      merges: [{ startRow: 3, endRow: 4, startCol: 4, endCol: 4 }],
    },
    { rows: [[...COLUMNS], cellsOf({ ID: "later" })] },
  );
  const { rows, lines, warnings } = await readTableFile(bytes);
  expect(rows).toEqual(
    toRows([
      { TransitionACL: "Boss", ExpiryInterval: "1.5 days" },
      { TransitionACL: "Boss" },
      { ID: "0.3", Condition: "true" },
    ]),
  );
  expect([lines, warnings.map(({ code }) => code)]).toEqual([
    [4, 5, 7],
    ["UNKNOWN_COLUMN", "SECOND_TABLE"],
  ]);
});

test("what is no whole workbook is refused with its cause", async () => {
  const good = await writeTableFile(ROWS, "xlsx");
  const uncomputed = await workbook({ rows: [[...COLUMNS]], cells: new Map([["1,5", { formula: "1=1" }]]) });
  expect(await refusalOf(uncomputed)).toMatch(/Cell F2 .* without a stored value/);
  expect(await refusalOf(good.slice(0, 2000))).toMatch(/^CDOWF_E_BAD_ACTIONTABLE.*cut off/);
  expect(await refusalOf(zipSync({ "a.txt": new Uint8Array(1) }))).toMatch(/no .xlsx workbook/);
  expect(await refusalOf(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1))).toMatch(/password, or the old .xls/);
  expect(await refusalOf(await workbook({ rows: [["a"]] }))).toMatch(/No visible sheet has a header/);
  expect(await refusalOf(await workbook({ rows: [COLUMNS.slice(1)] }, { rows: [[...COLUMNS]] }))).toMatch(
    /column ID is missing/,
  );
  const inDays = new Map([["1,8", { value: 2, style: { numFmt: '0 "days"' } }]]);
  expect(await refusalOf(await workbook({ rows: [[...COLUMNS]], cells: inDays }))).toMatch(/Cell I2 .* number format/);
  expect(await refusalOf(await workbook({ rows: [[...COLUMNS], cellsOf({ ExpiryInterval: "1.440" })] }))).toMatch(
    /thousands/,
  );
  expect(() => readTable(good)).toThrow(/readTableFile/);
});

test("an archive that unpacks past the limit is refused, whatever size it states", async () => {
  const files = unzipSync(await writeTableFile(ROWS, "xlsx"));
  const bomb = Buffer.from(zipSync({ ...files, "xl/sharedStrings.xml": new Uint8Array(65 * 2 ** 20) }, { level: 1 }));
  expect(await refusalOf(bomb)).toMatch(/unpacks to more than 64 MB/);
  const stated = bomb.lastIndexOf("xl/sharedStrings.xml") - 22;
  for (const [compressed, size] of [
    [undefined, 1000],
    [undefined, 0],
    [0, 1000],
  ]) {
    bomb.writeUInt32LE(size, stated);
    if (compressed === 0) bomb.writeUInt32LE(0, stated - 4);
    expect(await refusalOf(bomb)).toMatch(/damaged/);
  }
});

const hasOffice = existsSync("/usr/bin/soffice");
if (!hasOffice && process.env.CI) throw new Error("LibreOffice was not found.");

describe.runIf(hasOffice)("LibreOffice", () => {
  function savedAgain(name, content, ...options) {
    const folder = mkdtempSync(join(tmpdir(), "actiontable-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, name), content);
    const profile = `-env:UserInstallation=file://${folder}/profile`;
    execFileSync("soffice", [profile, "--headless", ...options, "--convert-to", "xlsx", "--outdir", "out", name], {
      cwd: folder,
      stdio: "ignore",
    });
    return readFileSync(join(folder, "out", name.replace(/\w+$/, "xlsx")));
  }
  // With special numbers detected and formulas evaluated, as when they are typed.
  const typed = (...rows) =>
    savedAgain(
      "typed.csv",
      [COLUMNS, ...rows.map(cellsOf)].map((cells) => cells.join(";")).join("\n"),
      "--infilter=CSV:59,34,76,1,,1033,false,true,false,false,false,-1,true",
    );

  test("keeps a written workbook as it is", async () => {
    expect((await readTableFile(savedAgain("table.xlsx", await writeTableFile(ROWS, "xlsx")))).rows).toEqual(ROWS);
  }, 60_000);

  test("numbers, Booleans and formulas give their values", async () => {
    const bytes = typed(
      { ID: 1, Caption: '="Day "&A2', Condition: "TRUE", ExpiryInterval: "=24*60", Flags: 8 },
      { ID: "=A2+1", Caption: '=""', Condition: "=AND(1>2)", ExpiryInterval: 1.125, Flags: 0 },
    );
    // Saved a second time, it has its Booleans as numbers.
    for (const each of [bytes, savedAgain("table.xlsx", bytes)])
      expect((await readTableFile(each)).rows).toEqual(
        toRows([
          { ID: 1, Caption: "Day 1", Condition: "true", ExpiryInterval: 1440, Flags: 8 },
          { ID: 2, Condition: "false", ExpiryInterval: 1.125 },
        ]),
      );
  }, 60_000);

  test("a date, a time and an error are refused by their addresses", async () => {
    const refusal = await refusalOf(typed({ Caption: "2030-01-02", ExpiryInterval: "1:30" }, { Action: "=1/0" }));
    expect(refusal).toMatch(/Cell B2 .* date[^]*Cell I2 .* time[^]*Cell H3 .* #DIV\/0!/);
  }, 60_000);
});

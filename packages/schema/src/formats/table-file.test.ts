import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COLUMNS, readTable, TABLE_FORMATS, TABLE_LIMITS, toRows, writeTable } from "../index.ts";

const rows = toRows([
  { ID: "1", Caption: "Prüfen €", EventType: "OnEnter", NewState: "A", Condition: "true", ExpiryInterval: "1.5" },
  { ID: "2", EventType: "OnChange", State: "A", NewState: "B", Condition: 'x === "a, b"', Action: "one();\ntwo()" },
]);

function save({ separator = ",", header = COLUMNS, cellOf = (row, column) => row[column], end = "\r\n" } = {}) {
  const quote = (cell) =>
    /["\n]/.test(cell) || cell.includes(separator.trim() || "\t") ? `"${cell.replaceAll('"', '""')}"` : cell;
  const columns = header.map((name) =>
    COLUMNS.find((column) => column.toLowerCase() === name.toLowerCase().replace(/[ _]/g, "")),
  );
  const lines = [header, ...rows.map((row) => columns.map((column) => (column ? cellOf(row, column) : "")))];
  return lines.map((cells) => cells.map(quote).join(separator) + end).join("");
}
const bad = (message, line) =>
  expect.objectContaining({
    code: "CDOWF_E_BAD_ACTIONTABLE",
    message: expect.stringMatching(message),
    ...(line && { line }),
  });

describe("CSV as spreadsheets save it", () => {
  it.each([
    [
      "semicolons and a decimal comma",
      save({ separator: ";", cellOf: (row, column) => row[column].replace("1.5", "1,5") }),
    ],
    ["tabs in UTF-16", Buffer.from(`\uFEFF${save({ separator: "\t" })}`, "utf16le")],
    ["a byte order mark", Buffer.from(`\uFEFF${save()}`)],
    ["a title and a sep line", `sep=,\nThe "State" of our claims,,\n\n${save()}`],
    ["empty rows", `${save({ end: "\n,,,,\n\n" })} \n`],
    ["old Mac line ends", save({ end: "\r" })],
    ["no last line end", save().trimEnd()],
    [
      "headers in another order, case and spacing",
      save({ header: COLUMNS.toReversed().map((name) => name.replace(/(?<=[a-z])[A-Z]/g, " $&").toUpperCase()) }),
    ],
    ["an empty column at each side", save({ header: ["", ...COLUMNS, ""] })],
    ["a space after each comma", save({ separator: ", " })],
  ])("reads %s", (_variant, file) => {
    expect(readTable(file, "t.csv")).toMatchObject({ rows, warnings: [] });
  });

  it("refuses an empty file, and reports every line with the wrong number of cells", () => {
    expect(() => readTable("", "t.csv")).toThrow(/file is empty/);
    expect(() => readTable(`${save()}a,b\n\nc\n`)).toThrow(/line 5[^]*line 7/);
  });

  it("warns of a further column", () => {
    expect(readTable(save({ header: [...COLUMNS, "Notes"] })).warnings).toMatchObject([
      { code: "UNKNOWN_COLUMN", severity: "warning" },
    ]);
  });

  it.each([
    [save({ header: COLUMNS.slice(1) }), /ID is missing/],
    [save({ header: [...COLUMNS, "state"] }), /State stands twice/],
    [save().slice(0, save().indexOf("two()")), /never closed/, 3],
    [save().slice(0, -8), /cells, but the header has 14/, 3],
    [`${save()}3,a,b,,,,,,,,,,,0,surplus\n`, /15 cells/, 5],
    [save().replace("1.5", '"1,440"'), /thousands separator.*Write 1440/],
    [save({ separator: ";" }).replace("1.5", "1.440"), /thousands separator/],
    ["just some words", /No header/, 1],
    ["PK\x03\x04", /workbook/],
  ])("refuses a file that it could misread (%#)", (file, message, line) => {
    expect(() => readTable(file, "t.csv")).toThrow(bad(message, line));
  });

  it.each(["=1+1", "+x", "-x", "@x", "\t=x", " =x", "'=x"])("writes %j so that it starts no formula", (text) => {
    const csv = writeTable([{ Action: text, DesignToolFields: text }], "csv");
    expect(csv).toContain(`'${text}`);
    expect(csv).not.toMatch(/(^|,)"?\s*[=+\-@]/m);
    expect(readTable(csv).rows[0]).toMatchObject({ Action: text, DesignToolFields: text });
  });

  it.each(["'--- nothing to undo", "' = = =", "''@todo"])(
    "reads the VBScript comment %j as it was typed",
    (comment) => {
      const file = save({ cellOf: (row, column) => (column === "CompensatingAction" ? comment : row[column]) });
      expect(readTable(file).rows[0].CompensatingAction).toBe(comment);
    },
  );

  it.each(["csv", "tsv"])("does not begin a %s file as SYLK does", (format) => {
    expect(writeTable([{ ID: "1" }], format)).toMatch(/^"ID"/);
  });

  it("reads another encoding only when it is named", () => {
    const bytes = (caption) => Buffer.from(save().replace("Prüfen €", caption), "latin1");
    const captionIn = (file, encoding) => readTable(file, "t.csv", encoding).rows[0].Caption;
    expect(captionIn(bytes("Pr\xfcfen \x80"), "windows-1252")).toBe("Prüfen €");
    expect(captionIn(bytes("\xc4\xe0"), "Windows-1251")).toBe("Да");
    expect(captionIn(bytes("\x82\xa0"), "shift_jis")).toBe("あ");
    expect(captionIn(Buffer.from(`\uFEFF${save()}`), "windows-1251")).toBe("Prüfen €");
    expect(() => captionIn(bytes("\xc4\xe0"))).toThrow(bad(/not valid UTF-8.*"encoding"/, 2));
    expect(() => captionIn(Buffer.concat([Buffer.from(save()), Buffer.of(0x80)]))).toThrow(bad(/UTF-8/, 5));
    expect(() => captionIn(bytes(""), "klingon")).toThrow(bad(/no known encoding/));
  });
});

describe("JSON", () => {
  it("may have comments, trailing commas, numbers and Booleans", () => {
    expect(readTable('// rows\n[{ "Condition": true, "Flags": 8, },]').rows).toEqual(
      toRows([{ Condition: "true", Flags: "8" }]),
    );
  });

  it.each([
    ['[{ "ID": "1" },\n{ "ID":', /cut off/, 2],
    ['[{ "ID": "1",\n"ID": "2" }]', /stands twice/, 2],
    ["[".repeat(100_000), /nests deeper/],
    ['[{ "newstate": "A" }]', /Did you mean "NewState"/],
    ['[{ "Action": ["a"] }]', /not text/],
    ["[3]", /is an object/],
    ['[{ "ID": 1.10 }]', /in quotation marks/],
    ['[{ "DesignToolFields": 12345678901234567890 }]', /in quotation marks/],
  ])("refuses what it could misread (%#)", (file, message, line) => {
    expect(() => readTable(file, "t.json")).toThrow(bad(message, line));
  });
});

it("refuses a table past the limits", () => {
  expect(() => readTable(new Uint8Array(TABLE_LIMITS.bytes + 1))).toThrow(bad(/larger than 64 MB/));
  expect(() => toRows(Array.from({ length: TABLE_LIMITS.rows + 1 }))).toThrow(bad(/more than 200000 rows/));
});

it("refuses to write what XML forbids, or a format that there is not", () => {
  for (const Action of ["a\vb", "\0", "\uffff", "\ud800"])
    expect(() => writeTable([{ Action }], "xml")).toThrow(bad(/^Row 1, Action: XML cannot hold the character U\+/));
  expect(() => writeTable(rows, "yaml")).toThrow(/"yaml" is no format/);
});

it("loses nothing in converting between any two formats", async () => {
  const tricky = fc.constantFrom(
    "'",
    '"',
    "=",
    "-",
    "\r",
    "\n",
    "\r\n",
    "\t",
    " ",
    ",",
    ";",
    "&#x22;",
    "<",
    "]]>",
    "\0",
    "007",
    "true",
    "\uFEFF",
    "😀",
  );
  const cell = fc.string({ unit: fc.oneof(tricky, fc.string({ unit: "binary", maxLength: 2 })), maxLength: 6 });
  const row = fc.record({
    ...Object.fromEntries(COLUMNS.map((column) => [column, cell])),
    EventType: fc.constant("OnChange"),
    ExpiryInterval: fc.constantFrom("", "0.5", "1.125"),
  });
  const withoutWhatXmlForbids = (_key, value) =>
    typeof value === "string" ? value.replace(/[^\P{Cc}\t\n\r\x7f-\x9f]|[\ufffe\uffff]/gu, "") : value;
  const format = fc.constantFrom(...TABLE_FORMATS);
  const through = (table, each) => readTable(Buffer.from(writeTable(table, each)), `t.${each}`).rows;
  await fc.assert(
    fc.property(fc.array(row, { maxLength: 3 }).map(toRows), format, format, (table, first, second) => {
      const isXml = first === "xml" || second === "xml";
      const fitting = isXml ? toRows(JSON.parse(JSON.stringify(table, withoutWhatXmlForbids))) : table;
      expect(through(through(fitting, first), second)).toEqual(fitting);
    }),
    { numRuns: 400 },
  );
});

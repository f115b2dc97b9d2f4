import { describe, expect, it } from "vitest";
import { COLUMNS, readRecordset, readTable, writeTable } from "../index.ts";

const NAMESPACES = `xmlns:s='uuid:BDC6E3F0-6DA3-11d1-A2A3-00AA00C14882' xmlns:dt='uuid:C2F41010-65B3-11d1-A29F-00AA00C14882'
  xmlns:rs='urn:schemas-microsoft-com:rowset' xmlns:z='#RowsetSchema'`;
const TWO_COLUMNS =
  "<s:ElementType name='row'><s:AttributeType name='a' rs:number='1'/><s:AttributeType name='b' rs:number='2'/></s:ElementType>";
const file = (data, schema = TWO_COLUMNS) =>
  `<xml ${NAMESPACES}>\n<s:Schema id='RowsetSchema'>${schema}</s:Schema>\n<rs:data>\n${data}\n</rs:data>\n</xml>`;
const rowsOf = (...parts) => readRecordset(Buffer.from(file(...parts))).rows;
const bad = (message, line) =>
  expect.objectContaining({
    code: "CDOWF_E_BAD_ACTIONTABLE",
    message: expect.stringMatching(message),
    ...(line && { line }),
  });

describe("readRecordset", () => {
  it("applies pending changes, in document order", () => {
    const data = `<rs:insert><z:row a='1'/></rs:insert><z:row a='2' b=''/>
      <rs:update><rs:original><z:row a='3' b='old'/></rs:original><z:row b='new'/></rs:update>
      <rs:delete><z:row a='gone'/></rs:delete>
      <rs:update><rs:original><z:row a='4' b='old'/></rs:original><z:row rs:forcenull='b'/></rs:update>`;
    expect(rowsOf(data)).toEqual([
      { a: "1", b: null },
      { a: "2", b: "" },
      { a: "3", b: "new" },
      { a: "4", b: null },
    ]);
  });

  it("keeps text as it is, and decodes references once", () => {
    expect(rowsOf("<z:row a=' 007 &#x22;&#x26;lt;&#60;&gt; ' b='one\r\n\ttwo&#xd;'/>")).toEqual([
      { a: ' 007 "&lt;<> ', b: "one\n\ttwo\r" },
    ]);
  });

  it("orders columns by number, shows rs:name, and finds types and sibling AttributeTypes", () => {
    const schema = `<s:AttributeType name='c1' rs:name='Due date' rs:number='10' dt:type='dateTime'/>
      <s:AttributeType name='constructor' rs:number='9'><s:datatype dt:type='int'/></s:AttributeType>
      <s:ElementType name='row'><s:attribute type='c1'/><s:attribute type='constructor'/></s:ElementType>`;
    expect(readRecordset(file("<z:row c1='x' constructor='1'/>", schema))).toEqual({
      columns: [
        { name: "constructor", type: "int" },
        { name: "Due date", type: "dateTime" },
      ],
      rows: [{ constructor: "1", "Due date": "x" }],
    });
  });

  it("goes by namespaces, not by prefixes", () => {
    const renamed = file("<z:row a='1'/><row xmlns='#RowsetSchema' a='2'/>").replace(
      /\b(s|rs|z)(?=[:=])/g,
      (prefix) => ({ s: "z", rs: "s", z: "rs" })[prefix],
    );
    expect(readRecordset(renamed).rows.map(({ a }) => a)).toEqual(["1", "2"]);
    expect(() => readRecordset(file("").replace("rowset", "other"))).toThrow(bad(/no ADO recordset/));
  });

  it("reads UTF-16 in both byte orders", () => {
    const bytes = Buffer.from(`\uFEFF${file("<z:row a='한글'/>")}`, "utf16le");
    expect(readRecordset(bytes).rows[0].a).toBe("한글");
    expect(readRecordset(bytes.swap16()).rows[0].a).toBe("한글");
  });

  it.each([
    [file("", "<s:ElementType name='row'><s:ElementType name='Lines'/></s:ElementType>"), /hierarchical/, 3],
    [`<!DOCTYPE xml [<!ENTITY a "b">]>${file("")}`, /DOCTYPE/, 1],
    [file("<z:row a='1' a='2'/>"), /malformed/, 5],
    [file("<z:row a='1'/>\n<z:row a='&nbsp;'/>"), /not valid in XML/, 6],
    [file("<z:row c='1'/>"), /no column/, 5],
    [file("<z:rwo a='1'/>"), /no row/, 5],
    [file("<a>".repeat(50_000)), /nests deeper/],
    [file("") + file(""), /malformed/],
  ])("refuses a file that it could misread (%#)", (text, message, line) => {
    expect(() => readRecordset(text)).toThrow(bad(message, line));
  });

  it("never gives a shorter table for a file that is cut off anywhere", () => {
    const whole = file("<z:row a='1'/>\n<z:row a='2'/>");
    for (let length = 0; length < whole.length; length++)
      expect(() => readRecordset(whole.slice(0, length))).toThrow(bad(/./));
  });
});

describe("an action table as ADO XML", () => {
  const xml = writeTable([{ Condition: "true", Action: "a\n\tb" }], "xml");

  it("is written with long text columns, whole attributes and escaped line breaks", () => {
    expect(xml.match(/dt:type="string" dt:maxLength="4294967295" rs:long="true"/g)).toHaveLength(COLUMNS.length);
    expect(xml).toContain('Condition="true"');
    expect(xml).toContain('Action="a&#xa;&#x9;b"');
  });

  it("needs all fourteen columns as strings, and reports each that is not", () => {
    const broken = xml.replaceAll("RowACL", "Notes").replace('dt:type="string"', 'dt:type="int"');
    const diagnostics = [{ code: "UNKNOWN_COLUMN" }, { column: "RowACL" }, { column: "ID" }].map((part) =>
      expect.objectContaining(part),
    );
    expect(() => readTable(broken)).toThrow(expect.objectContaining({ diagnostics }));
  });
});

import XMLBuilder from "fast-xml-builder";
import { buildRow, type Column, COLUMNS, type Row } from "../columns.ts";
import { errorFromFindings, finding, hasErrors } from "../errors.ts";
import { locateColumns, type ReadRows } from "./file-errors.ts";
import { ADO_NAMESPACES, readRecordset, type RecordsetColumn } from "./recordset.ts";

export function readAdoXml(text: string): ReadRows {
  const { columns, rows } = readRecordset(text);
  const { positions, findings } = locateColumns(columns.map(({ name }) => name));
  const names = new Map<string, string>();
  for (const [column, position] of positions) {
    const { name, type } = columns[position] as RecordsetColumn;
    names.set(column, name);
    if (type === "string") continue;
    const message = `The column ${column} is of type ${type}. Declare it with dt:type='string'.`;
    findings.push(finding("error", "CDOWF_E_BAD_ACTIONTABLE", null, column, message));
  }
  if (hasErrors(findings)) throw errorFromFindings(findings);
  return { rows: rows.map((row) => buildRow((column) => row[names.get(column) as string] ?? "")), warnings: findings };
}

const builder = new XMLBuilder({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  format: true,
  indentBy: "\t",
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
  // The builder's own escaping leaves line breaks and tabs raw, which XML readers turn into spaces.
  processEntities: false,
});

/** Not even a character reference may stand for these. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

function escape(text: string, row: number, column: Column): string {
  const forbidden = FORBIDDEN.exec(text)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  if (forbidden === undefined)
    return text.replace(/[&<>"'\p{Cc}\u2028\u2029]/gu, (found) => `&#x${found.charCodeAt(0).toString(16)};`);
  const message = `XML cannot hold the character U+${forbidden}. Take it out of the cell, or write JSON.`;
  throw errorFromFindings([finding("error", "CDOWF_E_BAD_ACTIONTABLE", row, column, message)]);
}

const element = (tag: string, attributes: object, children: object[] = []): object => ({
  [tag]: children,
  ":@": attributes,
});

export function writeAdoXml(rows: readonly Row[]): string {
  const namespaces = Object.entries(ADO_NAMESPACES).map(([prefix, uri]) => [`xmlns:${prefix}`, uri]);
  // ADO cuts text to maxLength on loading unless the column is long.
  const longText = element("s:datatype", { "dt:type": "string", "dt:maxLength": "4294967295", "rs:long": "true" });
  const columns = COLUMNS.map((name, index) =>
    element("s:AttributeType", { name, "rs:number": `${index + 1}`, "rs:nullable": "true", "rs:write": "true" }, [
      longText,
    ]),
  );
  const rowType = element("s:ElementType", { name: "row", content: "eltOnly", "rs:updatable": "true" }, [
    ...columns,
    element("s:extends", { type: "rs:rowbase" }),
  ]);
  const data = rows.map((row, index) =>
    element("z:row", Object.fromEntries(COLUMNS.map((name) => [name, escape(row[name], index + 1, name)]))),
  );
  const root = element("xml", Object.fromEntries(namespaces), [
    element("s:Schema", { id: "RowsetSchema" }, [rowType]),
    element("rs:data", {}, data),
  ]);
  return `${builder.build([root]).trimStart()}\n`;
}

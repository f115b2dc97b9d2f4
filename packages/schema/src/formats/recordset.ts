import { quote } from "../errors.ts";
import { checkRowCount } from "./file-errors.ts";
import { decodeText } from "./text.ts";
import { parseXml, type XmlElement } from "./xml-tree.ts";

export const ADO_NAMESPACES = {
  s: "uuid:BDC6E3F0-6DA3-11d1-A2A3-00AA00C14882",
  dt: "uuid:C2F41010-65B3-11d1-A29F-00AA00C14882",
  rs: "urn:schemas-microsoft-com:rowset",
  z: "#RowsetSchema",
} as const;

const SCHEMA = ADO_NAMESPACES.s.toLowerCase();
const DATATYPES = ADO_NAMESPACES.dt.toLowerCase();
const ROWSET = ADO_NAMESPACES.rs;

export interface RecordsetColumn {
  name: string;
  /** ADO's `dt:type`. */
  type: string;
}

export type RecordsetRow = Record<string, string | null>;

export interface Recordset {
  columns: RecordsetColumn[];
  rows: RecordsetRow[];
}

/** What the schema says of rows. The keys of `columns` are the attribute names that rows use. */
interface RowShape {
  namespace: string;
  name: string;
  columns: Map<string, RecordsetColumn>;
}

const HIERARCHICAL = "This is a hierarchical recordset, whose rows hold other rows. Save a flat recordset.";

function attributeTypesOf(schema: XmlElement, rowType: XmlElement): XmlElement[] {
  const siblings = schema.children().filter((child) => child.is(SCHEMA, "AttributeType"));
  const siblingsByName = new Map(siblings.map((sibling) => [sibling.attribute("name"), sibling]));
  return rowType.children().flatMap((child) => {
    if (child.is(SCHEMA, "ElementType") || child.is(SCHEMA, "element")) throw child.error(HIERARCHICAL);
    if (!child.is(SCHEMA, "attribute")) return child.is(SCHEMA, "AttributeType") ? child : [];
    const sibling = siblingsByName.get(child.attribute("type"));
    if (sibling) return sibling;
    throw child.error(
      `No AttributeType is named ${quote(child.attribute("type") ?? "")}. Add it, or remove this line.`,
    );
  });
}

function readShape(schema: XmlElement): RowShape {
  const [rowType, another] = schema.children().filter((child) => child.is(SCHEMA, "ElementType"));
  if (!rowType) throw schema.error("The schema has no ElementType. Save the recordset again with ADO.");
  if (another) throw another.error(HIERARCHICAL);
  const place = (element: XmlElement): number => Number(element.attribute("number", ROWSET) ?? Number.MAX_SAFE_INTEGER);
  const columns = new Map<string, RecordsetColumn>();
  const names = new Set<string>();
  for (const element of attributeTypesOf(schema, rowType).toSorted((a, b) => place(a) - place(b))) {
    const key = element.attribute("name") ?? "";
    const name = element.attribute("name", ROWSET) ?? key;
    if (!key || columns.has(key) || names.has(name)) {
      throw element.error(`The column ${quote(name)} stands twice or has no name. Give each its own name.`);
    }
    const datatype = element.children().find((child) => child.is(SCHEMA, "datatype"));
    const type = element.attribute("type", DATATYPES) ?? datatype?.attribute("type", DATATYPES) ?? "string";
    columns.set(key, { name, type });
    names.add(name);
  }
  if (columns.size > 1000) throw rowType.error("The recordset has more than 1000 columns. Remove those not needed.");
  const namespace = `#${schema.attribute("id") ?? "RowsetSchema"}`.toLowerCase();
  return { namespace, name: rowType.attribute("name") ?? "row", columns };
}

function readRow(shape: RowShape, element: XmlElement, original?: RecordsetRow): RecordsetRow {
  if (!element.is(shape.namespace, shape.name)) {
    throw element.error(`<${element.name}> is no row of this recordset. Check its name and its namespace.`);
  }
  if (element.children().length > 0) throw element.error(HIERARCHICAL);
  const stray = element.plainAttributeNames().find((name) => !shape.columns.has(name));
  if (stray !== undefined) {
    throw element.error(`The row has a value for ${quote(stray)}, which is no column. Spell it as the schema does.`);
  }
  const nulled = element.attribute("forcenull", ROWSET)?.split(/\s+/) ?? [];
  const cells: [string, string | null][] = [];
  for (const [key, { name }] of shape.columns) {
    cells.push([name, nulled.includes(key) ? null : (element.attribute(key) ?? original?.[name] ?? null)]);
  }
  return Object.fromEntries(cells);
}

function readUpdate(shape: RowShape, update: XmlElement): RecordsetRow[] {
  const rows: RecordsetRow[] = [];
  for (const child of update.children()) {
    if (child.is(ROWSET, "original")) rows.push(...child.children().map((row) => readRow(shape, row)));
    else if (rows.length > 0) rows.push(readRow(shape, child, rows.pop()));
    else throw child.error("The changed row of an rs:update must follow its rs:original.");
  }
  return rows;
}

/** Reads a recordset that ADO saved as XML, with its pending changes applied. */
export function readRecordset(file: Uint8Array | string, encoding?: string): Recordset {
  const root = parseXml(decodeText(file, encoding));
  const parts = root.children();
  const schema = parts.find((part) => part.is(SCHEMA, "Schema"));
  const data = parts.filter((part) => part.is(ROWSET, "data"));
  if (!schema || data.length === 0) {
    throw root.error("This is no ADO recordset, which has s:Schema and rs:data in ADO's namespaces. Try CSV.");
  }
  const shape = readShape(schema);
  const rows = data
    .flatMap((part) => part.children())
    .flatMap((element) => {
      if (element.is(ROWSET, "delete")) return [];
      if (element.is(ROWSET, "update")) return readUpdate(shape, element);
      return (element.is(ROWSET, "insert") ? element.children() : [element]).map((row) => readRow(shape, row));
    });
  checkRowCount(rows.length);
  return { columns: [...shape.columns.values()], rows };
}

import { XMLParser } from "fast-xml-parser";
import { type AttributeType, type AttributeValue, TYPE_RULES } from "./attribute-types.ts";
import { invalidData } from "./error.ts";
import type { WdoRecord, WdoType, WdoValue } from "./wdo-type.ts";

export const MAX_XML_LENGTH: number = 32 * 1024 * 1024;

// The ampersand is first, so that it is escaped before the others and unescaped after them.
const ENTITIES = Object.entries({
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "&#9;",
  "\n": "&#10;",
  "\r": "&#13;",
});
const ENTITIES_BACKWARDS = ENTITIES.toReversed();

// XML has no way at all to hold NUL, most other controls or a lone surrogate. They are written _xHHHH_, as in Office
// Open XML, and so is an underscore that would otherwise look like the start of such an escape.
const NEEDS_CODE = /[\p{Cc}\p{Cs}\ufffe\uffff]|_(?=x[0-9A-F]{4})/gu;
const CODE = /_x([0-9A-F]{4})_/g;
const PLAIN = /^[A-Za-z0-9 .,:;@/()+-]*$/;

// Splitting and joining is several times faster than a replacement that calls back for each match.
const swap = (text: string, from: string, to: string): string =>
  text.includes(from) ? text.split(from).join(to) : text;

function escape(text: string): string {
  if (PLAIN.test(text)) return text;
  return ENTITIES.reduce((escaped, [character, entity]) => swap(escaped, character, entity), text).replace(
    NEEDS_CODE,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

function unescape(xml: string): string {
  const text = xml.includes("&")
    ? ENTITIES_BACKWARDS.reduce((plain, [character, entity]) => swap(plain, entity, character), xml)
    : xml;
  return text.replace(CODE, (_code, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

function writeRecord(wdo: WdoType, record: WdoRecord): string {
  let xml = "";
  for (const name of Object.keys(record)) {
    const value = record[name];
    const text = typeof value === "string" ? escape(value) : value;
    xml += `<attribute name="${escape(name)}" type="${wdo.typeOf(name, value)}" value="${text}"/>`;
  }
  return xml;
}

/** The XML form of a value that `wdo.accept` gave. It is well-formed whatever the strings hold. */
export function toXml(wdo: WdoType, value: WdoValue): string {
  const name = escape(wdo.name);
  const xml = Array.isArray(value)
    ? `<wdo name="${name}" list="true">${value.map((item) => `<item>${writeRecord(wdo, item)}</item>`).join("")}</wdo>`
    : `<wdo name="${name}">${writeRecord(wdo, value)}</wdo>`;
  if (xml.length <= MAX_XML_LENGTH) return xml;
  const problem = `takes ${xml.length} characters as XML; the limit is ${MAX_XML_LENGTH}. Store large files elsewhere.`;
  throw invalidData(wdo.name, problem);
}

interface XmlNode {
  wdo?: XmlNode[];
  item?: XmlNode[];
  ":@"?: { name: string; list?: string; type: AttributeType; value: string };
}

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  trimValues: false,
  parseAttributeValue: false,
  processEntities: false,
  jPath: false,
});

function readValue(type: AttributeType, text: string): AttributeValue {
  if (type === "BOOLEAN") return text === "true";
  return typeof TYPE_RULES[type].initial === "number" ? Number(text) : unescape(text);
}

function readRecord(nodes: XmlNode[] = []): WdoRecord {
  const record: WdoRecord = {};
  for (const { ":@": attribute } of nodes) {
    if (attribute) record[unescape(attribute.name)] = readValue(attribute.type, attribute.value);
  }
  return record;
}

/** Reads what `toXml` wrote. The XML carries the types, so no declaration is needed. */
export function fromXml(xml: string): WdoValue {
  const [root] = xml.endsWith("</wdo>") ? (parser.parse(xml) as XmlNode[]) : [];
  if (!root?.wdo) throw invalidData("The text", "is not a whole <wdo> element. Pass what toXml gave.");
  return root[":@"]?.list ? root.wdo.map(({ item }) => readRecord(item)) : readRecord(root.wdo);
}

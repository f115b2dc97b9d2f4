import { type AttributeType, type AttributeValue, TYPE_RULES } from "./attribute-types.ts";
import { invalidData } from "./error.ts";
import { atOnce, SLICE, type Sliced } from "./slices.ts";
import type { WdoRecord, WdoType, WdoValue } from "./wdo-type.ts";

export const MAX_XML_LENGTH: number = 32 * 1024 * 1024;

const ENTITIES = new Map(
  Object.entries({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;" }),
);
const CHARACTERS = new Map([...ENTITIES].map(([character, entity]) => [entity, character]));

interface Substitution {
  pattern: RegExp;
  replace(found: string): string;
}

// XML has no way at all to hold NUL, most other controls or a lone surrogate. They are written _xHHHH_, as in Office
// Open XML, and so is an underscore that would otherwise look like the start of such an escape.
const ESCAPE: Substitution = {
  pattern: /[&<>"\p{Cc}\p{Cs}\ufffe\uffff]|_(?=x[0-9A-F]{4})/gu,
  replace: (found) => ENTITIES.get(found) ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
};
const UNESCAPE: Substitution = {
  pattern: /&(?:amp|lt|gt|quot|#9|#10|#13);|_x[0-9A-F]{4}_/g,
  replace: (found) => CHARACTERS.get(found) ?? String.fromCharCode(parseInt(found.slice(2, 6), 16)),
};

const PLAIN = /^[A-Za-z0-9 .,:;@/()+-]*$/;
const escape = (text: string): string => (PLAIN.test(text) ? text : text.replace(ESCAPE.pattern, ESCAPE.replace));
const unescape = (xml: string): string =>
  xml.includes("&") || xml.includes("_x") ? xml.replace(UNESCAPE.pattern, UNESCAPE.replace) : xml;

/** For long text. */
function* substitute(text: string, { pattern, replace }: Substitution): Sliced<string> {
  let [done, at] = ["", 0];
  let parts: string[] = [];
  for (const { 0: found, index } of text.matchAll(pattern)) {
    parts.push(text.slice(at, index), replace(found));
    at = index + found.length;
    if (parts.length < 8 * SLICE) continue;
    done += parts.join("");
    parts = [];
    yield;
  }
  return done + parts.join("") + text.slice(at);
}

const attributeStart = (name: string, type: AttributeType): string =>
  `<attribute name="${escape(name)}" type="${type}" value="`;
const startsByWdo = new WeakMap<WdoType, Map<string, string>>();

/** Those of its declared attributes. */
function startsOf(wdo: WdoType): Map<string, string> {
  let starts = startsByWdo.get(wdo);
  if (!starts)
    startsByWdo.set(
      wdo,
      (starts = new Map([...wdo.attributes].map(([name, { type }]) => [name, attributeStart(name, type)]))),
    );
  return starts;
}

export function* writeXml(wdo: WdoType, value: WdoValue): Sliced<string> {
  const isList = Array.isArray(value);
  const starts = startsOf(wdo);
  let xml = "";
  let parts = [`<wdo name="${escape(wdo.name)}"${isList ? ' list="true"' : ""}>`];
  for (const record of isList ? value : [value]) {
    if (isList) parts.push("<item>");
    for (const name of Object.keys(record)) {
      const held = record[name];
      const text =
        typeof held !== "string" ? `${held}` : held.length > SLICE ? yield* substitute(held, ESCAPE) : escape(held);
      if (parts.push(starts.get(name) ?? attributeStart(name, wdo.typeOf(name, held)), text, '"/>') < 3 * SLICE)
        continue;
      xml += parts.join("");
      parts = [];
      yield;
    }
    if (isList) parts.push("</item>");
  }
  parts.push("</wdo>");
  xml += parts.join("");
  if (xml.length <= MAX_XML_LENGTH) return xml;
  const problem = `takes ${xml.length} characters as XML; the limit is ${MAX_XML_LENGTH}. Store large files elsewhere.`;
  throw invalidData(wdo.name, problem);
}

/** The XML form of a value that `wdo.accept` gave. It is well-formed whatever the strings hold. */
export function toXml(wdo: WdoType, value: WdoValue): string {
  return atOnce(writeXml(wdo, value));
}

// `writeXml` writes one fixed form, and escapes every quotation mark and angle bracket inside it. Matching that form
// is several times faster than a general parser, and can pause.
const ROOT = /^<wdo name="[^"]*"( list="true")?>/;
const ATTRIBUTE = /<attribute name="([^"]*)" type="(\w+)" value="([^"]*)"\/>/y;

function readValue(type: AttributeType, text: string): AttributeValue {
  if (type === "BOOLEAN") return text === "true";
  return typeof TYPE_RULES[type].initial === "number" ? Number(text) : unescape(text);
}

export function* readXml(xml: string): Sliced<WdoValue> {
  const [root = "", isList] = ROOT.exec(xml) ?? [];
  const records: WdoRecord[] = [];
  let [at, count] = [root.length, 0];
  const skip = (tag: string): boolean => xml.startsWith(tag, at) && Boolean((at += tag.length));
  while (isList ? skip("<item>") : records.length === 0) {
    const record: WdoRecord = {};
    records.push(record);
    for (let found; (ATTRIBUTE.lastIndex = at), (found = ATTRIBUTE.exec(xml)); at += found[0].length) {
      const [name, type, text] = [found[1] as string, found[2] as AttributeType, found[3] as string];
      record[unescape(name)] = text.length > SLICE ? yield* substitute(text, UNESCAPE) : readValue(type, text);
      if (++count % SLICE === 0) yield;
    }
    if (isList && !skip("</item>")) break;
  }
  if (root && skip("</wdo>") && at === xml.length) return isList ? records : (records[0] as WdoRecord);
  throw invalidData("The text", "is not a whole <wdo> element. Pass what toXml gave.");
}

/** Reads what `toXml` wrote. The XML carries the types, so no declaration is needed. */
export function fromXml(xml: string): WdoValue {
  return atOnce(readXml(xml));
}

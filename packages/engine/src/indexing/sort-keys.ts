import type { AttributeType, AttributeValue } from "@actiontable/wdo";

// A value's sort key is text whose bytes order as the value does. Its first letter tells the kind of value.

/** Text is compared up to here. A key holds one character more, so that longer text differs from all that can be asked for. */
export const COMPARED_LENGTH = 200;
/** Of an attribute that is unset. It comes before every value. */
export const UNSET = "-";
/** The attribute that the words of titles and references stand under. */
export const WORDS = "#";
const WORD_LENGTH = 64;

export const KINDS: Record<AttributeType, string> = {
  STRING: "s",
  BOOLEAN: "b",
  INT32: "n",
  DOUBLE: "n",
  MONEY: "n",
  INT64: "i",
  DATE: "d",
  DATETIME: "t",
};

const COMPARED = new RegExp(`^.{0,${COMPARED_LENGTH + 1}}`, "su");
const bytes = Buffer.alloc(8);

function numberKey(value: number): string {
  bytes.writeDoubleBE(value + 0);
  // With the sign bit turned, and every other too below zero, a double's bits order as it does.
  bytes.forEach((byte, at) => (bytes[at] = value < 0 ? ~byte : at === 0 ? byte | 0x80 : byte));
  return bytes.toString("hex");
}

/** A database cannot hold every control character. These stand-ins keep their order. */
export function textKey(text: string): string {
  const [start] = COMPARED.exec(text) as RegExpExecArray;
  return start
    .toWellFormed()
    .replace(/[^ -\u{10ffff}]/gu, (control) => `\u0001${String.fromCharCode(control.charCodeAt(0) + 64)}`);
}

export function sortKeyOf(type: AttributeType, value: AttributeValue): string {
  if (typeof value === "number") return KINDS[type] + numberKey(value);
  if (type === "INT64") return KINDS[type] + (BigInt(value) + 2n ** 63n).toString(16).padStart(16, "0");
  return KINDS[type] + textKey(String(value));
}

/** Follows every key that begins like this. */
export const afterAllWith = (start: string): string => `${start}\u{10ffff}\u{10ffff}`;

export const compareKeys = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** Chinese and Japanese have no spaces, so there each character is a word. */
const WORD =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[[\p{L}\p{M}\p{N}]--[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]]+/gv;

/** As sort keys, in one letter case. */
export function wordsOf(text: string): string[] {
  const folded = text.normalize("NFKC").replaceAll("İ", "I").toLowerCase().toUpperCase();
  return [...new Set(folded.match(WORD)?.map((word) => `w${[...word].slice(0, WORD_LENGTH).join("")}`))];
}

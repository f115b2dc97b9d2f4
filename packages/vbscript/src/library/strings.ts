import { toArray, toBoolean, toText } from "../runtime/conversions.ts";
import { fail } from "../runtime/errors.ts";
import { integer, long, plain, type Value, VbArray } from "../runtime/values.ts";
import { type Library, passesNull, takes, within } from "./function.ts";

/** Windows-1252 from 128 to 159, where it differs from Unicode. */
const ANSI = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const fromAnsi = (code: number): string => ANSI[code - 128] ?? String.fromCharCode(code);
const firstOf = (value: Value): string => toText(value)[0] ?? fail(5, "the text is empty");

/** One character for each, so that positions hold: "ß" stays, where JavaScript would give "SS". */
function changeCase(text: string, method: "toLowerCase" | "toUpperCase"): string {
  return text.replace(/\p{ASCII}+|[^]/gu, (part) => (part[method]().length === part.length ? part[method]() : part));
}

/** The text as a comparison sees it: vbTextCompare ignores letter case. */
function folded(value: Value, compare: Value): string {
  return within(compare, 0, 1) === 1 ? changeCase(toText(value), "toLowerCase") : toText(value);
}

/** At most `limit` pieces; -1 is no limit. */
function split(text: string, separator: Value, limit: number, compare: Value): string[] {
  const [haystack, needle] = [folded(text, compare), folded(separator, compare)];
  const pieces: string[] = [];
  let start = 0;
  for (
    let at;
    needle && pieces.length + 1 !== limit && (at = haystack.indexOf(needle, start)) >= 0;
    start = at + needle.length
  ) {
    pieces.push(text.slice(start, at));
  }
  return [...pieces, text.slice(start)];
}

function trimmed(text: string, start: boolean, end: boolean): string {
  let [from, to] = [0, text.length];
  while (start && text[from] === " ") from++;
  while (end && to > from && text[to - 1] === " ") to--;
  return text.slice(from, to);
}

const isNull = (...values: Value[]): boolean => values.some((value) => plain(value) === null);

export const STRINGS: Library = {
  len: passesNull(1, 1, (text) => long(toText(text).length)),
  left: passesNull(2, 2, (text, length) => toText(text).slice(0, within(length, 0))),
  right: passesNull(2, 2, (text, length) => toText(text).slice(Math.max(0, toText(text).length - within(length, 0)))),
  mid: passesNull(2, 3, (text, start, length = 2 ** 31 - 1) =>
    toText(text)
      .slice(within(start, 1) - 1)
      .slice(0, within(length, 0)),
  ),
  lcase: passesNull(1, 1, (text) => changeCase(toText(text), "toLowerCase")),
  ucase: passesNull(1, 1, (text) => changeCase(toText(text), "toUpperCase")),
  trim: passesNull(1, 1, (text) => trimmed(toText(text), true, true)),
  ltrim: passesNull(1, 1, (text) => trimmed(toText(text), true, false)),
  rtrim: passesNull(1, 1, (text) => trimmed(toText(text), false, true)),
  space: takes(1, 1, (count) => " ".repeat(within(count, 0))),
  string: takes(2, 2, (count, character) =>
    (typeof plain(character) === "string" ? firstOf(character) : fromAnsi(within(character, 0) % 256)).repeat(
      within(count, 0),
    ),
  ),
  strreverse: takes(1, 1, (text) => toText(text).split("").toReversed().join("")),
  chr: takes(1, 1, (code) => fromAnsi(within(code, 0, 255))),
  chrw: takes(1, 1, (code) => String.fromCharCode(within(code, -32768, 65535))),
  ascw: takes(1, 1, (text) => integer((firstOf(text).charCodeAt(0) << 16) >> 16)),
  asc: takes(1, 1, (text) => {
    const character = firstOf(text);
    return integer(
      ANSI.includes(character) ? 128 + ANSI.indexOf(character) : (character > "\xff" ? "?" : character).charCodeAt(0),
    );
  }),
  escape: takes(1, 1, (text) => escape(toText(text))),
  unescape: takes(1, 1, (text) => unescape(toText(text))),
  instr: takes(2, 4, (...parameters) => {
    const [start = 1, text = "", sought = "", compare = 0] = parameters.length === 2 ? [1, ...parameters] : parameters;
    const from = within(start, 1) - 1;
    if (isNull(text, sought)) return null;
    return long(from >= toText(text).length ? 0 : folded(text, compare).indexOf(folded(sought, compare), from) + 1);
  }),
  instrrev: takes(2, 4, (text, sought, start = -1, compare = 0) => {
    if (isNull(text, sought)) return null;
    const [haystack, needle, given] = [folded(text, compare), folded(sought, compare), within(start, -1) || fail(5)];
    const end = given < 0 ? haystack.length : given;
    return long(end > haystack.length ? 0 : needle === "" ? end : haystack.slice(0, end).lastIndexOf(needle) + 1);
  }),
  strcomp: takes(2, 3, (first, second, compare = 0) => {
    if (isNull(first, second)) return null;
    const [left, right] = [folded(first, compare), folded(second, compare)];
    return integer(
      within(compare, 0) === 1 ? left.localeCompare(right, "en-US") : left < right ? -1 : Number(left > right),
    );
  }),
  replace: takes(3, 6, (text, sought, by, start = 1, count = -1, compare = 0) => {
    const limit = within(count, -1);
    return split(toText(text).slice(within(start, 1) - 1), sought, limit < 0 ? -1 : limit + 1, compare).join(
      toText(by),
    );
  }),
  split: takes(1, 4, (text, separator = " ", count = -1, compare = 0) =>
    VbArray.of(
      toText(text) === "" || within(count, -1) === 0 ? [] : split(toText(text), separator, within(count, -1), compare),
    ),
  ),
  join: takes(1, 2, (list, separator = " ") => toArray(list).items.map(toText).join(toText(separator))),
  filter: takes(2, 4, (list, sought, includes = true, compare = 0) =>
    VbArray.of(
      toArray(list)
        .items.map(toText)
        .filter((item) => folded(item, compare).includes(folded(sought, compare)) === toBoolean(includes)),
    ),
  ),
};

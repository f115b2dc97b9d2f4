import { parseDate } from "../runtime/calendar.ts";
import { fitsIn, parseBased } from "../runtime/conversions.ts";
import { KIND, type Plain, Typed } from "../runtime/values.ts";
import { type Name, VbSyntaxError } from "./syntax.ts";

/** Of blocks, brackets and operators within each other. */
export const MAX_NESTING = 200;

export interface Token extends Name {
  /** A `word` may be a keyword, and a `name` was in [brackets]. */
  type: "word" | "name" | "literal" | "mark" | "end";
  value?: Plain;
  followsSpace: boolean;
}

const RESERVED = new Set(
  `and byref byval call case class const dim do each else elseif empty end eqv exit false for function goto if imp in is
  let loop me mod new next not nothing null on option optional or paramarray preserve private public redim resume select
  set static stop sub then to true typeof until wend while with xor`.split(/\s+/),
);

// Each alternative stops at a line's end and cannot backtrack far, so that reading takes linear time.
const TOKEN =
  /(?<space>[^\S\r\n]+)|(?<joint>_[^\S\r\n]*(?:\r\n?|\n)[^\S\r\n]*)|(?<end>\r\n?|\n)|(?<comment>'[^\r\n]*)|(?<word>\p{L}[\p{L}\d_]*)|\[(?<name>[^\]\r\n]+)\]|(?<number>(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)|(?<based>&(?:[hH][\da-fA-F]+|[oO][0-7]+)&?(?![\p{L}\d_]))|(?<text>"[^"\r\n]*")|#(?<date>[^#\r\n]{1,60})#|(?<mark><[>=]?|>[=<]?|=[<>]?|[-+*/\\^&(),.:])/uy;
const SPELLINGS = new Map(Object.entries({ "=<": "<=", "=>": ">=", "><": "<>" }));

function literalOf({ number, based, text, date }: Record<string, string | undefined>): Plain | undefined {
  if (text !== undefined) return text.slice(1, -1);
  if (based !== undefined) return parseBased(based);
  const value = date === undefined ? Number(number) : parseDate(date);
  if (value === undefined || !Number.isFinite(value)) return undefined;
  const kind =
    date === undefined
      ? /^\d+$/.test(number ?? "") && [KIND.Integer, KIND.Long].find((each) => fitsIn(each, value))
      : KIND.Date;
  return kind ? new Typed(kind, value) : value;
}

function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let [line, position, followsSpace] = [1, 0, false];
  while (position < source.length) {
    TOKEN.lastIndex = position;
    const match = TOKEN.exec(source);
    if (!match?.groups) {
      const problem =
        source[position] === '"'
          ? "A string is not closed on its line."
          : `${JSON.stringify(source[position])} cannot stand here.`;
      throw new VbSyntaxError(problem, line);
    }
    const [text] = match;
    const { space, joint, end, comment, word, name, mark } = match.groups;
    const previous = tokens.at(-1);
    position += text.length;
    if (word?.toLowerCase() === "rem" && previous?.key !== ".") {
      while (position < source.length && !"\r\n".includes(source[position] as string)) position++;
    } else if (
      text.startsWith('"') &&
      !followsSpace &&
      previous?.text.startsWith('"') &&
      source[match.index - 1] === '"'
    ) {
      // Two strings that touch are one, with a quotation mark in it.
      previous.value = `${previous.value as string}"${text.slice(1, -1)}`;
    } else if (!space && !joint && comment === undefined) {
      const type = word ? "word" : name ? "name" : mark ? "mark" : end ? "end" : "literal";
      const key = type === "literal" || end ? "" : (SPELLINGS.get(text) ?? name ?? text).toLowerCase();
      const token: Token = { type, key, text: name ?? text, line, followsSpace };
      const value = type === "literal" ? literalOf(match.groups) : null;
      if (value === undefined) throw new VbSyntaxError(`${text} is not a valid number or date.`, line);
      tokens.push(Object.assign(token, { value }));
    }
    // `.b` at the start of a continued line goes on from the line before.
    followsSpace = Boolean(space);
    if (end || joint) line++;
  }
  return [...tokens, { type: "end", key: "", text: "", line, followsSpace }];
}

/** The tokens of a script, and the place that the parser has come to. */
export class Tokens {
  position = 0;
  readonly #all: Token[];
  #depth = 0;

  constructor(source: string) {
    this.#all = tokenize(source);
  }

  get isAtEnd(): boolean {
    return this.position >= this.#all.length - 1;
  }

  peek(ahead: number = 0): Token {
    return this.#all[Math.min(this.position + ahead, this.#all.length - 1)] as Token;
  }

  next(): Token {
    const token = this.peek();
    this.position++;
    return token;
  }

  /** The keyword or mark that is ahead; empty for anything else. */
  key(ahead: number = 0): string {
    const { type, key } = this.peek(ahead);
    return type === "name" ? "" : key;
  }

  accept(...keys: string[]): boolean {
    const isThere = keys.every((key, ahead) => this.key(ahead) === key);
    if (isThere) this.position += keys.length;
    return isThere;
  }

  /** `written` is as an error shows it, such as "End If". */
  expect(written: string): void {
    if (!this.accept(...written.toLowerCase().split(" "))) throw this.expected(written);
  }

  isName(): boolean {
    const { type, key } = this.peek();
    return type === "name" || (type === "word" && !RESERVED.has(key));
  }

  /** After a dot, a keyword is a name too. */
  name(isMember: boolean = false): Name {
    if (this.isName() || (isMember && this.peek().type === "word")) return this.next();
    throw this.expected("a name");
  }

  list<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.accept(",")) items.push(read());
    return items;
  }

  /** Counts a level of nesting until `work` ends. `deeper` adds one for each link of a chain. */
  nested<Result>(work: (deeper: () => void) => Result): Result {
    const depth = this.#depth;
    const deeper = (): void => {
      if (++this.#depth > MAX_NESTING)
        throw this.error(`The script nests deeper than ${MAX_NESTING} levels. Split it up.`);
    };
    const result = work(deeper);
    this.#depth = depth;
    return result;
  }

  expected(what: string): VbSyntaxError {
    const { type, text } = this.peek();
    return this.error(
      `Expected ${what}, but found ${type === "end" ? `the end of the ${this.isAtEnd ? "script" : "line"}` : text.slice(0, 40)}.`,
    );
  }

  error(message: string): VbSyntaxError {
    return new VbSyntaxError(message, this.peek().line);
  }
}

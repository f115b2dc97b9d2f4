/** Texts are compared by their runs of this many characters, which works without words, and in linear time. */
const RUN = 8;
const START = "\0".repeat(RUN - 1);
/** A shorter line may be the same as ours by chance, as when it is the answer that we suggested. */
const TELLING_LENGTH = 20;

const MAX_SEARCHES = 1000;
const MAX_ANSWERED_LINE = 2000;

const LINKS = /[<[]?\b(?:https?:\/\/|mailto:|tel:)[!-=?-\\^-~]*[>\]]?/gi;
const LAYOUT = /[\s\p{Cf}\p{Pd}•·*_>|]+/gu;

/** Without what mail programs change: wrapping, quote marks, bullets, emphasis, and links, which gateways rewrite. */
export const bare = (text: string): string =>
  text.normalize("NFKC").replace(LINKS, "").replace(LAYOUT, "").toLowerCase();

const asciiOf = (text: string): string => text.replace(/[^!->@-~]/g, "");

/** The same for a line whose emoji or accents were lost on the way. */
const keyOf = (text: string): string => (asciiOf(text).length > text.length / 2 ? asciiOf(text) : text);

/** Finds the text that we sent among a reply's lines, which are given in order. */
export class OurText {
  readonly #whole: string;
  readonly #opening: string;
  readonly #comparable: (text: string) => string;
  readonly #runs = new Set<string>();
  /** Each counts once. A second time, it is the sender who says it. */
  readonly #linesToCome = new Map<string, number>();
  /** The end of the last line that was ours. */
  #tail = START;
  #searches = 0;

  constructor(text: string) {
    const lines = text.split(/\r\n?|\n/).map(bare);
    this.#whole = lines.join("");
    // A wrong character set spoils all but ASCII, so that is what is compared where there is enough of it.
    const start = this.#whole.slice(0, 2 * TELLING_LENGTH);
    this.#comparable = asciiOf(start).length >= TELLING_LENGTH ? asciiOf : (same) => same;
    this.#opening = this.#comparable(start);
    const marked = START + this.#whole;
    for (let at = 0; at < this.#whole.length; at++) this.#runs.add(marked.slice(at, at + RUN));
    for (const line of lines.map(keyOf)) this.#linesToCome.set(line, (this.#linesToCome.get(line) ?? 0) + 1);
  }

  /** With nothing to announce it, our text is known by its opening, however that is wrapped. */
  opensAt(lines: readonly string[], from: number): boolean {
    const opening = this.#opening;
    const comparable = (line: string = ""): string => this.#comparable(bare(line.slice(0, 1000)));
    let found = comparable(lines[from]);
    if (!found || !opening) return false;
    for (let at = from + 1; at < from + 10 && found.length < opening.length && opening.startsWith(found); at++)
      found += comparable(lines[at]);
    return opening.length < TELLING_LENGTH ? found === opening : found.startsWith(opening);
  }

  /** For a line with quote marks, which may be any short piece that the sender has left standing. */
  contains(line: string): boolean {
    return this.#searches++ < MAX_SEARCHES && this.#whole.includes(bare(line));
  }

  /** It is no answer, even where the sender has pasted it. */
  isOpeningLine(line: string): boolean {
    return this.hasTellingLine(line) && this.#whole.startsWith(bare(line));
  }

  hasTellingLine(line: string): boolean {
    const text = bare(line);
    return text.length >= TELLING_LENGTH && this.#linesToCome.has(keyOf(text));
  }

  /** What the sender has added at the end of one of our lines, which is taken. Otherwise the line itself. */
  restOf(line: string): string {
    if (line.length > MAX_ANSWERED_LINE) return line;
    const text = bare(line);
    const joined = this.#tail + text;
    let same = 0;
    while (same < text.length && this.#runs.has(joined.slice(same, same + RUN))) same++;
    // The addition may begin like our next line.
    const length = [0, 1, 2, 3]
      .map((less) => same - less)
      .find((each) => each > 0 && this.#linesToCome.get(keyOf(text.slice(0, each))));
    if (same === text.length || !length || length < RUN || this.#linesToCome.get(keyOf(text))) return line;
    const space = line.matchAll(/\s+/g).find(({ index }) => bare(line.slice(0, index)).length === length);
    return space && this.takes(line.slice(0, space.index)) ? line.slice(space.index).trimStart() : line;
  }

  /** For a line in a quote: whether it goes on with our text, is one of its lines, or is most of a piece of it. */
  takes(line: string): boolean {
    const text = bare(line);
    if (text.length > 2 * this.#whole.length) return false;
    const joined = this.#tail + text;
    let hits = 0;
    for (let at = 0; at < text.length; at++) if (this.#runs.has(joined.slice(at, at + RUN))) hits++;
    const toCome = this.#linesToCome.get(keyOf(text)) ?? 0;
    // Below our last line, a sentence that repeats many of our words is the answer.
    const isMostlyOurs = text.length >= 2 * RUN && hits >= text.length / 2 && !this.#whole.endsWith(this.#tail);
    if (hits < text.length && toCome === 0 && !isMostlyOurs) return false;
    if (toCome > 0) this.#linesToCome.set(keyOf(text), toCome - 1);
    this.#tail = joined.slice(1 - RUN);
    return true;
  }
}

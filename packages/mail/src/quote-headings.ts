import EmailReplyParser from "email-reply-parser";
import { bare } from "./our-text.ts";

// What a mail program writes above the original: "On Monday, … wrote:", or a block of From, To and Subject.

/** What such a heading would name. It is the same in every language. */
export interface Thread {
  /** Ours: those that the reply is addressed to. */
  addresses: string[];
  subject: string;
}

/** The parser's patterns take more than linear time, so it only ever sees a few short lines. */
const MAX_LENGTH = 300;
const MAX_QUESTIONS = 200;
const MAX_FIELDS = 10;

const FIELD = /^[\s*]{0,8}\p{L}[\p{L}\p{M} -]{0,24}[\s*]{0,3}[:：](?!\/\/)/u;
const RULE = /^\s{0,8}(?:[-_=]{2,80}[^-_=]{3,40}[-_=]{2,80}|[-_=]{4,200})\s{0,8}$/;
const TIME = /\d[:.h]\d\d\b/;
const YEAR = /(?<!\d)20\d\d(?!\d)|\d[./]\d\d?[./]\d\d/;

export class Headings {
  readonly #lines: readonly string[];
  readonly #thread: Thread;
  #questions = 0;

  constructor(lines: readonly string[], thread: Thread) {
    this.#lines = lines;
    this.#thread = thread;
  }

  isRule(at: number): boolean {
    return RULE.test(this.#lines[at] ?? "");
  }

  /** A rule above a name's field. It is only a likely heading, for when our text is not there to go by. */
  isRuledField(at: number): boolean {
    const next = this.isRule(at) ? this.#lines.slice(at + 1, at + 3).find((line) => line.trim()) : undefined;
    return next !== undefined && FIELD.test(next) && !/\d/.test(next);
  }

  /** "Sent from my iPhone", in the parser's languages. Its other signatures, such as "Regards", are the sender's words. */
  isDeviceNote(line: string): boolean {
    return (
      bare(line).length <= 40 &&
      !line.includes(",") &&
      /iphone|ipad|android|outlook|samsung|galaxy|yahoo|mail|phone|mobil/i.test(line) &&
      this.#parserFinds("isSignature", line)
    );
  }

  /** Whether the original is certain to follow from this line on. */
  opensOriginal(at: number): boolean {
    const line = this.#lines[at] ?? "";
    if (this.isRule(at))
      return /\p{L}/u.test(line) && (this.#parserFinds("isQuoted", line) || this.#opensFields(at + 1, 1));
    return (
      this.#opensFields(at, 2) ||
      (this.#namesUs(line) && this.attributionEndingAt(at) > 0) ||
      this.#opensWrappedAttribution(at)
    );
  }

  /** How many lines "On Monday, … wrote:" takes if it ends here, and 0 if none does. */
  attributionEndingAt(at: number): number {
    const last = this.#lines[at]?.trim() ?? "";
    if (!/[:：]$|>$/.test(last.slice(-1))) return 0;
    for (const count of [1, 2, 3]) {
      const lines = this.#lines.slice(Math.max(0, at + 1 - count), at + 1);
      const first = lines[0]?.trim();
      if (!first || lines.length < count || lines.some(({ length }) => length > MAX_LENGTH)) break;
      const joined = lines.join(" ").trim();
      const isDated = TIME.test(joined) && YEAR.test(joined);
      // A wrapped one begins with its date, so that the answer above it is never taken for its first line.
      if (count > 1 && !YEAR.test(first)) continue;
      if (
        last.endsWith(">")
          ? isDated && this.#namesUs(joined)
          : isDated || (joined.includes("@") && count > 1) || this.#parserFinds("isQuoted", joined)
      )
        return count;
    }
    return Number(
      last.length <= MAX_LENGTH &&
        ((this.#namesUs(last) && /<.*>.*[:：]$/.test(last)) || /^[^\d.,!?]{1,60} wrote:$/.test(last)),
    );
  }

  #opensWrappedAttribution(at: number): boolean {
    return [2, 3].some(
      (count) =>
        this.attributionEndingAt(at + count - 1) === count && this.#namesUs(this.#lines.slice(at, at + count).join("")),
    );
  }

  #opensFields(from: number, atLeast: number): boolean {
    const fields: string[] = [];
    for (let line; fields.length < MAX_FIELDS && FIELD.test((line = this.#lines[from + fields.length] ?? ""));)
      fields.push(line.slice(0, MAX_LENGTH));
    const [first] = fields;
    if (!first) return false;
    const subject = bare(this.#thread.subject);
    const isSubject = (field: string): boolean => subject !== "" && bare(field.replace(FIELD, "")) === subject;
    const endsInSubject = (field: string): boolean => subject !== "" && bare(field).endsWith(subject);
    if (first.includes("@") && this.#parserFinds("isQuoted", first)) return true;
    if (fields.length < atLeast) return false;
    if (this.#namesUs(first) || isSubject(first)) return true;
    // Within a company, Outlook gives the names alone.
    return (
      [-1, 2].includes(fields.findIndex((field) => this.#namesUs(field))) &&
      [2, 3, 4].includes(fields.findIndex(endsInSubject)) &&
      YEAR.test(fields.join())
    );
  }

  #namesUs(text: string): boolean {
    const lower = text.slice(0, 3 * MAX_LENGTH).toLowerCase();
    return this.#thread.addresses.some((address) => lower.includes(address));
  }

  #parserFinds(kind: "isQuoted" | "isSignature", line: string): boolean {
    if (line.length > MAX_LENGTH || this.#questions++ >= MAX_QUESTIONS) return false;
    const text = line.replaceAll("*", "").replace(/\s+/g, " ").trim();
    return new EmailReplyParser()
      .read(`x\n\n${text}`)
      .getFragments()
      .some((fragment) => fragment[kind]());
  }
}

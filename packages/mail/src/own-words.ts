import { ActionTableError } from "@actiontable/engine";
import { bare, OurText } from "./our-text.ts";
import { Headings, type Thread } from "./quote-headings.ts";

const MAX_LINES = 100_000;
const QUOTED = /^\s{0,8}>/;
/** Some phones run the answer, the rule and the original's fields into one line. */
const RULE_IN_LINE = /(?<!-)-{4,12} ?[^-\n]{3,40}-{4,12}(?=[^\n:：]{1,25}[:：])/g;

/** A reply is read from the top, and each line is the sender's unless there is a reason to think otherwise. */
class Reading {
  readonly #lines: string[];
  readonly #headings: Headings;
  readonly #ours: OurText | undefined;
  /** Numbers of lines. */
  readonly #kept: number[] = [];
  /** `heading` lasts until our text begins. In `original`, the sender may still answer between its lines or below them. */
  #within: "answer" | "heading" | "original" = "answer";
  #isSignature = false;
  #hasMarkedOurs = false;
  #lastOpening: number | undefined;

  constructor(lines: string[], thread: Thread, sent: string | undefined) {
    this.#lines = lines;
    this.#headings = new Headings(lines, thread);
    this.#ours = sent && bare(sent) ? new OurText(sent) : undefined;
  }

  read(): string {
    const lines = this.#lines;
    for (let at = 0; at < lines.length; at++) {
      if (QUOTED.test(lines[at] as string)) at = this.#readQuote(at) - 1;
      else this.#readLine(at);
    }
    return this.#kept
      .map((at) => (lines[at] as string).trimEnd())
      .filter((line) => !this.#headings.isDeviceNote(line) && !this.#ours?.isOpeningLine(line))
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
  }

  /** Gives the line after it. One that nothing announces, and that has none of our words, is the sender's: "> 5,000 is too much". */
  #readQuote(from: number): number {
    let [end, hasOurs] = [from, false];
    for (let line; QUOTED.test((line = this.#lines[end] ?? "")); end++)
      if (bare(line) && (this.#ours?.takes(line) || this.#ours?.contains(line))) hasOurs = true;
    // Between two pieces of our text, nothing is a heading.
    const isAnnounced = (!(hasOurs && this.#hasMarkedOurs) && this.#dropHeading()) || this.#within === "heading";
    const isAttributed = [1, 2].some((above) => this.#headings.attributionEndingAt(from - above) > 0);
    if (this.#within === "heading" && (hasOurs || isAttributed || !this.#ours)) this.#within = "answer";
    this.#hasMarkedOurs ||= hasOurs;
    if (hasOurs || isAnnounced || !this.#ours) this.#isSignature = false;
    else for (let at = from; at < end; at++) this.#keep(at);
    return end;
  }

  #readLine(at: number): void {
    const ours = this.#ours;
    const whole = this.#lines[at] as string;
    const line = (this.#lines[at] = ours && this.#within !== "answer" ? ours.restOf(whole) : whole);
    if (line !== whole) this.#within = "original";
    if (!line.trim()) return this.#keep(at);
    if (this.#within !== "answer" && bare(line) === "") return;
    if (this.#within !== "answer" && ours?.takes(line)) return void (this.#within = "original");
    if (this.#within === "heading") return;
    if (this.#headings.opensOriginal(at) || (!ours && this.#headings.isRuledField(at))) return this.#enter("heading");
    if (ours && this.#within === "answer" && !this.#hasMarkedOurs && this.#beginsOurs(ours, at)) {
      ours.takes(line);
      return this.#enter("original");
    }
    if (line === "-- ") this.#isSignature = true;
    this.#keep(at);
  }

  /** A line in our very words is an answer if our text comes again below it. */
  #beginsOurs(ours: OurText, at: number): boolean {
    const lines = this.#lines;
    const opens = ours.opensAt(lines, at);
    if (!opens && !(at > 0 && ours.hasTellingLine(lines[at] as string))) return false;
    this.#lastOpening ??= lines.findLastIndex((_line, each) => ours.opensAt(lines, each));
    return this.#lastOpening <= at || (opens && this.#kept.length > 0);
  }

  #enter(part: "heading" | "original"): void {
    this.#dropHeading();
    this.#within = part;
    this.#isSignature = false;
  }

  #keep(at: number): void {
    if (this.#within !== "heading" && !this.#isSignature) this.#kept.push(at);
  }

  /** Takes back the attribution and the rule that were kept last, now that a quote turns out to follow them. */
  #dropHeading(): boolean {
    const kept = this.#kept;
    const lastFilled = (): number => kept.findLastIndex((at) => this.#lines[at]?.trim());
    const dropFrom = (index: number): void => void (kept.length = Math.max(0, index));
    dropFrom(Math.min(kept.length, lastFilled() + 2));
    const attribution = this.#headings.attributionEndingAt(kept[lastFilled()] ?? -1);
    if (attribution > 0) dropFrom(lastFilled() + 1 - attribution);
    const isRuled = this.#headings.isRule(kept[lastFilled()] ?? -1);
    if (isRuled) dropFrom(lastFilled());
    return attribution > 0 || isRuled;
  }
}

/** A reply without the message that it quotes, whose words a condition must not take for the answer. `sent` is that message. */
export function ownWords(text: string, thread: Thread, sent: string | undefined): string {
  const lines = text.replace(RULE_IN_LINE, "\n$&\n").split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length <= MAX_LINES) return new Reading(lines, thread, sent).read();
  throw new ActionTableError("INVALID_DATA", `The mail has more than ${MAX_LINES} lines. Reply with a shorter one.`);
}

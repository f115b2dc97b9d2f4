import { ActionTableError } from "@actiontable/engine";
import { compile } from "html-to-text";
import type { Email } from "postal-mime";

/** Parsing tags that nest without end takes quadratic time. */
const MAX_TAGS = 50_000;

// What is struck out has been taken back.
const SKIPPED = ["s", "strike", "del", "[style*=line-through]", "img", "title"];

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 200, maxInputLength: Infinity },
  selectors: [
    ...SKIPPED.map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: "a", options: { hideLinkHrefIfSameAsText: true, linkBrackets: ["<", ">"] } },
    { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...["th", "td"].map((selector) => ({ selector, format: "inlineSurround", options: { suffix: " " } })),
  ],
});

/** These programs open a signature with "-- ", whose space HTML does not keep. */
function textOf(html: string): string {
  const text = htmlToText(html).trim();
  return /gmail_signature_prefix|moz-signature/.test(html) ? text.replace(/^--$/m, "-- ") : text;
}

/** The HTML comes first: it marks its quotes, and the plain part beside it may be blank or a footer. */
export function bodyOf({ html, text = "" }: Email): string {
  if (!html) return text;
  if (html.split("<", MAX_TAGS + 2).length <= MAX_TAGS + 1) return textOf(html) || text;
  if (text.trim()) return text;
  throw new ActionTableError(
    "INVALID_DATA",
    `The mail's HTML has more than ${MAX_TAGS} tags. Reply with a shorter one.`,
  );
}

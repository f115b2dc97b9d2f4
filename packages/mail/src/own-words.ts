const QUOTED = /^\s*>/;
/** Where Outlook and its like begin the original, which they do not mark line by line. */
const ORIGINAL_FOLLOWS = /^\s*(?:-{2,}[^-]{3,40}-{2,}|[_-]{10,}|\*?(?:From|Von|De|Van|Da|Fra|Från|Od) ?:\*? .*)\s*$/;

/** A reply without the message that it quotes, whose words a condition must not take for the answer. */
export function ownWords(text: string): string {
  const kept: string[] = [];
  for (const line of text.split(/\r\n?|\n/)) {
    if (line === "-- " || (line.length < 500 && ORIGINAL_FOLLOWS.test(line))) break;
    if (!QUOTED.test(line)) {
      kept.push(line);
      continue;
    }
    while (kept.at(-1)?.trim() === "") kept.pop();
    // "On Monday, someone wrote:", which may be wrapped.
    if (!kept.at(-1)?.trimEnd().endsWith(":")) continue;
    kept.pop();
    if (/^(?:On|Am|Le|El|Il|Op) .*\d/.test(kept.at(-1) ?? "")) kept.pop();
  }
  return kept.join("\n").trim();
}

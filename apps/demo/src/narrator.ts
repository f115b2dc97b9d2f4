import { styleText } from "node:util";
import type { Committed, OutgoingMessage } from "@actiontable/engine";

let chapters = 0;

export function chapter(title: string): void {
  console.log(`\n${styleText("bold", `${++chapters}. ${title}`)}`);
}

export function say(text: string): void {
  console.log(`   ${text}`);
}

export function narrateEntry({ entry }: Committed): void {
  const { user, command, event, from, to, row, error, notes } = entry;
  const who = `${user?.split("@")[0] ?? "timer"}: ${command ?? event.slice(2).toLowerCase()}`.padEnd(18);
  say(
    who +
      (error
        ? styleText("red", `${error.code}  ${error.message}`)
        : styleText("green", `${from ?? "·"} → ${to}`) + ` (row ${row})`),
  );
  for (const note of notes) say(styleText("dim", `${"".padEnd(18)}note: ${note}`));
}

export function narrateMessage({ to, subject }: OutgoingMessage): void {
  say(styleText("dim", `${"".padEnd(18)}mail to ${to}: ${subject}`));
}

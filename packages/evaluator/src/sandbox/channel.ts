import type { Readable } from "node:stream";

// Node's own channel would either escape our JSON a second time or, with its "advanced" serialization, pile up native
// memory with each message. So a message is one line: its head, then texts that are JSON already, with tabs between.

export interface Frame<Head> {
  head: Head;
  texts: string[];
}

/** JSON never holds a raw tab or line break. A text that does is dropped, or it could pose as another's. */
export function toLine({ head, texts }: Frame<unknown>): string {
  let line = JSON.stringify(head);
  for (const text of texts) line += `\t${text.includes("\t") || text.includes("\n") ? "null" : text}`;
  return `${line}\n`;
}

export function onFrame<Head>(stream: Readable, listener: (message: Frame<Head>) => void): void {
  let unfinished = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    for (const line of lines) {
      const [head, ...texts] = line.split("\t");
      listener({ head: JSON.parse(head as string), texts });
    }
  });
}

import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

/** Users' text, with whatever could steer the terminal made visible. */
export function plain(text: string): string {
  return text.replace(/(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (control) =>
    control === "\n" ? "\\n" : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Colours only a terminal, and heeds NO_COLOR. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return styleText(style, plain(text), { stream });
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function printColumns(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const cells = [header, ...rows].map((row) => row.map(plain));
  const widths = header.map((_title, at) => Math.max(...cells.map((row) => row[at]?.length ?? 0)));
  const [titles = "", ...lines] = cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  console.log([paint("bold", titles), ...lines].join("\n"));
}

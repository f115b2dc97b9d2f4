import type { DefinitionSource } from "@actiontable/engine/files";
import { describePlace, type Diagnostic } from "@actiontable/schema";
import { count, paint, plain } from "./terminal.ts";

const PRINTED_FINDINGS = 200;
const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;

function offendingLine(
  { row, column, line = 1, inCommonScript }: Diagnostic,
  { definition }: DefinitionSource,
): string | undefined {
  const text = inCommonScript ? definition.commonScript : row && column && definition.actionTable?.[row - 1]?.[column];
  const shown = String(text ?? "")
    .split(LINE_BREAK)
    [line - 1]?.trim();
  return shown && (shown.length > 160 ? `${shown.slice(0, 160)}…` : shown);
}

function fileOf({ inCommonScript, code, row }: Diagnostic, source: DefinitionSource): string {
  if (inCommonScript) return source.commonScriptFile;
  return row === null && /^(INVALID_DEFINITION|UNDECLARED_ROLE|UNUSED_COMMAND)$/.test(code)
    ? source.file
    : source.tableFile;
}

/** As a compiler prints them. `source` is a file's name where the file could not be read. */
export function describeFindings(
  diagnostics: readonly Diagnostic[],
  source: DefinitionSource | string,
  stream: NodeJS.WriteStream,
): string {
  const blocks = diagnostics.slice(0, PRINTED_FINDINGS).map((diagnostic) => {
    const { severity, code, message, line, column, inCommonScript } = diagnostic;
    const file = typeof source === "string" ? source : fileOf(diagnostic, source);
    const rowLine = typeof source !== "string" && diagnostic.row && source.lines?.[diagnostic.row - 1];
    const isLineOfFile = line && !column && (!inCommonScript || (typeof source !== "string" && file !== source.file));
    const place = isLineOfFile
      ? `${file}:${line}: `
      : `${file}${rowLine ? `:${rowLine}` : ""}: ${describePlace(diagnostic).replace(/^(Row|Common)/, (word) => word.toLowerCase())}`;
    const kind = paint(["bold", severity === "error" ? "red" : "yellow"], `${severity} ${code}`, stream);
    const cell = typeof source !== "string" && offendingLine(diagnostic, source);
    return `${paint("bold", place, stream)}${kind}: ${plain(message)}${cell ? `\n  ${paint("dim", "|", stream)} ${plain(cell)}` : ""}`;
  });
  const more = diagnostics.length - blocks.length;
  return [...blocks, ...(more > 0 ? [`…and ${count(more, "more finding")}. --json gives them all.`] : [])].join("\n");
}

/** Findings that stop a command other than `check`. */
export class FindingsError extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[], source: DefinitionSource) {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    super(describeFindings(errors, source, process.stderr));
    this.diagnostics = errors;
  }
}

/** Turns the refusal of a definition into findings that show their files and cells. */
export async function withFindings<Result>(
  source: DefinitionSource,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { diagnostics } = error as { diagnostics?: Diagnostic[] };
    throw diagnostics ? new FindingsError(diagnostics, source) : error;
  }
}

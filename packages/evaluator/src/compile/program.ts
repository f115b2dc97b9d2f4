import {
  CODE_COLUMNS,
  type CodeColumn,
  type Definition,
  type Diagnostic,
  PLUGIN_FLAGS,
  PROG_ID,
  type Table,
} from "@actiontable/schema";
import { cellKey } from "../sandbox/protocol.ts";
import type { Lint } from "./remarks.ts";

export interface CellSource {
  source: string;
  isCondition: boolean;
}

/** A script as the body of a JavaScript function, with the same lines. */
export interface Translated {
  body: string;
  findings: Lint[];
}

/** How closely new scripts are read: for what misleads by its `form`, or for unknown `names` as well. */
export type LintLevel = "form" | "names" | undefined;

export interface Translation {
  /** One line, which takes the values of `bindings` from `arguments`. */
  prologue: string;
  bindings: string[];
  common: Translated;
  cells: Translated[];
  /** What a misspelt name may have meant. */
  names: string[];
}

/** A script language. */
export type Translate = (definition: Definition, cells: readonly CellSource[], lint: LintLevel) => Translation;

/** A cell's or the common script's lines in the program. */
export interface Section {
  firstLine: number;
  row?: number;
  column?: CodeColumn;
}

export interface CompiledScripts extends Pick<Translation, "bindings" | "names"> {
  source: string;
  sections: Section[];
  diagnostics: Diagnostic[];
}

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;
const countLines = (text: string): number => text.split(LINE_BREAK).length;

export function syntaxError({ message, line }: { message: string; line: number }): Translated {
  return { body: "", findings: [{ code: "SCRIPT_ERROR", severity: "error", message, line }] };
}

/** For a cell that fails as script. */
export function hintIfProgId(source: string, column: CodeColumn): string {
  return PROG_ID.test(source.trim()) ? ` If this is a ProgID, add ${PLUGIN_FLAGS[column]} to Flags.` : "";
}

/** Joins the common script and every script cell into one program. */
export function compileScripts(
  definition: Definition,
  table: Table,
  translate: Translate,
  lint: LintLevel,
): CompiledScripts {
  // Tables repeat their cells, and each text is translated once.
  const distinct = new Map<string, CellSource & { index: number }>();
  const uses = table.rows.flatMap((row) =>
    CODE_COLUMNS.flatMap((column) => {
      const cell = row[column];
      if (cell?.kind !== "script") return [];
      const isCondition = column === "Condition";
      const known = distinct.get(isCondition + cell.source) ?? {
        source: cell.source,
        isCondition,
        index: distinct.size,
      };
      distinct.set(isCondition + cell.source, known);
      return { row: row.number, column, known };
    }),
  );
  const { prologue, bindings, common, cells, names } = translate(definition, [...distinct.values()], lint);
  const diagnostics: Diagnostic[] = common.findings.map((found) => ({
    ...found,
    row: null,
    column: null,
    inCommonScript: true,
  }));

  // One line comes before the common script, and one before each cell.
  const sections: Section[] = [{ firstLine: 2 }];
  let line = 2 + countLines(`${common.body} `) + 1;
  const cases = uses.map(({ row, column, known }) => {
    const { body, findings } = cells[known.index] as Translated;
    for (const found of findings) {
      const hint = /^(SCRIPT_ERROR|UNKNOWN_NAME)$/.test(found.code) ? hintIfProgId(known.source, column) : "";
      diagnostics.push({ ...found, row, column, message: found.message + hint });
    }
    sections.push({ firstLine: line, row, column });
    line += countLines(`${body} `) + 1;
    return `case ${cellKey(row, column)}: return () => {\n${body} \n};`;
  });
  // The brackets around each function make V8 compile it at once, instead of on the first transition's time.
  const source = `(function () { "use strict"; ${prologue}\n${common.body} \n;return (function () { switch (arguments[0]) { ${cases.join(" ")} } }); })`;
  return { source, bindings, names, sections, diagnostics };
}

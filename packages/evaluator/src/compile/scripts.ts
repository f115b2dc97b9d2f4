import {
  CODE_COLUMNS,
  type CodeColumn,
  type Definition,
  type Diagnostic,
  finding,
  type Table,
} from "@actiontable/schema";
import { cellKey } from "../sandbox/protocol.ts";
import { Linter } from "./lint.ts";
import { ParsedScript, ScriptSyntaxError } from "./parse-script.ts";

/** A cell's or the common script's lines in the program. */
export interface Section {
  firstLine: number;
  row?: number;
  column?: CodeColumn;
}

export interface CompiledScripts {
  source: string;
  bindings: string[];
  /** The WDOs and the common script's top-level names. */
  names: string[];
  sections: Section[];
  diagnostics: Diagnostic[];
}

type Compiled = { body: string; findings: Omit<Diagnostic, "row" | "column">[] };

const countLines = (text: string): number => text.split(/\r\n?|[\n\u2028\u2029]/).length;

function attempt(compile: () => Compiled): Compiled {
  try {
    return compile();
  } catch (error) {
    if (!(error instanceof ScriptSyntaxError)) throw error;
    return {
      body: "",
      findings: [{ code: "SCRIPT_ERROR", severity: "error", message: error.message, line: error.line }],
    };
  }
}

/** Turns the common script and every script cell into one program. With `lint`, it warns of unknown names too. */
export function compileJavaScript(definition: Definition, table: Table, lint: boolean): CompiledScripts {
  const given = ["session", "Context_RuntimeInformation", "Fields", ...Object.keys(definition.wdos ?? {})];
  const names = [...given];
  const mentioned = new Set<string>();
  let linter: Linter | undefined;

  function finish(script: ParsedScript): Compiled {
    for (const node of script.nodes) if (node.type === "Identifier") mentioned.add(node.name);
    const lints = linter?.lint(script) ?? [];
    return { body: script.toFunctionBody(), findings: lints.map((found) => ({ ...found, severity: "warning" })) };
  }

  const common = attempt(() => {
    const script = new ParsedScript(definition.commonScript ?? "");
    for (const binding of script.topLevelBindings()) {
      const message = `${binding.name} is given to every script, so it cannot be declared again. Choose another name.`;
      if (given.includes(binding.name)) throw new ScriptSyntaxError(message, script.lineOf(binding));
      names.push(binding.name);
    }
    // Not before here: if the common script does not parse, every one of its names would look unknown.
    if (lint) linter = new Linter(definition, names);
    return finish(script);
  });
  const diagnostics: Diagnostic[] = common.findings.map((found) => ({
    ...place(found, null, null),
    inCommonScript: true,
  }));

  // One line comes before the common script, one before the first cell, and one before each other cell.
  const sections: Section[] = [{ firstLine: 2 }];
  let line = 2 + countLines(`${common.body} `) + 1;
  const cases: string[] = [];
  const compiledBySource = new Map<string, Compiled>();
  for (const rule of table.rules) {
    for (const column of CODE_COLUMNS) {
      const cell = rule[column];
      if (cell?.kind !== "script") continue;
      const key = `${column === "Condition"}${cell.source}`;
      const compiled = compiledBySource.get(key) ?? attempt(() => finish(new ParsedScript(cell.source, column)));
      compiledBySource.set(key, compiled);
      diagnostics.push(...compiled.findings.map((found) => place(found, rule.row, column)));
      sections.push({ firstLine: line, row: rule.row, column });
      cases.push(`case ${cellKey(rule.row, column)}: return () => {\n${compiled.body} \n};`);
      line += countLines(`${compiled.body} `) + 1;
    }
  }

  // Constants, so that `Lines = []` is an error and not a change that is silently lost. The brackets around each
  // function make V8 compile it at once, instead of on the first transition's time.
  const bindings = given.filter((name) => mentioned.has(name));
  const constants = bindings.map((name, index) => `const ${name} = arguments[${index}];`).join(" ");
  const source = `(function () { "use strict"; ${constants}\n${common.body} \n;return (function () { switch (arguments[0]) { ${cases.join(" ")} } }); })`;
  return { source, bindings, names, sections, diagnostics };
}

function place(
  { severity, code, message, line }: Compiled["findings"][number],
  row: number | null,
  column: CodeColumn | null,
): Diagnostic {
  return { ...finding(severity, code, row, column, message), line: line ?? 1 };
}

import { type CompiledScript, compileVbScript } from "@actiontable/vbscript";
import { IS_INTERRUPTED } from "../sandbox/protocol.ts";
import { vbScriptLinter } from "./lint-vbscript.ts";
import { syntaxError, type Translate, type Translated } from "./program.ts";

// From the type libraries that Exchange's scripts could rely on.
const CONSTANTS = {
  cdowfNoTracking: 0,
  cdowfStrict: 1,
  cdowfAdd: 2,
  adSmallInt: 2,
  adInteger: 3,
  adDouble: 5,
  adCurrency: 6,
  adDate: 7,
  adBSTR: 8,
  adBoolean: 11,
  adVarChar: 200,
  adVarWChar: 202,
};

export const translateVbScript: Translate = (definition, sources, lint) => {
  const wdos = Object.keys(definition.wdos ?? {});
  const program = compileVbScript({
    common: definition.commonScript ?? "",
    cells: sources,
    hostNames: ["WorkflowSession", "Context_RuntimeInformation", ...wdos],
    hostConstants: CONSTANTS,
  });

  const linter = lint && !program.common.error ? vbScriptLinter(definition, program, lint === "names") : undefined;
  const translated = ({ code, error, uses }: CompiledScript, isCondition: boolean = false): Translated =>
    error ? syntaxError(error) : { body: code, findings: linter?.(uses, isCondition) ?? [] };

  const common = translated(program.common);
  for (const names of [
    wdos,
    ...Object.values(definition.wdos ?? {}).map(({ attributes }) => Object.keys(attributes)),
  ]) {
    const twins = [...Map.groupBy(names, (name) => name.toLowerCase()).values()].find(({ length }) => length > 1);
    const message = `${twins?.join(" and ")} differ only in letter case, which VBScript ignores. Rename one.`;
    if (twins) common.findings.push({ code: "INVALID_DEFINITION", severity: "error", message, line: 1 });
  }
  return {
    // The realm's adapter turns these bindings into the two that the compiled code takes.
    prologue: "const $scope = arguments[0], $host = arguments[1];",
    bindings: [IS_INTERRUPTED, "session", "Context_RuntimeInformation", ...wdos],
    common,
    cells: program.cells.map((cell, at) => translated(cell, sources[at]?.isCondition)),

    names: program.names,
  };
};

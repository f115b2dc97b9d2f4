import { didYouMean } from "@actiontable/schema";
import { type CompiledScript, compileVbScript } from "@actiontable/vbscript";
import { IS_INTERRUPTED } from "../sandbox/protocol.ts";
import { hostUseLinter } from "./lint-vbscript.ts";
import { syntaxError, type Translate, type Translated } from "./program.ts";

const MAX_LINTS = 20;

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

  const lintHostUses = hostUseLinter(definition);

  function translated({ code, error, unknownNames, hostUses }: CompiledScript): Translated {
    if (error) return syntaxError(error);
    if (!lint || program.common.error) return { body: code, findings: [] };
    const unknown = unknownNames.slice(0, MAX_LINTS).map(({ name, line }) => {
      const remedy =
        didYouMean(/^session$/i.test(name) ? "WorkflowSession" : name, program.names) ||
        " Declare it in the common script, or as a WDO.";
      return {
        code: "UNKNOWN_NAME" as const,
        message: `${name} is never declared or assigned.${remedy}`,
        line,
      };
    });
    const findings = [...unknown, ...lintHostUses(hostUses)].map((each) => ({ ...each, severity: "warning" as const }));
    return { body: code, findings };
  }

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
    cells: program.cells.map(translated),
    names: program.names,
  };
};

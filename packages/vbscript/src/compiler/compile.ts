import { CONSTANTS } from "../library/constants.ts";
import { FUNCTIONS } from "../library/index.ts";
import { DICTIONARY } from "../runtime/dictionary.ts";
import { REGEXP_MEMBERS } from "../runtime/regexp.ts";
import { ERR } from "../runtime/scope.ts";
import { long } from "../runtime/values.ts";
import { flatten, hoist } from "./declarations.ts";
import { BodyEmitter, implicitVariables, Output } from "./emit-statements.ts";
import { Names } from "./names.ts";
import { parseCondition, parseStatements } from "./parse.ts";
import { type Statement, VbSyntaxError } from "./syntax.ts";
import type { Use } from "./uses.ts";

export interface Sources {
  /** Its top-level names are seen by every cell. */
  common: string;
  cells: readonly { source: string; isCondition: boolean }[];
  /** The names of the host's objects. Compiled code finds them in the array `$host`, in this order. */
  hostNames?: readonly string[];
  hostConstants?: Readonly<Record<string, number>>;
}

export interface CompiledScript {
  /** JavaScript statements, each on the line of its source. A condition's return its Boolean. */
  code: string;
  error?: VbSyntaxError;
  uses: Use[];
}

export interface CompiledProgram {
  /** It needs `$scope`, a runtime `Scope`, and `$host`. The cells' code must run inside it. */
  common: CompiledScript;
  cells: CompiledScript[];
  /** Every name that a cell can use. */
  names: string[];
  /** In lower case: the members of the language's own objects and of the scripts' classes. */
  members: ReadonlySet<string>;
  /** In lower case: the procedures and classes that some cell, or the top level, leads to. */
  reached: ReadonlySet<string | undefined>;
}

const isExplicit = (statements: readonly Statement[]): boolean => statements.some(({ type }) => type === "explicit");

function attempt<Result>(work: () => Result): Result | VbSyntaxError {
  try {
    return work();
  } catch (error) {
    if (error instanceof VbSyntaxError) return error;
    throw error;
  }
}

function finish(output: Output | VbSyntaxError): CompiledScript {
  if (output instanceof VbSyntaxError) return { code: "", error: output, uses: [] };
  return { code: output.toString(), uses: output.uses };
}

function reachedFromTop(outputs: readonly Output[]): Set<string | undefined> {
  const calls = Map.groupBy(
    outputs.flatMap((output) => [...output.calls]),
    ([owner]) => owner,
  );
  const reached = new Set<string | undefined>([undefined]);
  for (const owner of reached)
    for (const [, named] of calls.get(owner) ?? []) for (const key of named) reached.add(key);
  return reached;
}

function emitCell(source: string, isCondition: boolean, globals: Names): Output {
  const statements = isCondition ? [] : parseStatements(source);
  const output = new Output(isExplicit(statements));
  const emitter = new BodyEmitter(output, { names: new Names(globals), implicit: globals });
  emitter.body(statements);
  if (isCondition) {
    const { line, condition } = parseCondition(source);
    output.write(`return $.toBoolean(${emitter.expressions.value(condition)});`, line);
  }
  return output;
}

/** Compiles a common script and its cells together, since a variable that one assigns without Dim is global to all. */
export function compileVbScript({ common, cells, hostNames = [], hostConstants = {} }: Sources): CompiledProgram {
  const host = new Names();
  for (const [key, value] of Object.entries(hostConstants))
    host.own.set(key.toLowerCase(), { kind: "constant", value: long(value) });
  for (const [index, name] of hostNames.entries())
    host.own.set(name.toLowerCase(), { kind: "host", code: `$host[${index}]` });
  const globals = new Names(host);

  function emitCommon(statements: readonly Statement[]): Output {
    const output = new Output(isExplicit(statements));
    new BodyEmitter(output, { names: globals, implicit: globals }).body(statements, true);
    return output;
  }

  // The first pass finds the common script's own globals. Only the second can know those of the cells.
  const first = attempt(() => {
    const statements = parseStatements(common);
    const variables = hoist(flatten(statements), globals);
    emitCommon(statements);
    return { statements, variables };
  });
  const outputs = cells.map(({ source, isCondition }) => attempt(() => emitCell(source, isCondition, globals)));
  const second = first instanceof VbSyntaxError ? first : attempt(() => emitCommon(first.statements));
  const compiled = finish(second);
  const sound = [second, ...outputs].filter((output) => output instanceof Output);
  const variables = first instanceof VbSyntaxError ? "" : first.variables;
  return {
    common: {
      ...compiled,
      code: `const $ = $scope.support; ${variables}${implicitVariables(globals)}${compiled.code}`,
    },
    cells: outputs.map(finish),
    names: [
      ...hostNames,
      ...globals.spellings.filter((name) => !isOnlyRead(globals, name)),
      ...FUNCTIONS.keys(),
      ...CONSTANTS.keys(),
    ],
    members: new Set([
      ...REGEXP_MEMBERS,
      ...Object.keys({ ...DICTIONARY.members, ...ERR.members }),
      ...sound.flatMap(({ members }) => [...members]),
    ]),
    reached: reachedFromTop(sound),
  };
}

function isOnlyRead(names: Names, name: string): boolean {
  const binding = names.own.get(name.toLowerCase());
  return binding?.kind === "variable" && Boolean(binding.isImplicit) && !binding.isWritten;
}

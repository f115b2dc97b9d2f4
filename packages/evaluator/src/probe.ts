import { type Diagnostic, ENGINE_NAMES, finding, Scripts } from "@actiontable/schema";
import { atOnce, type AttributeType, type AttributeValue, type WdoRecord } from "@actiontable/wdo/values";
import type { CompiledDefinition } from "./compile/compiled-definition.ts";

import { checkResult } from "./sandbox/check-result.ts";
import { failureOfKill, type ScriptHost } from "./transition/script-runner.ts";
import type { Data } from "./transition/types.ts";

const SAMPLES: Record<AttributeType, AttributeValue> = {
  STRING: "1",
  BOOLEAN: true,
  INT32: 1,
  INT64: "1",
  DOUBLE: 1,
  MONEY: 1,
  DATE: "2030-01-01",
  DATETIME: "2030-01-01T00:00:00.000Z",
};

function sampleData({ wdos }: CompiledDefinition): Data {
  const data: Data = {};
  for (const [name, wdo] of wdos) {
    const record: WdoRecord = { ...wdo.acceptRecord({}, "host") };
    for (const [attribute, { type, constant }] of wdo.attributes)
      if (constant === undefined) record[attribute] = SAMPLES[type];
    data[name] = wdo.list ? [record] : record;
  }
  return data;
}

/**
 * Whether other data could have made the statement at this place succeed. It errs towards yes: a
 * statement that names the transition, or a name that such a statement has touched, passes that on to all its names.
 */
function dependsOnTransition(
  { definition, wdos, scripts: { names } }: CompiledDefinition,
  line: number,
  character: number,
): boolean {
  const scripts = new Scripts(definition);
  const failed = scripts.common.findLast(
    (each) => each.line < line || (each.line === line && each.character <= character),
  );
  if (!failed || failed.kind === "throws") return false;
  const lower = (name: string): string => name.toLowerCase();
  const given = new Set([...ENGINE_NAMES, ...wdos.keys(), "Date", "Now"].map(lower));
  const known = new Set(names.map(lower));
  const first = scripts.common.filter(
    (each) => !each.names.isDisjointFrom(given) || each.references.some(({ member }) => member === "random"),
  );
  return scripts.spread(first, (each) => each.names.intersection(known)).has(failed);
}

/** Runs the common script's top level on sample data. Every transition starts with it, so its faults fail them all. */
export async function probeCommonScript(
  host: ScriptHost,
  compiled: CompiledDefinition,
): Promise<Diagnostic | undefined> {
  const user = { id: "someone", roles: [] };
  const input = {
    event: "OnCreate" as const,
    state: null,
    now: Date.now(),
    instanceId: "",
    user,
    enactingUser: user.id,
  };
  const job = { program: compiled.program.id, input: { ...input, data: sampleData(compiled) }, seed: 0, probe: true };
  const crossing = await host.sandbox.run(compiled.program, job, false);
  const result = "kill" in crossing ? undefined : atOnce(checkResult(crossing.result, compiled.wdos));
  const failure = "kill" in crossing ? failureOfKill(crossing.kill, host.limits) : result?.answers[0];
  if (typeof failure !== "object") return undefined;
  const { code, message, line } = compiled.explain(failure);
  // The samples have the declared types and set every attribute, so no other data would have these members.
  const isMisuse = /is not a function$|cannot (change|send|set|grant|delete|add)/.test(message);
  const isCertain = !line || isMisuse || !dependsOnTransition(compiled, line, result?.character ?? 1);
  const text = `The common script's top level failed${isCertain ? "" : " on sample data, as it will for every event with such data"}. ${message}`;
  return {
    ...finding(isCertain ? "error" : "warning", code, null, null, text),
    inCommonScript: true,
    ...(line && { line }),
  };
}

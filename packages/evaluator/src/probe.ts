import { type Diagnostic, ENGINE_NAMES, finding } from "@actiontable/schema";
import { atOnce, type AttributeType, type AttributeValue, type WdoRecord } from "@actiontable/wdo/values";
import type { CompiledDefinition } from "./compile/compiled-definition.ts";
import { lineStarts } from "./compile/program.ts";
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
 * Whether other data could have made the statement at this place succeed. It goes by words, and errs towards yes: a
 * statement that names the transition, or a name that such a statement has touched, passes that on to all its names.
 */
function dependsOnTransition(
  { definition, wdos, scripts }: CompiledDefinition,
  line: number,
  character: number,
): boolean {
  const source = definition.commonScript ?? "";
  // VBScript's statements are known by their lines alone.
  const offset = (lineStarts(source)[line - 1] ?? 0) + (definition.scriptLanguage === "vbscript" ? 0 : character - 1);
  const failed = scripts.statements.findLast((statement) => statement.offset <= offset);
  if (failed?.kind === "throws") return false;

  const lower = (name: string): string => name.toLowerCase();
  const given = [...ENGINE_NAMES, ...wdos.keys(), "Date", "Now", "random"].map(lower);
  const names = new Set([...given, ...scripts.names.map(lower)]);
  const mentions = scripts.statements.flatMap((statement, at) => {
    const text = lower(source.slice(statement.offset, scripts.statements[at + 1]?.offset));
    const words = new Set(text.match(/[\p{ID_Continue}$]+/gu)).intersection(names);
    return [...words].map((word) => ({ word, words, statement }));
  });
  const byWord = Map.groupBy(mentions, ({ word }) => word);
  const [touched, dependent] = [new Set(given), new Set<unknown>()];
  for (const name of touched) {
    for (const { words, statement } of byWord.get(name) ?? []) {
      if (!dependent.has(statement)) for (const word of words) touched.add(word);
      dependent.add(statement);
    }
  }
  return dependent.has(failed);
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

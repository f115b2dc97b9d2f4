import type { CompiledDefinition, Data } from "@actiontable/evaluator";
import { comparedWith, type ParsedRow, Scripts } from "@actiontable/schema";
import type { AttributeValue } from "@actiontable/wdo";
import type { Snapshot } from "../core/snapshot.ts";
import { shorten } from "../history.ts";

// What a row goes by, for telling people why in their own terms.

export interface Grounds {
  row: number;
  caption: string;
  /** The attributes that its condition names, also through the common script. One that is unset is null. */
  values: Record<string, AttributeValue | null>;
}

const LISTED_VALUES = 10;
const read = new WeakMap<CompiledDefinition, Scripts>();

function scriptsOf(compiled: CompiledDefinition): Scripts {
  if (!read.has(compiled)) read.set(compiled, new Scripts(compiled.definition));
  return read.get(compiled) as Scripts;
}

export function groundsOf({ compiled }: Snapshot, data: Data, row: ParsedRow): Grounds {
  const scripts = scriptsOf(compiled);
  const names = scripts.namesReachedFrom(row, "Condition");
  const members = new Set(
    scripts.reachedFrom(row, "Condition").flatMap(({ member, isOfSession }) => (isOfSession ? [] : member)),
  );
  const values = Object.entries(data).flatMap(([name, record]) => {
    if (Array.isArray(record) || !names.has(name.toLowerCase())) return [];
    const keys = new Set([...(compiled.wdos.get(name)?.attributes.keys() ?? []), ...Object.keys(record)]);
    return [...keys].flatMap((key) =>
      members.has(key.toLowerCase())
        ? [[`${name}.${key}`, Object.hasOwn(record, key) ? shorten(record[key]) : null]]
        : [],
    );
  });
  return { row: row.number, caption: row.caption, values: Object.fromEntries(values.slice(0, LISTED_VALUES)) };
}

/** False for a row whose condition tests for other commands, or for another decision, than this command could bring. */
export function concerns({ compiled, record }: Snapshot, row: ParsedRow, command: string | undefined): boolean {
  const references = scriptsOf(compiled).reachedFrom(row, "Condition");
  const { yes, no } = record.details.question ?? {};
  const decision =
    command === undefined ? undefined : command === yes ? "approve" : command === no ? "reject" : undefined;
  const tests = [
    ...comparedWith("command", references).map((each) => each === undefined || each === command),
    ...comparedWith("decision", references).map((each) => decision !== undefined && (each ?? decision) === decision),
  ];
  return tests.length === 0 || tests.includes(true);
}

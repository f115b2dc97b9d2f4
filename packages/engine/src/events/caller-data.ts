import { asCodedError, type Data, type Process } from "@actiontable/evaluator";
import { ActionTableError, didYouMean, quote } from "@actiontable/schema";
import { describeValue, invalidData, sameValue, sizeOfValue } from "@actiontable/wdo";

export interface CallerInput {
  command?: string | undefined;
  data?: unknown;
}

function writesOf({ definition }: Process, command: string): readonly string[] {
  const { commands = {} } = definition;
  if (Object.hasOwn(commands, command)) return commands[command]?.writes ?? [];
  const known = Object.keys(commands);
  const remedy = didYouMean(command, known) || ` It declares: ${known.join(", ") || "none"}.`;
  throw new ActionTableError("INVALID_DATA", `${quote(definition.name)} has no command ${quote(command)}.${remedy}`);
}

function checkWritable(name: string, input: unknown, command: string, writes: readonly string[]): void {
  if (writes.includes(name)) return;
  const given = Object.entries(input as object).filter(([, value]) => value !== undefined);
  const paths = Array.isArray(input) ? [name] : given.map(([key]) => `${name}.${key}`);
  const refused = paths.find((path) => !writes.includes(path));
  if (refused === undefined) return;
  throw invalidData(
    refused,
    `cannot be written with the command ${quote(command)}, which writes ${writes.join(", ") || "nothing"}.`,
  );
}

function acceptData(
  process: Process,
  { command, data = {} }: CallerInput,
  stored: Data | undefined,
  maxLength: number,
): Data {
  const writes = command === undefined ? undefined : writesOf(process, command);
  if (Object.prototype.toString.call(data) !== "[object Object]") {
    throw invalidData("data", `must be an object of WDOs by name, not ${describeValue(data)}.`);
  }
  const inputs = data as Record<string, unknown>;
  const changed: Data = {};
  for (const name of Object.keys(inputs)) {
    const wdo = process.wdos.get(name);
    const input = inputs[name];
    if (!wdo) {
      const known = [...process.wdos.keys()];
      throw invalidData(name, `is not a declared WDO. The WDOs are: ${known.join(", ")}.`, { name, known });
    }
    if (input === undefined) continue;
    const value = wdo.accept(input, "caller", stored?.[name]);
    if (writes) checkWritable(name, input, command as string, writes);
    if (sizeOfValue(value, maxLength) > maxLength)
      throw invalidData(name, `exceeds ${maxLength} characters. Store large files elsewhere.`);
    if (!sameValue(value, stored?.[name] ?? (wdo.open ? {} : undefined))) changed[name] = value;
  }
  for (const wdo of stored ? [] : process.wdos.values()) {
    wdo.checkEnactment(inputs[wdo.name]);
    if (!wdo.open) changed[wdo.name] ??= wdo.initial();
  }
  return changed;
}

/**
 * Checks what a caller sends, before any condition runs, and gives the WDOs that it changes. Without `stored` it is a
 * create, which changes them all.
 */
export function acceptCallerData(
  process: Process,
  input: CallerInput,
  stored: Data | undefined,
  maxLength: number,
): Data {
  try {
    return acceptData(process, input, stored, maxLength);
  } catch (error) {
    throw asCodedError(error);
  }
}

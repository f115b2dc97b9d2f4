import { asCodedError, type Data, type Limits, type CompiledDefinition } from "@actiontable/evaluator";
import { ActionTableError, didYouMean, quote } from "@actiontable/schema";
import {
  describeValue,
  invalidData,
  lengthOfValue,
  sameValue,
  sizeOfValue,
  type Sliced,
  type WdoValue,
  type WdoRecord,
  withPauses,
} from "@actiontable/wdo";
import type { AcceptedEvent } from "../store/records.ts";

type AcceptedData = Pick<AcceptedEvent, "changed" | "sent">;

/** Characters. Measuring more than these takes a slice of time by itself. */
const LONG = 2 ** 20;

export interface CallerInput {
  command?: string | undefined;
  data?: unknown;
}

function writesOf({ definition }: CompiledDefinition, command: string): readonly string[] {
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

/** A list that was stored under a higher limit may stay as long as it is. */
function checkSize(name: string, value: WdoValue, stored: WdoValue | undefined, limits: Limits): void {
  const { listItems, dataLength } = limits;
  const items = lengthOfValue(value);
  if (items > listItems && items > lengthOfValue(stored))
    throw invalidData(name, `has ${items} items, and the limit is ${listItems}. Store so many elsewhere.`);
  if (sizeOfValue(value, dataLength) > dataLength)
    throw invalidData(name, `exceeds ${dataLength} characters. Store large files elsewhere.`);
}

/** What the caller named, in its JSON form. A field that they removed is null. */
function sentPart(input: unknown, value: WdoValue): WdoValue {
  if (Array.isArray(value)) return value.map((item, at) => sentPart((input as unknown[])[at], item) as WdoRecord);
  const given = input as Record<string, unknown>;
  const sent: WdoRecord = {};
  for (const name of Object.keys(given)) if (given[name] !== undefined) sent[name] = value[name] ?? (null as never);
  return sent;
}

function* acceptData(
  compiled: CompiledDefinition,
  { command, data = {} }: CallerInput,
  writes: readonly string[] | undefined,
  stored: Data | undefined,
  limits: Limits,
): Sliced<AcceptedData> {
  if (Object.prototype.toString.call(data) !== "[object Object]") {
    throw invalidData("data", `must be an object of WDOs by name, not ${describeValue(data)}.`);
  }
  const inputs = data as Record<string, unknown>;
  const changed: Data = {};
  let sent: Data | undefined;
  for (const name of Object.keys(inputs)) {
    const wdo = compiled.wdos.get(name);
    const input = inputs[name];
    if (!wdo) {
      const known = [...compiled.wdos.keys()];
      throw invalidData(name, `is not a declared WDO. The WDOs are: ${known.join(", ")}.`, { name, known });
    }
    if (input === undefined) continue;
    // First on the input as it is, so that what is far too large is refused before any work is spent on it.
    checkSize(name, input as WdoValue, stored?.[name], limits);
    const isLong = sizeOfValue(input as WdoValue, LONG) > LONG;
    if (isLong) yield;
    const value = yield* wdo.acceptInSlices(input, "caller", stored?.[name]);
    if (writes) checkWritable(name, input, command as string, writes);
    checkSize(name, value, stored?.[name], limits);
    if (isLong) yield;
    (sent ??= {})[name] = sentPart(input, value);
    if (!sameValue(value, stored?.[name] ?? (wdo.open ? {} : undefined))) changed[name] = value;
  }
  for (const wdo of stored ? [] : compiled.wdos.values()) {
    wdo.checkEnactment(inputs[wdo.name]);
    if (!wdo.open) changed[wdo.name] ??= wdo.initial();
  }
  return { changed, sent };
}

/**
 * Checks what a caller sends, before any condition runs, and gives the WDOs that it changes. Without `stored` it is a
 * create, which changes them all.
 */
export function acceptCallerData(
  compiled: CompiledDefinition,
  input: CallerInput,
  stored: Data | undefined,
  limits: Limits,
): AcceptedData | Promise<AcceptedData> {
  const writes = input.command === undefined ? undefined : writesOf(compiled, input.command);
  if (stored && input.data === undefined) return { changed: {}, sent: undefined };
  return withPauses(withCodedErrors(acceptData(compiled, input, writes, stored, limits)));
}

function* withCodedErrors<Result>(work: Sliced<Result>): Sliced<Result> {
  try {
    return yield* work;
  } catch (error) {
    throw asCodedError(error);
  }
}

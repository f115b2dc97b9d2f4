import { setImmediate } from "node:timers/promises";
import type { Data } from "@actiontable/evaluator";
import { sizeOfValue } from "@actiontable/wdo";

const LARGE_LENGTH = 256 * 1024;

/** Between two passes over large data, the host's other work gets a turn. */
export function pauseIfLarge(...all: (Data | undefined)[]): Promise<void> | undefined {
  for (const data of all)
    for (const name in data) if (sizeOfValue(data[name] ?? {}, LARGE_LENGTH) > LARGE_LENGTH) return setImmediate();
  return undefined;
}

import { toLong } from "../runtime/conversions.ts";
import { fail } from "../runtime/errors.ts";
import { plain, type Value } from "../runtime/values.ts";

export interface LibraryFunction {
  least: number;
  most: number;
  /** Only its first `least` arguments are sure to be there, so the others have defaults. */
  run(...parameters: Value[]): Value;
}

export type Library = Record<string, LibraryFunction>;

export function takes(least: number, most: number, run: LibraryFunction["run"]): LibraryFunction {
  return { least, most, run };
}

/** Gives Null when its first argument is Null. */
export function passesNull(least: number, most: number, run: LibraryFunction["run"]): LibraryFunction {
  return takes(least, most, (first, ...rest) => {
    const value = plain(first as Value);
    return value === null ? null : run(value, ...rest);
  });
}

/** A whole number within bounds, or error 5. */
export function within(value: Value, least: number, most: number = Infinity): number {
  const number = toLong(value);
  return number >= least && number <= most
    ? number
    : fail(5, `${number} is ${number < least ? `below ${least}` : `above ${most}`}`);
}

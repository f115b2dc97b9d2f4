import { DATES } from "./dates.ts";
import type { LibraryFunction } from "./function.ts";
import { NUMBERS } from "./numbers.ts";
import { STRINGS } from "./strings.ts";
import { VARIANTS } from "./variants.ts";

/** By lower-case name. */
export const FUNCTIONS: ReadonlyMap<string, LibraryFunction> = new Map(
  Object.entries({ ...STRINGS, ...NUMBERS, ...DATES, ...VARIANTS }),
);

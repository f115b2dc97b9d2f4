import { closedObject } from "@actiontable/schema";
import * as z from "zod";

export interface Limits {
  /** Script time for one transition. Default: 1000. */
  timeMs: number;
  /** Script memory for one transition. Default: 64. */
  memoryMb: number;
  /** Characters of notes and messages for one transition. Default: 1 Mi. */
  outputLength: number;
  /** Characters of XML in the WDOs that one transition's cells change. Default: 16 Mi. */
  dataLength: number;
  /** Items of a list WDO, or fields in `Fields`. Default: 100,000. */
  listItems: number;
  /** For one call of a plugin or of the directory. Default: 30,000. */
  pluginTimeMs: number;
  /** Isolates that a child process keeps. Default: 128. */
  isolates: number;
  /** An isolate that is idle this long is evicted, and a child without isolates ends. Default: 60,000. */
  idleMs: number;
}

const DAY_MS = 86_400_000;

export const limitsSchema: z.ZodType<Limits, Partial<Limits>> = closedObject({
  timeMs: z.int().min(10).max(DAY_MS).default(1000),
  memoryMb: z.int().min(8).max(4096).default(64),
  outputLength: z
    .int()
    .min(1)
    .default(2 ** 20),
  dataLength: z
    .int()
    .min(1)
    .default(2 ** 24),
  listItems: z.int().min(1).default(100_000),
  pluginTimeMs: z.int().min(1).max(DAY_MS).default(30_000),
  isolates: z.int().min(1).max(10_000).default(128),
  idleMs: z.int().min(10).max(DAY_MS).default(60_000),
});

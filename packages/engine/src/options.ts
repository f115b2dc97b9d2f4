import type { EvaluatorOptions } from "@actiontable/evaluator";
import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import type { Clock } from "./clock.ts";
import type { AddressesOf, Deliver } from "./delivery.ts";
import type { PostgresPool } from "./store/open.ts";

export interface RetryPolicy {
  /** A timer or a message is parked, and a call fails, after this many failures. Default: 10. */
  attempts: number;
  /** Each further delay is twice as long, up to a day. Default: 10,000. */
  firstDelayMs: number;
}

export interface EngineOptions extends EvaluatorOptions {
  /** A SQLite file, `:memory:`, a `postgres://` URL, or a `Pool` of pg, which is left open on `close`. */
  database: string | PostgresPool;
  /** Open a SQLite file in a child process, so that another copy of SQLite in this one can share it. Default: if one is loaded. */
  sqliteProcess?: boolean | undefined;
  /** Without it, this process leaves messages in the outbox. */
  deliver?: Deliver | undefined;
  /** For one call of `deliver`. Default: 15 minutes, since a mail server may take ten to acknowledge. */
  deliverTimeMs?: number | undefined;
  /** Default: that of `deliver`, or else a recipient's name is their one address. */
  addressesOf?: AddressesOf | undefined;
  clock?: Clock | undefined;
  /** False: this process fires timers only in `runDue`, and before another event on their instance. */
  timers?: boolean | undefined;
  /** False: this process delivers messages only in `runDue`. */
  delivery?: boolean | undefined;
  /** False: this process runs calls, starts children and hands on results only in `runDue`. Default: as `timers`. */
  calls?: boolean | undefined;
  retry?: Partial<RetryPolicy> | undefined;
  /** How long after a process's last sign of life another one takes over its work. Default: 30,000. */
  leaseMs?: number | undefined;
  /** How often to look for work that other processes have left. Default: 1000. */
  pollMs?: number | undefined;
  /** Gets the errors that no caller does: the database's in the background, subscribers', and those of undelivered messages. Default: standard error. */
  onError?: ((error: unknown) => void) | undefined;
}

const aFunction = <Type>(): z.ZodType<Type> =>
  z.custom<Type>((value) => typeof value === "function", "Expected a function.");
const DAY_MS = 86_400_000;

export const optionsSchema = closedObject({
  database: z.custom<EngineOptions["database"]>(
    (value) =>
      typeof value === "string" ? value.trim() !== "" : typeof (value as PostgresPool)?.totalCount === "number",
    'Name a SQLite file, ":memory:" or a postgres:// URL, or pass a Pool of pg.',
  ),
  sqliteProcess: z.boolean().optional(),
  plugins: z.custom<EngineOptions["plugins"]>().optional(),
  limits: z.custom<EngineOptions["limits"]>().optional(),
  directory: aFunction<EngineOptions["directory"]>().optional(),
  log: aFunction<EngineOptions["log"]>().optional(),
  deliver: aFunction<Deliver>().optional(),
  deliverTimeMs: z.int().min(1).max(DAY_MS).default(900_000),
  addressesOf: aFunction<AddressesOf>().optional(),
  onError: aFunction<(error: unknown) => void>().default(
    () => (error: unknown) => console.error("ActionTable:", error),
  ),
  clock: z
    .custom<Clock>((value) => typeof (value as Clock)?.now === "function", "Expected { now() }.")
    .default(() => Date),
  timers: z.boolean().default(true),
  delivery: z.boolean().default(true),
  calls: z.boolean().optional(),
  retry: closedObject({ attempts: z.int().min(1).default(10), firstDelayMs: z.int().min(1).default(10_000) }).prefault(
    {},
  ),
  leaseMs: z.int().min(100).max(DAY_MS).default(30_000),
  pollMs: z.int().min(1).max(DAY_MS).default(1000),
});

export type Settings = z.output<typeof optionsSchema>;

/** When to try again after `attempts` failures; null to park. */
export function retryTime(
  { attempts: limit, firstDelayMs }: RetryPolicy,
  attempts: number,
  now: number,
): number | null {
  return attempts >= limit ? null : now + Math.min(firstDelayMs * 2 ** (attempts - 1), DAY_MS);
}

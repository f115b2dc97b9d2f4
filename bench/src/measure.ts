import type { StoreName } from "./databases.ts";

export interface Measurement {
  /** Units of work a second. */
  rate: number;
  p99Ms: number;
  /** With those of the warm-up. */
  units: number;
}

// On two busy cores, V8 takes some seconds to compile the hot code of a large stack such as HTTP or DBOS.
const WARM_UP_MS = 4000;
const MEASURED_MS = Number(process.env.BENCH_MS ?? 3000);
export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
export const STORED = Number(process.env.BENCH_STORED ?? 1_000_000);

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

/** Each caller starts its next unit when its last one is answered. */
export async function measure(callers: number, work: (number: number) => Promise<unknown>): Promise<Measurement> {
  let units = 0;
  async function during(ms: number): Promise<Measurement> {
    const latencies: number[] = [];
    const startedAt = performance.now();
    async function call(): Promise<void> {
      for (let now = performance.now(); now - startedAt < ms;) {
        await work(units++);
        latencies.push(-now + (now = performance.now()));
      }
    }
    await Promise.all(Array.from({ length: callers }, call));
    return {
      rate: (latencies.length * 1000) / (performance.now() - startedAt),
      p99Ms: percentile(latencies, 0.99),
      units,
    };
  }
  await during(WARM_UP_MS);
  return during(MEASURED_MS);
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function medianMs(times: number, work: (number: number) => unknown): Promise<number> {
  const all: number[] = [];
  for (let number = 0; number < times; number++) all.push(await millisecondsOf(() => work(number)));
  return percentile(all, 0.5);
}

export const whole = (number: number): string => Number(number.toPrecision(3)).toLocaleString("en-US");

export type Report = (what: string, result: string) => void;

/** Prints a table with a column for each store that `only` names. */
export async function tabulate(only: RegExp, run: (store: StoreName, report: Report) => Promise<void>): Promise<void> {
  const results = new Map<string, string[]>();
  const stores = (["SQLite", "PostgreSQL"] satisfies StoreName[]).filter((store) => only.test(store));
  for (const store of stores)
    await run(store, (what, result) => results.set(what, [...(results.get(what) ?? []), result]));
  console.log(`| Work | ${stores.join(" | ")} |\n|---|${"---|".repeat(stores.length)}`);
  for (const [what, all] of results) console.log(`| ${what} | ${all.join(" | ")} |`);
}

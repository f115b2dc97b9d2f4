import { execFileSync } from "node:child_process";
import { type Measurement, whole } from "../measure.ts";

/** Prints a row of the results. */
export function report(what: string, result: string): void {
  console.log(`${what}\t${result}`);
}

export function describeRate({ rate, p99Ms }: Measurement, baseline: number): string {
  return `${whole(rate)}/s (${whole((100 * rate) / baseline)}%), p99 ${whole(p99Ms)} ms`;
}

/** Resident, of this process and its children together. */
export function residentMb(): number {
  const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const ours = lines
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter((columns) => columns.slice(0, 2).includes(process.pid));
  return ours.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes, 0) / 1024;
}

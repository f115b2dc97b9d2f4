import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

export const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
export const find = (pattern) => globSync(pattern, { cwd: ROOT, exclude: ["**/node_modules"] }).toSorted();

export const PUBLIC_PACKAGES = find("packages/*/package.json").map((file) => ({
  folder: dirname(file),
  ...JSON.parse(read(file)),
}));

/** A page's `ts` examples. A comment after `console.log` is what that line prints. */
export function examplesIn(file) {
  return [...read(file).matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => ({
    code,
    output: [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`).join(""),
  }));
}

import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { find, read } from "./workspace.fixture.ts";

const LAYERS = [
  ["console", "demo"],
  ["cli"],
  ["server", "mail"],
  ["engine"],
  ["evaluator"],
  ["schema", "wdo"],
  ["vbscript"],
];
const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));

const imports = find("{packages,apps}/*/src/**/*.{ts,tsx}")
  .filter((file) => !/\.(test|fixture)\.ts$/.test(file))
  .flatMap((file) =>
    [...read(file).matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) => ({
      file,
      from: file.split("/")[1],
      target,
    })),
  );

it("imports point downwards only, and never into another package's files", () => {
  const ours = imports.filter(({ target }) => target.startsWith("@actiontable/"));
  expect(ours.length).toBeGreaterThan(50);
  expect(ours.filter(({ from, target }) => layerOf(target.split("/")[1]) <= layerOf(from))).toEqual([]);
  expect(imports.filter(({ target }) => /^\..*\/(src|dist)\//.test(target))).toEqual([]);
});

it("only the sandbox's child loads isolated-vm, and the pure packages load nothing of Node's", () => {
  expect(imports.filter(({ target }) => target === "isolated-vm").map(({ file }) => file)).toEqual([
    "packages/evaluator/src/child/program-isolate.ts",
  ]);
  expect(
    imports.filter(({ from, target }) => ["schema", "vbscript"].includes(from) && target.startsWith("node:")),
  ).toEqual([]);
});

it("no file leads back to itself, not even through types", () => {
  const targetsOf = Map.groupBy(
    imports.filter(({ target }) => target.startsWith(".")),
    ({ file }) => file,
  );
  const circles = [...targetsOf.keys()].filter((start) => {
    const reached = new Set([start]);
    for (const file of reached)
      for (const { target } of targetsOf.get(file) ?? []) {
        if (join(dirname(file), target) === start) return true;
        reached.add(join(dirname(file), target));
      }
    return false;
  });
  expect(circles).toEqual([]);
});

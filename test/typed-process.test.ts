import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";

it("infers data and command types from defineProcess", () => {
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target esnext --types node".split(
    " ",
  );
  const tsc = join(import.meta.dirname, "../node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, [...flags, join(import.meta.dirname, "typed-process.fixture.ts")], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

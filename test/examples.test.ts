import { join } from "node:path";
import { expect, it } from "vitest";
import { project } from "../packages/cli/src/cli.fixture.ts";

it("the Exchange example checks clean, and its scenario runs every row", () => {
  const { run } = project();
  const folder = join(import.meta.dirname, "../examples/exchange");
  expect(run(["check", join(folder, "workflow.json"), "--json"]).json()).toEqual({ ok: true, diagnostics: [] });
  expect(run(["simulate", join(folder, "scenario.json")])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("5 of 5 rows ran"),
  });
});

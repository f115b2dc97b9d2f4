import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";

it("tells its whole story", () => {
  const story = execFileSync(process.execPath, [join(import.meta.dirname, "../dist/main.js"), "--no-serve"], {
    encoding: "utf8",
    env: {},
  });
  for (const line of [
    "Approved → Paid",
    "ACCESS_DENIED",
    "Reminder: please approve",
    "Released the reservation",
    "3900 + 3900 + 200",
    "reads back exactly",
  ]) {
    expect(story).toContain(line);
  }
});

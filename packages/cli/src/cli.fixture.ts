import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = join(import.meta.dirname, "../bin/actiontable.js");

/** A folder with these files, and a function that runs the real command in it. */
export function project(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "actiontable-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function write(name, content) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  function run(line, { input, env = { NO_COLOR: "1" } } = {}) {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [BIN, ...(Array.isArray(line) ? line : line.split(" "))],
      {
        cwd: folder,
        input,
        env,
        encoding: "utf8",
      },
    );
    return { status, stdout, stderr, json: () => JSON.parse(stdout) };
  }
  return { folder, run, write };
}

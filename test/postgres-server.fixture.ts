import { execFileSync } from "node:child_process";
import { chownSync, existsSync, globSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const folders = [
  ...globSync("/usr/lib/postgresql/*/bin"),
  ...(process.env.PATH ?? "").split(delimiter),
  join(import.meta.dirname, "../.tools/postgres/bin"),
];

/** The folder of PostgreSQL's server programs, if there is one. */
export const postgresBin = folders.find((folder) => existsSync(join(folder, "initdb")));

function freePort() {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, "127.0.0.1", () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });
}

/** Starts a throw-away server on loopback, with PostgreSQL's default durability unless `settings` say otherwise. */
export async function startPostgres({ settings = "", parent = tmpdir() } = {}) {
  const folder = mkdtempSync(join(parent, "actiontable-pg-"));
  // PostgreSQL refuses to run as root.
  const account = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (account) chownSync(folder, account.uid, account.gid);
  const run = (program, ...args) =>
    execFileSync(join(postgresBin, program), ["-D", "data", ...args], { ...account, cwd: folder, stdio: "pipe" });
  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k '' ${settings}`;
  const start = () => run("pg_ctl", "start", "-w", "-l", "log", "-o", options);
  // A server whose disk is full may have stopped by itself.
  const crash = () => existsSync(join(folder, "data/postmaster.pid")) && run("pg_ctl", "stop", "-w", "-m", "immediate");
  run("initdb", "--no-sync", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale");
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    stop() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}

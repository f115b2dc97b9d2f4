import { execFileSync, spawn } from "node:child_process";
import { chownSync, existsSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const PATH = (process.env.PATH ?? "").split(delimiter);
const NEWEST = join(import.meta.dirname, "../.tools/postgres/bin");
const folderWith = (program, folders) => folders.find((folder) => existsSync(join(folder, program)));

/** The folder of PostgreSQL's server programs, if there is one. */
export const postgresBin = folderWith("initdb", [...globSync("/usr/lib/postgresql/*/bin"), ...PATH, NEWEST]);
/** Where `./run test` puts conda-forge's newest release. */
export const newestPostgresBin = folderWith("initdb", [NEWEST]);
export const pgbouncerBin = folderWith("pgbouncer", [...PATH, "/usr/sbin"]);

// Neither PostgreSQL nor PgBouncer runs as root.
const account = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

function newFolder(parent) {
  const folder = mkdtempSync(join(parent, "actiontable-pg-"));
  if (account) chownSync(folder, account.uid, account.gid);
  return folder;
}

function freePort() {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, "127.0.0.1", () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });
}

/** Starts a throw-away server on loopback, with PostgreSQL's default durability unless `settings` say otherwise. */
export async function startPostgres({ settings = "", parent = tmpdir(), bin = postgresBin } = {}) {
  const folder = newFolder(parent);
  const run = (program, ...args) =>
    execFileSync(join(bin, program), ["-D", "data", ...args], { ...account, cwd: folder, stdio: "pipe" });
  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k '' ${settings}`;
  function start() {
    try {
      run("pg_ctl", "start", "-w", "-l", "log", "-o", options);
    } catch (cause) {
      throw new Error(`PostgreSQL did not start: ${readFileSync(join(folder, "log"), "utf8").slice(-1000)}`, { cause });
    }
  }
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

/** Starts PgBouncer in transaction mode in front of every database of a server. All its clients are `user` there. */
export async function startPgBouncer(serverUrl, user) {
  const folder = newFolder(tmpdir());
  const port = await freePort();
  const settings = `
    [databases]
    * = host=127.0.0.1 port=${new URL(serverUrl).port} user=${user}
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_type = any
    pool_mode = transaction
    default_pool_size = 3
    max_client_conn = 500
    server_idle_timeout = 3
    log_connections = 0
    log_disconnections = 0`;
  writeFileSync(join(folder, "pgbouncer.ini"), settings.replace(/^ +/gm, ""));
  const pooler = spawn(join(pgbouncerBin, "pgbouncer"), ["pgbouncer.ini"], { ...account, cwd: folder });
  await new Promise((resolve, reject) => {
    let log = "";
    pooler.stderr.on("data", (chunk) => (log = (log + chunk).slice(-2000)).includes("process up") && resolve());
    pooler.on("exit", () => reject(new Error(`PgBouncer ended: ${log}`)));
  });
  return {
    url: `postgres://${user}@127.0.0.1:${port}/postgres`,
    stop() {
      pooler.kill("SIGKILL");
      rmSync(folder, { recursive: true });
    },
  };
}

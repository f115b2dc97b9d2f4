import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { project } from "../packages/cli/src/cli.fixture.ts";
import { env, install, succeed } from "./install.fixture.ts";
import { startPostgres } from "./postgres-server.fixture.ts";
import { read, ROOT } from "./workspace.fixture.ts";

// The recipes of the manual that need other people's packages. It installs them, so it is no part of `./run test`.

const PAGE = "docs/application.md";
const OURS = ["@actiontable/engine", "@actiontable/server"];
/** The blocks whose first line names their file. */
const FILES = Object.fromEntries(
  [...read(PAGE).matchAll(/^```\w+\n\/\/ (\S+\.\w+)\n(.*?)^```$/gms)].map(([, name, code]) => [name, code]),
);

const SETUP = `
  import { createEngine } from "@actiontable/engine";
  export const engine = await createEngine({ database: process.env.DATABASE_URL ?? ":memory:" });
  await engine.deploy({
    name: "order",
    wdos: { Order: { attributes: { total: { type: "MONEY" } } } },
    actionTable: [{ EventType: "OnCreate", NewState: "Review", Condition: "Order.total > 0" }],
  });
  export const authenticate = () => ({ user: { id: "ann" } });`;

function projectWith(others) {
  const made = install("npm", OURS, others);
  for (const [name, code] of Object.entries({ ...FILES, "workflows.js": SETUP })) made.write(name, code);
  const node = (file, more) =>
    spawnSync(process.execPath, [file], { cwd: made.folder, env: { ...env, ...more }, encoding: "utf8" });
  return {
    ...made,
    node,
    bin: (name, ...parameters) => succeed(made.folder, join(made.folder, "node_modules/.bin", name), ...parameters),
  };
}

/** Runs a server until `use` has ended. */
async function serving(folder, parameters, use) {
  const port = 20_000 + Math.floor(Math.random() * 10_000);
  const server = spawn(process.execPath, parameters, {
    cwd: folder,
    env: { ...env, PORT: port, HOSTNAME: "127.0.0.1" },
    stdio: "ignore",
  });
  onTestFinished(() => server.kill("SIGKILL"));
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(url), 60_000);
  await use(url);
  server.kill("SIGKILL");
  await once(server, "exit");
}

async function createOrder(url) {
  const body = JSON.stringify({ definition: "order", data: { Order: { total: 5 } } });
  const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
  return { status: response.status, text: await response.text() };
}

beforeAll(() => void succeed(ROOT, "pnpm", "run", "pack"));

it("an order and its workflow commit together, or not at all, from pg, Drizzle, Kysely and Prisma", async () => {
  const prisma = { prisma: "^7", "@prisma/client": "^7", "@prisma/adapter-pg": "^7" };
  const { write, node, bin } = projectWith({ pg: "^8", "drizzle-orm": "^0.45", kysely: "^0.29", ...prisma });
  const server = await startPostgres();
  onTestFinished(server.stop);
  write(
    "schema.prisma",
    'generator client {\nprovider = "prisma-client-js"\n}\ndatasource db {\nprovider = "postgresql"\n}\nmodel orders {\nnumber String @id\n}\n',
  );
  // Generating the client needs no schema engine, and this keeps Prisma from fetching one.
  env.PRISMA_SCHEMA_ENGINE_BINARY = process.execPath;
  bin("prisma", "generate");
  write(
    "main.js",
    `import pg from "pg";
    import { engine } from "./workflows.js";
    const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
    await pool.query("CREATE TABLE orders (number TEXT PRIMARY KEY)");
    for (const name of ["pg", "drizzle", "kysely", "prisma"]) {
      const { placeOrder } = await import("./with-" + name + ".js");
      await placeOrder({ id: "ann" }, name, 5);
      const { code } = await placeOrder({ id: "ann" }, name + "-refused", 0).catch((error) => error);
      console.log((await engine.find("order", name)).state, code);
    }
    const { rows } = await pool.query("SELECT (SELECT count(*) FROM orders) AS orders, count(*) AS entries FROM at_history_view");
    console.log(rows);
    process.exit();`,
  );
  expect(node("main.js", { DATABASE_URL: server.url })).toMatchObject({
    stderr: "",
    stdout: `${"Review CDOWF_NO_CONDS_MATCHED\n".repeat(4)}[ { orders: '4', entries: '4' } ]\n`,
  });
});

it("the server mounts in Express and Fastify", async () => {
  const { folder } = projectWith({ express: "^5", fastify: "^5" });
  for (const file of ["in-express.js", "in-fastify.js"])
    await serving(folder, [file], async (url) => {
      expect(await createOrder(`${url}/workflows/api/instances`)).toMatchObject({ status: 201 });
      expect(await fetch(`${url}/workflows`)).toMatchObject({ status: 200, url: `${url}/workflows/console/` });
    });
});

it.each(["esm", "cjs"])("a bundle of esbuild in %s works with one line, and without it says which", (format) => {
  const { write, node, bin } = projectWith({ esbuild: "^0.28" });
  write(
    "main.js",
    `import { createEngine } from "@actiontable/engine";
    import { createApp } from "@actiontable/server";
    createEngine({ database: "a.db" })
      .then(async (engine) => {
        createApp({ engine, authenticate() {} });
        await engine.deploy({ name: "a", actionTable: [{ EventType: "OnCreate", NewState: "A", Condition: "1 < 2" }] });
        console.log((await engine.create("a", { user: { id: "u" } })).state);
        await engine.close();
      })
      .catch((error) => console.log(error.code, error.message));`,
  );
  const output = `out.${format === "esm" ? "mjs" : "cjs"}`;
  const bundle = (...more) => (
    bin("esbuild", "main.js", "--bundle", "--platform=node", `--format=${format}`, `--outfile=${output}`, ...more),
    node(output)
  );
  const [line] = /--external:\S+\*/.exec(read(PAGE));
  expect(bundle(line)).toMatchObject({ status: 0, stdout: "A\n" });
  expect(bundle()).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/^INVALID_SETUP .*--external:@actiontable\/\*/),
  });
});

it("a route of Next.js works, also as standalone output, which says what it lacks without its line", async () => {
  const { folder, write, bin } = projectWith({ next: "^16", react: "^19", "react-dom": "^19" });
  env.NEXT_TELEMETRY_DISABLED = "1";
  write(
    "app/orders/route.js",
    `export async function POST(request) {
      try {
        const { authenticate, engine } = await import("../../workflows.js");
        (await import("@actiontable/server")).createApp({ engine, authenticate });
        return Response.json(await engine.create("order", { user: { id: "ann" }, data: (await request.json()).data }));
      } catch (error) {
        return new Response(error.code + " " + error.message, { status: 500 });
      }
    }`,
  );
  const config = FILES["next.config.js"];
  const standalone = (settings) => settings.replace("{", '{ output: "standalone",');
  async function answerWith(settings) {
    write("next.config.js", settings);
    bin("next", "build");
    const isStandalone = settings.includes("standalone");
    // Elsewhere, so that it cannot reach the project's own packages.
    const place = isStandalone ? project().folder : folder;
    if (isStandalone) cpSync(join(folder, ".next/standalone"), place, { recursive: true, verbatimSymlinks: true });
    const command = isStandalone ? ["server.js"] : ["node_modules/next/dist/bin/next", "start", "-H", "127.0.0.1"];
    let result;
    await serving(place, command, async (url) => (result = await createOrder(`${url}/orders`)));
    return result;
  }
  for (const settings of [config, standalone(config)])
    expect(await answerWith(settings)).toMatchObject({
      status: 200,
      text: expect.stringContaining('"state":"Review"'),
    });
  expect(await answerWith(standalone("export default {};"))).toMatchObject({
    status: 500,
    text: expect.stringMatching(/^INVALID_SETUP .*serverExternalPackages/),
  });
});

import { cpSync, globSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { project } from "../packages/cli/src/cli.fixture.ts";
import { startServing } from "./browser.fixture.ts";
import { install, succeed, tarballOf, tool } from "./install.fixture.ts";
import { examplesIn, find, PUBLIC_PACKAGES, ROOT } from "./workspace.fixture.ts";

// It installs from the registry, so it is no part of `./run test`.

async function useTheTool(folder) {
  const bin = join(folder, "node_modules/.bin/actiontable");
  const { folder: elsewhere } = project();
  for (const line of ["init", "check workflow.json", "simulate scenario.json"])
    succeed(elsewhere, bin, ...line.split(" "));
  const { url } = await startServing([bin, "serve", "workflow.json", "--port", "0"], { cwd: elsewhere });
  const headers = { authorization: `Bearer ${url.split("#token=")[1]}`, "content-type": "application/json" };
  const body = JSON.stringify({ definition: "leave", data: { Request: { days: 1 } } });
  return [
    (await fetch(url)).status,
    (await fetch(new URL("../api/instances", url), { method: "POST", headers, body })).status,
  ];
}

beforeAll(() => void succeed(ROOT, "pnpm", "run", "pack"));

describe.each(PUBLIC_PACKAGES)("$name", (one) => {
  it("is clean for publint and are-the-types-wrong, and says which Node it needs", () => {
    succeed(ROOT, tool("publint"), "--strict", tarballOf(one));
    succeed(ROOT, tool("attw"), "--profile", "esm-only", tarballOf(one));
    expect(one.engines.node).toBeTruthy();
  });

  it.each(["npm", "pnpm"])("runs its README's example, which type-checks, when %s installs it", (installer) => {
    const [{ code, output }] = examplesIn(join(one.folder, "README.md"));
    // The examples of packages that add to the engine import it too.
    const { folder, write } = install(installer, [one.name, ...(code.match(/@actiontable\/engine/) ?? [])]);
    write("example.ts", code);
    expect(succeed(folder, process.execPath, "example.ts")).toBe(output);
    for (const module of ["nodenext", "preserve"])
      succeed(
        folder,
        tool("tsc"),
        "--noEmit",
        "--strict",
        "--target",
        "esnext",
        "--types",
        "node",
        "--module",
        module,
        "example.ts",
      );
    const natives = globSync("node_modules/{,.pnpm/}**/*.node", { cwd: folder });
    expect(natives.length === 0).toBe(/schema|wdo|vbscript/.test(one.name));
  });
});

it("schema bundles for a browser", () => {
  const { folder, write } = install("npm", ["@actiontable/schema"]);
  write("index.html", '<script type="module" src="main.js"></script>');
  write("main.js", examplesIn("packages/schema/README.md")[0].code);
  succeed(folder, join(ROOT, "apps/console/node_modules/.bin/vite"), "build");
  expect(readFileSync(join(folder, globSync("dist/assets/*.js", { cwd: folder })[0]), "utf8")).not.toMatch(
    /browser-external|"node:/,
  );
});

it("the whole tool works from the tarballs", async () => {
  const { folder } = project({ "package.json": {} });
  succeed(folder, "npm", "install", "--prefer-offline", ...PUBLIC_PACKAGES.map(tarballOf));
  expect(await useTheTool(folder)).toEqual([200, 201]);
});

it("the whole tool works from a git URL", async () => {
  const { folder } = project({ "package.json": {} });
  succeed(folder, "npm", "install", "--prefer-offline", `git+file://${ROOT}`);
  expect(await useTheTool(folder)).toEqual([200, 201]);
});

it("changeset version raises all the packages together", () => {
  const { folder, write } = project();
  for (const file of [...find("{.,{packages,apps}/*}/package.json"), "pnpm-workspace.yaml", ".changeset"])
    cpSync(join(ROOT, file), join(folder, file), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  write(".changeset/trial.md", '---\n"@actiontable/wdo": patch\n---\n\nA trial.\n');
  succeed(folder, tool("changeset"), "version");
  const versions = new Set(
    PUBLIC_PACKAGES.map((each) => JSON.parse(readFileSync(join(folder, each.folder, "package.json"), "utf8")).version),
  );
  expect([versions.size, versions.has(PUBLIC_PACKAGES[0].version)]).toEqual([1, false]);
});

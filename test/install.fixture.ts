import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { project } from "../packages/cli/src/cli.fixture.ts";
import { PUBLIC_PACKAGES, ROOT } from "./workspace.fixture.ts";

export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_registry)|pnpm_|NODE_(PATH|ENV)$|FORCE_COLOR)/i.test(name),
    ),
  ),
  NO_COLOR: "1",
};
export const tool = (name) =>
  [join(ROOT, "node_modules/.bin", name), join(ROOT, "test/node_modules/.bin", name)].flatMap((path) =>
    globSync(path),
  )[0];
export const tarballOf = ({ name, version }) =>
  join(ROOT, "tarballs", `${name.slice(1).replace("/", "-")}-${version}.tgz`);

export function succeed(cwd, program, ...parameters) {
  const { status, stdout, stderr } = spawnSync(program, parameters, { cwd, env, encoding: "utf8" });
  expect(status, `${program} ${parameters.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** An empty project with the named packages. Their siblings are in no registry, so overrides point at the tarballs. */
export function install(installer, names, others = {}) {
  const overrides = Object.fromEntries(PUBLIC_PACKAGES.map((each) => [each.name, `file:${tarballOf(each)}`]));
  const made = project({
    "package.json": {
      type: "module",
      dependencies: {
        ...Object.fromEntries(names.map((name) => [name, overrides[name]])),
        "@types/node": "^24",
        ...others,
      },
      overrides,
    },
    "pnpm-workspace.yaml": { overrides, allowBuilds: { "better-sqlite3": false, "isolated-vm": false } },
  });
  succeed(made.folder, installer, "install", "--prefer-offline");
  return made;
}

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { project } from "../packages/cli/src/cli.fixture.ts";
import { examplesIn, find, PUBLIC_PACKAGES, read, ROOT } from "./workspace.fixture.ts";

const PAGES = find("{*,docs/*,packages/*/README}.md");

/** A folder in which every package can be imported. */
function linkedProject(files) {
  const made = project({ "package.json": { type: "module" }, ...files });
  mkdirSync(join(made.folder, "node_modules/@actiontable"), { recursive: true });
  for (const { name, folder } of PUBLIC_PACKAGES)
    symlinkSync(join(ROOT, folder), join(made.folder, "node_modules", name));
  return {
    ...made,
    node: (file) =>
      execFileSync(process.execPath, ["--no-warnings", file], { cwd: made.folder, encoding: "utf8", env: {} }),
  };
}

it.each(PAGES.flatMap((page) => examplesIn(page).map((example) => [page, example])))(
  "the example of %s prints what it says",
  (_page, { code, output }) => {
    expect(linkedProject({ "example.ts": code }).node("example.ts")).toBe(output);
  },
);

it("the tutorial works step by step", () => {
  const [plugins, program] = [...read("docs/tutorial.md").matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);
  const { run, write, node, folder } = linkedProject({ "plugins.mjs": plugins, "main.js": program });
  run("init");
  write(
    "actions.csv",
    readFileSync(join(folder, "actions.csv"), "utf8").replace(",,,,,,,,8", ",,Calendar.Book,,,,,Calendar.Book,13"),
  );
  expect(run("simulate scenario.json --plugins plugins.mjs").status).toBe(0);
  expect(node("main.js")).toContain("Booked in the calendar");
});

it("every link in the docs leads to a file, and to a heading in it", () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replaceAll(" ", "-")
        .replace(/[^\w-]/g, ""),
    );
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#:]+)(?:#([^)]+))?\)/g)].map(([, file, anchor]) => ({
      page,
      target: join(dirname(page), file),
      anchor,
    })),
  );
  expect(
    links.filter(
      ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

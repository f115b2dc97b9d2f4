import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { ActionTableError } from "@actiontable/schema/model";
import { plain, printJson } from "../terminal.ts";

const TEMPLATE = join(import.meta.dirname, "../../template");

export async function init(folder: string, { json }: { json?: boolean }): Promise<boolean> {
  const { resolve } = createRequire(import.meta.url);
  const copies = new Map([
    ...(await readdir(TEMPLATE)).map((name) => [join(folder, name), join(TEMPLATE, name)] as const),
    ...["definition.schema.json", "scenario.schema.json"].map(
      (name) => [join(folder, "schemas", name), resolve(`@actiontable/schema/${name}`)] as const,
    ),
  ]);
  const files = [...copies.keys()];
  const taken = files.filter((file) => existsSync(file));
  if (taken.length > 0) {
    throw new ActionTableError(
      "CONFLICT",
      `Nothing was written, because these files exist: ${taken.join(", ")}. Name another folder.`,
    );
  }
  for (const [file, template] of copies) {
    await mkdir(dirname(file), { recursive: true });
    await copyFile(template, file);
  }
  const [workflow, scenario] = ["workflow.json", "scenario.json"].map((name) => plain(join(folder, name)));
  if (json) printJson({ files });
  else
    console.log(
      `Wrote a workflow for leave requests:\n  ${files.map(plain).join("\n  ")}\n\nNext:\n  actiontable check ${workflow}\n  actiontable simulate ${scenario}`,
    );
  return true;
}

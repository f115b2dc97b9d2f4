import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Databases, StoreName } from "../databases.ts";

const CASES = ["fill stored", "rows", "plugin", "hot", "loopers", "pair", "timers", "sizes", "start"];
const STORES: StoreName[] = ["SQLite", "PostgreSQL"];

/** Work that the engine was not tuned on. `only` is matched against names like "SQLite timers". */
export async function goWide(databases: Databases, only: RegExp): Promise<void> {
  const results = new Map<string, Partial<Record<StoreName, string>>>();
  const scratch = await databases.create("SQLite");
  for (const store of STORES) {
    const chosen = CASES.filter((names) => only.test(`${store} ${names}`));
    let baseline = 0;
    for (const names of chosen.length > 0 ? ["plain", ...chosen] : []) {
      const database = await databases.create(store);
      for (const name of names.split(" ")) {
        const output = execFileSync(
          process.execPath,
          [join(import.meta.dirname, "cases.ts"), name, database, `${baseline}`, scratch],
          { encoding: "utf8" },
        );
        for (const [what = "", result] of output
          .split("\n")
          .filter(Boolean)
          .map((line) => line.split("\t")))
          results.set(what, { ...results.get(what), [store]: result });
      }
      baseline ||= JSON.parse(readFileSync(scratch, "utf8")).rate;
    }
  }
  console.log(`| Work | ${STORES.join(" | ")} |\n|---|---|---|`);
  for (const [what, byStore] of results)
    console.log(`| ${what} | ${STORES.map((store) => byStore[store] ?? "").join(" | ")} |`);
}

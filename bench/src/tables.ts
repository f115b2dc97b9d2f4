import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { type RowObject, writeTableFile } from "@actiontable/schema";
import { BIN, PRINT_PEAK } from "./command.ts";
import type { Databases } from "./databases.ts";
import { medianMs, whole } from "./measure.ts";

const FORMATS = ["csv", "xml", "json", "xlsx"] as const;

/** A chain of states, with two different script cells in every row. */
function tableOf(size: number): RowObject[] {
  const rows = Array.from({ length: size - 1 }, (_, at) => ({
    ID: `${at}`,
    Caption: `Step ${at}`,
    EventType: "OnChange",
    State: `S${at}`,
    NewState: `S${at + 1}`,
    Condition: `Fields.amount > ${at} && session.sender !== "x"`,
    Action: `session.addAuditEntry("step ${at}")`,
    Flags: "8",
  }));
  return [{ EventType: "OnCreate", NewState: "S0", Condition: "true" }, ...rows];
}

/** The whole `actiontable check` command, Node's start included. */
export async function checkTables(databases: Databases): Promise<void> {
  const scratch = await databases.create("SQLite");
  console.log(`| Rows | ${FORMATS.map((format) => format.toUpperCase()).join(" | ")} |\n|--:|--:|--:|--:|--:|`);
  for (const size of [20, 1000, 10_000, 100_000]) {
    const cells: string[] = [];
    for (const format of FORMATS) {
      writeFileSync(`${scratch}.${format}`, await writeTableFile(tableOf(size), format));
      let peakMb = 0;
      const ms = await medianMs(size > 10_000 ? 1 : 5, () => {
        const { status, stdout, stderr } = spawnSync(
          process.execPath,
          ["--import", PRINT_PEAK, BIN, "check", `${scratch}.${format}`],
          { encoding: "utf8" },
        );
        if (status !== 0) throw new Error(stdout + stderr);
        peakMb = Number(stderr) / 1024;
      });
      cells.push(`${whole(ms)} ms, ${whole(peakMb)} MB`);
    }
    console.log(`| ${whole(size)} | ${cells.join(" | ")} |`);
  }
}

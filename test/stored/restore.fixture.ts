import { copyFileSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { newSqliteDatabase, sql } from "../../packages/engine/src/engine.fixture.ts";
import { hasPostgres, newPostgresDatabase } from "../postgres.fixture.ts";

export const samplesIn = (folder) =>
  globSync(join(folder, hasPostgres ? "*.{sqlite,sql}" : "*.sqlite"), { cwd: import.meta.dirname });

export async function restore(file) {
  const path = join(import.meta.dirname, file);
  if (file.endsWith(".sqlite")) {
    const database = newSqliteDatabase();
    copyFileSync(path, database);
    return database;
  }
  const database = await newPostgresDatabase();
  const [{ schema }] = await sql(database, "SELECT current_schema() AS schema");
  await sql(database, readFileSync(path, "utf8").replaceAll("public.", `${schema}.`));
  return database;
}

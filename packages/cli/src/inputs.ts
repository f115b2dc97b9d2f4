import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type DefinitionSource, type LoadOptions, readBytes, readDefinitionFile } from "@actiontable/engine/files";
import type { EngineOptions, User } from "@actiontable/engine";
import { ActionTableError, checkFileSize } from "@actiontable/schema";

const STANDARD_INPUT = "stdin";

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `-` is standard input, whose paths are relative to the working directory. */
export async function readInput(path: string): Promise<{ file: string; bytes: Uint8Array }> {
  return path === "-"
    ? { file: STANDARD_INPUT, bytes: await readStandardInput() }
    : { file: path, bytes: await readBytes(path) };
}

export async function readSource(path: string, { encoding }: LoadOptions): Promise<DefinitionSource> {
  const { file, bytes } = await readInput(path);
  return readDefinitionFile(file, { bytes, encoding });
}

export const parseRoles = (names: string | undefined): string[] | undefined =>
  names?.split(",").map((role) => role.trim());

/** An id, or `id:Role,Role`. */
export function parseUser(text: string): User {
  const [id = "", roles] = text.split(/:(.*)/);
  return { id, roles: parseRoles(roles) };
}

export async function writeOutput(content: string | Uint8Array, file: string | undefined): Promise<void> {
  if (file !== undefined && file !== "-") await writeFile(file, content);
  else if (typeof content === "string" || !process.stdout.isTTY) process.stdout.write(content);
  else throw new ActionTableError("INVALID_SETUP", "A workbook cannot be shown here. Name a file with --output.");
}

/** The module's default export is the plugins. It may export `deliver` and `directory` too. */
export async function loadHostModule(
  path: string | undefined,
): Promise<Pick<EngineOptions, "plugins" | "deliver" | "directory">> {
  if (path === undefined) return {};
  const {
    default: plugins,
    deliver,
    directory,
  } = await import(pathToFileURL(resolve(path)).href).catch((cause: Error) => {
    throw new ActionTableError("INVALID_SETUP", `The plugins in ${path} cannot be loaded: ${cause.message}`, { cause });
  });
  if (typeof plugins === "object" && plugins !== null) return { plugins, deliver, directory };
  throw new ActionTableError("INVALID_SETUP", `${path} needs a default export like { "Payments.Transfer.1": plugin }.`);
}

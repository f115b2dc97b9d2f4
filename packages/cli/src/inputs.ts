import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type DefinitionSource, type LoadOptions, readDefinitionFile, readText } from "@actiontable/engine/files";
import type { EngineOptions, User } from "@actiontable/engine";
import { ActionTableError, checkFileSize, decodeText } from "@actiontable/schema";

const STANDARD_INPUT = "stdin";

async function readStandardInput(encoding: string | undefined): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), encoding);
}

/** `-` is standard input, whose paths are relative to the working directory. */
export async function readInput(path: string, encoding?: string): Promise<{ file: string; text: string }> {
  return path === "-"
    ? { file: STANDARD_INPUT, text: await readStandardInput(encoding) }
    : { file: path, text: await readText(path, encoding) };
}

export async function readSource(path: string, { encoding }: LoadOptions): Promise<DefinitionSource> {
  const { file, text } = await readInput(path, encoding);
  return readDefinitionFile(file, { text, encoding });
}

export const parseRoles = (names: string | undefined): string[] | undefined =>
  names?.split(",").map((role) => role.trim());

/** An id, or `id:Role,Role`. */
export function parseUser(text: string): User {
  const [id = "", roles] = text.split(/:(.*)/);
  return { id, roles: parseRoles(roles) };
}

export async function writeOutput(text: string, file: string | undefined): Promise<void> {
  if (file === undefined || file === "-") process.stdout.write(text);
  else await writeFile(file, text);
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

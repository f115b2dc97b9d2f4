import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type DefinitionSource, readDefinitionFile, readText } from "@actiontable/engine/files";
import type { Plugins } from "@actiontable/evaluator";
import { ActionTableError, checkFileSize, decodeText } from "@actiontable/schema";

const STANDARD_INPUT = "stdin";

async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

/** `-` is standard input, whose paths are relative to the working directory. */
export async function readInput(path: string): Promise<{ file: string; text: string }> {
  return path === "-"
    ? { file: STANDARD_INPUT, text: await readStandardInput() }
    : { file: path, text: await readText(path) };
}

export async function readSource(path: string): Promise<DefinitionSource> {
  const { file, text } = await readInput(path);
  return readDefinitionFile(file, text);
}

export async function writeOutput(text: string, file: string | undefined): Promise<void> {
  if (file === undefined || file === "-") process.stdout.write(text);
  else await writeFile(file, text);
}

export async function loadPlugins(path: string | undefined): Promise<Plugins | undefined> {
  if (path === undefined) return undefined;
  const loaded = await import(pathToFileURL(resolve(path)).href).catch((cause: Error) => {
    throw new ActionTableError("INVALID_SETUP", `The plugins in ${path} cannot be loaded: ${cause.message}`, { cause });
  });
  if (typeof loaded.default === "object" && loaded.default !== null) return loaded.default;
  throw new ActionTableError("INVALID_SETUP", `${path} needs a default export like { "Payments.Transfer.1": plugin }.`);
}

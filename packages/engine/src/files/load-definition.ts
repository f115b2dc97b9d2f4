import { basename, dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  decodeText,
  type Definition,
  definitionOfTable,
  type Diagnostic,
  errorFromFindings,
  formatOf,
  invalidDefinition,
  isWorkbook,
  parseJson,
  type ReadRows,
  readTable,
  readTableFile,
} from "@actiontable/schema";
import { inFile, readBytes, readText } from "./read-file.ts";

export interface DefinitionSource {
  /** With its files read in. It is not checked yet. */
  definition: Definition;
  /** A table alone, which says nothing of WDOs, commands or a common script. */
  isBareTable: boolean;
  /** What reading the table's file found. */
  warnings: Diagnostic[];
  /** Of a CSV table or a sheet: the line on which each row starts. */
  lines: number[] | undefined;
  file: string;
  tableFile: string;
  commonScriptFile: string;
}

export interface LoadOptions {
  /** Of files without a byte order mark, such as `windows-1252`. Default: UTF-8. */
  encoding?: string | undefined;
}

const refuse = (message: string): Error => errorFromFindings([invalidDefinition(message)]);

/** Reads the files that a definition points to. `file` is the one that holds it, and its own `encoding` comes first. */
export async function resolveDefinition(written: object, file: string, fallback?: string): Promise<DefinitionSource> {
  const { actionTableFile, commonScriptFile, encoding = fallback, ...definition } = written as Record<string, unknown>;
  if (encoding !== undefined && typeof encoding !== "string") throw refuse('encoding is a name like "windows-1252".');
  const beside = (path: unknown, key: string): string | undefined => {
    if (path === undefined) return undefined;
    if (typeof path !== "string") throw refuse(`${key}File must be a path.`);
    if (key in definition) throw refuse(`There is both ${key} and ${key}File. Remove one.`);
    const portable = path.replaceAll("\\", "/");
    return isAbsolute(portable) ? portable : join(dirname(file), portable);
  };
  const tableFile = beside(actionTableFile, "actionTable");
  const scriptFile = beside(commonScriptFile, "commonScript");
  const table =
    tableFile && (await inFile(tableFile, async () => readTableFile(await readBytes(tableFile), tableFile, encoding)));
  if (table) definition.actionTable = table.rows;
  if (scriptFile) definition.commonScript = await readText(scriptFile, encoding);
  return {
    definition: definition as unknown as Definition,
    isBareTable: false,
    warnings: table ? table.warnings : [],
    lines: table ? table.lines : undefined,
    file,
    tableFile: tableFile ?? file,
    commonScriptFile: scriptFile ?? file,
  };
}

/** Reads a definition, or a table that stands for one. Without `bytes`, it is read from `file`. */
export function readDefinitionFile(
  file: string,
  { encoding, bytes }: LoadOptions & { bytes?: Uint8Array } = {},
): Promise<DefinitionSource> {
  return inFile(file, async () => {
    const read = bytes ?? (await readBytes(file));
    const bare = ({ rows, warnings, lines }: ReadRows): DefinitionSource => {
      const definition = definitionOfTable(basename(file).replace(/(?<=.)\.\w+$/, ""), rows);
      return { definition, isBareTable: true, warnings, lines, file, tableFile: file, commonScriptFile: file };
    };
    if (isWorkbook(read)) return bare(await readTableFile(read));
    const content = decodeText(read, encoding);
    if (formatOf(content, file) !== "json") return bare(readTable(content, file));
    const json = parseJson(content, /^\s*\{/.test(content) ? "INVALID_DEFINITION" : "CDOWF_E_BAD_ACTIONTABLE");
    if (Array.isArray(json)) return bare({ rows: json, warnings: [] });
    if (typeof json !== "object" || json === null)
      throw refuse("The file holds neither a definition nor an array of rows.");
    if ("steps" in json && "definition" in json)
      throw refuse("This is a scenario. Run it with simulate, or name its definition.");
    return resolveDefinition(json, file, encoding);
  });
}

/** Reads a definition with the files beside it, or a bare table file, for `deploy`. */
export async function loadDefinition(file: string | URL, { encoding }: LoadOptions = {}): Promise<Definition> {
  return (await readDefinitionFile(file instanceof URL ? fileURLToPath(file) : file, { encoding })).definition;
}

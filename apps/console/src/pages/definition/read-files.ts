import {
  checkFileSize,
  decodeText,
  type Definition,
  definitionFileSchema,
  type Diagnostic,
  formatOf,
  isWorkbook,
  parseJson,
  parseOrThrow,
  readTableFile,
  toRows,
} from "@actiontable/schema";

/** What some files bring: a table, a script, a whole definition, or a definition with the files that it names. */
export interface Opened {
  fileName: string;
  /** The definition's own, or else the file's without what a browser adds to a second download. */
  name: string;
  /** They replace all the declarations. */
  declarations?: Omit<Definition, "actionTable" | "commonScript">;
  actionTable?: Definition["actionTable"];
  commonScript?: string;
  warnings: Diagnostic[];
  /** The files that a definition names, and that were not among these. */
  missing: string[];
}

type Part = Partial<Opened> & {
  encoding?: string | undefined;
  named?: Record<"actionTable" | "commonScript", string | undefined>;
};

async function readPart(file: File, encoding?: string): Promise<Part> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = isWorkbook(bytes) ? "" : decodeText(bytes, encoding);
  if (/\.(js|vbs)$/i.test(file.name)) return { commonScript: text };
  const json = text && formatOf(text, file.name) === "json" ? parseJson(text, "INVALID_DEFINITION") : [];
  if (Array.isArray(json))
    return readTableFile(bytes, file.name, encoding).then(({ rows, warnings }) => ({ actionTable: rows, warnings }));
  const {
    actionTable,
    actionTableFile,
    commonScript,
    commonScriptFile,
    encoding: its,
    $schema: _schema,
    ...declarations
  } = parseOrThrow(definitionFileSchema, json, "It is no definition");
  return {
    name: declarations.name,
    declarations,
    encoding: its,
    named: { actionTable: actionTableFile, commonScript: commonScriptFile },
    ...(actionTable && { actionTable: toRows(actionTable) }),
    ...(commonScriptFile === undefined && { commonScript: commonScript ?? "" }),
  };
}

export async function readFiles(files: readonly File[]): Promise<Opened> {
  const isJson = ({ name }: File): number => Number(/\.json$/i.test(name));
  // A definition first, since it may name the encoding of the others.
  const sorted = files.toSorted((a, b) => isJson(b) - isJson(a));
  const fileName = sorted.map(({ name }) => name).join(", ");
  let all: Part = {};
  for (const file of sorted) {
    const part = await readPart(file, all.encoding).catch((cause: Error) =>
      Promise.reject(new Error(`${file.name} cannot be read. ${cause.message}`, { cause })),
    );
    if ((["declarations", "actionTable", "commonScript"] as const).some((key) => part[key] && all[key]))
      throw new Error(`${fileName} hold more than one table, script or definition. Open them one at a time.`);
    all = { ...all, ...part };
  }
  const name = (sorted[0] as File).name.replace(/\.\w+$/, "").replace(/\s*\(\d+\)$| - Copy$/i, "");
  const missing = (["actionTable", "commonScript"] as const).flatMap(
    (key) => (all[key] === undefined && all.named?.[key]) || [],
  );
  return { fileName, name, warnings: [], ...all, missing };
}

/** What the files do not bring stays as it is. */
export function withOpened(
  definition: Definition,
  { declarations, actionTable = definition.actionTable, commonScript = definition.commonScript }: Opened,
): Definition {
  return {
    ...(declarations ?? definition),
    name: definition.name,
    actionTable,
    commonScript: commonScript || undefined,
  };
}

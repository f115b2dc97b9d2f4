import { ActionTableError, FILE_FORMATS, type FileFormat, writeTableFile } from "@actiontable/schema";
import { describeFindings, withFindings } from "../findings.ts";
import { readSource, writeOutput } from "../inputs.ts";

export interface ConvertOptions {
  encoding?: string;
  to?: FileFormat;
  output?: string;
  json?: boolean;
}

/** A table with faults converts too, so that it can be mended in another tool. */
export async function convert(path: string, { to, output, json, encoding }: ConvertOptions): Promise<boolean> {
  const format = to ?? (json ? "json" : FILE_FORMATS.find((ending) => output?.toLowerCase().endsWith(`.${ending}`)));
  if (!format) throw new ActionTableError("INVALID_SETUP", `Name the format with --to ${FILE_FORMATS.join("|")}.`);
  const source = await readSource(path, { encoding });
  if (source.warnings.length > 0) console.error(describeFindings(source.warnings, source, process.stderr));
  await writeOutput(await withFindings(source, () => writeTableFile(source.definition.actionTable, format)), output);
  return true;
}

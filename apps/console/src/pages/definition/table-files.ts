import { checkFileSize, type Definition, readTable, type Row, type TableFormat, writeTable } from "@actiontable/schema";

export async function readTableFile(file: File): Promise<Row[]> {
  try {
    checkFileSize(file.size);
    return readTable(new Uint8Array(await file.arrayBuffer()), file.name).rows;
  } catch (cause) {
    throw new Error(`${file.name} cannot be read. ${(cause as Error).message}`, { cause });
  }
}

export function download({ name, actionTable }: Definition, format: TableFormat): void {
  const href = URL.createObjectURL(new Blob([writeTable(actionTable, format)]));
  Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { TABLE_LIMITS } from "../columns.ts";
import { quote } from "../errors.ts";
import { badTable, lineAt } from "./file-errors.ts";

export function checkFileSize(bytes: number): void {
  if (bytes > TABLE_LIMITS.bytes)
    throw badTable(`The file is larger than ${TABLE_LIMITS.bytes >> 20} MB. Split it up.`);
}

/** A file's text, in the encoding that its byte order mark names, or else in `encoding`. */
export function decodeText(file: Uint8Array | string, encoding: string = "utf-8"): string {
  checkFileSize(file.length);
  if (typeof file === "string") return file.replace(/^\uFEFF/, "");
  const name = getBOMEncoding(file) ?? normalizeEncoding(encoding);
  if (!name || name === "replacement")
    throw badTable(`${quote(encoding)} is no known encoding. Write a name like windows-1252 or shift_jis.`);
  try {
    return new TextDecoder(name, { fatal: true }).decode(file);
  } catch {
    const text = new TextDecoder(name).decode(file);
    const message = `The file is not valid ${name.toUpperCase()}. Save it as UTF-8, or name its encoding, such as windows-1252, with "encoding" in the definition or with --encoding.`;
    throw badTable(message, lineAt(text, text.indexOf("\uFFFD")));
  }
}

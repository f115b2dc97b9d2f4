import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import isutf8 from "isutf8";
import { TABLE_LIMITS } from "../columns.ts";
import { badTable } from "./file-errors.ts";

// The package exports a function, but its types describe an ES module.
const isUtf8 = isutf8 as unknown as typeof isutf8.default;

export function checkFileSize(bytes: number): void {
  if (bytes > TABLE_LIMITS.bytes)
    throw badTable(`The file is larger than ${TABLE_LIMITS.bytes >> 20} MB. Split it up.`);
}

/** A file's text: UTF-8, UTF-16 with a byte order mark, or Windows-1252. */
export function decodeText(file: Uint8Array | string): string {
  checkFileSize(file.length);
  if (typeof file === "string") return file.replace(/^\uFEFF/, "");
  return legacyHookDecode(file, isUtf8(file) ? "utf-8" : "windows-1252");
}

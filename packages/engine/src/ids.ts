import { hash } from "node:crypto";

/** Ids that rise with time keep new rows together in every index, and keep messages in order. */
export { uuidv7 as newId } from "uuidv7";

/** The same id for the same parts: a UUID of version 8, made of their hash. */
export function idOf(...parts: string[]): string {
  return hash("sha256", JSON.stringify(parts)).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

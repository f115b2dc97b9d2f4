import { hash } from "node:crypto";
import { ActionTableError } from "@actiontable/schema";
import { FINGERPRINT_LENGTH, KEY_LENGTH, type UsedKey } from "../store/records.ts";

const keyOf = (text: string): string => hash("sha256", text).slice(0, KEY_LENGTH);

/** A create finds its instance by name. This is where the instance keeps what that create sent. */
export const CREATE_KEY: string = keyOf("create");

/** A key is its user's own, so that nobody can get another's answer by guessing it. */
export function userKey(userId: string, idempotencyKey: string): string {
  return keyOf(JSON.stringify([userId, idempotencyKey]));
}

/** The same for the same data, whatever the order of its keys. Data nests three deep: WDOs, items and attributes. */
function canonical(value: unknown, depth: number): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (depth === 0) return null;
  if (Array.isArray(value)) return value.map((item) => canonical(item, depth - 1));
  const pairs: unknown[] = [{}];
  for (const key of Object.keys(value).sort()) {
    const held = (value as Record<string, unknown>)[key];
    if (held !== undefined) pairs.push(key, canonical(held, depth - 1));
  }
  return pairs;
}

export function usedKeyFor(
  key: string,
  event: string,
  {
    reference,
    command = reference,
    data = {},
  }: { reference?: string | undefined; command?: string | undefined; data?: unknown },
): UsedKey {
  return {
    key,
    fingerprint: hash("sha256", JSON.stringify([event, command, canonical(data, 3)]), "base64url").slice(
      0,
      FINGERPRINT_LENGTH,
    ),
  };
}

/** A key from schema 1 has no fingerprint, and fits any request. */
export function checkSameRequest(now: UsedKey, fingerprint: string | null): void {
  if (fingerprint === null || fingerprint === now.fingerprint) return;
  const message =
    "This idempotencyKey was used for another command, reference or data, and nothing was done. Give each request a key of its own.";
  throw new ActionTableError("KEY_REUSED", message);
}

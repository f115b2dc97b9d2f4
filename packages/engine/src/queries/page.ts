import { hash } from "node:crypto";
import { ActionTableError } from "@actiontable/schema";
import * as z from "zod";

export interface Page<Item> {
  items: Item[];
  /** Pass it as `cursor` for the next page. Null after the last one. */
  next: string | null;
}

export interface PageOptions {
  /** From 1 to 1000. Default: 100. */
  limit?: number | undefined;
  cursor?: string | null | undefined;
}

export const pageShape = { limit: z.int().min(1).max(1000).default(100), cursor: z.string().nullish() };

/** A cursor is good only in its own tenant. */
const markOf = ({ tenant }: { tenant: string }): string => hash("sha256", tenant, "base64url").slice(0, 8);

export function toCursor(scope: { tenant: string }, position: unknown): string {
  return Buffer.from(JSON.stringify([markOf(scope), position])).toString("base64url");
}

export function fromCursor<Position>(
  scope: { tenant: string },
  cursor: string | null | undefined,
  schema: z.ZodType<Position>,
): Position | undefined {
  if (!cursor) return undefined;
  try {
    return z
      .tuple([z.literal(markOf(scope)), schema])
      .parse(JSON.parse(Buffer.from(cursor, "base64url").toString()))[1] as Position;
  } catch {
    throw new ActionTableError(
      "INVALID_DATA",
      "The cursor is not valid. Pass the `next` of an earlier page of the same list.",
    );
  }
}

/** `found` may hold one more than `limit`, which shows that another page follows. */
export function pageOf<Found, Item>(
  scope: { tenant: string },
  found: Found[],
  limit: number,
  positionOf: (last: Found) => unknown,
  toItem: (each: Found) => Item,
): Page<Item> {
  const shown = found.slice(0, limit);
  return {
    items: shown.map(toItem),
    next: found.length > limit ? toCursor(scope, positionOf(shown.at(-1) as Found)) : null,
  };
}

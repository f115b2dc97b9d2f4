import * as z from "zod";
import { ActionTableError, didYouMean, type ErrorCode, quote } from "./errors.ts";

/** An object that refuses unknown keys, and names the nearest known one. */
export function closedObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      // Not `shape`: a schema that was made from this one has other keys.
      const known = Object.keys((issue.inst as z.ZodObject).shape);
      const describe = (key: string): string =>
        `Unknown key ${quote(key)}.${didYouMean(key, known) || ` The keys are ${known.join(", ")}.`}`;
      return issue.keys.slice(0, 10).map(describe).join(" ");
    },
  }) as z.ZodObject<Shape, z.core.$strict>;
}

export function describeIssue(issue: z.core.$ZodIssue): string {
  const message = issue.code === "invalid_key" ? (issue.issues[0]?.message ?? issue.message) : issue.message;
  return issue.path.length > 0 ? `${z.core.toDotPath(issue.path)}: ${message}` : message;
}

/** Parses, or throws one coded error that lists what is wrong with `what`. */
export function parseOrThrow<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  what: string,
  code: ErrorCode = "INVALID_DATA",
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new ActionTableError(code, `${what}: ${result.error.issues.slice(0, 10).map(describeIssue).join("\n")}`);
}

/** A name or an id: text that every database stores as it is. */
export const nameSchema: z.ZodString = z
  .string({ error: ({ input }) => (input === undefined ? "It is missing. Add it." : "Expected text.") })
  .regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u, "Expected 1 to 255 characters, none of them a control character.");

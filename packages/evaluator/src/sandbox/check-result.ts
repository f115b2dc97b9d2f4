import { nameSchema } from "@actiontable/schema";
import type { Sliced, WdoType } from "@actiontable/wdo/values";
import * as z from "zod";
import type { Data } from "../transition/types.ts";
import type { JobResult } from "./protocol.ts";

const names = z.array(nameSchema);
const recipients = z.union([nameSchema, names]);
const texts = z.array(z.string()).optional();
const messages = z
  .array(
    z.object({ to: recipients, cc: recipients.optional(), subject: z.string(), text: z.string(), track: z.boolean() }),
  )
  .optional();

const failure = z.object({
  code: z.enum(["ABORTED", "SCRIPT_ERROR", "SCRIPT_TIMEOUT", "SCRIPT_MEMORY", "PLUGIN_ERROR"]),
  message: z.string(),
  line: z.int().optional(),
  attribute: z.string().optional(),
});

const resultSchema = z.object({
  answers: z.array(z.union([z.boolean(), failure])),
  ms: z.number(),
  character: z.int().optional(),
  need: z
    .union([
      z.object({ kind: z.literal("data") }),
      z.object({ kind: z.literal("userProperty"), userId: nameSchema, name: nameSchema }),
    ])
    .optional(),
  effects: z.object({
    data: z.custom<JobResult["effects"]["data"]>().optional(),
    notes: texts,
    logs: texts,
    messages,
    compensationMessages: messages,
    expiresAt: z.int().min(-8.64e15).max(8.64e15).nullable().optional(),
    access: z
      .object({
        grants: z.array(z.object({ role: nameSchema, userId: nameSchema })),
        authors: names,
        readers: names,
        authorRoles: names.optional(),
        readerRoles: names.optional(),
      })
      .optional(),
    deleted: z.boolean().optional(),
    properties: z.array(z.tuple([z.string(), z.string()])).optional(),
  }),
});

const compiledSchema = z.compile(resultSchema);

/** Gives undefined for anything that a sound sandbox cannot have sent. */
export function* checkResult(
  untrusted: unknown,
  wdos: ReadonlyMap<string, WdoType>,
  before: Data = {},
): Sliced<JobResult | undefined> {
  const result = compiledSchema.safeParse(untrusted).data;
  const data = result?.effects.data ?? {};
  try {
    // Not `for…in`: in a generator, V8 would throw the optimised code away again and again.
    for (const name of Object.keys(data))
      data[name] = yield* (wdos.get(name) as WdoType).acceptStored(data[name], before[name]);
    return result;
  } catch {
    return undefined;
  }
}

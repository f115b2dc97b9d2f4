import { nameSchema, PROG_ID } from "@actiontable/schema";
import type { Sliced, WdoType } from "@actiontable/wdo/values";
import * as z from "zod";
import { MAX_ASKED, MAX_ATTEMPTS, MAX_ERRANDS, MAX_TIMEOUT_MS, MAX_TIMERS } from "../transition/requests.ts";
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

const time = z.int().min(-8.64e15).max(8.64e15);
const businessDays = z.int().min(1).max(1000);
const count = z.int().min(1).max(MAX_ASKED);

const timer = z.object({
  name: nameSchema,
  when: z.union([
    time,
    z.object({ intervalMs: z.int().min(0).max(4e12), businessDays: businessDays.optional() }),
    z.null(),
  ]),
  keep: z.boolean(),
});

const question = z.object({
  asked: z
    .array(z.union([nameSchema, z.object({ user: nameSchema })]))
    .min(1)
    .max(MAX_ASKED),
  isForAll: z.boolean(),
  count,
  rejections: count,
  yes: nameSchema,
  no: nameSchema,
  allowOwner: z.boolean(),
  message: z.object({ subject: z.string(), text: z.string() }).optional(),
});

const ofErrand = { input: z.string(), row: z.int(), detach: z.boolean() };
const errand = z.union([
  z.object({
    kind: z.literal("call"),
    name: z.string().regex(PROG_ID),
    ...ofErrand,
    attempts: z.int().min(1).max(MAX_ATTEMPTS).optional(),
    timeoutMs: z.int().min(1).max(MAX_TIMEOUT_MS).optional(),
  }),
  z.object({ kind: z.literal("child"), name: nameSchema, ...ofErrand }),
]);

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
      z.object({ kind: z.enum(["data", "results"]) }),
      z.object({ kind: z.literal("calendar"), businessDays }),
      z.object({ kind: z.literal("userProperty"), userId: nameSchema, name: nameSchema }),
    ])
    .optional(),
  effects: z.object({
    data: z.custom<JobResult["effects"]["data"]>().optional(),
    notes: texts,
    logs: texts,
    messages,
    compensationMessages: messages,
    expiresAt: time.nullable().optional(),
    timers: z
      .array(timer)
      .max(2 * MAX_TIMERS)
      .optional(),
    question: question.optional(),
    errands: z.array(errand).max(MAX_ERRANDS).optional(),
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

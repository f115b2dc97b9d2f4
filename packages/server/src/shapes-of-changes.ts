import type { ReplayReport, ScratchRun } from "@actiontable/engine";
import { COLUMNS } from "@actiontable/schema";
import type { DefinitionDiff } from "@actiontable/schema/diff";
import * as z from "zod";
import { asked, failure, historyEntry, instance, time, value } from "./shapes.ts";

// As in shapes.ts, for the routes that change the rules.

const course = z
  .object({
    state: z.string().nullable(),
    completed: z.boolean(),
    error: failure.nullable(),
    row: z.int().nullable(),
    data: z.record(z.string(), value.nullable()).describe("The attributes in which the two courses differ."),
    recipients: z.array(z.string()),
    question: z
      .object({
        asked,
        isForAll: z.boolean(),
        count: z.int(),
        rejections: z.int(),
        yes: z.string(),
        no: z.string(),
        allowOwner: z.boolean(),
      })
      .nullable(),
    started: z.array(z.string()),
  })
  .meta({ id: "Course" });

const named = { instanceId: z.string(), title: z.string().nullable() };
const { at, event, command, timer, user, from } = historyEntry.shape;
const differs = z.array(z.enum(["state", "error", "data", "recipients", "question", "started", "completed", "access"]));

export const replay = z.object({
  replayed: z.int(),
  same: z.int(),
  different: z.int(),
  unknown: z.int(),
  fromMigration: z.int().describe("How many were compared only from their migration on."),
  differences: z.array(
    z.object({ ...named, at, event, command, timer, user, from, differs, was: course, now: course }),
  ),
  unknowns: z.array(z.object({ instanceId: z.string(), reason: z.string() })),
  groups: z.array(
    z.object({
      kind: z.enum(["different", "unknown"]),
      how: z.string(),
      count: z.int(),
      instances: z.array(z.object(named)),
    }),
  ),
}) satisfies z.ZodType<ReplayReport>;

export const scratchRun = z.object({
  now: time,
  instance: instance.nullable(),
  steps: z.array(z.object({ entries: z.array(historyEntry), error: failure.nullable() })),
  available: z.array(z.string()),
  awaited: z.array(z.object({ kind: z.enum(["call", "child", "reply"]), from: z.string() })),
}) satisfies z.ZodType<Omit<ScratchRun, "instance">>;

export const diff = z.object({
  isSame: z.boolean(),
  rows: z.array(
    z.object({
      kind: z.enum(["added", "removed", "changed", "moved"]),
      was: z.int().nullable(),
      now: z.int().nullable(),
      name: z.string(),
      isMoved: z.boolean(),
      cells: z.array(z.object({ column: z.enum(COLUMNS), was: z.string(), now: z.string() })),
    }),
  ),
  script: z.array(z.object({ line: z.int(), lines: z.array(z.string()) })),
  declarations: z.array(z.object({ path: z.string(), was: z.unknown().optional(), now: z.unknown().optional() })),
}) satisfies z.ZodType<DefinitionDiff>;

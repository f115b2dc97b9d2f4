import type {
  BackgroundWork,
  Deployment,
  Explanation,
  HistoryEntry,
  ListedInstance,
  MigrationReport,
  ParkedWork,
  Statistics,
  VersionInfo,
} from "@actiontable/engine";
import { COLUMNS, definitionSchema, EVENT_TYPES, userSchema } from "@actiontable/schema";
import * as z from "zod";

// What the API answers with, for OpenAPI. `satisfies` ties each shape to the engine's type.

export const definition = definitionSchema.meta({ id: "Definition" });
export const time = z.iso.datetime();
export const value = z.union([z.string(), z.number(), z.boolean()]);
const record = z.record(z.string(), value);
const data = z
  .record(z.string(), z.union([record, z.array(record)]))
  .meta({ id: "Data", description: "WDOs by name." });
const recipients = z.union([z.string(), z.array(z.string())]);
const code = <Code>(): z.ZodType<Code> => z.string() as unknown as z.ZodType<Code>;
const place = {
  row: z.int().optional(),
  column: z.enum(COLUMNS).optional(),
  line: z.int().optional(),
  inCommonScript: z.boolean().optional(),
};

export const diagnostic = z
  .object({
    ...place,
    code: code<Deployment["warnings"][number]["code"]>(),
    severity: z.enum(["error", "warning"]),
    row: z.int().nullable(),
    column: z.enum(COLUMNS).nullable(),
    message: z.string(),
  })
  .meta({ id: "Diagnostic" });

const details = { ...place, attribute: z.string().optional(), instanceId: z.string().optional() };
export const failure = z
  .object({ code: code<NonNullable<HistoryEntry["error"]>["code"]>(), message: z.string(), ...details })
  .meta({ id: "Failure" });

export const problem = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    ...details,
    safeToRepeat: z.boolean().optional().describe("Of a 503. False if the request may have taken effect."),
    diagnostics: z.array(diagnostic).optional(),
  })
  .meta({ id: "Problem" });

export const asked = z.array(z.union([z.string().describe("A role."), z.object({ user: z.string() })]));
const vote = z.object({
  user: z.string(),
  actingFor: z.string().optional(),
  command: z.string(),
  comment: z.string().nullable(),
  at: time,
});

const summary = z.object({
  id: z.string(),
  definition: z.string(),
  version: z.int(),
  reference: z.string().nullable(),
  title: z.string().nullable(),
  state: z.string().nullable(),
  revision: z.int(),
  completed: z.boolean(),
  cancelled: z.boolean(),
  owner: z.string(),
  createdAt: time,
  updatedAt: time,
  expiresAt: time.nullable(),
  timers: z.array(z.object({ name: z.string(), dueAt: time })),
  question: z.object({ waitingFor: asked, votes: z.array(vote) }).nullable(),
  pending: z.int().describe("How many results of calls and children are still to come."),
  parent: z.string().nullable(),
  undelivered: z.array(
    z.object({ messageId: z.string(), to: z.array(z.string()), subject: z.string(), reason: z.string(), at: time }),
  ),
});

const omitted = z.array(z.string()).optional().describe("The WDOs that were left out of data.");
export const instance = summary.extend({ data, result: data.nullable(), omitted }).meta({ id: "Instance" });
export const listed = summary.extend({
  available: z.array(z.string()).optional(),
  data: data.optional(),
  omitted,
}) satisfies z.ZodType<ListedInstance>;

export const historyEntry = z
  .object({
    sequence: z.int(),
    at: time,
    event: z.enum([
      "OnCreate",
      "OnChange",
      "OnDelete",
      "OnExpiry",
      "OnReceive",
      "Migrate",
      "Retry",
      "Compensate",
      "Move",
      "Cancel",
      "Call",
      "Undo",
      "Undelivered",
    ]),
    reason: z.string().nullable(),
    user: z.string().nullable(),
    actingFor: z.string().nullable(),
    command: z.string().nullable(),
    comment: z.string().nullable(),
    timer: z.string().nullable(),
    decision: z.enum(["approve", "reject"]).nullable(),
    asked,
    lapsed: z.array(z.string()),
    started: z.array(z.object({ kind: z.enum(["call", "child"]), name: z.string(), id: z.string() })),
    result: z.object({ from: z.string(), error: failure.nullable(), state: z.string().nullable() }).nullable(),
    version: z.int(),
    revision: z.int(),
    from: z.string().nullable(),
    to: z.string().nullable(),
    row: z.int().nullable(),
    rows: z.array(z.int()),
    changes: z.array(z.object({ attribute: z.string(), from: value.optional(), to: value.optional() })),
    moreChanges: z.int(),
    notes: z.array(z.string()),
    messages: z.array(z.object({ id: z.string(), to: recipients, subject: z.string() })),
    reply: z.object({ subject: z.string(), text: z.string() }).nullable(),
    error: failure.nullable(),
    compensations: z.array(z.object({ row: z.int(), failure: failure.optional() })),
  })
  .meta({ id: "HistoryEntry" }) satisfies z.ZodType<HistoryEntry>;

const grounds = z.object({ row: z.int(), caption: z.string(), values: z.record(z.string(), value.nullable()) });

export const explanation = z.object({
  askedBy: grounds.optional(),
  allowed: z.boolean(),
  newState: z.string().nullable(),
  error: failure.nullable(),
  rows: z.array(
    grounds.extend({
      event: z.enum(EVENT_TYPES),
      isBesideThePoint: z.boolean(),
      newState: z.string().nullable(),
      condition: z.string(),
      acl: z.array(z.string()),
      verdict: z.enum(["taken", "false", "denied", "failed", "not-tried"]),
      reason: z.string(),
    }),
  ),
}) satisfies z.ZodType<Explanation>;

export const version = z.object({
  name: z.string(),
  version: z.int(),
  deployedAt: time,
  deployedBy: z.string().optional(),
  retired: z.literal(true).optional(),
}) satisfies z.ZodType<VersionInfo>;
export const deployment = version.extend({
  isNew: z.boolean(),
  warnings: z.array(diagnostic),
}) satisfies z.ZodType<Deployment>;

export const migration = z.object({
  definition: z.string(),
  to: z.int(),
  dryRun: z.boolean(),
  migrated: z.int(),
  skipped: z.int(),
  problems: z.array(
    z.object({
      kind: z.enum([
        "stranded-state",
        "stranded-question",
        "dropped-data",
        "missing-default",
        "damaged",
        "unused-mapping",
        "timer-dropped",
        "timer-set",
        "timer-unknown",
        "completed",
        "reopened",
      ]),
      subject: z.string(),
      instances: z.int(),
      blocking: z.boolean(),
      message: z.string(),
    }),
  ),
}) satisfies z.ZodType<MigrationReport>;

// oxlint-disable-next-line typescript/explicit-function-return-type -- Its type is checked against the engine's below.
const ofKinds = <Shape extends z.ZodRawShape>(common: Shape) =>
  z.union([
    z.object({ kind: z.literal("timer"), state: z.string(), timer: z.string().nullable(), ...common }),
    z.object({ kind: z.enum(["call", "undo", "child", "result"]), id: z.string(), from: z.string(), ...common }),
    z.object({ kind: z.literal("message"), messageId: z.string(), to: recipients, subject: z.string(), ...common }),
    z.object({ kind: z.literal("compensation"), id: z.string(), version: z.int(), row: z.int(), ...common }),
  ]);
const parked = { instanceId: z.string(), definition: z.string(), attempts: z.int(), error: z.string() };
export const parkedWork = ofKinds(parked) satisfies z.ZodType<ParkedWork>;
export const backgroundWork = ofKinds({
  ...parked,
  id: z.string(),
  title: z.string().nullable(),
  since: time,
  error: z.string().nullable(),
  nextAttemptAt: time.nullable().describe("Null if it is parked."),
}) satisfies z.ZodType<BackgroundWork>;

export const caller = z.object({ user: userSchema, operator: z.boolean(), tenant: z.string().optional() });

export const statistics = z.object({
  states: z.array(
    z.object({
      state: z.string(),
      instances: z.int(),
      stays: z.int(),
      medianMs: z.number().nullable(),
      p95Ms: z.number().nullable(),
    }),
  ),
  rows: z.array(z.object({ version: z.int(), row: z.int(), caption: z.string(), taken: z.int() })),
}) satisfies z.ZodType<Statistics>;

export function pageOf(item: z.ZodType): z.ZodObject {
  return z.object({ items: z.array(item), next: z.string().nullable().describe("The cursor of the next page.") });
}

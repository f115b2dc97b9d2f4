import * as z from "zod";
import { definitionFileSchema, definitionSchema } from "./definition.ts";
import { closedObject, nameSchema } from "./issues.ts";

const personSchema = closedObject({ id: nameSchema, roles: z.array(z.string()).max(1000).readonly().optional() });

export const userSchema = closedObject({
  ...personSchema.shape,
  actingFor: z.array(personSchema).max(100).readonly().describe("The users that this one is a deputy of.").optional(),
});

export type User = z.infer<typeof userSchema>;

const anyObject = z.record(z.string(), z.unknown());

const expectationSchema = closedObject({
  error: z.string().nullable().optional(),
  state: z.string().nullable().optional(),
  completed: z.boolean().optional(),
  data: anyObject.nullable().optional(),
  notes: z.array(z.string()).optional(),
  messages: z.array(anyObject).optional(),
  waitingFor: z.array(z.unknown()).nullable().describe("Whom the question awaits.").optional(),
  timers: z.array(anyObject).describe("The named timers, each with name and dueAt.").optional(),
  started: z.array(z.string()).describe("The ProgIDs called and the children started in this step.").optional(),
}).describe("Objects match on the keys given, and arrays in full.");

const everyStep = {
  description: z.string().optional(),
  instance: z.string().describe("A label. Steps without one share an instance.").optional(),
  child: z.string().describe("A definition's name. The step is for the instance's latest child of it.").optional(),
  childNumber: z
    .int()
    .min(1)
    .describe("With child: the first, the second and so on, in place of the latest.")
    .optional(),
  expect: expectationSchema.optional(),
};

const byOperator = { user: userSchema, reason: z.string().optional(), ...everyStep };

const stepSchema = z.discriminatedUnion(
  "event",
  [
    closedObject({
      event: z.enum(["create", "change", "delete"]),
      user: userSchema,
      command: z.string().optional(),
      comment: z.string().optional(),
      data: anyObject.optional(),
      ...everyStep,
    }),
    closedObject({
      event: z.literal("result"),
      from: z.string().describe("The ProgID of a call that is under way. In a scratch run, also a child's definition."),
      state: z.string().describe("In a scratch run: the child's end state.").optional(),
      value: z.unknown().optional(),
      error: z.string().describe("The call fails with this message.").optional(),
      ...everyStep,
    }),
    closedObject({
      event: z.literal("reply"),
      from: z.string().describe("The recipient of a tracked message who replies."),
      subject: z.string().optional(),
      text: z.string().optional(),
      ...everyStep,
    }),
    closedObject({ event: z.literal("move"), to: z.string(), ...byOperator }),
    closedObject({ event: z.literal("cancel"), ...byOperator }),
    closedObject({
      event: z.undefined().optional(),
      wait: z
        .number({
          error: ({ input }) =>
            input === undefined
              ? 'A step needs an "event", or a "wait" in minutes.'
              : "Write a number of minutes, without quotation marks.",
        })
        .min(0, "A wait cannot be negative.")
        .max(1e9, "A wait can be up to 1000000000 minutes.")
        .describe("Minutes."),
      ...everyStep,
    }),
  ],
  { error: 'A step has an "event" (create, change, delete, reply, result, move or cancel), or a "wait" in minutes.' },
);

export const scenarioSchema = closedObject({
  $schema: z.string().optional(),
  description: z.string().optional(),
  definition: z.union([z.string().describe("A file, beside this one."), definitionFileSchema]),
  children: z.array(definitionSchema).describe("Definitions that it starts, besides those in its folder.").optional(),
  start: z.iso.datetime({ offset: true }).describe("When the virtual clock starts.").optional(),
  directory: z.record(z.string(), anyObject).describe("For getUserProperty: properties by user id.").optional(),
  steps: z.array(stepSchema),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type ScenarioStep = Scenario["steps"][number];

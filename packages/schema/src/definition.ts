import * as z from "zod";
import { type Column, COLUMNS, type RowObject } from "./columns.ts";
import { closedObject, nameSchema } from "./issues.ts";
import { ENGINE_NAMES, RESERVED_WORDS, SCRIPT_GLOBALS } from "./names.ts";

const ATTRIBUTE_TYPES = ["STRING", "BOOLEAN", "INT32", "INT64", "DOUBLE", "MONEY", "DATE", "DATETIME"] as const;
const MAX_SCRIPT_LENGTH: number = 4 * 1024 * 1024;

const TAKEN_NAMES = new Set([...ENGINE_NAMES, ...SCRIPT_GLOBALS, ...RESERVED_WORDS]);
const flag = (description: string): z.ZodOptional<z.ZodBoolean> => z.boolean().describe(description).optional();

const identifierSchema = z
  .string()
  .regex(/^\p{ID_Start}\p{ID_Continue}{0,99}$/u, "Start the name with a letter, and go on with letters, digits or _.");

const wdoNameSchema = identifierSchema.refine(
  (name) => !TAKEN_NAMES.has(name) && !(name in Object.prototype),
  "Scripts already see this name. Give the WDO another.",
);

const roleSchema = nameSchema.regex(
  /^[^,;\s](?:[^,;]*[^,;\s])?$/,
  "List roles one by one, without a comma, a semicolon or space around them.",
);
const cellSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]).optional();

const rowSchema = closedObject(
  Object.fromEntries(COLUMNS.map((column) => [column, cellSchema])) as Record<Column, typeof cellSchema>,
);

const boundSchema = z.union([z.number(), z.string()]);

const attributeSchema = closedObject({
  type: z.enum(ATTRIBUTE_TYPES),
  label: z.string().max(200).describe("What forms and lists call it.").optional(),
  hint: z.string().max(1000).describe("What a form says below it.").optional(),
  min: boundSchema.describe("The lowest value that can be written. Of text, the least length.").optional(),
  max: boundSchema.describe("The highest value that can be written. Of text, the greatest length.").optional(),
  choices: z.array(boundSchema).min(1).max(1000).describe("The only values that can be written.").optional(),
  scale: z.int().min(0).max(6).describe("Of MONEY: its decimals. Default: 2.").optional(),
  requiredAtEnactment: flag("A create must pass this attribute."),
  processOutput: flag("Part of a completed instance's result."),
  internal: flag("Only actions write it."),
  indexed: flag("Lists can filter and sort by it."),
  constant: z.union([z.string(), z.number(), z.boolean()]).describe("A value that nobody can write.").optional(),
});

const wdoSchema = closedObject({
  attributes: z.record(identifierSchema, attributeSchema),
  list: flag("The WDO is an array of records, empty at first."),
  initializeAttributes: flag("Unset attributes get their type's initial value."),
  internal: flag("Only actions write it."),
});

const commandSchema = closedObject({
  label: z.string().describe("What a button for the command says.").optional(),
  writes: z.array(z.string()).describe("What the caller may write: Wdo.attribute, or a whole Wdo.").optional(),
});

export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"] as const;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const calendarSchema = closedObject({
  timeZone: z
    .string()
    .refine(isTimeZone, 'Name a time zone, like "Europe/Berlin".')
    .describe("Default: UTC.")
    .optional(),
  workdays: z.array(z.enum(WEEKDAYS)).min(1, "Name at least one day.").describe("Default: Mon to Fri.").optional(),
  holidays: z.array(z.iso.date('Write a day like "2030-12-25".')).max(5000).optional(),
});

/** A definition with its table and its common script inline, as `deploy` takes it. */
export const definitionSchema = closedObject({
  $schema: z.string().optional(),
  name: nameSchema.regex(/^(?!\.\.?$)/, "An address cannot hold this name. Choose another."),
  description: z.string().optional(),
  title: z
    .string()
    .max(1000)
    .describe('What each instance is called, like "{Order.number}: {Order.supplier}".')
    .optional(),
  actionTable: z.array(rowSchema).describe("The rows, inline."),
  commonScript: z.string().max(MAX_SCRIPT_LENGTH).describe("Script whose top-level names every cell sees.").optional(),
  scriptLanguage: z.enum(["javascript", "vbscript"]).optional(),
  allowEmptyConditions: flag("An empty Condition is accepted, and is false."),
  roles: z.array(roleSchema).describe("Role1 to Role16 and Owner need no declaring.").optional(),
  defaultAcl: z.array(roleSchema).describe("For OnCreate, OnChange and OnDelete rows without an ACL.").optional(),
  startedBy: z.array(nameSchema).describe("The definitions whose instances may start this one as a child.").optional(),
  calendar: calendarSchema.describe("What a business day is.").optional(),
  endStates: z
    .record(z.string(), z.enum(["good", "bad"]))
    .describe("How the console shows each end.")
    .optional(),
  commands: z.record(nameSchema, commandSchema).optional(),
  wdos: z.record(wdoNameSchema, wdoSchema).optional(),
});

/** A definition as it stands in a file, where it may point to other files. */
export const definitionFileSchema = closedObject({
  ...definitionSchema.shape,
  actionTable: definitionSchema.shape.actionTable.optional(),
  actionTableFile: z.string().describe("An Excel, CSV, TSV, ADO XML or JSON file, beside this one.").optional(),
  commonScriptFile: z.string().describe("A script file, beside this one.").optional(),
  encoding: z.string().describe("Of those two files, if they are not UTF-8: windows-1252, for one.").optional(),
});

type DeepReadonly<Value> = Value extends object ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> } : Value;

export interface Definition extends DeepReadonly<Omit<z.infer<typeof definitionSchema>, "actionTable">> {
  readonly actionTable: readonly RowObject[];
}

import { byRow, checkTable } from "./check-table.ts";
import type { Row } from "./columns.ts";
import { type Definition, definitionFileSchema } from "./definition.ts";
import { ActionTableError, type Diagnostic, didYouMean, finding, quote } from "./errors.ts";
import { readRowObjects } from "./formats/row-objects.ts";
import { describeIssue } from "./issues.ts";
import { BUILT_IN_ROLES } from "./names.ts";
import { parseAcl } from "./parsed-row.ts";
import type { Table } from "./table.ts";
import { parseTitle } from "./title.ts";

/** A definition whose form is right, with every cell of every row filled in. */
export interface WholeDefinition extends Definition {
  readonly actionTable: readonly Row[];
}

export interface CheckedDefinition {
  /** Missing where the definition's form is wrong. */
  definition?: WholeDefinition;
  table?: Table;
  diagnostics: Diagnostic[];
}

// With the file keys, so that a misspelt one is recognized. They are refused before this is used.
const settingsSchema = definitionFileSchema.omit({ actionTable: true });

export const invalidDefinition = (message: string): Diagnostic =>
  finding("error", "INVALID_DEFINITION", null, null, message);

function* checkRoles({ roles = [], defaultAcl = [], actionTable }: WholeDefinition): Generator<Diagnostic> {
  const known = new Set([...roles, ...BUILT_IN_ROLES]);
  const describe = (role: string): string =>
    `The role ${quote(role)} is not declared.${didYouMean(role, known)} Declare roles in the definition's "roles".`;
  for (const role of defaultAcl) {
    if (!known.has(role)) yield finding("error", "UNDECLARED_ROLE", null, null, `defaultAcl: ${describe(role)}`);
  }
  for (const [index, row] of actionTable.entries()) {
    for (const role of parseAcl(row.TransitionACL)) {
      if (!known.has(role)) yield finding("error", "UNDECLARED_ROLE", index + 1, "TransitionACL", describe(role));
    }
  }
}

function* checkWrites({ commands = {}, wdos = {} }: Definition): Generator<Diagnostic> {
  const writable = new Set(["Fields"]);
  for (const [name, wdo] of Object.entries(wdos)) {
    if (wdo.internal) continue;
    writable.add(name);
    for (const [attribute, { internal, constant }] of Object.entries(wdo.list ? {} : wdo.attributes)) {
      if (!internal && constant === undefined) writable.add(`${name}.${attribute}`);
    }
  }
  for (const [command, { writes = [] }] of Object.entries(commands)) {
    for (const target of writes) {
      if (writable.has(target) || target.startsWith("Fields.")) continue;
      yield invalidDefinition(
        `commands.${command}.writes: A caller cannot write ${quote(target)}.${didYouMean(
          target,
          [...writable].filter((each) => each.includes(".") === target.includes(".")),
        )} ` + "Name a whole WDO, or an attribute that is not constant, internal or in a list.",
      );
    }
  }
}

function* checkRequired({ wdos = {} }: Definition): Generator<Diagnostic> {
  for (const [name, wdo] of Object.entries(wdos)) {
    for (const [attribute, { requiredAtEnactment, internal, constant }] of Object.entries(wdo.attributes)) {
      if (!requiredAtEnactment || !(internal || wdo.internal || constant !== undefined)) continue;
      yield invalidDefinition(
        `${name}.${attribute} is required at enactment, but callers may not write it. Drop one of the two settings.`,
      );
    }
  }
}

function* checkTitle({ title = "", wdos = {} }: Definition): Generator<Diagnostic> {
  const known = Object.entries(wdos).flatMap(([name, { list, attributes }]) =>
    list ? [] : Object.keys(attributes).map((each) => `${name}.${each}`),
  );
  for (const part of parseTitle(title)) {
    if (typeof part === "string" || (part.wdo === "Fields" && part.attribute)) continue;
    const path = part.attribute ? `${part.wdo}.${part.attribute}` : part.wdo;
    if (known.includes(path)) continue;
    yield invalidDefinition(
      `title: ${quote(path)} is no attribute.${didYouMean(path, known)} Write {Wdo.attribute}, of a WDO that is no list.`,
    );
  }
}

function* checkEndStates({ endStates = {} }: Definition, table: Table): Generator<Diagnostic> {
  const known = table.endStates();
  for (const state of Object.keys(endStates).filter((each) => !known.has(each)))
    yield invalidDefinition(
      `endStates: No row ends the process in ${quote(state)}.${didYouMean(state, known)} Give such a row flag 8, or remove the entry.`,
    );
}

/** Each costs a write whenever it changes. */
const MAX_INDEXED = 32;

function* checkIndexed({ wdos = {} }: Definition): Generator<Diagnostic> {
  const { length } = Object.values(wdos).flatMap(({ attributes }) =>
    Object.values(attributes).filter(({ indexed }) => indexed),
  );
  if (length > MAX_INDEXED)
    yield invalidDefinition(
      `${length} attributes are indexed, and the limit is ${MAX_INDEXED}. Index only those that lists need.`,
    );
}

function checkSettings(settings: object): { value?: Omit<Definition, "actionTable">; diagnostics: Diagnostic[] } {
  const fileKeys = ["actionTableFile", "commonScriptFile", "encoding"].filter((key) => key in settings);
  if (fileKeys.length > 0) {
    const message = `${fileKeys.join(" and ")} can be used only in a file. Put the content inline as actionTable and commonScript, or read the file with loadDefinition or the actiontable command.`;
    return { diagnostics: [invalidDefinition(message)] };
  }
  const parsed = settingsSchema.safeParse(settings);
  if (parsed.success) return { value: parsed.data, diagnostics: [] };
  return { diagnostics: parsed.error.issues.map((issue) => invalidDefinition(describeIssue(issue))) };
}

/** Finds every error in a definition and its table that can be found without compiling scripts. */
export function checkDefinition(input: unknown, isStarAState: boolean = false): CheckedDefinition {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    return { diagnostics: [invalidDefinition('A definition is an object with a "name" and an "actionTable".')] };
  }
  const { actionTable, ...rest } = input as Partial<Definition>;
  const settings = checkSettings(rest);
  if (actionTable === undefined) {
    const missing = invalidDefinition('The definition has no table. Add "actionTable" or "actionTableFile".');
    return { diagnostics: "actionTableFile" in rest ? settings.diagnostics : [...settings.diagnostics, missing] };
  }
  let read: ReturnType<typeof readRowObjects>;
  try {
    read = readRowObjects(actionTable);
  } catch (error) {
    if (!(error instanceof ActionTableError)) throw error;
    return { diagnostics: [...settings.diagnostics, ...(error.diagnostics ?? [])] };
  }
  const { table, diagnostics } = checkTable(read.rows, { ...rest, isStarAState });
  const found = [...settings.diagnostics, ...read.diagnostics, ...diagnostics];
  if (!settings.value) return { table, diagnostics: byRow(found) };
  const definition = { ...settings.value, actionTable: read.rows };
  const ofDefinition = [checkRoles, checkWrites, checkRequired, checkTitle, checkIndexed, checkEndStates].flatMap(
    (check) => [...check(definition, table)],
  );
  return { definition, table, diagnostics: byRow([...found, ...ofDefinition]) };
}

/** The definition that a bare table stands for. A table has nowhere to declare roles, so its ACLs do. */
export function definitionOfTable(name: string, actionTable: Definition["actionTable"]): Definition {
  const roles = new Set(actionTable.flatMap((row) => parseAcl(String(row?.TransitionACL ?? ""))));
  return { name, actionTable, roles: [...roles.difference(new Set(BUILT_IN_ROLES))] };
}

import type { Definition, RowObject, User } from "@actiontable/schema";
import {
  invalidData,
  type WdoDeclaration,
  type WdoType,
  type AttributeType,
  describeValue,
} from "@actiontable/wdo/values";
import type { Data, TransitionInput } from "./transition/types.ts";

/** What a row, or a plugin under test, runs against when there is no engine. */
export interface PlainContext {
  /** WDOs by name: objects of attributes, or lists of them. */
  data?: Record<string, unknown> | undefined;
  /** Declarations. For a WDO without one, the attributes and their types are taken from `data`. */
  wdos?: Definition["wdos"];
  user?: User | undefined;
  command?: string | undefined;
  now?: Date | undefined;
}

const TYPES: Record<string, AttributeType> = {
  string: "STRING",
  number: "DOUBLE",
  boolean: "BOOLEAN",
  bigint: "INT64",
};

function inferDeclaration(name: string, value: unknown): WdoDeclaration {
  const attributes: Record<string, { type: AttributeType }> = {};
  for (const record of Array.isArray(value) ? value : [value]) {
    if (typeof record !== "object" || record === null) {
      throw invalidData(name, `must be an object of attributes, like { amount: 120 }, not ${describeValue(record)}.`);
    }
    for (const [attribute, held] of Object.entries(record)) {
      const type = held instanceof Date ? "DATETIME" : TYPES[typeof held];
      if (type) attributes[attribute] = { type };
      else if (held !== undefined) {
        throw invalidData(
          `${name}.${attribute}`,
          `must be text, a number, a Boolean, a bigint or a Date, not ${describeValue(held)}.`,
        );
      }
    }
  }
  return { attributes, list: Array.isArray(value) };
}

export function declarationsOf({ data = {}, wdos }: PlainContext): NonNullable<Definition["wdos"]> {
  const declarations = { ...wdos };
  for (const name of Object.keys(data))
    if (name !== "Fields") declarations[name] ??= inferDeclaration(name, data[name]);
  return declarations;
}

/** Cells that a row may leave out when it is evaluated alone. */
export function wholeRow({
  Condition,
  Action,
  CompensatingAction,
  Flags,
  TransitionACL,
  State,
  NewState,
}: RowObject): RowObject {
  const states = { State: State || "Before", NewState: NewState || "After" };
  return {
    EventType: "OnChange",
    ...states,
    Condition: Condition ?? "true",
    Action,
    CompensatingAction,
    Flags,
    TransitionACL,
  };
}

export function plainInput(wdos: ReadonlyMap<string, WdoType>, context: PlainContext, state: string): TransitionInput {
  const data: Data = {};
  for (const [name, value] of Object.entries(context.data ?? {}))
    data[name] = (wdos.get(name) as WdoType).accept(value, "host");
  const { user = { id: "anonymous" }, command, now } = context;
  return {
    event: "OnChange",
    state,
    now: now?.getTime() ?? Date.now(),
    instanceId: "none",
    user: { id: user.id, roles: user.roles ?? [] },
    command,
    data,
  };
}

import type { Reference } from "./statement.ts";

// What a script asks of its session, as far as its text tells. Undefined stands for what is worked out when it runs.

const isCallOf = ({ member, use, isOfSession }: Reference, ...members: string[]): boolean =>
  isOfSession && use === "call" && members.includes(member);

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** The timer, ProgID or definition that a `setTimer`, `call` or `start` names. No item for any other reference. */
export function namedBy(method: "settimer" | "call" | "start", reference: Reference): (string | undefined)[] {
  return isCallOf(reference, method) ? [textOf(reference.operands[0])] : [];
}

export interface WrittenQuestion {
  isForAll: boolean;
  /** Roles, and undefined for a user. */
  asked: (string | undefined)[];
  count: unknown;
  /** The commands that must be declared. */
  commands: (string | undefined)[];
}

export function questionIn(reference: Reference): WrittenQuestion | undefined {
  const { member, operands } = reference;
  const [first] = operands;
  if (isCallOf(reference, "askall", "askany"))
    return {
      isForAll: member === "askall",
      asked: [first].flat().map(textOf),
      count: operands[1],
      commands: ["approve"],
    };
  if (!isCallOf(reference, "ask")) return undefined;
  const given: Record<string, unknown> = Object(first);
  const yes = first === undefined || "yes" in given ? given.yes : "approve";
  return {
    isForAll: "all" in given,
    asked: [given.all ?? given.any].flat().map(textOf),
    count: given.count,
    commands: [yes, given.no].map(textOf),
  };
}

/** What the references compare a member of the session with. Undefined stands for anything, and null is left out. */
export function comparedWith(name: string, references: readonly Reference[]): (string | undefined)[] {
  return references
    .filter(({ member }) => member === name)
    .flatMap(({ use, operands }) => (use === "equals" ? operands : undefined))
    .flatMap((value) => (value === null ? [] : textOf(value)));
}

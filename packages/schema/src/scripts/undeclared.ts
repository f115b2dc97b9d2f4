import type { Definition } from "../definition.ts";
import { type Diagnostic, didYouMean, finding, quote } from "../errors.ts";
import { BUILT_IN_ROLES } from "../names.ts";
import type { Table } from "../table.ts";
import { namedBy, questionIn } from "./requests.ts";
import type { Placed, Scripts } from "./scripts.ts";
import type { Reference } from "./statement.ts";

/** Each suggestion searches all the names. */
const MAX_FINDINGS = 200;

/** Warns of the commands and roles that scripts name, and the definition does not declare. */
export function findUndeclared(
  table: Table,
  { commands = {}, roles = [] }: Definition,
  scripts: Scripts,
): Diagnostic[] {
  const known = { command: new Set(Object.keys(commands)), role: new Set([...roles, ...BUILT_IN_ROLES]) };
  const findings: Diagnostic[] = [];

  const seen = new Set<string>();
  for (const [reference, place] of scripts.everyReference(table.rows)) {
    for (const [kind, name] of namesIn(reference)) {
      if (typeof name !== "string" || known[kind].has(name) || findings.length >= MAX_FINDINGS) continue;
      if (seen.size === seen.add(`${place.row} ${place.column} ${kind} ${name}`).size) continue;
      const suggestion = didYouMean(name, known[kind]);
      const message =
        kind === "command"
          ? `The command ${quote(name)} is not declared, so nobody can send it.${suggestion || ' Add it to "commands".'}`
          : `The role ${quote(name)} is not declared.${suggestion || ' Add it to "roles", or use one of Role1 to Role16.'}`;
      const code = kind === "command" ? "UNKNOWN_COMMAND" : "UNKNOWN_ROLE";
      findings.push({ ...finding("warning", code, null, null, message), ...place });
    }
  }
  return findings;
}

/** The ProgIDs that scripts call, or the definitions that they start, where the name is written out. */
export function namesGivenTo(method: "call" | "start", table: Table, scripts: Scripts): [string, Placed[1]][] {
  return [...scripts.everyReference(table.rows)].flatMap(([reference, place]) =>
    namedBy(method, reference).flatMap((name): [string, Placed[1]][] => (name === undefined ? [] : [[name, place]])),
  );
}

/** Warns of the children that would be refused. `startersOf` gives a definition's `startedBy`, by its name. */
export function findUnknownChildren(
  parent: string,
  children: readonly [string, Placed[1]][],
  startersOf: ReadonlyMap<string, readonly string[]>,
): Diagnostic[] {
  return children.slice(0, MAX_FINDINGS).flatMap(([name, place]) => {
    const starters = startersOf.get(name);
    if (starters?.includes(parent)) return [];
    const message = starters
      ? `${quote(name)} will refuse to be started. Add ${quote(parent)} to its "startedBy".`
      : `No definition ${quote(name)} is known.${didYouMean(name, startersOf.keys()) || ` Add one that has ${quote(parent)} in its "startedBy".`}`;
    return { ...finding("warning", "UNKNOWN_CHILD", null, null, message), ...place };
  });
}

function namesIn(reference: Reference): [kind: "command" | "role", name: unknown][] {
  const { member, isOfSession, use, operands } = reference;
  const question = questionIn(reference);
  if (question)
    return [
      ...question.asked.map((name): ["role", unknown] => ["role", name]),
      ...question.commands.map((name): ["command", unknown] => ["command", name]),
    ];
  if (!isOfSession) return [];
  if (member === "command" && use !== "write") return operands.map((name) => ["command", name]);
  // Exchange's IsUserInRole takes the user first.
  if (member === "isuserinrole") return [["role", operands.at(-1)]];
  return member === "grantrole" || member === "revokerole" ? [["role", operands[0]]] : [];
}

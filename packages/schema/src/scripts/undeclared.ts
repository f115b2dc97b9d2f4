import { CODE_COLUMNS } from "../columns.ts";
import type { Definition } from "../definition.ts";
import { type Diagnostic, didYouMean, finding, quote } from "../errors.ts";
import { BUILT_IN_ROLES } from "../names.ts";
import type { Table } from "../table.ts";
import type { Scripts } from "./scripts.ts";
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

  function check(references: Reference[], place: Pick<Diagnostic, "row" | "column" | "inCommonScript">): void {
    const seen = new Set<string>();
    for (const reference of references) {
      for (const [kind, name] of namesIn(reference)) {
        if (
          typeof name !== "string" ||
          known[kind].has(name) ||
          seen.has(kind + name) ||
          findings.length >= MAX_FINDINGS
        )
          continue;
        seen.add(kind + name);
        const suggestion = didYouMean(name, known[kind]);
        const message =
          kind === "command"
            ? `The command ${quote(name)} is not declared, so nobody can send it.${suggestion || ' Add it to "commands".'}`
            : `The role ${quote(name)} is not declared.${suggestion || ' Add it to "roles", or use one of Role1 to Role16.'}`;
        const code = kind === "command" ? "UNKNOWN_COMMAND" : "UNKNOWN_ROLE";
        findings.push({ ...finding("warning", code, null, null, message), ...place, line: reference.line });
      }
    }
  }

  check(
    scripts.common.flatMap(({ references }) => references),
    { row: null, column: null, inCommonScript: true },
  );
  for (const row of table.rows)
    for (const column of CODE_COLUMNS) check(scripts.referencesOf(row, column), { row: row.number, column });
  return findings;
}

function namesIn({ member, isOfSession, use, operands }: Reference): [kind: "command" | "role", name: unknown][] {
  if (!isOfSession) return [];
  if (member === "command" && use !== "write") return operands.map((name) => ["command", name]);
  // Exchange's IsUserInRole takes the user first.
  if (member === "isuserinrole") return [["role", operands.at(-1)]];
  return member === "grantrole" || member === "revokerole" ? [["role", operands[0]]] : [];
}

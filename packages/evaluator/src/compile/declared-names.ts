import { BUILT_IN_ROLES, type Definition, didYouMean, quote, type WarningCode } from "@actiontable/schema";

export type Remark = [code: WarningCode, message: string] | false | undefined;

export interface Lint {
  code: WarningCode;
  message: string;
  line: number;
}

export const RUNTIME_INFORMATION: readonly string[] = ["processInstanceID", "enactingUser", "enactmentTime"];
const MAX_REMARKS = 50;

/** One lint for each different remark on the places of a script. */
export function gatherLints<Place>(
  places: readonly Place[],
  remarkOn: (place: Place) => Remark,
  lineOf: (place: Place) => number,
): Lint[] {
  const lints = new Map<string, Lint>();
  let remarks = 0;
  for (const place of places) {
    const [code, message] = remarkOn(place) || [];
    // Each remark searches all the names, so a mistake that repeats must count each time.
    if (code && ++remarks > MAX_REMARKS) break;
    if (code && message && !lints.has(message)) lints.set(message, { code, message, line: lineOf(place) });
  }
  return [...lints.values()];
}

export function missingMember(path: string, key: string, members: readonly string[]): Remark {
  const remedy = didYouMean(key, members) || ` It has: ${members.join(", ")}.`;
  const isSession = path === "session" || path === "WorkflowSession";
  return [isSession ? "UNKNOWN_NAME" : "UNKNOWN_ATTRIBUTE", `${path} has no ${quote(key)}.${remedy}`];
}

/** A definition's commands and roles, against which scripts of either language are checked. */
export class DeclaredNames {
  readonly #roles: ReadonlySet<string>;
  readonly #commands: readonly string[];

  constructor({ roles = [], commands = {} }: Definition) {
    this.#roles = new Set([...roles, ...BUILT_IN_ROLES]);
    this.#commands = Object.keys(commands);
  }

  unknownCommand(command: string | undefined): Remark {
    if (command === undefined || this.#commands.includes(command)) return;
    const remedy = didYouMean(command, this.#commands) || ' Add it to "commands".';
    return ["UNKNOWN_COMMAND", `The command ${quote(command)} is not declared, so nobody can send it.${remedy}`];
  }

  unknownRole(role: string | undefined): Remark {
    if (role === undefined || this.#roles.has(role)) return;
    const remedy = didYouMean(role, this.#roles) || ' Add it to "roles", or use one of Role1 to Role16.';
    return ["UNKNOWN_ROLE", `The role ${quote(role)} is not declared.${remedy}`];
  }
}

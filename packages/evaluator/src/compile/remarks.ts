import { type Diagnostic, didYouMean, quote } from "@actiontable/schema";

/** It is an error unless it says otherwise. */
export type Remark = [code: Diagnostic["code"], message: string, severity?: Diagnostic["severity"]] | false | undefined;

export type Lint = Required<Pick<Diagnostic, "code" | "severity" | "message" | "line">>;

export const RUNTIME_INFORMATION: readonly string[] = ["processInstanceID", "enactingUser", "enactmentTime"];
const MAX_REMARKS = 50;

/** For a mistake that the script may never reach, or may handle. */
export function asWarning(remark: Remark): Remark {
  return remark && [remark[0], remark[1], "warning"];
}

/** Three decimals that end in 0 are how much of the world writes thousands, and no way to write a fraction. */
export function misleadingNumber(written: string): Remark {
  if (!/^[1-9]\d{0,2}\.\d\d0$/.test(written)) return;
  const message = `${written} means ${Number(written)}. Write ${written.replace(".", "")} without a thousands separator, or ${Number(written)} if that is meant.`;
  return ["MISLEADING_SCRIPT", message];
}

export function constantWritten(path: string): Remark {
  return [
    "READ_ONLY",
    `${path} is a constant and cannot be written. Declare it without "constant", or write elsewhere.`,
  ];
}

/** One lint for each different remark on the places of a script. */
export function gatherLints<Place>(
  places: readonly Place[],
  remarkOn: (place: Place) => Remark,
  lineOf: (place: Place) => number,
): Lint[] {
  const lints = new Map<string, Lint>();
  let remarks = 0;
  for (const place of places) {
    const [code, message, severity = "error"] = remarkOn(place) || [];
    // Each remark searches all the names, so a mistake that repeats must count each time.
    if (code && ++remarks > MAX_REMARKS) break;
    const known = lints.get(message ?? "");
    if (code && message && (!known || (known.severity === "warning" && severity === "error")))
      lints.set(message, { code, severity, message, line: lineOf(place) });
  }
  return [...lints.values()];
}

export function missingMember(path: string, key: string, members: readonly string[]): Remark {
  const remedy = didYouMean(key, members) || ` It has: ${members.join(", ")}.`;
  const isSession = path === "session" || path === "WorkflowSession";
  return [isSession ? "UNKNOWN_NAME" : "UNKNOWN_ATTRIBUTE", `${path} has no ${quote(key)}.${remedy}`];
}

/** A use of an object's member, such as `session.command === "pay"` or `session.grantRole("Clerk", id)`. */
export interface Reference {
  /** In lower case. */
  member: string;
  /** False where the object is not called `session`, though it may be the session under another name. */
  isOfSession: boolean;
  use: "read" | "write" | "call" | "equals" | "differs";
  /** A call's arguments, or what the member is compared with. Undefined for what is worked out when the script runs. */
  operands: unknown[];
  line: number;
}

/** What a statement at a script's top level refers to, in either language. Names are in lower case. */
export interface Statement {
  line: number;
  /** From 1. VBScript's statements are known by their lines alone. */
  character: number;
  kind: "declares" | "throws" | "runs";
  declared: string[];
  /** The variables and functions that it names, with those that it declares. */
  names: Set<string>;
  references: Reference[];
}

/** Throws if the script does not parse. It adds the constants that it declares at its top level to `constants`. */
export type ReadScript = (source: string, role: "common" | "condition" | "action", constants: Constants) => Statement[];

export type Constants = Map<string, unknown>;

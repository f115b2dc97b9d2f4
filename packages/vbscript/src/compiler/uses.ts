import type { Plain } from "../runtime/values.ts";

interface Place {
  line: number;
  /** In lower case: the outermost procedure or class that it stands in. */
  owner: string | undefined;
}

/** What a script refers to, for the host to check. One place may be reported more than once. */
export type Reference =
  /** A member of an object. */
  | {
      kind: "member";
      /** In lower case, like `host`, `host()` or `host.member`. Empty if the object is not known. */
      path(): string;
      name: string;
      isWrite: boolean;
      hasArguments: boolean;
    }
  /** A name that nothing declares. It is Empty unless something assigns to it. */
  | { kind: "undeclared"; name: string; isUnassigned(): boolean; wouldFail: boolean }
  | { kind: "literal"; written: string; value: Plain }
  /** A statement that cannot succeed. */
  | { kind: "unsupported" | "read-only"; message: string };

export type Use = Reference & Place;

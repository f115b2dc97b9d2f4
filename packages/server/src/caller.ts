import type { User } from "@actiontable/engine";

export interface Caller {
  user: User;
  /** May deploy, migrate and retry, and read every instance. To act on one, an operator needs roles like anyone else. */
  operator?: boolean | undefined;
}

/** Tells who sends a request. Null refuses it with 401. */
export type Authenticate = (request: Request) => Caller | null | undefined | Promise<Caller | null | undefined>;

/** The options with which the engine reads for this caller. */
export function readerOf({ user, operator }: Caller): { user?: User } {
  return operator ? {} : { user };
}

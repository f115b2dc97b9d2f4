import type { User } from "@actiontable/engine";
import { userSchema } from "@actiontable/schema";
import * as z from "zod";
import { HttpProblem } from "./problems.ts";

export interface Caller {
  user: User;
  /** May deploy, migrate and retry, and read every instance. To act on one, an operator needs roles like anyone else. */
  operator?: boolean | undefined;
}

/** Tells who sends a request. Null refuses it with 401. */
export type Authenticate = (request: Request) => Caller | null | undefined | Promise<Caller | null | undefined>;

/** Why an authenticator refused a request, for its sender. Null cannot say. */
export const refusals = new WeakMap<Request, string>();

export async function identify(authenticate: Authenticate, request: Request): Promise<Caller> {
  const caller = await authenticate(request);
  if (!caller) {
    const detail = `${refusals.get(request) ?? ""} Send a valid token, as Authorization: Bearer TOKEN.`;
    throw new HttpProblem(401, "UNAUTHENTICATED", detail.trimStart());
  }
  // Only these two fields count, and only `true` makes an operator.
  const user = userSchema.safeParse({ id: caller.user?.id, roles: caller.user?.roles });
  if (user.success) return { user: user.data, operator: caller.operator === true };
  throw new TypeError(`authenticate must give { user: { id, roles } } or null.\n${z.prettifyError(user.error)}`);
}

/** The options with which the engine reads for this caller. */
export function readerOf({ user, operator }: Caller): { user?: User } {
  return operator ? {} : { user };
}

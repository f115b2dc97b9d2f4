import type { User } from "@actiontable/engine";
import { nameSchema, userSchema } from "@actiontable/schema";
import * as z from "zod";
import { HttpProblem } from "./problems.ts";

export interface Caller {
  user: User;
  /** May deploy, migrate, retry, move, cancel and purge, and read every instance of the tenant. To send an event, an operator needs roles like anyone else. */
  operator?: boolean | undefined;
  /** Everything that the request does is in this tenant. Without it, in the default one. */
  tenant?: string | null | undefined;
}

/** Tells who sends a request. Null refuses it with 401. */
export type Authenticate = (request: Request) => Caller | null | undefined | Promise<Caller | null | undefined>;

/** Why an authenticator refused a request, for its sender. Null cannot say. */
export const refusals = new WeakMap<Request, string>();

const callerSchema = z.compile(z.object({ user: userSchema, tenant: nameSchema.nullish() }));

export async function identify(authenticate: Authenticate, request: Request): Promise<Caller> {
  const caller = await authenticate(request);
  if (!caller) {
    const detail = `${refusals.get(request) ?? ""} Send a valid token, as Authorization: Bearer TOKEN.`;
    throw new HttpProblem(401, "UNAUTHENTICATED", detail.trimStart());
  }
  // Only these fields count, and only `true` makes an operator.
  const known = callerSchema.safeParse({
    user: {
      id: caller.user?.id,
      roles: caller.user?.roles,
      actingFor: caller.user?.actingFor?.map(({ id, roles }) => ({ id, roles })),
    },
    tenant: caller.tenant,
  });
  if (known.success) return { user: known.data.user, tenant: known.data.tenant, operator: caller.operator === true };
  throw new TypeError(
    `authenticate must give { user: { id, roles }, tenant } or null.\n${z.prettifyError(known.error)}`,
  );
}

/** The options with which the engine reads for this caller. */
export function readerOf({ user, operator }: Caller): { user?: User } {
  return operator ? {} : { user };
}

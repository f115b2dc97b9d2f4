import { type User, userSchema } from "@actiontable/schema";
import type * as z from "zod";

/** Many applications have a role called Owner. Here it comes only from creating an instance, or from a grant. */
export const vouchedUser: z.ZodType<User> = userSchema.overwrite(withoutOwnerRole);

/** A host may give one entry for each role that is delegated. */
function oneEach(people: readonly User[]): User[] {
  return [...Map.groupBy(people, ({ id }) => id)].map(([id, same]) => ({
    id,
    roles: same.flatMap(({ roles = [] }) => roles),
  }));
}

function withoutOwnerRole(user: User): User {
  if (user.actingFor) user = { ...user, actingFor: oneEach(user.actingFor).map(withoutOwnerRole) };
  return user.roles?.includes("Owner") ? { ...user, roles: user.roles.filter((role) => role !== "Owner") } : user;
}

/** Without the key it is the host that reads, so `{ user: request.user }` must not come to that by accident. */
export const readingUser: z.ZodExactOptional<z.ZodType<User>> = vouchedUser.exactOptional();

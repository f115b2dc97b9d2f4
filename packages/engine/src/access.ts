import type { TransitionInput } from "@actiontable/evaluator";
import { ActionTableError, type Failure, quote, type User } from "@actiontable/schema";
import { type Instance, instanceOf, summaryOf } from "./instance.ts";
import type { Snapshot } from "./core/snapshot.ts";
import { type InstanceRecord, isRestricted } from "./store/records.ts";
import type { Version } from "./versions.ts";

/** `ACCESS_DENIED` for someone who may not even read the instance. A server answers it as "not found". */
export class UnreadableError extends ActionTableError {
  constructor(userId: string, instanceId: string) {
    const message = `${quote(userId)} may not read this instance. Its readers are its owner and the holders of its roles, or its itemReaders and itemAuthors.`;
    super("ACCESS_DENIED", message, { instanceId });
  }
}

/** No user id holds a control character, so a role's key is never a user's. */
const roleKey = (role: string): string => `\u0001${role}`;

/** What `namedReaders` may list a user under. */
export function keysOf({ id, roles = [] }: User): string[] {
  return [id, ...roles.map(roleKey)];
}

/** Keys as the readers' table has them. A tenant's are its own, so that its lists never pass over another's instances. */
export function inTenant(tenant: string, keys: string[]): string[] {
  return tenant ? keys.map((key) => `${tenant}\u0002${key}`) : keys;
}

/** These users, and the holders of these roles: by a grant, by ownership, or by what the host says of them. */
function keysFor({ owner, details }: InstanceRecord, userIds: string[], roles: string[] = []): string[] {
  if (roles.length === 0) return userIds;
  const grants = [...(details.access?.grants ?? []), { role: "Owner", userId: owner }];
  const named = new Set(roles);
  return [...userIds, ...roles.map(roleKey), ...grants.flatMap(({ role, userId }) => (named.has(role) ? userId : []))];
}

/** The users and roles that read the instance, apart from those that its definition lets in. */
export function namedReaders(record: InstanceRecord): string[] {
  const { access } = record.details;
  if (!access) return [record.owner];
  const readers = isRestricted(record)
    ? keysFor(record, access.readers, access.readerRoles)
    : [record.owner, ...access.grants.map(({ userId }) => userId)];
  return [...new Set([...readers, ...keysFor(record, access.authors, access.authorRoles)])];
}

function isAmong(user: User, keys: readonly string[]): boolean {
  return keys.includes(user.id) || !new Set(keys).isDisjointFrom(new Set(keysOf(user)));
}

export function readsByRole({ readerRoles }: Version, { roles = [] }: User): boolean {
  return roles.some((role) => readerRoles.includes(role));
}

export function mayRead(record: InstanceRecord, version: Version, user: User): boolean {
  // A create that failed never got to say who its readers are.
  if (record.revision === 0) return user.id === record.owner;
  return (!isRestricted(record) && readsByRole(version, user)) || isAmong(user, namedReaders(record));
}

/** The answer to a user's event. It has no data if the event took away their right to read it. */
export function instanceFor(snapshot: Snapshot, user: User | undefined, omitLarge?: boolean): Instance {
  const isHidden = user && !mayRead(snapshot.record, snapshot.version, user);
  return isHidden
    ? { ...summaryOf(snapshot.record, snapshot.version), title: null, data: {}, result: null }
    : instanceOf(snapshot, omitLarge);
}

/** Without a user, it is the host that reads. */
export function checkReadable(record: InstanceRecord, version: Version, user: User | undefined): void {
  if (user && !mayRead(record, version, user)) throw new UnreadableError(user.id, record.id);
}

export function denialByAuthors(record: InstanceRecord, user: User): Failure | undefined {
  const { access } = record.details;
  const authors = access ? keysFor(record, access.authors, access.authorRoles) : [];
  if (authors.length === 0 || isAmong(user, authors)) return undefined;
  return {
    code: "ACCESS_DENIED",
    message: `${quote(user.id)} may not change or delete this instance. Only its itemAuthors may.`,
  };
}

export function actingUser({ id, roles = [] }: User, owner: string): NonNullable<TransitionInput["user"]> {
  return { id, roles: id === owner ? [...roles, "Owner"] : roles };
}

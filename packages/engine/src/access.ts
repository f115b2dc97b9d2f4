import type { Asked, TransitionInput } from "@actiontable/evaluator";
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
export function keysOf({ id, roles = [], actingFor }: User): string[] {
  return [id, ...roles.map(roleKey), ...(actingFor?.flatMap(keysOf) ?? [])];
}

/** The user's roles, and those of the users that they stand in for. */
export function allRolesOf({ roles = [], actingFor }: User): readonly string[] {
  return actingFor ? [...roles, ...actingFor.flatMap(allRolesOf)] : roles;
}

export const awaitedKey = (key: string): string => `\u0003${key}`;
export const childKey = (parentId: string): string => `\u0004${parentId}`;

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

function keysOfAsked(record: InstanceRecord, asked: readonly Asked[]): string[] {
  const users = asked.flatMap((each) => (typeof each === "string" ? [] : each.user));
  return keysFor(
    record,
    users,
    asked.filter((each) => typeof each === "string"),
  );
}

export function isAsked(record: InstanceRecord, entry: Asked, user: User): boolean {
  return isAmong(user, keysOfAsked(record, [entry]));
}

/** Every key that the readers' table has the instance under. A child whose create failed still goes with its parent. */
export function listedUnder(record: InstanceRecord): string[] {
  const { question, parent } = record.details;
  const keys = record.state === null ? [] : namedReaders(record);
  const awaited = question
    ? keysOfAsked(
        record,
        question.waiting.map((at) => question.asked[at] as Asked),
      )
    : [];
  return [...keys, ...awaited.map(awaitedKey), ...(parent ? [childKey(parent.id)] : [])];
}

/** The users and roles that read the instance, apart from those that its definition lets in. */
function namedReaders(record: InstanceRecord): string[] {
  const { question } = record.details;
  return question ? [...readersByAccess(record), ...keysOfAsked(record, question.asked)] : readersByAccess(record);
}

function readersByAccess(record: InstanceRecord): string[] {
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

export function readsByRole({ readerRoles }: Version, user: User): boolean {
  return allRolesOf(user).some((role) => readerRoles.includes(role));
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
    ? {
        ...summaryOf(snapshot.record, snapshot.version),
        title: null,
        question: null,
        timers: [],
        undelivered: [],
        data: {},
        result: null,
      }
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

/** The user, or with `actingFor`, the one in whose place they act. */
export function personOf(user: User, actingFor: string | undefined): User {
  return (
    user.actingFor?.find(({ id }) => id === actingFor) ?? (user.actingFor ? { id: user.id, roles: user.roles } : user)
  );
}

export function actingUser(
  user: User,
  actingFor: string | undefined,
  owner: string,
): NonNullable<TransitionInput["user"]> {
  const { id, roles = [] } = personOf(user, actingFor);
  return { id, roles: id === owner ? [...roles, "Owner"] : roles, deputy: actingFor && user.id };
}

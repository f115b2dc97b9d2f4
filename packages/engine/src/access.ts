import type { TransitionInput } from "@actiontable/evaluator";
import { ActionTableError, type Failure, quote, type User } from "@actiontable/schema";
import { type Instance, instanceOf, summaryOf } from "./instance.ts";
import type { Snapshot } from "./snapshots.ts";
import { type InstanceRecord, isRestricted } from "./store/records.ts";
import type { Version } from "./versions.ts";

/** `ACCESS_DENIED` for someone who may not even read the instance. A server answers it as "not found". */
export class UnreadableError extends ActionTableError {
  constructor(userId: string, instanceId: string) {
    const message = `${quote(userId)} may not read this instance. Its readers are its owner and the holders of its roles, or its itemReaders and itemAuthors.`;
    super("ACCESS_DENIED", message, { instanceId });
  }
}

/** The users who may read the instance whatever their roles. */
export function namedReaders(record: InstanceRecord): string[] {
  const { access } = record.details;
  if (!access) return [record.owner];
  const readers = isRestricted(record) ? access.readers : [record.owner, ...access.grants.map(({ userId }) => userId)];
  return [...new Set([...readers, ...access.authors])];
}

export function readsByRole({ readerRoles }: Version, { roles = [] }: User): boolean {
  return roles.some((role) => readerRoles.includes(role));
}

export function mayRead(record: InstanceRecord, version: Version, user: User): boolean {
  return (!isRestricted(record) && readsByRole(version, user)) || namedReaders(record).includes(user.id);
}

/** The answer to a user's event. It has no data if the event took away their right to read it. */
export function instanceFor(snapshot: Snapshot, user: User | undefined): Instance {
  const isHidden = user && !mayRead(snapshot.record, snapshot.version, user);
  return isHidden ? { ...summaryOf(snapshot.record, snapshot.version), data: {}, result: null } : instanceOf(snapshot);
}

/** Without a user, it is the host that reads. */
export function checkReadable(record: InstanceRecord, version: Version, user: User | undefined): void {
  if (user && !mayRead(record, version, user)) throw new UnreadableError(user.id, record.id);
}

export function denialByAuthors({ details }: InstanceRecord, user: User): Failure | undefined {
  const authors = details.access?.authors;
  if (!authors?.length || authors.includes(user.id)) return undefined;
  return {
    code: "ACCESS_DENIED",
    message: `${quote(user.id)} may not change or delete this instance. Only its itemAuthors may.`,
  };
}

export function actingUser({ id, roles = [] }: User, owner: string): NonNullable<TransitionInput["user"]> {
  return { id, roles: id === owner ? [...roles, "Owner"] : roles };
}

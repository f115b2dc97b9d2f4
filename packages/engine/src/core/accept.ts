import type { Limits, CompiledDefinition } from "@actiontable/evaluator";
import { ActionTableError, type User } from "@actiontable/schema";
import { checkReadable } from "../access.ts";
import { andThen } from "../and-then.ts";
import type { AcceptedEvent, InstanceRecord } from "../store/records.ts";
import type { Version } from "../versions.ts";
import { acceptCallerData, type CallerInput } from "./caller-data.ts";
import type { Snapshot } from "./snapshot.ts";

// The checks that come before the table. Dry runs make the same ones.

type Sent = CallerInput & { user: User; comment?: string | undefined; expectedRevision?: number | undefined };

/** The WDOs that must be loaded before what a caller sends can be laid over them. */
export function wdosNamedIn({ unloaded }: Snapshot, { data }: CallerInput): string[] {
  return unloaded.filter((name) => (data as Record<string, unknown> | null | undefined)?.[name] !== undefined);
}

export function acceptChange(
  { record, version, compiled, data }: Snapshot,
  event: "OnChange" | "OnDelete",
  request: Sent,
  now: number,
  limits: Limits,
): AcceptedEvent | Promise<AcceptedEvent> {
  const { user, command, comment, expectedRevision = record.revision } = request;
  checkReadable(record, version, user);
  if (expectedRevision !== record.revision) {
    const message = `The instance is at revision ${record.revision}, which is not the one expected. Read it again, and decide on what it says now.`;
    throw new ActionTableError("CONFLICT", message, { instanceId: record.id });
  }
  return andThen(acceptCallerData(compiled, request, data, limits), ({ changed, sent }) => ({
    event,
    now,
    user,
    command,
    comment,
    changed,
    sent,
  }));
}

export function acceptCreate(
  compiled: CompiledDefinition,
  request: Sent,
  now: number,
  limits: Limits,
): AcceptedEvent | Promise<AcceptedEvent> {
  const { user, command, comment } = request;
  return andThen(acceptCallerData(compiled, request, undefined, limits), ({ changed, sent }) => ({
    event: "OnCreate",
    now,
    user,
    command,
    comment,
    changed,
    sent,
  }));
}

/** An instance that is yet to be created. */
export function unborn(
  id: string,
  version: Version,
  compiled: CompiledDefinition,
  owner: string,
  reference: string | null,
  now: number,
): Snapshot {
  const record: InstanceRecord = {
    id,
    versionId: version.id,
    state: null,
    revision: 0,
    completed: false,
    owner,
    reference,
    title: null,
    createdAt: now,
    updatedAt: now,
    dueAt: null,
    details: {},
  };
  return { record, version, compiled, data: {}, unloaded: [], dataRecords: new Map() };
}

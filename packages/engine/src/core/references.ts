import { idOf } from "../ids.ts";
import type { InstanceRecord } from "../store/records.ts";
import type { Version } from "../versions.ts";

/** The name that leads from a reference to its instance. */
export function referenceName({ definitionId }: Version, reference: string): string {
  return idOf(`${definitionId}`, reference);
}

/** An instance holds its reference from before a plugin acts in its create, until it is deleted. */
export function heldName({ reference, state, details }: InstanceRecord, version: Version): string | undefined {
  return reference !== null && (state !== null || details.lease) ? referenceName(version, reference) : undefined;
}

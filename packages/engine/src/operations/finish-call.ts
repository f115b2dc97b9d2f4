import { toJson } from "@actiontable/evaluator";
import { ActionTableError, closedObject, PROG_ID, quote } from "@actiontable/schema";
import * as z from "zod";
import { endCall } from "../background/calls.ts";
import { messageOf } from "../background/work.ts";
import { callKind, type CallPayload, failedWith, standingOf } from "../core/errands.ts";
import { notFound } from "../core/snapshot.ts";
import type { Scope } from "../scope.ts";
import { recordOf } from "../store/records.ts";

export interface CallEnd {
  /** The ProgID. Of several such calls, the oldest ends. */
  from: string;
  value?: unknown;
  /** With it, the call fails with this message. */
  error?: string | undefined;
}

export const callEndSchema = closedObject({
  from: z.string().regex(PROG_ID, "Expected a ProgID, like Erp.Post."),
  value: z.unknown().optional(),
  error: z.string().min(1).max(2000).optional(),
}).refine(({ value, error }) => value === undefined || error === undefined, "Give a value or an error, not both.");

function asStored(value: unknown, limit: number): unknown {
  try {
    const json = toJson(value, "the value");
    if (json.length > limit) throw new Error(`The value exceeds ${limit} characters.`);
    return JSON.parse(json);
  } catch (error) {
    throw new ActionTableError("INVALID_DATA", `finishCall: ${messageOf(error)}`);
  }
}

/** Gives a call its result in the plugin's place. Nothing undoes such a result. */
export async function finishCall(scope: Scope, id: string, { from, value, error }: CallEnd): Promise<void> {
  const row = await scope.outline(id);
  if (!row) throw notFound(id);
  const stored = asStored(value, scope.evaluator.limits.outputLength);
  for (const work of await scope.store.work.errandsOf(id)) {
    const call = work.kind === callKind(from) ? await scope.store.work.payloadOf<CallPayload>(work) : undefined;
    if (!call || call.returned || (call.number !== undefined && standingOf(recordOf(row), call.number) !== "pending"))
      continue;
    const result =
      error === undefined
        ? { from: call.name, value: stored, error: null, state: null }
        : failedWith(call.name, { code: "PLUGIN_ERROR", message: error });
    return void (await endCall(scope, work, call, result, { isByHand: true }));
  }
  throw new ActionTableError("INVALID_DATA", `No call of ${quote(from)} is under way on this instance.`, {
    instanceId: id,
  });
}

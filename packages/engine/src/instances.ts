import { type ActionTableError, closedObject, type Definition, nameSchema } from "@actiontable/schema";
import type * as z from "zod";
import type { Call } from "./calls.ts";
import { Creation } from "./core/create.ts";
import { ChangeTurn } from "./core/events.ts";
import {
  type ChangeRequest,
  changeRequestSchema,
  type CreateRequest,
  createRequestSchema,
  type DeleteRequest,
  deleteRequestSchema,
} from "./core/requests.ts";
import { checkId } from "./core/snapshot.ts";
import type { Instance, InstanceId } from "./instance.ts";
import { findInstance, getInstance, type GetOptions, getSchema, readableRow } from "./queries/instance-reads.ts";
import type { EventScope } from "./scope.ts";

const findSchema = closedObject({ reference: nameSchema, options: getSchema });

export const nameOf = (definition: string | Definition): string =>
  typeof definition === "string" ? definition : String(definition?.name);

function change(
  scope: EventScope,
  id: string,
  event: "OnChange" | "OnDelete",
  request: z.output<typeof changeRequestSchema>,
): Promise<Instance> {
  return scope.turns.take(checkId(id), new ChangeTurn(id, event, request)).catch(async (error: ActionTableError) => {
    // Not even an instance's trouble may show a stranger that it exists.
    if (error.code === "WDO_CORRUPT" || error.code === "BUSY") await readableRow(scope, id, request.user);
    throw error;
  });
}

/** The methods that also run within a transaction of the host's. Each rejects with an `ActionTableError`. */
export class Instances {
  readonly #call: Call<EventScope>;

  constructor(call: Call<EventScope>) {
    this.#call = call;
  }

  /** Pass a deployed definition's name, or for typed data, what `defineProcess` gave. */
  create<D extends Definition = Definition>(
    definition: string | D,
    request: CreateRequest<NoInfer<D>>,
  ): Promise<Instance<D>> {
    return this.#call("create", createRequestSchema, request, (scope, parsed) =>
      new Creation(scope, nameOf(definition), parsed).start(),
    ) as Promise<never>;
  }

  change<D extends Definition = Definition>(
    id: InstanceId<D>,
    request: ChangeRequest<NoInfer<D>>,
  ): Promise<Instance<D>> {
    return this.#call("change", changeRequestSchema, request, (scope, parsed) =>
      change(scope, id, "OnChange", parsed),
    ) as Promise<never>;
  }

  /** Raises OnDelete. The history stays until a purge. */
  delete(id: string, request: DeleteRequest): Promise<Instance> {
    return this.#call("delete", deleteRequestSchema, request, (scope, parsed) => change(scope, id, "OnDelete", parsed));
  }

  get<D extends Definition = Definition>(id: InstanceId<D>, options: GetOptions = {}): Promise<Instance<D>> {
    return this.#call("get", getSchema, options, (scope, parsed) =>
      getInstance(scope, checkId(id), parsed),
    ) as Promise<never>;
  }

  /** By the reference that it was created with. Null if there is none, or the user may not read it. */
  find<D extends Definition = Definition>(
    definition: string | D,
    reference: string,
    options: GetOptions = {},
  ): Promise<Instance<D> | null> {
    return this.#call("find", findSchema, { reference, options }, (scope, parsed) =>
      findInstance(scope, nameOf(definition), reference, parsed.options),
    ) as Promise<never>;
  }
}

import { ActionTableError, type Failure, type User } from "@actiontable/schema";
import { type Sliced, withPauses } from "@actiontable/wdo";
import type * as z from "zod";
import { checkReadable, denialByAuthors, instanceFor, mayRead } from "../access.ts";
import type { Context } from "../context.ts";
import { idOf, newId } from "../ids.ts";
import type { Instance } from "../instance.ts";
import { notFound, type Snapshot } from "../snapshots.ts";
import type { AcceptedEvent, InstanceRecord } from "../store/records.ts";
import type { Version } from "../versions.ts";
import { acceptCallerData } from "./caller-data.ts";
import type { Ending } from "./ending.ts";
import type { changeRequestSchema, createRequestSchema, replySchema } from "./requests.ts";
import { Stale } from "./stale.ts";
import { instanceIdOf, recipientOf } from "./tracking.ts";
import type { TransitionRunner } from "./transition-runner.ts";
import type { Turns } from "./turns.ts";

export type ReplyResult =
  | { accepted: true; instance: Instance }
  /** `bad-token`: there is none, it is wrong, it was used, or the instance has left the state. */
  | { accepted: false; reason: "automatic" | "bad-token" }
  /** A caller has changed the data since the message was sent. */
  | { accepted: false; reason: "stale" };

const STALE_REPLY: Failure = {
  code: "STALE_REPLY",
  message: "The data has changed since the message was sent, so this reply does not count. Look at the instance again.",
};

type Change = z.output<typeof changeRequestSchema>;

function answer(user: User | undefined, { after, error }: Ending): Instance {
  if (error) throw error;
  return instanceFor(after, user);
}

/** The checks of a change or a delete that come before the table. A dry run makes the same ones. */
export function* acceptChange(
  context: Context,
  snapshot: Snapshot,
  event: "OnChange" | "OnDelete",
  request: Change,
): Sliced<{ accepted: AcceptedEvent; denial: Failure | undefined }> {
  const { record, version, process, data } = snapshot;
  const { user, command, expectedRevision = record.revision } = request;
  checkReadable(record, version, user);
  if (expectedRevision !== record.revision) {
    const message = `The instance is at revision ${record.revision}, not ${expectedRevision}. Read it again, and decide on what it says now.`;
    throw new ActionTableError("CONFLICT", message, { instanceId: record.id });
  }
  const changed = yield* acceptCallerData(process, request, data, context.evaluator.limits);
  return { accepted: { event, now: context.now(), user, command, changed }, denial: denialByAuthors(record, user) };
}

/** What callers do to instances. */
export class Events {
  readonly #context: Context;
  readonly #turns: Turns;
  readonly #runner: TransitionRunner;

  constructor(context: Context, turns: Turns, runner: TransitionRunner) {
    this.#context = context;
    this.#turns = turns;
    this.#runner = runner;
  }

  create(name: string, request: z.output<typeof createRequestSchema>): Promise<Instance> {
    const { versions, evaluator, now } = this.#context;
    const { user, idempotencyKey } = request;
    // With a key, the id follows from it. Repeats then meet on one instance, and take turns like any other events.
    const id = idempotencyKey === undefined ? newId() : idOf(name, user.id, idempotencyKey);
    let knownVersion = versions.knownLatest(name);

    const attempt = async (existing: Snapshot | undefined): Promise<Instance> => {
      const repeated = existing && (await this.#repeated(id, "create"));
      if (repeated) return repeated;
      const isVersionFresh = knownVersion === undefined;
      const version = knownVersion ?? (await versions.find(name));
      knownVersion = undefined;
      const process = await versions.process(version);
      let changed: AcceptedEvent["changed"];
      try {
        changed = await withPauses(acceptCallerData(process, request, undefined, evaluator.limits));
      } catch (error) {
        throw isVersionFresh ? error : new Stale();
      }
      const record = unbornRecord(id, version, user.id, now(), existing?.record);
      const event: AcceptedEvent = { event: "OnCreate", now: record.createdAt, user, changed };
      return answer(
        user,
        await this.#runner.run({ record, version, process, data: {}, overflow: {} }, event, idempotencyKey && "create"),
      );
    };
    return this.#turns.take(id, attempt, { isNew: idempotencyKey === undefined });
  }

  change(id: string, event: "OnChange" | "OnDelete", request: Change): Promise<Instance> {
    // A key is its user's own, so that nobody can get another's answer by guessing it.
    const key = request.idempotencyKey && JSON.stringify([request.user.id, request.idempotencyKey]);
    return this.#turns.take(
      id,
      async (snapshot, requireFresh) => {
        const repeated = key && snapshot && (await this.#repeated(id, key));
        if (repeated) return repeated;
        let checked: { accepted: AcceptedEvent; denial: Failure | undefined };
        try {
          if (!snapshot || snapshot.record.state === null) throw notFound(id);
          checked = await withPauses(acceptChange(this.#context, snapshot, event, request));
        } catch (error) {
          requireFresh();
          throw error;
        }
        const { accepted, denial } = checked;
        return answer(
          request.user,
          await (denial ? this.#runner.refuse(snapshot, accepted, denial) : this.#runner.run(snapshot, accepted, key)),
        );
      },
      { admits: ({ record, version }) => mayRead(record, version, request.user) },
    );
  }

  async receive({ token = "", subject, text, automatic }: z.output<typeof replySchema>): Promise<ReplyResult> {
    if (automatic) return { accepted: false, reason: "automatic" };
    const id = instanceIdOf(token);
    if (id === undefined) return { accepted: false, reason: "bad-token" };
    return this.#turns.take(
      id,
      async (snapshot, requireFresh): Promise<ReplyResult> => {
        const { recipient: from, isStale } = recipientOf(snapshot?.record.details.tracking, token) ?? {};
        if (!snapshot || from === undefined) {
          requireFresh();
          return { accepted: false, reason: "bad-token" };
        }
        const event: AcceptedEvent = {
          event: "OnReceive",
          now: this.#context.now(),
          user: { id: from },
          changed: {},
          reply: { from, subject, text },
        };
        if (!isStale) return { accepted: true, instance: answer(undefined, await this.#runner.run(snapshot, event)) };
        await this.#runner.refuse(snapshot, event, STALE_REPLY);
        return { accepted: false, reason: "stale" };
      },
      { admits: ({ record }) => recipientOf(record.details.tracking, token) !== undefined },
    );
  }

  async #repeated(id: string, key: string): Promise<Instance | undefined> {
    const json = await this.#context.store.instances.result(id, key);
    return json === undefined ? undefined : JSON.parse(json);
  }
}

/** `failed` is what an earlier create with the same key left, whose history goes on. */
function unbornRecord(
  id: string,
  version: Version,
  owner: string,
  now: number,
  failed: InstanceRecord | undefined,
): InstanceRecord {
  const { seq, updatedAt } = failed ?? { seq: 0, updatedAt: now };
  return {
    id,
    seq,
    versionId: version.id,
    state: null,
    revision: 0,
    completed: false,
    owner,
    createdAt: now,
    updatedAt,
    wakeAt: null,
    details: {},
  };
}

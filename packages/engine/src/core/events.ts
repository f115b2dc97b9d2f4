import type { Foreseen } from "@actiontable/evaluator";
import { ActionTableError, type User } from "@actiontable/schema";

import type * as z from "zod";
import { checkReadable, instanceFor, mayRead } from "../access.ts";

import { type Instance, wdosInAnswer } from "../instance.ts";
import type { AcceptedEvent, UsedKey } from "../store/records.ts";
import { acceptChange, wdosNamedIn } from "./accept.ts";
import type { Verdict } from "./decide.ts";
import { checkSameRequest, usedKeyFor, userKey } from "./idempotency.ts";
import { inputFor } from "./input.ts";
import type { changeRequestSchema } from "./requests.ts";
import { existing, type Snapshot } from "./snapshot.ts";
import { afterDueTimers } from "./timer-first.ts";
import type { Turn } from "./turn.ts";
import { type Answer, refusing, type TurnRequest } from "./turns.ts";

// What callers do to instances, each as a request for a turn.

interface Reader {
  user?: User | undefined;
  omitLarge?: boolean | undefined;
}

function answerOf(
  { decision: { after }, outcome: { failure, cause } }: Verdict,
  { user, omitLarge }: Reader,
): Instance {
  if (!failure) return instanceFor(after, user, omitLarge);
  throw new ActionTableError(failure.code, failure.message, { ...failure, instanceId: after.record.id, cause });
}

export function send(
  turn: Turn,
  event: AcceptedEvent,
  reader: Reader,
  usedKey?: UsedKey,
  foreseen?: Foreseen,
): Promise<Answer<Instance> | undefined> {
  const needs = (after: Snapshot): readonly string[] => wdosInAnswer(after, reader.omitLarge);
  return turn
    .decide(event, { usedKey, foreseen, needs })
    .then((verdict) => verdict && (() => answerOf(verdict, reader)));
}

/** Undefined if the key is new. */
export function fingerprintOf(
  turn: Turn,
  key: string,
  asksTable: boolean = true,
): string | undefined | Promise<string | null | undefined> {
  const recent = turn.recentKey(key)?.fingerprint;
  return (
    recent ??
    (asksTable && turn.hasOlderKeys
      ? turn.context.store.load.olderKey((turn.current as Snapshot).record.id, key)
      : undefined)
  );
}

/** A repeat does nothing, and gives the instance as `get` would now. Only a delete's can be answered after a delete. */
export async function repeat(
  turn: Turn,
  event: string,
  usedKey: UsedKey,
  fingerprint: string | null,
  reader: Reader,
): Promise<Answer<Instance> | undefined> {
  const { record, version } = turn.current as Snapshot;
  checkSameRequest(usedKey, fingerprint);
  if (event !== "OnDelete") existing(record.id, turn.current);
  checkReadable(record, version, reader.user);
  const snapshot = await turn.load(wdosInAnswer(turn.current as Snapshot, reader.omitLarge));
  return snapshot && (() => instanceFor(snapshot, reader.user, reader.omitLarge));
}

/** A change or a delete. */
export class ChangeTurn implements TurnRequest<Instance> {
  readonly #id: string;
  readonly #event: "OnChange" | "OnDelete";
  readonly #request: z.output<typeof changeRequestSchema>;
  readonly #key: string | undefined;
  /** What was found out for this turn before it began. */
  #prepared: { turn: Turn; isNewKey?: boolean; foreseen?: Foreseen | undefined } | undefined;

  constructor(id: string, event: "OnChange" | "OnDelete", request: z.output<typeof changeRequestSchema>) {
    this.#id = id;
    this.#event = event;
    this.#request = request;
    this.#key = request.idempotencyKey && userKey(request.user.id, request.idempotencyKey);
  }

  async run(turn: Turn): Promise<Answer<Instance> | undefined> {
    const request = this.#request;
    const prepared = this.#prepared?.turn === turn ? this.#prepared : undefined;
    const usedKey = this.#key ? usedKeyFor(this.#key, this.#event, request) : undefined;
    let accepted: AcceptedEvent | Promise<AcceptedEvent>;
    try {
      const asksTable = !(prepared?.isNewKey && turn.commits === 0);
      const lookUp = usedKey && fingerprintOf(turn, usedKey.key, asksTable);
      const fingerprint = lookUp instanceof Promise ? await lookUp : lookUp;
      if (usedKey && fingerprint !== undefined) return await repeat(turn, this.#event, usedKey, fingerprint, request);
      const { record, version } = existing(this.#id, turn.current);
      // A stranger must not set the timer off.
      if (
        (record.details.timer || record.details.timers) &&
        mayRead(record, version, request.user) &&
        !(await afterDueTimers(turn))
      )
        return undefined;
      const named = wdosNamedIn(existing(this.#id, turn.current), request);
      if (named.length > 0 && !(await turn.load(named))) return undefined;
      accepted = acceptChange(turn.current as Snapshot, this.#event, request, turn.now, turn.context.evaluator.limits);
      if (accepted instanceof Promise) accepted = await accepted;
    } catch (error) {
      return refusing(error);
    }
    return await send(turn, accepted, request, usedKey, prepared?.foreseen);
  }

  /** Events that share a turn also share the look-up of their keys, and one crossing into the sandbox. */
  static async prepare(turn: Turn, requests: TurnRequest<unknown>[]): Promise<void> {
    const { context, current: snapshot } = turn;
    if (!snapshot?.record.state) return;
    const end = requests.findIndex((request) => !(request instanceof ChangeTurn));
    const changes = requests.slice(0, end < 0 ? undefined : end) as ChangeTurn[];
    const asksTable = turn.hasOlderKeys;
    const fingerprints = changes.map((each) =>
      each.#key && asksTable ? context.store.load.olderKey(each.#id, each.#key) : null,
    );
    const previews = changes.flatMap((each) => each.#preview(snapshot, turn) ?? []);
    const isWorthIt = previews.length === changes.length && previews.length > 1 && snapshot.compiled.hasScripts;
    const [foreseen, ...older] = await Promise.all([
      isWorthIt
        ? context.evaluator.foresee(
            snapshot.compiled,
            inputFor(snapshot, { event: "OnChange", now: turn.now, changed: {} }),
            previews.map((event) => ({ input: inputFor(snapshot, event), sent: event.sent })),
          )
        : [],
      ...fingerprints,
    ]);
    for (const [at, each] of changes.entries())
      each.#prepared = { turn, isNewKey: older[at] === undefined, foreseen: foreseen[at] };
  }

  /** The event as it would be if it came first. Undefined if it would be refused, or is large. */
  #preview(snapshot: Snapshot, { now, context }: Turn): AcceptedEvent | undefined {
    try {
      const isSmall = wdosNamedIn(snapshot, this.#request).length === 0;
      const event = isSmall && acceptChange(snapshot, this.#event, this.#request, now, context.evaluator.limits);
      return event instanceof Promise ? void event.catch(() => {}) : event || undefined;
    } catch {
      return undefined;
    }
  }
}

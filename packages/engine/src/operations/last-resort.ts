import {
  ActionTableError,
  closedObject,
  type Definition,
  didYouMean,
  quote,
  type StateOf,
  type User,
} from "@actiontable/schema";
import * as z from "zod";
import { type Amendment, amendmentOf } from "../core/amendment.ts";
import { endErrands } from "../core/errands.ts";
import { send } from "../core/events.ts";
import { existing, notFound, type Snapshot } from "../core/snapshot.ts";
import { refusing } from "../core/turns.ts";
import { type Instance, instanceOf } from "../instance.ts";
import type { Scope } from "../scope.ts";
import { timersOf } from "../store/records.ts";
import { vouchedUser } from "../user.ts";
import type { Version } from "../versions.ts";

// What an operator does to a stuck instance. The host decides who may: no ACL is asked, and no due timer goes first.

export interface CancelRequest {
  /** For the history. */
  user: User;
  reason?: string | undefined;
}

export interface MoveRequest<D extends Definition = Definition> extends CancelRequest {
  to: StateOf<D>;
}

export const cancelSchema = closedObject({ user: vouchedUser, reason: z.string().max(10_000).optional() });
export const moveSchema = closedObject({ ...cancelSchema.shape, to: z.string() });

export function unknownState({ states, version }: Version, to: string): ActionTableError | undefined {
  if (states.includes(to)) return undefined;
  const remedy = didYouMean(to, states) || ` Its states are: ${states.slice(0, 50).join(", ")}.`;
  return new ActionTableError(
    "INVALID_DATA",
    `move: The instance's version, ${version}, has no state ${quote(to)}.${remedy}`,
  );
}

export function move({ turns }: Scope, id: string, { to, user, reason }: MoveRequest): Promise<Instance> {
  return turns.take(id, {
    async run(turn) {
      if (!turn.current?.record.state) return refusing(notFound(id));
      const refusal = unknownState(turn.current.version, to);
      if (refusal) return refusing(refusal);
      return send(turn, { event: "OnChange", now: turn.now, user, changed: {}, move: { to, reason } }, {});
    },
  });
}

export function cancellation(before: Snapshot, now: number, user?: string, reason?: string): Amendment {
  const {
    state,
    revision,
    details: { access, errands, parent, undelivered },
  } = before.record;
  const amendment = amendmentOf(before, now, { event: "Cancel", user, reason });
  amendment.record = { state, revision: revision + 1, completed: true };
  amendment.details = { access, errands, parent, undelivered, isCancelled: true };
  endErrands(amendment);
  return amendment;
}

/** For a child that its parent no longer waits for. One that has ended, or never began, is left alone. */
export function cancelChild({ turns }: Scope, id: string): Promise<unknown> {
  return turns.take(id, {
    async run(turn) {
      const { current, now } = turn;
      const hasEnded = !current?.record.state || current.record.details.parent?.isReported;
      return hasEnded || (await turn.amend(cancellation(current, now, undefined, "Its parent no longer waits for it.")))
        ? () => {}
        : undefined;
    },
  });
}

/** Cancelling twice changes nothing. A damaged WDO does not stand in its way, and is named in `omitted`. */
export function cancel({ turns }: Scope, id: string, { user, reason }: CancelRequest): Promise<Instance> {
  return turns.take(id, {
    async run(turn) {
      if (!turn.current?.record.state) return refusing(notFound(id));
      const { state, completed, details } = turn.current.record;
      const isWaiting = timersOf(details).length > 0 || details.question;
      if (completed && !details.isCancelled && !isWaiting)
        return refusing(
          new ActionTableError("INVALID_DATA", `cancel: The instance has completed already, in ${quote(state)}.`, {
            instanceId: id,
          }),
        );
      const loaded = await turn
        .load(turn.current.unloaded)
        .catch((error: ActionTableError) => (error.code === "WDO_CORRUPT" ? turn.current : Promise.reject(error)));
      const amendment = cancellation(turn.current, turn.now, user.id, reason);
      if (!loaded || !(details.isCancelled || (await turn.amend(amendment)))) return undefined;
      const after: Snapshot = existing(id, turn.current);
      return () => instanceOf(after, after.unloaded.length > 0);
    },
  });
}

import { asCodedError, type Data, type Intent, type Outcome, type Transition } from "@actiontable/evaluator";
import { ActionTableError, type Failure } from "@actiontable/schema";
import { withPauses } from "@actiontable/wdo";
import type { Context } from "../context.ts";
import { instanceFor } from "../access.ts";
import { isWhole, type Snapshot } from "../snapshots.ts";
import { StoreError } from "../store/database.ts";
import type { AcceptedEvent } from "../store/records.ts";
import { pauseIfLarge } from "../pause.ts";
import { traced } from "../tracing.ts";
import type { Ending } from "./ending.ts";
import { HeldLease, leaseLost } from "./lease.ts";
import { planFor } from "./outcome-plan.ts";
import { callPlugin, checkStillWanted } from "./plugin-calls.ts";
import { Stale } from "./stale.ts";
import { type Plan, type Step, stepFor } from "./step.ts";
import { inputFor } from "./transition-input.ts";

/** Runs one event against one snapshot and commits what comes of it. Throws `Stale` only if nothing has happened. */
export class TransitionRunner {
  readonly #context: Context;
  readonly #onCommit: (step: Step) => void;

  constructor(context: Context, onCommit: (step: Step) => void) {
    this.#context = context;
    this.#onCommit = onCommit;
  }

  /** With `resumeFrom`, it takes over a lapsed lease and compensates. */
  run(snapshot: Snapshot, event: AcceptedEvent, idempotencyKey?: string, resumeFrom?: Intent): Promise<Ending> {
    return traced(snapshot, event, () => this.#run(snapshot, event, idempotencyKey, resumeFrom));
  }

  async #run(loaded: Snapshot, event: AcceptedEvent, idempotencyKey?: string, resumeFrom?: Intent): Promise<Ending> {
    let snapshot = loaded;
    await pauseIfLarge(event.changed);
    const lease = new HeldLease(this.#context, snapshot.record, event, (error) => transition.interrupt(error));
    const hooks = {
      beforePluginEffect: (intent: Intent): Promise<void> => lease.write(intent),
      loadDeferred: async (): Promise<Data> => (snapshot = await this.whole(snapshot)).data,
      callPlugin: (call: () => unknown, signal: AbortSignal): unknown => callPlugin(loaded.record.id, call, signal),
      onLateFailure: ({ code, message, row }: Failure): void =>
        this.#context.settings.onError(new ActionTableError(code, message, { row, instanceId: loaded.record.id })),
    };
    const transition: Transition = this.#context.evaluator.begin(
      snapshot.process,
      inputFor(snapshot, event),
      hooks,
      resumeFrom,
    );
    const end = (outcome: Outcome): Promise<Ending> =>
      this.#end(lease.isHeld ? { ...snapshot, record: lease.record } : snapshot, event, outcome, idempotencyKey);
    try {
      if (resumeFrom) await lease.write(resumeFrom);
      const outcome = await (resumeFrom ? transition.abort(leaseLost().toJSON()) : transition.run());
      try {
        return await end(outcome);
      } catch (thrown) {
        const isStale = thrown instanceof Stale;
        // If the commit may have landed, compensating would be wrong. If it has not, the lease's lapse sees to it.
        if (isStale ? !lease.isHeld : outcome.failure || (thrown instanceof StoreError && thrown.isUncertain))
          throw thrown;
        const error = isStale ? leaseLost() : asCodedError(thrown);
        if (!(error instanceof ActionTableError)) throw error;
        // After a lost lease too: the other process may have compensated before this one's plugin acted.
        const aborted = await transition.abort({ code: error.code, message: error.message });
        return await (isStale ? Promise.reject(error) : end(aborted).catch(() => Promise.reject(error)));
      }
    } finally {
      lease.stopRenewing();
    }
  }

  /** Records a failure for which no cell ran. */
  refuse(snapshot: Snapshot, event: AcceptedEvent, failure: Failure): Promise<Ending> {
    return this.#end(snapshot, event, { failure });
  }

  /** Commits a plan that is no transition. */
  async apply(snapshot: Snapshot, plan: Plan): Promise<Snapshot> {
    return this.#commit(await withPauses(stepFor(snapshot, plan, this.#context.store.writer)));
  }

  /** The same snapshot with its large WDOs. */
  async whole(snapshot: Snapshot): Promise<Snapshot> {
    if (isWhole(snapshot)) return snapshot;
    const loaded = await this.#context.snapshots.load(snapshot.record.id, true);
    if (loaded?.record.seq !== snapshot.record.seq) throw new Stale();
    return loaded;
  }

  async #end(snapshot: Snapshot, event: AcceptedEvent, outcome: Partial<Outcome>, key?: string): Promise<Ending> {
    const { failure, cause } = outcome;
    await pauseIfLarge(outcome.data, event.changed);
    if (!failure) checkStillWanted();
    const plan = planFor(
      snapshot,
      event,
      outcome,
      this.#context.settings.retry,
      failure ? this.#context.now() : event.now,
    );
    const step = await withPauses(stepFor(snapshot, plan, this.#context.store.writer));
    if (key !== undefined && !failure)
      step.write.result = { key, json: JSON.stringify(instanceFor(step.after, event.user)) };
    const after = await this.#commit(step);
    await pauseIfLarge(after.data);
    return {
      after,
      outcome,
      error:
        failure &&
        new ActionTableError(failure.code, failure.message, { ...failure, instanceId: after.record.id, cause }),
    };
  }

  async #commit(step: Step): Promise<Snapshot> {
    const { store, snapshots } = this.#context;
    if (!(await store.committer.commit(step.write))) throw new Stale();
    snapshots.remember(step.after);
    this.#onCommit(step);
    return step.after;
  }
}

import { AsyncResource } from "node:async_hooks";
import { setImmediate as nextTick, setTimeout as sleep } from "node:timers/promises";
import { ActionTableError } from "@actiontable/schema";
import type { EventContext } from "../context.ts";
import { StoreError } from "../store/database.ts";
import type { Version } from "../versions.ts";
import { standingOf } from "./lease.ts";
import { checkPatience, checkStillWanted, withoutDeadlock } from "./plugin-calls.ts";
import type { Snapshot } from "./snapshot.ts";
import { Turn, type TurnListener } from "./turn.ts";

/** Gives or throws a request's answer. It is called once what the answer rests on is known to be on disk. */
export type Answer<Result> = () => Result;

/** Something to do to one instance. */
export interface TurnRequest<Result> {
  /** Undefined if the turn has lost a race. It may run again, so it has no effect but through the turn. */
  run(turn: Turn): Promise<Answer<Result> | undefined>;
  /** Nothing is stored under this id, so there is nothing to load. */
  isNew?: boolean;
  /** Give up with this answer, rather than wait for another process's lease. */
  ifLeased?: Answer<Result>;
}

/** Whose request it is. To them, an instance of a version that they do not see is not there. */
export interface Viewer {
  tenant: string;
  sees(version: Version): boolean;
}

/** Looks at the requests that will share a turn, before the first of them runs. */
export type Prepare = (turn: Turn, requests: TurnRequest<unknown>[]) => Promise<void>;

interface Waiting {
  request: TurnRequest<unknown>;
  /** Background work has none. */
  viewer: Viewer | undefined;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Its sender's async context. */
  scope: AsyncResource;
  /** Its commit failed together with others', so it has to find out alone whether it was the cause. */
  isAlone: boolean;
  leasedSince?: number;
}

const REQUESTS_PER_TURN = 128;
/** Earlier requests wait no longer than this for later ones to join their commit. */
const SHARING_MS = 20;

const throwing =
  (error: unknown): Answer<never> =>
  () => {
    throw error;
  };

/**
 * Gives each request its turn on its instance: after this process's earlier requests, and after another process's
 * lease. Requests that wait together share a commit. When another process writes first, they start again on what it wrote.
 */
export class Turns {
  readonly #context: EventContext;
  readonly #listener: TurnListener;
  readonly #prepare: Prepare;
  readonly #queues = new Map<string, Waiting[]>();

  constructor(context: EventContext, listener: TurnListener, prepare: Prepare) {
    this.#context = context;
    this.#listener = listener;
    this.#prepare = prepare;
  }

  take<Result>(id: string, request: TurnRequest<Result>, viewer?: Viewer): Promise<Result> {
    const enqueue = (): Promise<Result> =>
      new Promise((resolve, reject) => {
        const waiting = {
          request,
          viewer,
          resolve,
          reject,
          scope: new AsyncResource("ActionTable"),
          isAlone: false,
        } as Waiting;
        if (this.#queues.get(id)?.push(waiting)) return;
        const queue = [waiting];
        this.#queues.set(id, queue);
        void this.#serve(id, queue);
      });
    return withoutDeadlock(id, enqueue);
  }

  async #serve(id: string, queue: Waiting[]): Promise<void> {
    const { snapshots } = this.#context;
    for (let isFirst = true, races = 0; queue.length > 0; isFirst = false) {
      const [first] = queue as [Waiting];
      const { length } = queue;
      try {
        const remembered = snapshots.remembered(id);
        const isFresh = !remembered && !(isFirst && first.request.isNew);
        const stored = isFresh ? await snapshots.load(id, "indexed") : remembered;
        const isHidden = stored !== undefined && first.viewer?.sees(stored.version) === false;
        const turn = new Turn(this.#context, this.#listener, isHidden ? undefined : stored, isFresh || isHidden);
        const isDone = turn.current?.record.details.lease
          ? await first.scope.runInAsyncScope(() => this.#getPastLease(turn, queue))
          : await this.#run(turn, queue);
        if (!isDone) snapshots.forget(id);
        races = isDone ? 0 : races + 1;
      } catch (error) {
        snapshots.forget(id);
        queue.shift()?.reject(error);
      }
      if (races > 2) await sleep(Math.random() * Math.min(races, 20));
      // Those who were just answered may send again at once, and can then share the next turn.
      else if (length > 1 && races === 0) await nextTick();
    }
    this.#queues.delete(id);
  }

  /** False if it lost a race. The requests that it has not answered are still in the queue. */
  async #run(turn: Turn, queue: Waiting[]): Promise<boolean> {
    const { viewer: shared } = queue[0] as Waiting;
    const alone = queue.findIndex(({ isAlone, viewer }) => isAlone || viewer?.tenant !== shared?.tenant);
    const group = queue.slice(0, alone < 0 ? REQUESTS_PER_TURN : Math.min(alone || 1, REQUESTS_PER_TURN));
    let answers: Answer<unknown>[] = [];
    const answerAll = (): void => {
      for (const answer of answers) settle(queue.shift() as Waiting, answer);
      answers = [];
    };
    turn.isEager = group.length === 1;
    turn.onCommit = answerAll;
    if (!turn.isEager)
      await this.#prepare(
        turn,
        group.map(({ request }) => request),
      );

    const startedAt = turn.isEager ? 0 : performance.now();
    try {
      for (const { request, scope } of group) {
        const answer = await scope.runInAsyncScope(runRequest, undefined, request, turn);
        if (!answer) return false;
        answers.push(answer);
        if (!turn.isEager && performance.now() - startedAt > SHARING_MS) break;
      }
      return await turn.commit();
    } catch (error) {
      if (answers.length === 0 && queue[0] === group[0] && turn.isEager) throw error;
      if (error instanceof StoreError && error.isUncertain) {
        answers = Array.from({ length: Math.max(answers.length, 1) }, () => throwing(error));
        answerAll();
      } else if (answers.length === 0) queue.shift()?.reject(error);
      else for (const waiting of queue.slice(0, answers.length)) waiting.isAlone = true;
      return false;
    }
  }

  /** Recovers a lapsed lease, or waits a little for a live one. */
  async #getPastLease(turn: Turn, queue: Waiting[]): Promise<boolean> {
    const { settings, evaluator, isJoined } = this.#context;
    const [first] = queue as [Waiting];
    const leased = turn.current as Snapshot;
    const { record, version } = leased;
    // That plugin's commit may be waiting for this very transaction.
    if (isJoined)
      throw new ActionTableError("BUSY", "A plugin is running on this instance. End the transaction, and try again.", {
        instanceId: record.id,
      });
    if (record.details.lease && standingOf(leased, turn.now) === "lapsed" && !version.missingPlugin) {
      const { event, intent } = record.details.lease;
      return Boolean((await turn.load(leased.unloaded)) && (await turn.decide(event, { resumeFrom: intent })));
    }
    if (first.request.ifLeased) {
      settle(queue.shift() as Waiting, first.request.ifLeased);
      return true;
    }
    const waited = performance.now() - (first.leasedSince ??= performance.now());
    checkStillWanted();
    checkPatience(record.id, waited);
    if (waited > settings.leaseMs + evaluator.limits.pluginTimeMs) {
      const message = "Another process is still running a plugin on this instance. Try again later.";
      throw new ActionTableError("BUSY", message, { instanceId: record.id });
    }
    await sleep(Math.min(2 + waited / 4, 250));
    return true;
  }
}

function runRequest(request: TurnRequest<unknown>, turn: Turn): Promise<Answer<unknown> | undefined> {
  checkStillWanted();
  return request.run(turn);
}

function settle({ resolve, reject }: Waiting, answer: Answer<unknown>): void {
  try {
    resolve(answer());
  } catch (error) {
    reject(error);
  }
}

/** A refusal rests on the snapshot like any other answer, so it too waits until that is confirmed. */
export function refusing(error: unknown): Answer<never> {
  if (error instanceof StoreError || !(error instanceof ActionTableError)) throw error;
  return throwing(error);
}

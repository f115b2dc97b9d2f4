import { UnrecordedError } from "@actiontable/evaluator";
import { quote } from "@actiontable/schema";
import { atOnce } from "@actiontable/wdo";
import type { Decision } from "../core/decision.ts";
import { errandsIn } from "../core/errands.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { changesOf, type EntryRecord, type HistoryEntry } from "../history.ts";
import { isoTime } from "../instance.ts";
import type { Target } from "../operations/migrate-state.ts";
import { sizeOf } from "../ranges.ts";
import type { Scope } from "../scope.ts";
import type { StoredErrand } from "../store/records.ts";
import { type Aspect, compare, type Course } from "./compare.ts";
import type { Life, Recorded } from "./lives.ts";
import { isTableEvent, Rerun } from "./rerun.ts";

/** The first event of an instance that would have gone another way. It may be a timer that did not fire then. */
export interface Difference extends Pick<HistoryEntry, "at" | "event" | "command" | "timer" | "user" | "from"> {
  instanceId: string;
  title: string | null;
  differs: Aspect[];
  was: Course;
  now: Course;
}

/** Each firing is a run of the table, and a short interval over a long life makes millions. */
const MAX_FURTHER_TIMERS = 10_000;

const summaryOf = ({ to, error, rows, changes = [] }: EntryRecord): string =>
  JSON.stringify([to, error?.code, rows, changes]);

function checkReproduced(decision: Decision | undefined, [recorded, inputs]: Recorded): void {
  if (decision) atOnce(changesOf(decision));
  if (inputs?.isRefused || inputs?.wasKilled || (decision && summaryOf(decision.entry) === summaryOf(recorded))) return;
  throw new UnrecordedError("Its own version no longer does what its history says.");
}

const keyOf = ({ kind, name, input }: StoredErrand): string => `${kind} ${name} ${input}`;

/**
 * An instance's life, twice: on the versions that it had, which gives what the history holds only in short, and on the
 * definition that is tried. Until the two could differ, they are one.
 */
class SideBySide {
  readonly #life: Life;
  readonly #target: Target;
  readonly #was: Rerun;
  readonly #now: Rerun;
  #furtherTimers = 0;

  constructor(scope: Scope, life: Life, target: Target) {
    this.#life = life;
    this.#target = target;
    this.#was = new Rerun(scope, life.record);
    this.#now = new Rerun(scope, life.record);
  }

  /** `own` is the version that the entry names. With `isAsItWas`, the other definition has no say yet. */
  async take(recorded: Recorded, own: Target, isAsItWas: boolean): Promise<Difference | undefined> {
    const [entry, inputs] = recorded;
    const isEvent = isTableEvent(recorded);
    const earlier = isEvent || entry.event === "Cancel" ? await this.passTime(inputs?.now ?? entry.at) : undefined;
    if (earlier) return earlier;
    const isOne = this.#was.current === this.#now.current && (isAsItWas || own.compiled === this.#target.compiled);
    // A script that ran out of time may not do so again, on a machine that is less busy.
    const [was, now] = await Promise.all([
      this.#was.take(recorded, own, Boolean(inputs?.isRefused || inputs?.wasKilled)),
      isOne ? undefined : this.#now.take(recorded, this.#target, Boolean(inputs?.isRefused)),
    ]);
    if (isEvent) checkReproduced(was, recorded);
    if (isOne) this.#now.current = this.#was.current;
    const isUnchanged = inputs?.wasKilled && now?.entry.error?.code === entry.error?.code;
    return isOne || !isEvent || inputs?.isRefused || isUnchanged ? undefined : this.#differenceOf(entry, was, now);
  }

  /** Fires the timers that would have been due by then. One that was in truth overdue sets the limit: the engine was not running. */
  async passTime(until: number): Promise<Difference | undefined> {
    const limit = Math.min(until + 1, this.#was.nextTimer?.dueAt ?? Infinity);
    for (let timer; (timer = this.#now.nextTimer) && timer.dueAt < limit;) {
      if (++this.#furtherTimers > MAX_FURTHER_TIMERS)
        throw new UnrecordedError(`More than ${MAX_FURTHER_TIMERS} timers would have fired that did not fire then.`);
      const now = await this.#now.fire(timer);
      const difference = this.#differenceOf({ ...now.entry, at: now.after.record.updatedAt }, undefined, now);
      if (difference) return difference;
    }
    return undefined;
  }

  #differenceOf(entry: Recorded[0], was: Decision | undefined, now: Decision | undefined): Difference | undefined {
    const [before, after] = [this.#was.current, this.#now.current] as [Snapshot, Snapshot];
    const courses = compare({ after: before, decision: was }, { after, decision: now });
    // A result that is needed and was never given makes the rest of a life unknown, unless this event has told already.
    if (courses.differs.every((aspect) => aspect === "started")) this.#matchErrands(was, now);
    const { missedCompensation } = this.#now;
    if (now && missedCompensation && !courses.differs.includes("error")) throw missedCompensation;
    if (courses.differs.length === 0) return undefined;
    const { at, event, command = null, timer = null, user = null, from } = entry;
    const { id: instanceId, title } = this.#life.record;
    return { instanceId, title, at: isoTime(at), event, command, timer, user, from, ...courses };
  }

  #matchErrands(was: Decision | undefined, now: Decision | undefined): void {
    const awaitedIn = (decision?: Decision): StoredErrand[] =>
      (decision ? errandsIn(decision) : []).filter(({ number }) => number !== undefined);
    const recorded = Map.groupBy(awaitedIn(was).reverse(), keyOf);
    for (const errand of awaitedIn(now)) {
      const twin = recorded.get(keyOf(errand))?.pop();
      if (!twin)
        throw new UnrecordedError(
          `It needs a result of ${quote(errand.name)} for an input that this was not given then.`,
        );
      this.#now.errandNumbers.set(twin.number as number, errand.number as number);
    }
    const [then = 0, pending = 0] = [this.#was, this.#now].map(({ current }) =>
      sizeOf(current?.record.details.errands?.pending ?? []),
    );
    if (pending > then) throw new UnrecordedError("It would wait for a call or a child that was cancelled then.");
  }
}

export interface Replaying {
  scope: Scope;
  /** The definition's version with this number. */
  versionOf(number: number): Target | Promise<Target>;
  until: number;
  signal: AbortSignal;
  /** Hears of an instance whose earlier life is not compared. */
  onFromMigration(): void;
}

/** The first `asItWas` entries run on their own versions. */
async function follow(
  { scope, versionOf, until, signal }: Replaying,
  life: Life,
  target: Target,
  asItWas: number,
): Promise<Difference | undefined> {
  const both = new SideBySide(scope, life, target);
  let count = 0;
  for await (const recorded of life.entries()) {
    signal.throwIfAborted();
    const [{ event, version }, inputs] = recorded;
    if (count === 0 && (event !== "OnCreate" || !inputs))
      throw new UnrecordedError("It began before the history kept each event's inputs.");
    const difference = await both.take(recorded, await versionOf(version), count++ < asItWas);
    if (difference) return difference;
  }
  return both.passTime(until);
}

/**
 * Undefined if it goes the same way; an `UnrecordedError` if that cannot be known. Where a migrated instance's present
 * version would itself have gone another way before the migration, that is no news, and only the rest is compared.
 */
export async function replayOne(replaying: Replaying, life: Life, target: Target): Promise<Difference | undefined> {
  let [count, beforeMigration, present] = [0, 0, 0];
  for await (const [{ event, version }] of life.entries()) {
    if (event === "Migrate") [beforeMigration, present] = [count, version];
    count++;
  }
  const isAlike = async (): Promise<boolean> =>
    follow(replaying, life, await replaying.versionOf(present), 0).then(
      (difference) => !difference,
      (error: unknown) => (error instanceof UnrecordedError ? false : Promise.reject(error)),
    );
  const asItWas = beforeMigration === 0 || (await isAlike()) ? 0 : beforeMigration;
  if (asItWas > 0) replaying.onFromMigration();
  return follow(replaying, life, target, asItWas);
}

import type { CompiledDefinition, Data, Evaluator, Playback, Recording } from "@actiontable/evaluator";
import { type Interval, type ParsedRow, Scripts, statesTimedByActions } from "@actiontable/schema";
import { type Amendment, amendmentOf } from "../core/amendment.ts";
import { endErrands } from "../core/errands.ts";
import { inputFor } from "../core/input.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { withoutKept } from "../core/timers.ts";
import type { Timer } from "../store/records.ts";

/** What a migration does to an instance besides its data. */
export type Consequence = "timer-dropped" | "timer-set" | "timer-unknown" | "completed" | "reopened";

export type Target = Pick<Snapshot, "version" | "compiled">;

/** `state` and `data` are those in the new version. */
export interface Placement {
  state: string;
  data: Data;
  now: number;
  playback?: Playback;
}

interface MigratedState {
  completed: boolean;
  timer: Timer | undefined;
  consequences: Consequence[];
  /** Of the conditions that chose the timer. */
  recording?: Recording | undefined;
}

const hasInterval = ({ table }: CompiledDefinition, state: string | null): boolean =>
  table.group("OnEnter", state).some(({ intervalMs }) => intervalMs > 0);

/** Fits instances' timers and completion to the version that they move to. */
export class StateMigration {
  readonly #evaluator: Evaluator;
  readonly #target: Target;
  readonly #to: CompiledDefinition;
  readonly #timedByActions: ReadonlySet<string>;
  readonly #endStates = new Map<CompiledDefinition, ReadonlySet<string>>();

  constructor(evaluator: Evaluator, { version, compiled: to }: Target) {
    this.#evaluator = evaluator;
    this.#target = { version, compiled: to };
    this.#to = to;
    this.#timedByActions = statesTimedByActions(to.table, new Scripts(to.definition));
  }

  async apply(before: Snapshot, placement: Placement): Promise<{ amendment: Amendment; consequences: Consequence[] }> {
    const { state, data, now } = placement;
    const { completed, timer, consequences, recording } = await this.#fit(before, placement);
    const amendment: Amendment = {
      ...amendmentOf(before, now, { event: "Migrate" }),
      record: { state, revision: before.record.revision + 1, completed },
      version: this.#target,
      data,
      dropsOtherData: true,
      inputs: { ...recording },
    };
    const { details } = amendment;
    details.timer = timer;
    if (completed && !before.record.completed) {
      [details.timers, details.question] = [withoutKept(details.timers), undefined];
      endErrands(amendment);
    }
    return { amendment, consequences };
  }

  async #fit(before: Snapshot, placement: Placement): Promise<MigratedState> {
    const { state, now } = placement;
    const { record, compiled } = before;
    const consequences: Consequence[] = [];
    if (record.details.isCancelled) return { completed: true, timer: undefined, consequences };
    // Some rows may enter a state with flag 8 and others without, so only a change of that counts.
    const isEnd = this.#isEnd(this.#to, state);
    const completed = state === record.state && isEnd === this.#isEnd(compiled, state) ? record.completed : isEnd;
    if (completed !== record.completed) consequences.push(completed ? "completed" : "reopened");

    const old = record.details.timer;
    const canFire = this.#to.table.rowsFor("OnExpiry", state, completed).length > 0;
    const isTimed = canFire && (hasInterval(this.#to, state) || this.#timedByActions.has(state));
    if (old && !isTimed) return { completed, timer: undefined, consequences: [...consequences, "timer-dropped"] };
    // Where the old version had an interval too, the table itself chose to leave this instance without a timer.
    if (!old && (!canFire || !hasInterval(this.#to, state) || hasInterval(compiled, record.state)))
      return { completed, timer: undefined, consequences };

    const { entry: interval, recording } = (await this.#intervalFor(before, placement)) ?? {};
    const { intervalMs = 0, businessDays } = interval ?? old ?? {};
    if (old) return { completed, timer: { ...old, intervalMs, businessDays }, consequences, recording };
    if (!interval || intervalMs > 0) consequences.push(interval ? "timer-set" : "timer-unknown");
    const dueAt = this.#to.calendar.after(now, { intervalMs, businessDays });
    return { completed, timer: intervalMs ? { dueAt, intervalMs, businessDays } : undefined, consequences, recording };
  }

  #isEnd(compiled: CompiledDefinition, state: string): boolean {
    if (!this.#endStates.has(compiled)) this.#endStates.set(compiled, compiled.table.endStates());
    return this.#endStates.get(compiled)?.has(state) ?? false;
  }

  /** Where the state's OnEnter rows differ in their intervals, their conditions choose. There is no entry if none is true. */
  async #intervalFor(
    before: Snapshot,
    { state, data, now, playback }: Placement,
  ): Promise<{ entry: Interval | undefined; recording?: Recording } | undefined> {
    const entries: readonly ParsedRow[] = this.#to.table.group("OnEnter", state);
    if (new Set(entries.map(({ intervalMs, businessDays }) => `${intervalMs} ${businessDays}`)).size <= 1)
      return { entry: entries[0] ?? { intervalMs: 0 } };
    const placed = { ...before, record: { ...before.record, state }, data, dataRecords: new Map() };
    const input = { ...inputFor(placed, { event: "OnChange", now, changed: {} }), dryRun: true, placedIn: state };
    return this.#evaluator.begin(this.#to, input, { playback }).run();
  }
}

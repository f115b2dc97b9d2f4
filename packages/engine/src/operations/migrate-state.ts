import type { Data, Evaluator, CompiledDefinition } from "@actiontable/evaluator";
import { type Interval, type ParsedRow, Scripts, statesTimedByActions } from "@actiontable/schema";
import { inputFor } from "../core/input.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { Timer } from "../store/records.ts";

/** What a migration does to an instance besides its data. */
export type Consequence = "timer-dropped" | "timer-set" | "timer-unknown" | "completed" | "reopened";

export interface MigratedState {
  completed: boolean;
  timer: Timer | undefined;
  consequences: Consequence[];
}

const hasInterval = ({ table }: CompiledDefinition, state: string | null): boolean =>
  table.group("OnEnter", state).some(({ intervalMs }) => intervalMs > 0);

/** Fits instances' timers and completion to the version that they move to. */
export class StateMigration {
  readonly #evaluator: Evaluator;
  readonly #to: CompiledDefinition;
  readonly #timedByActions: ReadonlySet<string>;
  readonly #endStates = new Map<CompiledDefinition, ReadonlySet<string>>();

  constructor(evaluator: Evaluator, to: CompiledDefinition) {
    this.#evaluator = evaluator;
    this.#to = to;
    this.#timedByActions = statesTimedByActions(to.table, new Scripts(to.definition));
  }

  /** `state` and `data` are those in the new version. */
  async apply(before: Snapshot, state: string, data: Data, now: number): Promise<MigratedState> {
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

    const interval = await this.#intervalFor(before, state, data, now);
    const { intervalMs = 0, businessDays } = interval ?? old ?? {};
    if (old) return { completed, timer: { ...old, intervalMs, businessDays }, consequences };
    if (!interval || intervalMs > 0) consequences.push(interval ? "timer-set" : "timer-unknown");
    const dueAt = this.#to.calendar.after(now, { intervalMs, businessDays });
    return { completed, timer: intervalMs ? { dueAt, intervalMs, businessDays } : undefined, consequences };
  }

  #isEnd(compiled: CompiledDefinition, state: string): boolean {
    if (!this.#endStates.has(compiled)) this.#endStates.set(compiled, compiled.table.endStates());
    return this.#endStates.get(compiled)?.has(state) ?? false;
  }

  /** Where the state's OnEnter rows differ in their intervals, their conditions choose. Undefined if none is true. */
  async #intervalFor(before: Snapshot, state: string, data: Data, now: number): Promise<Interval | undefined> {
    const entries: readonly ParsedRow[] = this.#to.table.group("OnEnter", state);
    if (new Set(entries.map(({ intervalMs, businessDays }) => `${intervalMs} ${businessDays}`)).size <= 1)
      return entries[0] ?? { intervalMs: 0 };
    const placed = { ...before, record: { ...before.record, state }, data, dataRecords: new Map() };
    const input = { ...inputFor(placed, { event: "OnChange", now, changed: {} }), dryRun: true, placedIn: state };
    return (await this.#evaluator.begin(this.#to, input).run())?.entry;
  }
}

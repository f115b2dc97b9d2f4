import type { EventType } from "./columns.ts";
import type { ParsedRow } from "./parsed-row.ts";

/** An action table's rows, in the groups that events look them up by. */
export class Table {
  readonly rows: readonly ParsedRow[];
  readonly #groups = new Map<EventType, Map<string, ParsedRow[]>>();

  constructor(rows: readonly ParsedRow[]) {
    this.rows = rows;
    for (const [event, ofEvent] of Map.groupBy(rows, (row) => row.event)) {
      const groups = Map.groupBy(ofEvent, groupState);
      for (const group of groups.values()) group.sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || a.number - b.number);
      this.#groups.set(event, groups);
    }
  }

  /** The rows that an event tries, in order: the state's own, and then those for any state. */
  rowsFor(event: EventType, state: string | null, isCompleted: boolean = false): readonly ParsedRow[] {
    const own = this.group(event, state);
    const forAny = state && !isCompleted ? this.#groups.get(event)?.get("") : undefined;
    return forAny ? [...own, ...forAny] : own;
  }

  /** `state` is the state being entered for OnEnter. It is null for OnCreate, and for the rows for any state. */
  group(event: EventType, state: string | null): readonly ParsedRow[] {
    return this.#groups.get(event)?.get(state ?? "") ?? [];
  }

  groups(): (readonly ParsedRow[])[] {
    return [...this.#groups.values()].flatMap((groups) => [...groups.values()]);
  }

  /** In the order in which the table first names them. */
  states(): string[] {
    return [...new Set(this.rows.flatMap((row) => [row.state, row.newState]))].filter(Boolean);
  }

  /** The states that some row enters with flag 8. */
  endStates(): Set<string> {
    return new Set(this.rows.filter((row) => row.endsProcess && row.newState).map((row) => row.newState));
  }
}

function groupState(row: ParsedRow): string {
  if (row.event === "OnCreate") return "";
  return row.event === "OnEnter" ? row.newState : row.state;
}

import type { EventType } from "./columns.ts";
import type { Rule } from "./rule.ts";

/** An action table's rules, in the groups that events look them up by. */
export class Table {
  readonly rules: readonly Rule[];
  readonly #groups = new Map<EventType, Map<string, Rule[]>>();

  constructor(rules: readonly Rule[]) {
    this.rules = rules;
    for (const [event, ofEvent] of Map.groupBy(rules, (rule) => rule.event)) {
      const groups = Map.groupBy(ofEvent, groupState);
      for (const group of groups.values()) group.sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || a.row - b.row);
      this.#groups.set(event, groups);
    }
  }

  /** The rules to try, in order. `state` is the state being entered for OnEnter, and null for OnCreate. */
  group(event: EventType, state: string | null): readonly Rule[] {
    return this.#groups.get(event)?.get(state ?? "") ?? [];
  }

  groups(): (readonly Rule[])[] {
    return [...this.#groups.values()].flatMap((groups) => [...groups.values()]);
  }

  /** In the order in which the table first names them. */
  states(): string[] {
    return [...new Set(this.rules.flatMap((rule) => [rule.state, rule.newState]))].filter(Boolean);
  }

  /** The states that some row enters with flag 8. */
  endStates(): Set<string> {
    return new Set(this.rules.filter((rule) => rule.endsProcess && rule.newState).map((rule) => rule.newState));
  }
}

function groupState(rule: Rule): string {
  if (rule.event === "OnCreate") return "";
  return rule.event === "OnEnter" ? rule.newState : rule.state;
}

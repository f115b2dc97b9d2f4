import { ActionTableError, type Definition, type Scenario, type ScenarioStep } from "@actiontable/schema";
import { notFound } from "../core/snapshot.ts";
import { isoTime } from "../instance.ts";
import type { Scope } from "../scope.ts";
import { type OutlineRow, recordOf } from "../store/records.ts";
import { lifeOf, type Recorded } from "./lives.ts";
import { arrivingOf, isTableEvent } from "./rerun.ts";

const MAX_ENTRIES = 100_000;
const EVENTS = { OnCreate: "create", OnChange: "change", OnDelete: "delete" } as const;

/** An entry of the instance, or of one of its descendants. */
interface Happening {
  recorded: Recorded;
  whose: Pick<ScenarioStep, "child" | "childNumber">;
  /** It comes by itself in a scenario: a child's start, its recall, or its result. */
  isAutomatic: boolean;
}

const timeOf = ({ recorded: [{ at }, inputs] }: Happening): number => inputs?.now ?? at;

/** An instance's life, with those of its children woven in. */
class Family {
  readonly definitions = new Map<string, Definition>();
  readonly #scope: Scope;
  readonly #started = new Map<string, number>();
  #entries = 0;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  async happeningsOf(row: OutlineRow, whose: Happening["whose"]): Promise<Happening[]> {
    const { versions } = this.#scope;
    if ((this.#entries += row.entries) > MAX_ENTRIES) throw refusal(`it has more than ${MAX_ENTRIES} history entries`);
    const { definition } = await versions.compiled(await versions.byId(row.version_id));
    if (!this.definitions.has(definition.name)) this.definitions.set(definition.name, definition);
    const happenings: Happening[] = [];
    /** What is still to come of each child, by its errand's number or else by its id. */
    const children = new Map<number | string, Happening[]>();
    function catchUp(until: number, reporting?: number): void {
      const due = [...children].flatMap(([key, rest]) => {
        const later = key === reporting ? -1 : rest.findIndex((each) => timeOf(each) >= until);
        return rest.splice(0, later < 0 ? rest.length : later);
      });
      for (const each of due.sort((a, b) => timeOf(a) - timeOf(b))) happenings.push(each);
    }
    for await (const recorded of lifeOf(this.#scope, row).entries()) {
      const [{ event, at, user, result, started = [] }, inputs] = recorded;
      const reporting = result && children.has(inputs?.errand ?? "") ? inputs?.errand : undefined;
      catchUp(at, reporting);
      const isByParent = whose.child !== undefined && (event === "OnCreate" || (event === "Cancel" && !user));
      happenings.push({ recorded, whose, isAutomatic: isByParent || reporting !== undefined });
      for (const { id, name } of started.filter(({ kind }) => kind === "child")) {
        const childNumber = (this.#started.get(name) ?? 0) + 1;
        this.#started.set(name, childNumber);
        const child = await this.#scope.outline(id);
        if (child)
          children.set(
            recordOf(child).details.parent?.number ?? id,
            await this.happeningsOf(child, { child: name, childNumber }),
          );
      }
    }
    catchUp(Infinity);
    return happenings;
  }
}

const refusal = (why: string): ActionTableError =>
  new ActionTableError("INVALID_DATA", `No scenario can be written for this instance, since ${why}.`);

/** Undefined for a timer, which a wait fires. */
function stepOf(recorded: Recorded): ScenarioStep | undefined {
  const [{ event: kind, reason }] = recorded;
  const { event, user = { id: "" }, command, comment, data, arrival, reply, move } = arrivingOf(recorded);
  if (kind === "Cancel") return { event: "cancel", user, reason: reason ?? undefined };
  if (move) return { event: "move", user, ...move };
  if (reply) return { event: "reply", ...reply };
  const { from, value, error } = arrival?.result ?? {};
  if (from) return { event: "result", from, ...(error ? { error: error.message } : { value: value ?? undefined }) };
  if (event === "OnExpiry" || event === "OnReceive") return undefined;
  return { event: EVENTS[event], user, command, comment, data: data as Record<string, unknown> | undefined };
}

function stepsOf(happenings: readonly Happening[], start: number): ScenarioStep[] {
  const steps: ScenarioStep[] = [];
  let clock = start;
  /** The step that the latest entries came of, and its instance. */
  let last: { step: ScenarioStep; whose: Happening["whose"] } | undefined;
  for (const happening of happenings) {
    const { recorded, whose, isAutomatic } = happening;
    const [{ event, to: state, error, row }] = recorded;
    const step = isAutomatic ? undefined : stepOf(recorded);
    const wait = Math.max(0, timeOf(happening) - clock) / 60_000;
    if (!isAutomatic) {
      clock = Math.max(clock, timeOf(happening));
      // Timers in a row share a wait, since one that is due at once would not wait for a step of its own.
      if (!step && last && "wait" in last.step) last.step.wait += wait;
      else if (wait > 0 || !step) steps.push({ wait, ...(!step && whose) });
      if (step) steps.push({ ...step, ...whose });
      if (step || !last || !("wait" in last.step)) last = { step: steps.at(-1) as ScenarioStep, whose };
    }
    const expect = last && (last.step.expect ??= {});
    const isIdle = event === "OnExpiry" && error?.code === "CDOWF_NO_CONDS_MATCHED" && !row;
    if (expect && last?.whose === whose) expect.state = state;
    if (expect && error && !isIdle) expect.error = error.code;
  }
  return steps;
}

function directoryOf(happenings: readonly Happening[]): Scenario["directory"] {
  const people = new Map<string, Record<string, unknown>>();
  for (const [key, answer] of happenings.flatMap(({ recorded: [, inputs] }) =>
    Object.entries(inputs?.directory ?? {}),
  )) {
    const [id = "", name = ""] = key.split("\n");
    if ("value" in answer) people.set(id, { [name]: answer.value, ...people.get(id) });
  }
  return people.size > 0 ? Object.fromEntries(people) : undefined;
}

/** An instance's life as a scenario for its present version, in which each step expects what came of it then. */
export async function scenarioOf(scope: Scope, id: string): Promise<Scenario> {
  const row = await scope.outline(id);
  if (!row) throw notFound(id);
  const family = new Family(scope);
  const all = await family.happeningsOf(row, {});
  if (!all[0]?.recorded[1]) throw refusal("it began before the history kept each event's inputs");
  const events = all.filter(
    ({ recorded }) => recorded[0].event === "Cancel" || (isTableEvent(recorded) && !recorded[1]?.isRefused),
  );
  const [definition, ...children] = family.definitions.values();
  const start = timeOf(all[0]);
  const answers = events.flatMap(({ recorded: [, inputs] }) => Object.values(inputs?.directory ?? {}));
  const caveats = [
    all.some(({ recorded: [{ event }] }) => event === "Migrate") &&
      "It was migrated, so its earlier steps were taken by another version.",
    answers.some((answer) => "error" in answer) && "The directory failed at a step, which a scenario cannot repeat.",
  ];
  const scenario = {
    description: caveats.filter(Boolean).join(" ") || undefined,
    start: isoTime(start),
    directory: directoryOf(events),
    steps: stepsOf(events, start),
    definition,
    children: children.length > 0 ? children : undefined,
  };
  return JSON.parse(JSON.stringify(scenario));
}

import {
  ActionTableError,
  type Committed,
  createEngine,
  type Definition,
  type Engine,
  type Failure,
  type OutgoingMessage,
  type Plugins,
  VirtualClock,
} from "@actiontable/engine";
import type { Scenario, ScenarioStep } from "@actiontable/schema";
import { mismatches } from "./expectation.ts";
import { withStandIns } from "./stand-ins.ts";

export interface StepResult {
  error: string | null;
  state: string | null;
  completed: boolean;
  data: Record<string, unknown> | null;
  notes: string[];
  messages: Pick<OutgoingMessage, "to" | "cc" | "subject" | "text">[];
}

export interface StepReport {
  step: ScenarioStep;
  result: StepResult;
  failure: Failure | undefined;
  /** The history entries of this step, of any instance. */
  committed: Committed[];
  /** Why the instance's work is parked. */
  parked: string[];
  /** Where the result differs from the step's `expect`. */
  mismatches: string[];
}

/** Fixed, so that a scenario gives the same results on any day. */
const DEFAULT_START = "2026-01-01T00:00:00Z";
const NO_INSTANCE = "00000000-0000-0000-0000-000000000000";

class Simulation {
  readonly #engine: Engine;
  readonly #clock: VirtualClock;
  readonly #name: string;
  readonly #delivered: OutgoingMessage[];
  readonly #committed: Committed[] = [];
  readonly #idsByLabel = new Map<string | undefined, string>();
  /** In the order of their starts, by their first ancestor's id and their definition. */
  readonly #children = new Map<string, string[]>();
  readonly #roots = new Map<string, string>();
  readonly #born = new Set<string>();
  readonly #tokens = new Map<string, string>();

  constructor(engine: Engine, clock: VirtualClock, name: string, delivered: OutgoingMessage[]) {
    this.#engine = engine;
    this.#clock = clock;
    this.#name = name;
    this.#delivered = delivered;
    engine.subscribe((committed) => {
      const { instance, entry } = committed;
      const root = this.#roots.get(instance.id) ?? instance.id;
      this.#committed.push(committed);
      this.#born.add(instance.id);
      for (const { id, name } of entry.started.filter(({ kind }) => kind === "child")) {
        const key = `${root} ${name}`;
        this.#roots.set(id, root);
        if (!this.#children.get(key)?.push(id)) this.#children.set(key, [id]);
      }
    });
  }

  async run(step: ScenarioStep): Promise<StepReport> {
    const refusal = await this.#send(step).then(() => undefined, asFailure);
    await this.#engine.runDue({ timers: false, calls: true });
    const id = this.#idOf(step);
    const committed = this.#committed.splice(0);
    const messages = this.#delivered.splice(0).toSorted((a, b) => (a.id < b.id ? -1 : 1));
    for (const { instanceId, to, token } of messages) if (token) this.#tokens.set(`${instanceId} ${to}`, token);
    const instance = await this.#engine.get(id).catch((error: unknown) => void asFailure(error));
    const isUnattended = step.event === undefined || step.event === "result";
    const rootOf = (of: string): string => this.#roots.get(of) ?? of;
    const ofFamily = committed.filter((each) => rootOf(each.instance.id) === rootOf(id));
    const failed = ofFamily.findLast(
      (each) => (each.entry.result || each.entry.event === "OnExpiry") && hasFailed(each),
    );
    const failure = refusal ?? failed?.entry.error ?? undefined;
    const result: StepResult = {
      error: failure?.code ?? null,
      state: instance?.state ?? null,
      completed: instance?.completed ?? false,
      data: instance?.data ?? null,
      notes: committed.flatMap(({ entry }) => entry.notes),
      messages: messages.map(({ to, cc, subject, text }) => ({ to, ...(cc && { cc }), subject, text })),
    };
    const parked = isUnattended
      ? (await this.#engine.parked()).items.filter(({ instanceId }) => instanceId === id)
      : [];
    const waiting = {
      waitingFor: instance?.question?.waitingFor ?? null,
      timers: instance?.timers ?? [],
      started: committed.flatMap(({ entry }) => entry.started.map(({ name }) => name)),
    };
    return {
      step,
      result,
      failure,
      committed,
      parked: parked.map(({ error }) => error),
      // An error that the step does not name is one that it did not expect.
      mismatches: mismatches({ ...step.expect, error: step.expect?.error ?? null }, { ...result, ...waiting }),
    };
  }

  #idOf({ instance, child, childNumber = 0 }: ScenarioStep): string {
    const id = this.#idsByLabel.get(instance);
    return (child === undefined ? id : this.#children.get(`${id} ${child}`)?.at(childNumber - 1)) ?? NO_INSTANCE;
  }

  async #send(step: ScenarioStep): Promise<unknown> {
    const engine = this.#engine;
    const id = this.#idOf(step);
    if (step.child !== undefined && (id === NO_INSTANCE || !this.#born.has(id)))
      throw new ActionTableError(
        "NOT_FOUND",
        `No child "${step.child}" has been started. See the steps above. Its definition must be beside its parent's, and name that in "startedBy".`,
      );
    if (step.event === undefined) await this.#clock.advance(Math.round(step.wait * 60_000), engine);
    if (step.event === undefined && (step.instance === undefined || id !== NO_INSTANCE)) return undefined;
    if (step.event === undefined) throw notCreated(step.instance);
    if (step.event === "reply")
      return engine.receive({ token: this.#tokens.get(`${id} ${step.from}`), subject: step.subject, text: step.text });
    if (step.event === "result")
      return engine.finishCall(id, { from: step.from, value: step.value, error: step.error });
    if (step.event !== "create" && id === NO_INSTANCE) throw notCreated(step.instance);
    if (step.event === "move") return engine.move(id, { to: step.to, user: step.user, reason: step.reason });
    if (step.event === "cancel") return engine.cancel(id, { user: step.user, reason: step.reason });
    const {
      event,
      instance: label,
      child: _child,
      childNumber: _number,
      expect: _expect,
      description: _description,
      ...request
    } = step;
    if (event === "create") return this.#idsByLabel.set(label, (await engine.create(this.#name, request)).id);
    return event === "change" ? engine.change(id, request) : engine.delete(id, request);
  }
}

/** A timer that no row takes has not failed if it is a named one, or runs for another interval. */
function hasFailed({ instance: { expiresAt }, entry: { error, timer, result, at } }: Committed): boolean {
  if (result || !error) return error !== null;
  return timer === null ? (expiresAt ?? "") <= at : error.code !== "CDOWF_NO_CONDS_MATCHED";
}

function notCreated(label: string | undefined): ActionTableError {
  return new ActionTableError(
    "NOT_FOUND",
    `No earlier step has created ${label === undefined ? "an instance" : `the instance "${label}"`}.`,
  );
}

function asFailure(error: unknown): Failure {
  if (error instanceof ActionTableError) return error.toJSON();
  throw error;
}

/** Runs a scenario on the real engine, with a throw-away store and a virtual clock. It may use all of the plugins. */
export async function runScenario(
  definition: Definition,
  scenario: Omit<Scenario, "definition">,
  plugins: Plugins = {},
  children: readonly Definition[] = [],
): Promise<StepReport[]> {
  const clock = new VirtualClock(new Date(scenario.start ?? DEFAULT_START));
  const delivered: OutgoingMessage[] = [];
  const people = new Map(
    Object.entries(scenario.directory ?? {}).map(([id, properties]) => [id, new Map(Object.entries(properties))]),
  );
  await using engine = await createEngine({
    database: ":memory:",
    clock,
    plugins: withStandIns(plugins, [definition, ...children], scenario.steps),
    timers: false,
    delivery: false,
    deliver: (message) => delivered.push(message),
    directory: (userId, name) => people.get(userId)?.get(name),
  });
  for (const each of [...children, definition]) await engine.deploy(each, { allowPlugins: true });
  const simulation = new Simulation(engine, clock, definition.name, delivered);
  const reports: StepReport[] = [];
  for (const step of scenario.steps) reports.push(await simulation.run(step));
  return reports;
}

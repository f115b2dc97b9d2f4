import {
  ActionTableError,
  closedObject,
  errorFromFindings,
  type Failure,
  quote,
  type ScenarioStep,
  scenarioSchema,
  type User,
  userSchema,
} from "@actiontable/schema";
import { atOnce } from "@actiontable/wdo";
import * as z from "zod";
import { unborn } from "../core/accept.ts";
import type { Verdict } from "../core/decide.ts";
import { amend, type Decision } from "../core/decision.ts";
import { errandsIn, failedWith, standingOf } from "../core/errands.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { afterDueTimers, type Timeline } from "../core/timer-first.ts";
import { wakeTimeOf } from "../core/timers.ts";
import { changesOf, type HistoryEntry, readEntry } from "../history.ts";
import { type Instance, instanceOf, isoTime } from "../instance.ts";
import { allowPluginsSchema, checkIn, type CheckOptions } from "../operations/deploy.ts";
import { cancellation } from "../operations/last-resort.ts";
import type { Scope } from "../scope.ts";
import { type StoredErrand, type Timer, timersOf } from "../store/records.ts";
import { undeployed } from "../versions.ts";
import { type Arriving, imagine } from "./imagine.ts";

export interface ScratchOptions extends CheckOptions {
  /** As in a scenario, for one instance. Their `expect` is not looked at. */
  steps: ScenarioStep[];
  /** When its clock starts. Default: now. */
  start?: string | undefined;
  /** Whose `available` commands are wanted at the end. */
  user?: User | undefined;
}

export interface ScratchRun {
  /** Its clock at the end. */
  now: string;
  /** Null if it was never created, or has been deleted. */
  instance: Instance | null;
  /** For each step: its history entries, and why it was refused. */
  steps: { entries: HistoryEntry[]; error: Failure | null }[];
  available: string[];
  /** The calls and children whose results are still to come, and the recipients who can still reply. */
  awaited: { kind: "call" | "child" | "reply"; from: string }[];
}

const MAX_STEPS = 500;
const MAX_EVENTS = 2000;
const SCRATCH_ID = "00000000-0000-7000-8000-000000000000";

export const scratchSchema = closedObject({
  steps: scenarioSchema.shape.steps.max(MAX_STEPS),
  start: scenarioSchema.shape.start,
  user: userSchema.optional(),
  allowPlugins: allowPluginsSchema,
});

const refusal = (message: string): ActionTableError => new ActionTableError("INVALID_DATA", message);

/** One instance in memory, with a clock of its own. */
class Scratch implements Timeline {
  current: Snapshot;
  now: number;
  readonly entries: HistoryEntry[] = [];
  readonly #scope: Scope;
  readonly #errands: StoredErrand[] = [];

  constructor(scope: Scope, blank: Snapshot) {
    this.#scope = scope;
    this.current = blank;
    this.now = blank.record.createdAt;
  }

  get pending(): StoredErrand[] {
    return this.#errands.filter(({ number = -1 }) => standingOf(this.current.record, number) === "pending");
  }

  get repliers(): string[] {
    return (this.current.record.details.tracking ?? []).flatMap(({ recipient, tokenHashes }) =>
      tokenHashes.length > 0 ? recipient : [],
    );
  }

  /** The same steps draw the same random numbers, so that one more step does not change the earlier ones. */
  try(event: Omit<Arriving, "now">, isDryRun: boolean = false): Promise<Verdict> {
    return imagine(
      this.#scope,
      this.current,
      { ...event, now: this.now },
      { isDryRun, seed: (this.entries.length + 1) / (MAX_EVENTS + 2) },
    );
  }

  async decide(event: Omit<Arriving, "now">): Promise<Verdict> {
    const verdict = await this.try(event);
    this.#keep(verdict.decision);
    return verdict;
  }

  async take(step: ScenarioStep): Promise<Failure | undefined> {
    if (step.event === undefined) return this.#wait(this.now + step.wait * 60_000);
    const { record, version, compiled } = this.current;
    if ((step.event === "create") !== (record.state === null))
      throw refusal(
        record.state === null
          ? "There is no instance. Create it first."
          : "A scratch run has one instance, and it exists.",
      );
    if (step.event === "create") this.current = unborn(SCRATCH_ID, version, compiled, step.user.id, null, this.now);
    if (step.event === "cancel")
      return void this.#keep(amend(this.current, cancellation(this.current, this.now, step.user.id, step.reason)));
    const { failure } = (await this.decide(this.#eventOf(step))).outcome;
    await afterDueTimers(this);
    return failure;
  }

  #eventOf(step: Exclude<ScenarioStep, { event?: undefined | "cancel" }>): Omit<Arriving, "now"> {
    if (step.event === "move")
      return { event: "OnChange", user: step.user, move: { to: step.to, reason: step.reason } };
    if (step.event === "reply") {
      const { from, subject = "", text = "" } = step;
      if (!this.repliers.includes(from)) throw refusal(`No tracked message to ${quote(from)} awaits a reply.`);
      return {
        event: "OnReceive",
        user: { id: from },
        reply: { from, subject, text },
        replier: { recipient: from, isVoter: false },
      };
    }
    if (step.event === "result") {
      const { from, value = null, error, state = null } = step;
      const { number } = this.pending.find(({ name }) => name === from) ?? {};
      if (number === undefined) throw refusal(`No call or child ${quote(from)} is under way.`);
      const result =
        error === undefined
          ? { from, value, error: null, state }
          : failedWith(from, { code: "PLUGIN_ERROR", message: error });
      return { event: "OnReceive", arrival: { number, result } };
    }
    const { user, command, comment, data } = step;
    const event = ({ create: "OnCreate", change: "OnChange", delete: "OnDelete" } as const)[step.event];
    return { event, user, command, comment, data };
  }

  async #wait(until: number): Promise<undefined> {
    const next = (): Timer | undefined =>
      timersOf(this.current.record.details).toSorted((a, b) => wakeTimeOf(a) - wakeTimeOf(b))[0];
    for (let timer; (timer = next()) && wakeTimeOf(timer) <= until;) {
      this.now = Math.max(this.now, wakeTimeOf(timer));
      await this.decide({ event: "OnExpiry", timer: timer.name });
    }
    this.now = Math.round(until);
    return undefined;
  }

  #keep(decision: Decision): void {
    if (this.entries.length >= MAX_EVENTS)
      throw refusal(`A scratch run has up to ${MAX_EVENTS} events. Wait for a shorter time.`);
    atOnce(changesOf(decision));
    this.entries.push(readEntry(this.entries.length + 1, JSON.stringify({ ...decision.entry, at: this.now })));
    this.#errands.push(...errandsIn(decision));
    this.current = decision.after;
  }
}

/** Takes one instance of a definition through some steps, in memory. Plugin actions count as done, and do not run. */
export async function scratchRun(
  scope: Scope,
  definition: unknown,
  { steps, start, user, allowPlugins }: z.output<typeof scratchSchema>,
): Promise<ScratchRun> {
  const { compiled, diagnostics } = await checkIn(scope, definition, allowPlugins);
  if (!compiled) throw errorFromFindings(diagnostics);
  const began = start === undefined ? scope.now() : Date.parse(start);
  const scratch = new Scratch(scope, unborn(SCRATCH_ID, undeployed(compiled), compiled, "", null, began));
  const taken: ScratchRun["steps"] = [];
  for (const step of steps) {
    const earlier = scratch.entries.length;
    const failure = await scratch
      .take(step)
      .catch((error: unknown) =>
        error instanceof ActionTableError && error.code !== "CLOSED" ? error.toJSON() : Promise.reject(error),
      );
    taken.push({ entries: scratch.entries.slice(earlier), error: failure ?? null });
  }
  const exists = scratch.current.record.state !== null;
  const available: string[] = [];
  for (const command of exists && user ? compiled.commands : [])
    if (!(await scratch.try({ event: "OnChange", user, command }, true)).outcome.failure) available.push(command);
  return {
    now: isoTime(scratch.now),
    instance: exists ? instanceOf(scratch.current) : null,
    steps: taken,
    available,
    awaited: [
      ...scratch.pending.map(({ kind, name }) => ({ kind, from: name })),
      ...scratch.repliers.map((from) => ({ kind: "reply" as const, from })),
    ],
  };
}

import type { Data, Outcome, TriedRow } from "@actiontable/evaluator";
import {
  ActionTableError,
  closedObject,
  type EventType,
  type Failure,
  type Rule,
  type User,
} from "@actiontable/schema";
import { withPauses } from "@actiontable/wdo";
import * as z from "zod";
import { checkReadable, mayRead, UnreadableError } from "../access.ts";
import type { Context } from "../context.ts";
import { acceptChange } from "../events/events.ts";
import { planFor } from "../events/outcome-plan.ts";
import { stepFor } from "../events/step.ts";
import { MAX_TIMERS_FIRST, refusalAfter, timerGoesFirst } from "../events/timer-first.ts";
import { inputFor } from "../events/transition-input.ts";
import { isWhole, notFound, type Snapshot } from "../snapshots.ts";
import type { AcceptedEvent } from "../store/records.ts";
import { vouchedUser } from "../user.ts";

export interface ExplainRequest {
  /** Default: `change`. */
  event?: "change" | "delete" | "expiry" | undefined;
  user: User;
  command?: string | undefined;
  data?: Record<string, unknown> | undefined;
}

export interface ExplainedRow {
  row: number;
  event: EventType;
  caption: string;
  newState: string | null;
  condition: string;
  acl: string[];
  /** `not-tried`: an earlier row of the group had ended the search. */
  verdict: TriedRow["verdict"] | "not-tried";
  reason: string;
}

export interface Explanation {
  /** Whether the event would get as far as its actions. */
  allowed: boolean;
  newState: string | null;
  error: Failure | null;
  rows: ExplainedRow[];
}

export const explainSchema = closedObject({
  event: z.enum(["change", "delete", "expiry"]).optional(),
  user: vouchedUser,
  command: z.string().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});

interface DryRun {
  failure: Failure | undefined;
  rule?: Rule | undefined;
  tried: TriedRow[];
}

const MAX_UNTRIED_ROWS = 100;
const STILL_FAILING: Failure = { code: "PLUGIN_ERROR", message: "" };

function hasPluginAction({ process }: Snapshot, { rows }: Outcome): boolean {
  return rows.some((row) => process.table.rules[row - 1]?.Action?.kind === "plugin");
}

/** Tells what an event would do, by the walk that real events take. None of its actions runs, and nothing is stored. */
export class DryRuns {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async available(id: string, user: User): Promise<string[]> {
    return (await this.choicesOf(await this.#load(id, user, false), user)).available;
  }

  /** Where a definition has no commands, the user can act if a plain edit would go through. */
  async choicesOf(stored: Snapshot, user: User): Promise<{ available: string[]; canAct: boolean }> {
    const { snapshot, refusal } = await this.#afterTimers(stored, user);
    if (refusal) return { available: [], canAct: false };
    const passes = async (command?: string): Promise<boolean> =>
      !(await this.#run(snapshot, { user, command })).failure;
    const commands = Object.keys(snapshot.process.definition.commands ?? {});
    const passing = await Promise.all(commands.map(passes));
    const available = commands.filter((_command, index) => passing[index]);
    return { available, canAct: commands.length > 0 ? available.length > 0 : await passes() };
  }

  async explain(id: string, request: ExplainRequest): Promise<Explanation> {
    const stored = await this.#load(id, request.user, request.data !== undefined);
    const { snapshot, refusal } =
      request.event === "expiry"
        ? { snapshot: stored, refusal: undefined }
        : await this.#afterTimers(stored, request.user);
    if (refusal) return { allowed: false, newState: null, error: refusal.toJSON(), rows: [] };
    const { failure, rule, tried } = await this.#run(snapshot, request);
    const { table, definition } = snapshot.process;
    const event = tried[0]?.rule.event;
    const group = event ? table.group(event, snapshot.record.state) : [];
    const triedInGroup = tried.filter((each) => each.rule.event === event).length;
    const untried = group
      .slice(triedInGroup, triedInGroup + MAX_UNTRIED_ROWS)
      .map((each) => ({ rule: each, verdict: "not-tried" as const }));
    const reasons = {
      taken: "The condition is true.",
      false: "The condition is false.",
      denied: `The condition is true, but ${failure?.message.replace(/^Row \d+, \w+: /, "")}`,
      failed: failure?.message ?? "",
      "not-tried": `Row ${group[triedInGroup - 1]?.row} comes first and ends the search.`,
    };
    const rows = [...tried.slice(0, triedInGroup), ...untried, ...tried.slice(triedInGroup)].map(
      ({ rule: each, verdict }) => ({
        row: each.row,
        event: each.event,
        caption: each.caption,
        newState: each.newState || null,
        condition: definition.actionTable[each.row - 1]?.Condition ?? "",
        acl: [...each.acl],
        verdict,
        reason: reasons[verdict],
      }),
    );
    return { allowed: !failure, newState: (!failure && rule?.newState) || null, error: failure ?? null, rows };
  }

  async #load(id: string, user: User, withLarge: boolean): Promise<Snapshot> {
    const snapshot = await this.#context.snapshots.load(id, withLarge);
    if (!snapshot || snapshot.record.state === null) throw notFound(id);
    checkReadable(snapshot.record, snapshot.version, user);
    return snapshot;
  }

  /** The instance as a real event would meet it. A timer that is due is rehearsed, and its outcome is not stored. */
  async #afterTimers(
    stored: Snapshot,
    user: User,
  ): Promise<{ snapshot: Snapshot; refusal?: ActionTableError | undefined }> {
    const { settings, now } = this.#context;
    let snapshot = stored;
    for (let fired = 0; fired < MAX_TIMERS_FIRST && timerGoesFirst(snapshot, now()); fired++) {
      const event: AcceptedEvent = { event: "OnExpiry", now: now(), changed: {} };
      const outcome = await this.#rehearse(snapshot, event, false);
      const { failure, rule } = outcome;
      // A plugin action is not rehearsed. One that has been failing is taken to fail again.
      const failed =
        failure ??
        (snapshot.record.details.timer?.failures && hasPluginAction(snapshot, outcome) ? STILL_FAILING : undefined);
      if (failed) return { snapshot, refusal: refusalAfter(snapshot, { failure: failed, rule }) };
      snapshot = (await withPauses(stepFor(snapshot, planFor(snapshot, event, outcome, settings.retry, event.now), "")))
        .after;
    }
    const { record, version } = snapshot;
    if (record.state === null) return { snapshot, refusal: notFound(record.id) };
    return { snapshot, refusal: mayRead(record, version, user) ? undefined : new UnreadableError(user.id, record.id) };
  }

  #rehearse(snapshot: Snapshot, event: AcceptedEvent, dryRun: boolean): Promise<Outcome> {
    const { evaluator, snapshots } = this.#context;
    const loadDeferred = async (): Promise<Data> => ({
      ...(!isWhole(snapshot) && (await snapshots.load(snapshot.record.id, true))?.data),
      ...snapshot.data,
    });
    const input = { ...inputFor(snapshot, event), dryRun };
    return evaluator.begin(snapshot.process, input, { loadDeferred, isRehearsal: !dryRun }).run();
  }

  async #run(snapshot: Snapshot, { event = "change", ...request }: ExplainRequest): Promise<DryRun> {
    const { now } = this.#context;
    let accepted: AcceptedEvent = { event: "OnExpiry", now: now(), changed: {} };
    try {
      const checked =
        event !== "expiry" &&
        (await withPauses(
          acceptChange(this.#context, snapshot, event === "change" ? "OnChange" : "OnDelete", request),
        ));
      if (checked && checked.denial) return { failure: checked.denial, tried: [] };
      if (checked) accepted = checked.accepted;
    } catch (error) {
      if (!(error instanceof ActionTableError) || error instanceof UnreadableError) throw error;
      return { failure: error.toJSON(), tried: [] };
    }
    return this.#rehearse(snapshot, accepted, true);
  }
}

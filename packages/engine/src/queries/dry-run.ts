import type { Outcome, TriedRow } from "@actiontable/evaluator";
import {
  ActionTableError,
  closedObject,
  type EventType,
  type Failure,
  nameSchema,
  type User,
} from "@actiontable/schema";

import * as z from "zod";
import { checkReadable } from "../access.ts";
import type { Scope } from "../scope.ts";
import { acceptChange, wdosNamedIn } from "../core/accept.ts";
import { Decider, type Verdict, type World } from "../core/decide.ts";
import { MAX_COMMENT_LENGTH } from "../core/requests.ts";
import { existing, type Snapshot } from "../core/snapshot.ts";
import { afterDueTimers, type Timeline } from "../core/timer-first.ts";
import { firedBy } from "../core/timers.ts";
import { type AcceptedEvent, timersOf } from "../store/records.ts";
import { vouchedUser } from "../user.ts";
import { concerns, type Grounds, groundsOf } from "./grounds.ts";

// What an event would do, by the same `Decider` as real events. Nothing is stored, and no plugin action runs.

export interface ExplainRequest {
  /** Default: `change`. */
  event?: "change" | "delete" | "expiry" | undefined;
  user: User;
  command?: string | undefined;
  comment?: string | undefined;
  /** For `expiry`: a named timer, in place of the state's own. */
  timer?: string | undefined;
  data?: Record<string, unknown> | undefined;
}

export interface ExplainedRow extends Grounds {
  event: EventType;
  /** Its condition is for another command. */
  isBesideThePoint: boolean;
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
  /** Where the instance stays, the state that it is in. */
  newState: string | null;
  error: Failure | null;
  rows: ExplainedRow[];
  /** Of a vote: the row that chose who is asked. */
  askedBy?: Grounds | undefined;
}

export const explainSchema = closedObject({
  event: z.enum(["change", "delete", "expiry"]).optional(),
  user: vouchedUser,
  command: z.string().optional(),
  comment: z.string().max(MAX_COMMENT_LENGTH).optional(),
  timer: nameSchema.optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});

const MAX_UNTRIED_ROWS = 100;
const STILL_FAILING: Failure = { code: "PLUGIN_ERROR", message: "" };

/** An instance as a real event would meet it. */
class Rehearsal implements Timeline {
  current: Snapshot;
  /** What the last event's caller changed. */
  changed: AcceptedEvent["changed"] = {};
  readonly now: number;
  readonly #scope: Scope;
  readonly #world: World;

  constructor(scope: Scope, snapshot: Snapshot) {
    const { snapshots, now } = scope;
    this.current = snapshot;
    this.now = now();
    this.#scope = scope;
    // A question has no commit to lose, so it makes do with a large WDO that is a moment newer.
    const complete = async (partial: Snapshot): Promise<Snapshot> =>
      (await snapshots.complete(partial)) ?? {
        ...partial,
        unloaded: [],
        data: { ...(await snapshots.load(partial.record.id, "all"))?.data, ...partial.data },
      };
    this.#world = { context: scope, complete, resultsOf: async (its) => (await snapshots.resultsOf(its)) ?? [] };
  }

  /** A timer that is due. Its plugin actions are taken to succeed, unless it has been failing. */
  async decide(event: AcceptedEvent): Promise<Pick<Verdict, "outcome">> {
    const { record, compiled } = this.current;
    const { decision, outcome } = (await new Decider(
      { ...this.#world, isRehearsal: true },
      this.current,
      event,
    ).decide()) as Verdict;
    const hasPluginAction = outcome.rows?.some((number) => compiled.table.rows[number - 1]?.Action?.kind === "plugin");
    if (firedBy(record, event)?.failures && hasPluginAction)
      return { outcome: { row: outcome.row, failure: outcome.failure ?? STILL_FAILING } };
    this.current = decision.after;
    return { outcome };
  }

  /** Gives the refusal that any event would get now. */
  passTimers(): Promise<Failure | undefined> {
    return afterDueTimers(this)
      .then(() => void existing(this.current.record.id, this.current))
      .catch(asFailure);
  }

  async tryEvent({ event = "change", timer, ...request }: ExplainRequest): Promise<Partial<Outcome>> {
    const { now } = this;
    const snapshot =
      wdosNamedIn(this.current, request).length > 0
        ? ((await this.#world.complete(this.current)) as Snapshot)
        : this.current;
    let accepted: AcceptedEvent = { event: "OnExpiry", now, changed: {}, timer };
    try {
      const kind = event === "change" ? "OnChange" : "OnDelete";
      if (event !== "expiry") accepted = await acceptChange(snapshot, kind, request, now, this.#scope.evaluator.limits);
    } catch (error) {
      return { failure: asFailure(error) };
    }
    this.changed = accepted.changed;
    return ((await new Decider({ ...this.#world, isDryRun: true }, snapshot, accepted).decide()) as Verdict).outcome;
  }
}

function asFailure(error: unknown): Failure {
  if (error instanceof ActionTableError && error.code !== "STORE_ERROR" && error.code !== "CLOSED")
    return error.toJSON();
  throw error;
}

async function loadFor({ snapshots }: Scope, id: string, user: User): Promise<Snapshot> {
  const snapshot = existing(id, await snapshots.load(id));
  checkReadable(snapshot.record, snapshot.version, user);
  return snapshot;
}

/** Where a definition has no commands, the user can act if a plain edit would go through. */
export async function choicesOf(
  scope: Scope,
  snapshot: Snapshot,
  user: User,
): Promise<{ available: string[]; canAct: boolean }> {
  const rehearsal = new Rehearsal(scope, snapshot);
  if (timersOf(snapshot.record.details).length > 0 && (await rehearsal.passTimers()))
    return { available: [], canAct: false };
  const passes = async (command?: string): Promise<boolean> => !(await rehearsal.tryEvent({ user, command })).failure;
  const commands = Object.keys(snapshot.compiled.definition.commands ?? {});
  const passing = await Promise.all(commands.map(passes));
  const available = commands.filter((_command, index) => passing[index]);
  return { available, canAct: commands.length > 0 ? available.length > 0 : await passes() };
}

export async function available(scope: Scope, id: string, user: User): Promise<string[]> {
  return (await choicesOf(scope, await loadFor(scope, id, user), user)).available;
}

export async function explain(scope: Scope, id: string, request: ExplainRequest): Promise<Explanation> {
  const rehearsal = new Rehearsal(scope, await loadFor(scope, id, request.user));
  const refusal = request.event === "expiry" ? undefined : await rehearsal.passTimers();
  const {
    failure,
    state = null,
    tried = [],
  }: Partial<Outcome> = refusal ? { failure: refusal } : await rehearsal.tryEvent(request);
  const { current } = rehearsal;
  const { compiled, record } = current;
  const data = { ...current.data, ...rehearsal.changed };
  const event = tried[0]?.row.event;
  const group = event ? compiled.table.rowsFor(event, record.state, record.completed) : [];
  const triedInGroup = tried.filter((each) => each.row.event === event).length;
  const untried = group
    .slice(triedInGroup, triedInGroup + MAX_UNTRIED_ROWS)
    .map((each) => ({ row: each, verdict: "not-tried" as const }));
  const reasons = {
    taken: "The condition is true.",
    false: "The condition is false.",
    denied: `The condition is true, but ${failure?.message.replace(/^Row \d+, \w+: /, "")}`,
    failed: failure?.message ?? "",
    "not-tried": `Row ${group[triedInGroup - 1]?.number} comes first and ends the search.`,
  };
  const rows = [...tried.slice(0, triedInGroup), ...untried, ...tried.slice(triedInGroup)].map(
    ({ row: each, verdict }) => ({
      ...groundsOf(current, data, each),
      event: each.event,
      isBesideThePoint: each.event === "OnChange" && !concerns(current, each, request.command),
      newState: each.stays ? "*" : each.newState || null,
      condition: compiled.definition.actionTable[each.number - 1]?.Condition ?? "",
      acl: [...each.acl],
      verdict,
      reason: reasons[verdict],
    }),
  );
  const { askedIn: [version, row = 0] = [], yes, no } = record.details.question ?? {};
  const isVote = request.command !== undefined && [yes, no].includes(request.command);
  const asking = isVote && version === current.version.version ? compiled.table.rows[row - 1] : undefined;
  return {
    allowed: !failure,
    newState: failure ? null : state,
    error: failure ?? null,
    rows,
    ...(asking && { askedBy: groundsOf(current, data, asking) }),
  };
}

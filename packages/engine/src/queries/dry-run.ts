import type { Data, TriedRow } from "@actiontable/evaluator";
import {
  ActionTableError,
  closedObject,
  type EventType,
  type Failure,
  type Rule,
  type User,
  userSchema,
} from "@actiontable/schema";
import * as z from "zod";
import { checkReadable, UnreadableError } from "../access.ts";
import type { Context } from "../context.ts";
import { acceptChange } from "../events/events.ts";
import { inputFor } from "../events/transition-input.ts";
import { isWhole, notFound, type Snapshot } from "../snapshots.ts";
import type { AcceptedEvent } from "../store/records.ts";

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
  user: userSchema,
  command: z.string().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});

interface DryRun {
  failure: Failure | undefined;
  rule?: Rule | undefined;
  tried: TriedRow[];
}

const MAX_UNTRIED_ROWS = 100;

/** Tells what an event would do, by the walk that real events take. No action runs and nothing is stored. */
export class DryRuns {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async available(id: string, user: User): Promise<string[]> {
    return this.commandsOf(await this.#load(id, user, false), user);
  }

  async commandsOf(snapshot: Snapshot, user: User): Promise<string[]> {
    const commands = Object.keys(snapshot.process.definition.commands ?? {});
    const passes = await Promise.all(commands.map((command) => this.passes(snapshot, user, command)));
    return commands.filter((_command, index) => passes[index]);
  }

  async passes(snapshot: Snapshot, user: User, command?: string): Promise<boolean> {
    return !(await this.#run(snapshot, { user, command })).failure;
  }

  async explain(id: string, request: ExplainRequest): Promise<Explanation> {
    const snapshot = await this.#load(id, request.user, request.data !== undefined);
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

  async #run(snapshot: Snapshot, { event = "change", ...request }: ExplainRequest): Promise<DryRun> {
    const { evaluator, snapshots, now } = this.#context;
    let accepted: AcceptedEvent = { event: "OnExpiry", now: now(), changed: {} };
    try {
      const checked =
        event !== "expiry" &&
        acceptChange(this.#context, snapshot, event === "change" ? "OnChange" : "OnDelete", request);
      if (checked && checked.denial) return { failure: checked.denial, tried: [] };
      if (checked) accepted = checked.accepted;
    } catch (error) {
      if (!(error instanceof ActionTableError) || error instanceof UnreadableError) throw error;
      return { failure: error.toJSON(), tried: [] };
    }
    const loadDeferred = async (): Promise<Data> =>
      ((!isWhole(snapshot) && (await snapshots.load(snapshot.record.id, true))) || snapshot).data;
    return evaluator.begin(snapshot.process, { ...inputFor(snapshot, accepted), dryRun: true }, { loadDeferred }).run();
  }
}

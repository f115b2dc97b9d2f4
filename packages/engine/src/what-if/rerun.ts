import { Playback, type Recording, UnrecordedError } from "@actiontable/evaluator";
import { CODE_COLUMNS, type CodeColumn, type ParsedRow, quote, Scripts } from "@actiontable/schema";
import type { WdoRecord } from "@actiontable/wdo";
import { unborn } from "../core/accept.ts";
import { amendmentOf, type EventInputs } from "../core/amendment.ts";
import { amend, type Decision } from "../core/decision.ts";
import { revived, standingOf } from "../core/errands.ts";
import { addMessages } from "../core/messages.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { cancellation } from "../operations/last-resort.ts";
import { migrateData } from "../operations/migrate-data.ts";
import { StateMigration, type Target } from "../operations/migrate-state.ts";
import type { Scope } from "../scope.ts";
import { type Errands, type InstanceRecord, type Timer, timersOf } from "../store/records.ts";
import { type Arriving, imagine } from "./imagine.ts";
import type { Recorded } from "./lives.ts";

const TABLE_EVENTS = new Set(["OnCreate", "OnChange", "OnDelete", "OnExpiry", "OnReceive", "Move"]);
const drawingLots = new WeakMap<Target["compiled"], boolean>();

function drawsLots(compiled: Target["compiled"]): boolean {
  if (!drawingLots.has(compiled)) {
    const scripts = new Scripts(compiled.definition);
    const draws = (row: ParsedRow, column: CodeColumn): boolean =>
      scripts.namesReachedFrom(row, column).has("rnd") ||
      scripts.reachedFrom(row, column).some(({ member }) => member === "random");
    drawingLots.set(
      compiled,
      compiled.table.rows.some((row) => CODE_COLUMNS.some((column) => draws(row, column))),
    );
  }
  return drawingLots.get(compiled) as boolean;
}

/** A reply that came too late never got as far as the table. */
export const isTableEvent = ([{ event }, inputs]: Recorded): boolean => TABLE_EVENTS.has(event) && inputs !== null;

export function arrivingOf([entry, inputs]: Recorded): Arriving {
  const { event, user: id, command, comment, timer, result, reply, reason } = entry;
  const { now = entry.at, roles, actingFor, data, replier, errand, value = null, text } = inputs ?? {};
  return {
    event: event === "Move" ? "OnChange" : (event as Arriving["event"]),
    now,
    user: typeof id === "string" ? { id, roles, actingFor } : undefined,
    command: command ?? undefined,
    comment: comment ?? undefined,
    timer: timer ?? undefined,
    data,
    replier,
    arrival: result ? { number: errand as number, result: { ...result, value } } : undefined,
    reply: reply ? { from: replier?.recipient ?? "", subject: reply.subject, text: text ?? reply.text } : undefined,
    move: inputs?.movedTo === undefined ? undefined : { to: inputs.movedTo, reason: reason ?? undefined },
  };
}

const migrations = new WeakMap<Target["compiled"], StateMigration>();

/** One instance's life, lived again in memory. Each method gives what was decided, or undefined if nothing happens. */
export class Rerun {
  current: Snapshot | undefined;
  /** The numbers of its errands, by those in the history, where they differ. */
  readonly errandNumbers = new Map<number, number>();
  /** The last event needed a compensation that never ran, so its messages are not known. */
  missedCompensation: UnrecordedError | undefined;
  readonly #scope: Scope;
  readonly #stored: InstanceRecord;

  constructor(scope: Scope, stored: InstanceRecord) {
    this.#scope = scope;
    this.#stored = stored;
  }

  /** When a timer that is failing runs again is a matter of the host's settings, and not of the table. */
  get nextTimer(): Timer | undefined {
    return this.current && timersOf(this.current.record.details).find(({ failures }) => !failures);
  }

  /** `target` is the version that a create or a migration puts it on. With `failsAlike`, no cell runs. */
  async take(recorded: Recorded, target: Target, failsAlike: boolean): Promise<Decision | undefined> {
    const [entry, inputs] = recorded;
    if (!isTableEvent(recorded)) return this.#keep(await this.#amend(recorded, target));
    const arriving = arrivingOf(recorded);
    const { event, now, arrival, timer } = arriving;
    if (event === "OnCreate") this.#begin(target, now);
    const { record } = this.current as Snapshot;
    if (arrival) arrival.number = this.errandNumbers.get(arrival.number) ?? arrival.number;
    if (arrival && standingOf(record, arrival.number) !== "pending") return undefined;
    if (event === "OnExpiry" && !timersOf(record.details).some(({ name, dueAt }) => name === timer && dueAt <= now))
      return undefined;
    const recordingOf = (name: string = ""): Partial<Recording> =>
      name === (entry.actingFor ?? "") ? (inputs as EventInputs) : (new Map(inputs?.otherTries).get(name) ?? {});
    return this.#decide(arriving, recordingOf, entry.at, failsAlike ? entry.error : undefined);
  }

  /** A timer that the history does not have at this time. */
  fire({ name, dueAt }: Timer): Promise<Decision> {
    const now = Math.max(dueAt, (this.current as Snapshot).record.updatedAt);
    return this.#decide({ event: "OnExpiry", now, timer: name }, () => ({}), now, undefined);
  }

  async #decide(
    arriving: Arriving,
    recordingOf: (actingFor?: string) => Partial<Recording>,
    failsAt: number,
    refusal: Recorded[0]["error"],
  ): Promise<Decision> {
    const before = this.current as Snapshot;
    const playbacks: Playback[] = [];
    function playbackFor(actingFor: string | undefined): Playback {
      const playback = new Playback(recordingOf(actingFor));
      if (playback.recording.seed === undefined && drawsLots(before.compiled))
        throw new UnrecordedError("Scripts that use random numbers would run where none ran then.");
      playbacks.push(playback);
      return playback;
    }
    const { decision } = await imagine(this.#scope, before, arriving, {
      failsAt,
      refusal: refusal ?? undefined,
      playbackFor,
    });
    this.missedCompensation = playbacks.at(-1)?.missedCompensation;
    this.current = decision.after;
    return decision;
  }

  #begin({ version, compiled }: Target, now: number): void {
    const {
      id,
      owner,
      reference,
      createdAt,
      details: { parent },
    } = this.#stored;
    this.current = unborn(id, version, compiled, owner, reference, parent ? createdAt : now);
    if (parent) this.current.record.details.parent = { id: parent.id, depth: parent.depth, number: parent.number };
  }

  #keep(decision: Decision | undefined): Decision | undefined {
    if (decision) this.current = decision.after;
    return decision;
  }

  /** Of what is no event, only that which later events can see. */
  async #amend([{ event, at, to }, inputs]: Recorded, target: Target): Promise<Decision | undefined> {
    const before = this.current;
    if (!before) return undefined;
    if (event === "Cancel") return amend(before, cancellation(before, at));
    if (event === "Migrate") return this.#migrate(before, target, to as string, at, inputs ?? {});
    const amendment = amendmentOf(before, at, { event });
    const number = this.errandNumbers.get(inputs?.errand ?? -1) ?? inputs?.errand;
    if (number !== undefined && standingOf(before.record, number) === "parked")
      amendment.details.errands = revived(before.record.details.errands as Errands, number);
    const tracked = inputs?.sent?.map(({ subject, text, recipientsByHash }) => ({
      subject,
      text,
      to: Object.values(recipientsByHash),
      track: true,
    }));
    return amend(before, addMessages(amendment, before, tracked));
  }

  async #migrate(before: Snapshot, target: Target, state: string, now: number, inputs: EventInputs): Promise<Decision> {
    const { version, compiled } = target;
    if (!version.states.includes(state))
      throw new UnrecordedError(`It was migrated into ${quote(state)}, and there is no such state.`);
    const defaults = Object.entries((inputs.data ?? {}) as Record<string, WdoRecord>).map(([name, record]) => {
      const wdo = compiled.wdos.get(name);
      return [
        name,
        Object.fromEntries(Object.entries(record).filter(([key]) => wdo?.open || wdo?.attributes.has(key))),
      ];
    });
    const { data } = migrateData(before.data, before.compiled, compiled, Object.fromEntries(defaults));
    if (!migrations.has(compiled)) migrations.set(compiled, new StateMigration(this.#scope.evaluator, target));
    const migration = migrations.get(compiled) as StateMigration;
    return amend(
      before,
      (await migration.apply(before, { state, data, now, playback: new Playback(inputs) })).amendment,
    );
  }
}

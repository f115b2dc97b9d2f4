import type { Failure } from "@actiontable/schema/model";
import {
  copyValue,
  describeValue,
  invalidData,
  lengthOfValue,
  sameValue,
  sizeOfValue,
  WdoError,
  type WdoType,
  type WdoValue,
} from "@actiontable/wdo/values";
import { asCodedError } from "../coded-errors.ts";
import { lengthOfMessage, lengthOfOutput, lengthOfQuestion } from "./arguments.ts";
import { overwrite, tripwire, type ViewOwner, viewOf } from "./data-view.ts";
import { Properties } from "./properties.ts";
import { MAX_ERRANDS, MAX_TIMERS } from "./requests.ts";
import type {
  Access,
  Answer,
  Data,
  Effects,
  Errand,
  Message,
  Need,
  Question,
  SessionLimits,
  TimerEdit,
  TransitionInput,
} from "./types.ts";
import type { CellCall } from "./walk.ts";

const MAX_ERROR_LENGTH = 2000;
const MAX_LOG_LENGTH = 64 * 1024;
const NO_ACCESS: Access = { grants: [], authors: [], readers: [] };

export const ASYNC_REMEDY =
  "Scripts are synchronous: there is no async, await, import() or Promise. Put work that has to wait in a plugin.";

/** What a definition declares. Without `commands`, any may be named. */
export interface Declared {
  wdos: ReadonlyMap<string, WdoType>;
  commands?: readonly string[] | undefined;
}

/** The changes that a transition's cells have made, and the rules on when they may make them. */
export class Draft implements ViewOwner {
  readonly input: TransitionInput;
  readonly commands: Declared["commands"];
  /** The cell that is running. */
  cellCall: CellCall | undefined;
  /** Ends the cell, even if the cell catches what was thrown. */
  fatal: Failure | undefined;
  need: Need | undefined;
  onNote: ((text: string) => void) | undefined;
  /** Why nothing can be changed just now, if so. */
  readOnly: string | undefined;
  expiresAt: number | null | undefined;
  access: Access;
  deleted = false;
  readonly #wdos: ReadonlyMap<string, WdoType>;
  readonly #limits: SessionLimits;
  readonly #copies = new Map<string, { value: WdoValue; view: WdoValue; isChanged: boolean }>();
  readonly #watched: (() => void)[] = [];
  #output: Pick<Effects, "notes" | "messages" | "compensationMessages" | "logs" | "timers" | "errands"> = {};
  #question: Question | undefined;
  #outputLength = 0;
  #logLength = 0;
  #properties: Properties | undefined;
  constantsRead: Data | undefined;

  constructor({ wdos, commands }: Declared, input: TransitionInput, limits: SessionLimits) {
    this.commands = commands;
    this.#wdos = wdos;
    this.input = input;
    this.#limits = limits;
    this.access = input.access ?? NO_ACCESS;
  }

  get properties(): Properties {
    return (this.#properties ??= new Properties());
  }

  get wdoNames(): string[] {
    return [...this.#wdos.keys()];
  }

  begin(cellCall: CellCall): void {
    const startsCompensation =
      cellCall.column === "CompensatingAction" && this.cellCall?.column !== "CompensatingAction";
    // An action that flooded the notes must not silence its compensation.
    if (startsCompensation) this.#outputLength = 0;
    this.cellCall = cellCall;
    this.fatal = undefined;
    this.readOnly =
      cellCall.column === "Condition" ? "A condition may only add audit notes and set properties" : undefined;
  }

  /** Turns what a cell returned into its answer. Throws what the cell did wrong on the way. */
  finish(result: unknown): Answer {
    if (this.fatal) return this.fatal;
    this.settle();
    if (this.cellCall?.column !== "Condition") return true;
    if (typeof result === "boolean") return result;
    throw new TypeError(`A condition must give true or false, but this one gave ${describeValue(result)}.`);
  }

  /** Turns what a cell threw into its answer. */
  fail(code: "SCRIPT_ERROR" | "PLUGIN_ERROR", thrown: unknown): Failure {
    const failure = this.fatal ?? describeThrown(code, thrown);
    try {
      this.settle();
    } catch {
      // The first fault is the one to report.
    }
    return failure;
  }

  /** Takes in the changes that no trap has seen. Every check runs, so that the data is sound for compensation. */
  settle(): void {
    const errors: unknown[] = [];
    for (const check of this.#watched) {
      try {
        check();
      } catch (error) {
        errors.push(error);
      }
    }
    if (!this.readOnly) this.#checkDataLength();
    if (errors.length > 0) throw errors[0];
  }

  stop(code: Failure["code"], message: string): never {
    this.fatal ??= { code, message: message.slice(0, MAX_ERROR_LENGTH) };
    throw new Error(message);
  }

  /** Breaks off the run. The host gets what is needed and runs the cells again. */
  suspend(need: Need): never {
    this.need ??= need;
    throw new Error("The script is paused while the host looks something up.");
  }

  suspendForResults(): never {
    if ((this.input.waiting?.resultsLength ?? 0) > this.#limits.dataLength)
      this.stop(
        "SCRIPT_MEMORY",
        "The results since the state was entered exceed limits.dataLength. Let calls and children return less.",
      );
    return this.suspend({ kind: "results" });
  }

  willChange(what: string): void {
    if (this.readOnly) throw new TypeError(`${this.readOnly}, so it cannot ${what}. Do that in an Action.`);
  }

  willWrite({ name }: WdoType): void {
    if (this.readOnly) this.willChange(`change ${name}`);
    this.#copy(name).isChanged = true;
  }

  watch(check: () => void): void {
    this.#watched.push(check);
  }

  view(name: string): WdoValue {
    return this.#copy(name).view;
  }

  /** The WDO as it is stored. */
  previousView(name: string): WdoValue {
    const owner: ViewOwner = {
      watch: (check) => this.watch(check),
      willWrite() {
        throw invalidData(`session.previous.${name}`, `is read-only. Write to ${name}.`);
      },
    };
    return this.#viewOrTripwire(owner, name, this.input.previous?.[name] ?? this.#original(name));
  }

  addNote(text: string): void {
    if (!this.cellCall) this.willChange("add an audit note");
    this.#spend(text.length + 20);
    (this.#output.notes ??= []).push(text);
    this.onNote?.(text);
  }

  addMessage(message: Message): void {
    this.#spend(lengthOfMessage(message));
    (this.#output[this.cellCall?.column === "CompensatingAction" ? "compensationMessages" : "messages"] ??= []).push(
      message,
    );
  }

  /** For what outlasts the transition, which a compensation's would not. */
  willWaitFor(what: string): void {
    this.willChange(what);
    if (this.cellCall?.column === "CompensatingAction")
      throw new TypeError(`A compensation leaves the instance as it was, so it cannot ${what}. Use a plugin.`);
  }

  editTimer(edit: TimerEdit): void {
    const kept = (this.input.waiting?.timers ?? []).filter(({ keep }) => keep || this.cellCall?.stays);
    const edits = (this.#output.timers ?? []).filter(({ name }) => name !== edit.name);
    const names = new Set(kept.map(({ name }) => name));
    if (edit.when !== null || names.has(edit.name)) edits.push(edit);
    for (const { name, when } of edits) names[when === null ? "delete" : "add"](name);
    if (names.size > MAX_TIMERS)
      throw new RangeError(`An instance has up to ${MAX_TIMERS} named timers. Clear one first.`);
    this.#output.timers = edits;
  }

  ask(question: Question): void {
    this.#spend(lengthOfQuestion(question));
    this.#question = question;
  }

  addErrand(errand: Omit<Errand, "row">): void {
    if (this.#output.errands?.length === MAX_ERRANDS)
      throw new RangeError(`A transition makes up to ${MAX_ERRANDS} calls and children. Make the rest in a later one.`);
    this.#spend(errand.input.length);
    (this.#output.errands ??= []).push({ ...errand, row: this.cellCall?.row.number ?? 0 });
  }

  /** Drops what is past the limit, since a log is no reason to fail a transition. */
  addLog(line: string): void {
    if (this.#logLength >= MAX_LOG_LENGTH) return;
    (this.#output.logs ??= []).push(line.slice(0, MAX_LOG_LENGTH));
    this.#logLength += line.length + 60;
  }

  /** Gives what the cells did. Nothing can be changed afterwards. */
  end(withProperties: boolean, unserializable?: Map<string, unknown>): Effects {
    this.readOnly = "The cell has ended";
    this.cellCall = undefined;
    return this.effects(withProperties, unserializable);
  }

  effects(withProperties: boolean, unserializable?: Map<string, unknown>): Effects {
    const properties = withProperties ? this.#properties?.serialize(unserializable) : undefined;
    const effects: Effects = { ...this.#output };
    for (const [name, { value, isChanged }] of this.#copies) if (isChanged) (effects.data ??= {})[name] = value;
    if (properties) effects.properties = properties;
    if (this.expiresAt !== undefined) effects.expiresAt = this.expiresAt;
    if (this.access !== (this.input.access ?? NO_ACCESS)) effects.access = this.access;
    if (this.deleted) effects.deleted = true;
    if (this.#question) effects.question = this.#question;
    return effects;
  }

  /** Takes over what cells did on the other side of the sandbox's wall. */
  restore(effects: Effects): void {
    const { data, properties, expiresAt, access, deleted, question, ...output } = effects;
    this.#question = question;
    for (const [name, value] of Object.entries<WdoValue>(data ?? ({} as Data))) {
      const copy = this.#copy(name);
      if (!sameValue(copy.value, value)) overwrite(copy.value, value);
      copy.isChanged = true;
    }
    if (properties) this.properties.restore(properties);
    this.expiresAt = expiresAt;
    this.access = access ?? this.access;
    this.deleted = deleted ?? false;
    this.#output = Object.fromEntries(Object.entries(output).map(([key, list]) => [key, [...(list ?? [])]]));
    if (this.cellCall?.column !== "CompensatingAction") this.#outputLength = lengthOfOutput(effects);
  }

  #original(name: string): WdoValue {
    return this.input.data[name] ?? (this.#wdos.get(name) as WdoType).initial();
  }

  #copy(name: string): { value: WdoValue; view: WdoValue; isChanged: boolean } {
    let copy = this.#copies.get(name);
    if (!copy) {
      const value = copyValue(this.#original(name));
      copy = { value, view: this.#viewOrTripwire(this, name, value), isChanged: false };
      this.#copies.set(name, copy);
    }
    return copy;
  }

  #viewOrTripwire(owner: ViewOwner, name: string, value: WdoValue): WdoValue {
    if (this.input.large?.includes(name)) return tripwire(value, () => this.suspend({ kind: "data" }));
    return viewOf(owner, this.#wdos.get(name) as WdoType, value);
  }

  #spend(length: number): void {
    this.#outputLength += length;
    if (this.#outputLength <= this.#limits.outputLength) return;
    const limit = this.#limits.outputLength;
    this.stop(
      "SCRIPT_MEMORY",
      `The transition's notes, messages and inputs exceed ${limit} characters. Write fewer or shorter ones.`,
    );
  }

  #checkDataLength(): void {
    let length = 0;
    const { dataLength, listItems } = this.#limits;
    for (const [name, { value, isChanged }] of this.#copies) {
      if (!isChanged) continue;
      // A list that was stored under a higher limit may stay as long as it is.
      const items = lengthOfValue(value);
      const isTooLong = items > listItems && items > lengthOfValue(this.#original(name));
      if (!isTooLong && (length += sizeOfValue(value, dataLength)) <= dataLength) continue;
      overwrite(value, this.#original(name));
      const problem = isTooLong
        ? `${name} has more than ${listItems} items`
        : `With ${name}, the changed data exceeds ${dataLength} characters`;
      this.stop("SCRIPT_MEMORY", `${problem}. Store less.`);
    }
  }
}

/** Anything can be thrown, and reading it may throw again. */
function describeThrown(code: Failure["code"], thrown: unknown): Failure {
  try {
    if (thrown instanceof WdoError) {
      const { message, attribute } = asCodedError(thrown) as Failure;
      return { code, message: message.slice(0, MAX_ERROR_LENGTH), attribute: `${attribute}`.slice(0, 300) };
    }
    const { name, message } = Object(thrown) as Partial<Error>;
    const text = typeof message !== "string" ? `The cell threw ${describeValue(thrown)}.` : message;
    const isPlain = typeof name !== "string" || name === "Error";
    return { code, message: (isPlain ? text : `${name.slice(0, 100)}: ${text}`).slice(0, MAX_ERROR_LENGTH) };
  } catch {
    return { code, message: "The cell threw something that cannot be read. Throw an Error." };
  }
}

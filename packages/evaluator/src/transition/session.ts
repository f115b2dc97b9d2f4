import { didYouMean } from "@actiontable/schema/model";
import type { AttributeValue } from "@actiontable/wdo/values";
import { acceptMessage, acceptName, acceptNames, MAX_LIST_LENGTH, wrongArgument } from "./arguments.ts";
import { timeOf } from "./data-view.ts";
import type { Draft } from "./draft.ts";
import {
  acceptCall,
  acceptChild,
  acceptQuestion,
  acceptTimer,
  type CallOptions,
  LATEST_TIME,
  type QuestionInput,
} from "./requests.ts";
import type { Access, ErrandResult, MessageInput, ReceivedMessage, StartingEvent, Vote } from "./types.ts";
import { rolesOf } from "./walk.ts";

export interface RuntimeInformation {
  readonly processInstanceID: string;
  readonly enactingUser: string | null;
  readonly enactmentTime: Date;
}

export interface TrackingRow {
  readonly recipient: string;
  readonly subject: string;
  readonly sentAt: Date;
  readonly reply: { readonly subject: string; readonly text: string; readonly receivedAt: Date } | null;
}

type AccessList = Exclude<keyof Access, "grants">;

const NOBODY: string[] = [];

const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** When the state's timer will be due, unless a cell sets it. */
function expiryByTable(draft: Draft): number | null {
  const { cellCall, input } = draft;
  if (cellCall?.stays) return input.waiting?.expiresAt ?? null;
  const { intervalMs, businessDays } = cellCall?.entry ?? {};
  if (!businessDays) return intervalMs ? input.now + intervalMs : null;
  return input.businessDayEnds?.[businessDays] ?? draft.suspend({ kind: "calendar", businessDays });
}

/** An object that has no properties but those that `known` lists: reading or writing another is an error. */
function refusingUnknown(name: string, known: () => readonly string[]): object {
  const refuse = (key: string): never => {
    throw new TypeError(`${name} has no "${key}".${didYouMean(key, known())}`);
  };
  return new Proxy(Object.freeze({}), {
    get(target, key) {
      const isProbe = typeof key === "symbol" || key === "then" || key === "toJSON" || key in target;
      return isProbe ? Reflect.get(target, key) : refuse(key);
    },
    set: (_target, key) => refuse(String(key)),
  });
}

function closedRecord<Shape>(name: string, descriptors: Record<string, PropertyDescriptor>): Shape {
  return Object.freeze(
    Object.create(
      refusingUnknown(name, () => Object.keys(descriptors)),
      descriptors,
    ),
  );
}

/** Each WDO by its name, made when it is first read. */
export function wdosByName<Shape>(name: string, names: readonly string[], view: (name: string) => unknown): Shape {
  const descriptor = (wdo: string): PropertyDescriptor => {
    let made: unknown;
    return { enumerable: true, get: () => (made ??= view(wdo)) };
  };
  return closedRecord(name, Object.fromEntries(names.map((wdo) => [wdo, descriptor(wdo)])));
}

export function runtimeInformation({ input }: Draft): RuntimeInformation {
  return closedRecord("Context_RuntimeInformation", {
    processInstanceID: { enumerable: true, value: input.instanceId },
    enactingUser: { enumerable: true, value: input.enactingUser ?? null },
    enactmentTime: { enumerable: true, get: () => new Date(input.enactmentTime ?? input.now) },
  });
}

/** What scripts and plugins know of their transition, and all that they can do to it. */
export abstract class Session<Wdos = unknown> {
  readonly #draft: Draft;
  #previous: Wdos | undefined;
  #result: ErrandResult | null | undefined;
  #results: ErrandResult[] | undefined;
  #expiry: { date: Date; time: number } | undefined;
  #userLists: Partial<Record<AccessList, { given: string[]; stored: string[] }>> | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** Asks the host's directory, for instance for "manager". Null where it has no answer. */
  abstract getUserProperty(userId: string, name: string): unknown;

  /** The event that started the transition. */
  get event(): StartingEvent {
    return this.#draft.input.event;
  }

  get command(): string | null {
    return this.#draft.input.command ?? null;
  }

  get stateFrom(): string | null {
    return this.#draft.input.state;
  }

  /** The NewState of the row being tried. */
  get stateTo(): string | null {
    return this.#draft.cellCall?.stateTo ?? null;
  }

  get comment(): string | null {
    return this.#draft.input.comment ?? null;
  }

  /** The id of whoever stands in for the `sender`. */
  get deputy(): string | null {
    return this.#draft.input.user?.deputy ?? null;
  }

  /** The user's id; null for a timer or a result. */
  get sender(): string | null {
    return this.#draft.input.user?.id ?? null;
  }

  get instanceId(): string {
    return this.#draft.input.instanceId;
  }

  /** The WDOs as they are stored; null on create. */
  get previous(): Wdos | null {
    const draft = this.#draft;
    if (draft.input.event === "OnCreate") return null;
    return (this.#previous ??= wdosByName<Wdos>("session.previous", draft.wdoNames, (name) =>
      draft.previousView(name),
    ));
  }

  /** The timer that this transition will leave. */
  get expiresAt(): Date | null {
    const draft = this.#draft;
    const time = draft.expiresAt !== undefined ? draft.expiresAt : expiryByTable(draft);
    if (time === null) return null;
    if (this.#expiry?.time === time) return this.#expiry.date;
    const held = (this.#expiry = { date: new Date(time), time });
    draft.watch(() => {
      if (this.#expiry === held && !Object.is(held.time, timeOf(held.date))) this.expiresAt = held.date;
    });
    return held.date;
  }

  set expiresAt(value: Date | null) {
    this.#expiry = undefined;
    this.#draft.willChange("set session.expiresAt");
    const time = value instanceof Date ? timeOf(value) : value === null ? null : NaN;
    if (time !== null && !(time <= LATEST_TIME)) {
      throw wrongArgument("session.expiresAt", "a valid Date before the year 10000, or null", value);
    }
    this.#draft.expiresAt = time;
  }

  /** Undeclared fields: text, numbers and Booleans. */
  get fields(): Record<string, AttributeValue | undefined> {
    return this.#draft.view("Fields") as Record<string, AttributeValue>;
  }

  /** Scratch space for this transition. */
  get properties(): Record<string, unknown> {
    return this.#draft.properties.values;
  }

  /** When not empty, these users alone change or delete the instance. */
  get itemAuthors(): string[] {
    return this.#userList("authors", "session.itemAuthors");
  }

  set itemAuthors(userIds: readonly string[]) {
    this.#setUserList("authors", "session.itemAuthors", userIds);
  }

  /** When not empty, these users and the authors alone read the instance. */
  get itemReaders(): string[] {
    return this.#userList("readers", "session.itemReaders");
  }

  set itemReaders(userIds: readonly string[]) {
    this.#setUserList("readers", "session.itemReaders", userIds);
  }

  /** The holders of these roles count among the `itemAuthors`. */
  get itemAuthorRoles(): string[] {
    return this.#userList("authorRoles", "session.itemAuthorRoles");
  }

  set itemAuthorRoles(roles: readonly string[]) {
    this.#setUserList("authorRoles", "session.itemAuthorRoles", roles);
  }

  /** The holders of these roles count among the `itemReaders`. */
  get itemReaderRoles(): string[] {
    return this.#userList("readerRoles", "session.itemReaderRoles");
  }

  set itemReaderRoles(roles: readonly string[]) {
    this.#setUserList("readerRoles", "session.itemReaderRoles", roles);
  }

  get receivedMessage(): Readonly<ReceivedMessage> | null {
    const { receivedMessage } = this.#draft.input;
    return receivedMessage ? Object.freeze({ ...receivedMessage }) : null;
  }

  /** One row for each recipient of a tracked message in this state. */
  get trackingTable(): readonly TrackingRow[] {
    const rows = (this.#draft.input.trackingTable ?? []).map(({ recipient, subject, sentAt, reply }) =>
      Object.freeze({
        recipient,
        subject,
        sentAt: new Date(sentAt),
        reply: reply && Object.freeze({ ...reply, receivedAt: new Date(reply.receivedAt) }),
      }),
    );
    return Object.freeze(rows);
  }

  /** The name of the timer that is firing; null for the state's own. */
  get timer(): string | null {
    return this.#draft.input.waiting?.timer ?? null;
  }

  /** Sets or replaces a named timer. It ends with the state, or with `keep`, when the instance completes. */
  setTimer(name: string, when: Date | string, options?: { keep?: boolean | undefined }): void {
    this.#draft.willWaitFor("set a timer");
    this.#draft.editTimer(acceptTimer(name, when, options));
  }

  clearTimer(name: string): void {
    this.#draft.willWaitFor("clear a timer");
    this.#draft.editTimer({ name: acceptName(name, "A timer's name"), when: null, keep: false });
  }

  /** Puts a question on the instance, in place of any earlier one. */
  ask(question: QuestionInput): void {
    this.#draft.willWaitFor("ask");
    this.#draft.ask(acceptQuestion(question, this.#draft.commands));
  }

  /** With this event's vote counted. */
  get decision(): "approve" | "reject" | null {
    return this.#draft.input.waiting?.decision ?? null;
  }

  get votes(): readonly (Omit<Vote, "at"> & { at: Date })[] {
    return (this.#draft.input.waiting?.votes ?? []).map((vote) => ({ ...vote, at: new Date(vote.at) }));
  }

  /** Runs a plugin's `run` in the background, after the commit. Its end raises OnReceive. */
  call(progId: string, input?: unknown, options?: CallOptions): void {
    this.#draft.willWaitFor("make a call");
    this.#draft.addErrand(acceptCall(progId, input, options));
  }

  /** Creates a child instance after the commit. Its completion raises OnReceive. */
  start(definition: string, data?: Record<string, unknown>): void {
    this.#draft.willWaitFor("start a child");
    this.#draft.addErrand(acceptChild(definition, data));
  }

  /** Of the call or the child whose end raised this event. */
  get result(): ErrandResult | null {
    return (this.#result ??= copyOf(this.#draft.input.waiting?.result ?? null));
  }

  /** All since the state was entered, this event's too. */
  get results(): readonly ErrandResult[] {
    const { earlierResults = [], result } = this.#draft.input.waiting ?? {};
    if (earlierResults === null) return this.#draft.suspendForResults();
    return (this.#results ??= copyOf(result ? [...earlierResults, result] : earlierResults));
  }

  /** The results that are still to come. This transition's own calls and children are not among them. */
  get pending(): number {
    return this.#draft.input.waiting?.pending ?? 0;
  }

  isUserInRole(role: string): boolean {
    const { input, access } = this.#draft;
    return rolesOf({ user: input.user, access }).includes(acceptName(role, "A role"));
  }

  grantRole(role: string, userId: string): void {
    this.revokeRole(role, userId);
    const { access } = this.#draft;
    if (access.grants.length >= MAX_LIST_LENGTH) {
      throw new RangeError(`An instance holds up to ${MAX_LIST_LENGTH} grants. Let callers pass the role instead.`);
    }
    this.#draft.access = { ...access, grants: [...access.grants, { role, userId }] };
  }

  revokeRole(role: string, userId: string): void {
    this.#draft.willChange("grant or revoke a role");
    acceptName(role, "A role");
    acceptName(userId, "A user id");
    const { access } = this.#draft;
    const grants = access.grants.filter((grant) => grant.role !== role || grant.userId !== userId);
    this.#draft.access = { ...access, grants };
  }

  addAuditEntry(text: string): void {
    this.#draft.addNote(String(text));
  }

  /** Ends the transition with `ABORTED`, even if the cell catches what this throws. */
  abort(reason: string = "The transition was aborted."): never {
    this.#draft.stop("ABORTED", String(reason));
  }

  /** Deletes the instance when the transition commits. It raises no OnDelete. */
  deleteWorkflowItem(): void {
    this.#draft.willChange("delete the instance");
    this.#draft.deleted = true;
  }

  /** The message leaves after the commit. */
  sendMessage(message: MessageInput): void {
    this.#draft.willChange("send a message");
    this.#draft.addMessage(acceptMessage(message));
  }

  #userList(list: AccessList, what: string): string[] {
    const draft = this.#draft;
    const lists = (this.#userLists ??= {});
    const current = (): string[] => draft.access[list] ?? NOBODY;
    const stored = current();
    const known = lists[list];
    if (known?.stored === stored) return known.given;
    const held = (lists[list] = { given: [...stored], stored });
    draft.watch(() => {
      const { given } = held;
      if (held.stored !== current()) return;
      if (given.length === held.stored.length && held.stored.every((id, at) => id === given[at])) return;
      this.#setUserList(list, what, given);
      held.stored = current();
      given.splice(0, given.length, ...held.stored);
    });
    return held.given;
  }

  #setUserList(list: AccessList, what: string, userIds: unknown): void {
    this.#draft.willChange(`change ${what}`);
    this.#draft.access = { ...this.#draft.access, [list]: acceptNames(userIds, what) };
  }
}

export const SESSION_MEMBERS: readonly string[] = [
  ...Object.getOwnPropertyNames(Session.prototype).filter((name) => name !== "constructor"),
  "getUserProperty",
];

export const SESSION_SETTERS: readonly string[] = SESSION_MEMBERS.filter(
  (name) => Object.getOwnPropertyDescriptor(Session.prototype, name)?.set,
);

/** The methods that a condition may not call. */
export const SESSION_ACTIONS: readonly string[] = [
  "grantRole",
  "revokeRole",
  "deleteWorkflowItem",
  "sendMessage",
  "setTimer",
  "clearTimer",
  "ask",
  "call",
  "start",
];

// Otherwise `session.comand === "approve"` would be a quiet false.
Object.setPrototypeOf(
  Session.prototype,
  refusingUnknown("session", () => SESSION_MEMBERS),
);

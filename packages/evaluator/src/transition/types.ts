import type { Failure, Interval } from "@actiontable/schema/model";
import type { WdoValue } from "@actiontable/wdo/values";

/** The events that start a transition. */
export type StartingEvent = "OnCreate" | "OnChange" | "OnDelete" | "OnExpiry" | "OnReceive";

/** WDOs by name, in their JSON form. */
export type Data = Record<string, WdoValue>;

export interface Access {
  grants: { role: string; userId: string }[];
  authors: string[];
  readers: string[];
  authorRoles?: string[] | undefined;
  readerRoles?: string[] | undefined;
}

export interface MessageInput {
  to: string | readonly string[];
  cc?: string | readonly string[] | undefined;
  subject?: string | undefined;
  text?: string | undefined;
  /** Each recipient gets a token, and a reply with it raises OnReceive. */
  track?: boolean | undefined;
}

export interface Message {
  to: string | string[];
  cc?: string | string[] | undefined;
  subject: string;
  text: string;
  track: boolean;
}

export interface ReceivedMessage {
  /** The recipient whose token the reply carried. */
  from: string;
  subject: string;
  text: string;
}

export interface TrackingEntry {
  recipient: string;
  subject: string;
  sentAt: number;
  reply: { subject: string; text: string; receivedAt: number } | null;
}

/** A role, or one user. */
export type Asked = string | { user: string };

export interface Question {
  asked: Asked[];
  /** Each of `asked` takes an approval of its own. */
  isForAll: boolean;
  /** The approvals, and the rejections, that decide. */
  count: number;
  rejections: number;
  /** The two commands. */
  yes: string;
  no: string;
  allowOwner: boolean;
  message?: { subject: string; text: string } | undefined;
}

export interface Vote {
  user: string;
  /** Whom `user` stood in for. */
  actingFor?: string | undefined;
  command: string;
  comment: string | null;
  at: number;
}

/** `when` is a time, an interval from the transition's, or null to clear the timer. */
export interface TimerEdit {
  name: string;
  when: number | Interval | null;
  keep: boolean;
}

/** A call or a child: work that goes on in the background, and ends with a result. */
export interface Errand {
  kind: "call" | "child";
  /** The ProgID or the definition. */
  name: string;
  /** JSON. */
  input: string;
  /** Of the action that asked for it. */
  row: number;
  detach: boolean;
  attempts?: number | undefined;
  timeoutMs?: number | undefined;
}

export interface ErrandResult {
  /** The ProgID or the definition, as it was written. */
  from: string;
  // oxlint-disable-next-line typescript/no-explicit-any -- It is JSON, and should not need a cast to be read.
  value: any;
  error: { message: string } | null;
  /** A child's end state. */
  state: string | null;
}

/** What an instance waits for, and what has come of it. Most instances have none of this. */
export interface Waiting {
  /** When the state's own timer is due if the instance stays. */
  expiresAt?: number | undefined;
  timers?: { name: string; keep: boolean }[] | undefined;
  /** The named timer that is firing. */
  timer?: string | undefined;
  votes?: Vote[] | undefined;
  decision?: "approve" | "reject" | undefined;
  /** The event is a vote. It takes no `defaultAcl`. */
  isVote?: boolean | undefined;
  result?: ErrandResult | undefined;
  /** The state's results before this event's. Null until a cell needs them. */
  earlierResults?: ErrandResult[] | null | undefined;
  /** Their characters. Beyond `dataLength`, they stay null. */
  resultsLength?: number | undefined;
  pending?: number | undefined;
}

/** All that a transition's cells can know. Times are milliseconds since 1970. */
export interface TransitionInput {
  event: StartingEvent;
  /** Null on create. */
  state: string | null;
  now: number;
  instanceId: string;
  /** Null for a timer. `roles` are those held apart from grants, `Owner` included. */
  user: { id: string; roles: readonly string[]; deputy?: string | undefined } | null;
  /** With the caller's changes. A WDO left out has its initial value. */
  data: Data;
  /** The stored values of the WDOs that the caller changed. */
  previous?: Data | undefined;
  command?: string | undefined;
  comment?: string | undefined;
  isCompleted?: boolean | undefined;
  /** A parent starts the instance. `startedBy` has allowed that, so no ACL is asked. */
  isChild?: boolean | undefined;
  waiting?: Waiting | undefined;
  /** When so many business days from now end, as far as cells have needed to know. */
  businessDayEnds?: Record<number, number> | undefined;
  enactingUser?: string | undefined;
  enactmentTime?: number | undefined;
  access?: Access | undefined;
  receivedMessage?: ReceivedMessage | undefined;
  trackingTable?: TrackingEntry[] | undefined;
  /** WDOs left out of `data` for their size. They are fetched if a cell touches one. */
  large?: string[] | undefined;
  /** Chooses rows and runs no action. */
  dryRun?: boolean | undefined;
  /** The instance is put into this state by no row. Only its OnEnter rows apply, without their ACLs, and none has to be true. */
  placedIn?: string | undefined;
}

/** What the cells have done so far. What they have not touched is left out. */
export interface Effects {
  data?: Data | undefined;
  notes?: string[] | undefined;
  messages?: Message[] | undefined;
  compensationMessages?: Message[] | undefined;
  logs?: string[] | undefined;
  timers?: TimerEdit[] | undefined;
  question?: Question | undefined;
  errands?: Errand[] | undefined;
  expiresAt?: number | null | undefined;
  access?: Access | undefined;
  deleted?: boolean | undefined;
  /** Each property, serialized. */
  properties?: [name: string, value: string][] | undefined;
}

/** A condition answers true or false, and an action that ran to its end answers true. */
export type Answer = boolean | Failure;

/** What a script asked for that only the host has. */
export type Need =
  | { kind: "data" | "results" }
  | { kind: "calendar"; businessDays: number }
  | { kind: "userProperty"; userId: string; name: string };

export interface SessionLimits {
  /** Characters of notes, messages and the inputs of calls and children. */
  outputLength: number;
  /** Characters of changed WDOs, as XML. */
  dataLength: number;
  /** Items of a list, or fields in `Fields`. */
  listItems: number;
}

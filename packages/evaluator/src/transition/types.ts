import type { Failure } from "@actiontable/schema/model";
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

/** All that a transition's cells can know. Times are milliseconds since 1970. */
export interface TransitionInput {
  event: StartingEvent;
  /** Null on create. */
  state: string | null;
  now: number;
  instanceId: string;
  /** Null for a timer. `roles` are those held apart from grants, `Owner` included. */
  user: { id: string; roles: readonly string[] } | null;
  /** With the caller's changes. A WDO left out has its initial value. */
  data: Data;
  /** The stored values of the WDOs that the caller changed. */
  previous?: Data | undefined;
  command?: string | undefined;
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
  expiresAt?: number | null | undefined;
  access?: Access | undefined;
  deleted?: boolean | undefined;
  /** Each property, serialized. */
  properties?: [name: string, value: string][] | undefined;
}

/** A condition answers true or false, and an action that ran to its end answers true. */
export type Answer = boolean | Failure;

/** What a script asked for that only the host has. */
export type Need = { kind: "data" } | { kind: "userProperty"; userId: string; name: string };

export interface SessionLimits {
  /** Characters of notes and messages. */
  outputLength: number;
  /** Characters of changed WDOs, as XML. */
  dataLength: number;
  /** Items of a list, or fields in `Fields`. */
  listItems: number;
}

import {
  copyOf,
  EMPTY,
  fail,
  fromJavaScript,
  long,
  type Member,
  NOTHING,
  plain,
  required,
  toJavaScript,
  toJavaScriptDate,
  toLong,
  toText,
  type Value,
  VbObject,
} from "@actiontable/vbscript/runtime";
import { type Bridge, bridged, reading, readOnlyObject } from "./bridge.ts";
import { fieldsObject } from "./fields.ts";
import { messageObject, receivedObject, trackingObject } from "./messages.ts";
import { WAITING_MEMBERS } from "./waiting.ts";

export interface SessionState {
  bridge: Bridge;
  /** Makes the object for a declared WDO, by its lower-case name, from WDOs by their own names. */
  wdoFrom(key: string, wdos: Record<string, unknown>): Value | undefined;
  errorNumber: number;
  errorDescription: string;
  /** ErrorNumber was set in the cell that is running. */
  hasNewError: boolean;
}

interface MembersState {
  bridge: Bridge;
  /** The session's lists, by Exchange's type of member: 0 is a user, and 1 a role. */
  lists: ["itemAuthors", "itemAuthorRoles"] | ["itemReaders", "itemReaderRoles"];
}

interface AccessMember {
  name: string;
  type: number;
}

const text = (argument: Value | undefined): string => toText(required(argument));
const memberObject = (member: AccessMember): Value => readOnlyObject("IMember", { ...member }, "name");
const membersOf = ({ bridge, lists }: MembersState): AccessMember[] =>
  lists.flatMap((list, type) => bridge.session[list].map((name) => ({ name, type })));

function setMembers({ bridge, lists }: MembersState, members: AccessMember[]): void {
  for (const [type, list] of lists.entries())
    bridge.session[list] = members.filter((member) => member.type === type).map(({ name }) => name);
}

/** By name, or by number from 1. */
function memberIn(state: MembersState, given: Value | undefined): AccessMember {
  const key = plain(required(given));
  if (typeof key !== "string") return membersOf(state)[toLong(key) - 1] ?? fail(9);
  return membersOf(state).find(({ name }) => name === key) ?? { name: key, type: 0 };
}

export const membersObject = bridged<MembersState>({
  name: "IMembers",
  defaultMember: "item",
  members: {
    count: { get: (state) => long(membersOf(state).length) },
    item: { call: (state, key) => memberObject(memberIn(state, key)) },
    add: {
      call(state, name, given = 0) {
        const type = toLong(given);
        if (type !== 0 && type !== 1) fail(5, "a member's type is 0 for a user, or 1 for a role");
        setMembers(state, [...membersOf(state), { name: text(name), type }]);
      },
    },
    delete: {
      call(state, key) {
        const { name, type } = memberIn(state, key);
        setMembers(
          state,
          membersOf(state).filter((member) => member.name !== name || member.type !== type),
        );
      },
    },
    clear: { call: (state) => setMembers(state, []) },
  },
  items: (state) => membersOf(state).map(memberObject),
});

/** Plugins get a property in JavaScript's form. Until one changes it, the script gets back what it put. */
const originalsOf = (bridge: Bridge): Map<string, [given: Value, stored: unknown]> =>
  bridge.keep("originals", () => new Map());

export const propertiesObject = bridged<{ bridge: Bridge }>({
  name: "ISessionProps",
  members: {
    put: {
      call({ bridge }, name, given) {
        const value = copyOf(required(given));
        // Defined, not assigned, so that `__proto__` is a name like any other.
        const stored = value instanceof VbObject ? value : toJavaScript(value);
        Object.defineProperty(bridge.session.properties, text(name), {
          value: stored,
          enumerable: true,
          writable: true,
          configurable: true,
        });
        originalsOf(bridge).set(text(name), [value, stored]);
      },
    },
    get: {
      call({ bridge }, name) {
        const stored = Object.getOwnPropertyDescriptor(bridge.session.properties, text(name))?.value;
        const original = originalsOf(bridge).get(text(name));
        return original && original[1] === stored ? original[0] : fromJavaScript(stored);
      },
    },
  },
});

const previousObject = bridged<SessionState>({
  name: "Previous",
  members: {},
  find({ bridge, wdoFrom }, key) {
    const previous = bridge.session.previous as Record<string, Record<string, unknown>>;
    const wdo = key === "fields" ? fieldsObject({ bridge, fields: previous.Fields ?? {} }) : wdoFrom(key, previous);
    return wdo === undefined ? undefined : { get: () => wdo };
  },
});

const kept = (key: string, make: (bridge: Bridge) => Value): Member<SessionState> => ({
  get: ({ bridge }) => bridge.keep(key, () => make(bridge)),
});

export const sessionObject = bridged<SessionState>({
  name: "IWorkflowSession",
  members: {
    ...WAITING_MEMBERS,
    event: reading(({ bridge }) => bridge.session.event),
    comment: reading(({ bridge }) => bridge.session.comment),
    deputy: reading(({ bridge }) => bridge.session.deputy),
    command: reading(({ bridge }) => bridge.session.command),
    statefrom: reading(({ bridge }) => bridge.session.stateFrom),
    stateto: reading(({ bridge }) => bridge.session.stateTo),
    sender: reading(({ bridge }) => bridge.session.sender),
    instanceid: reading(({ bridge }) => bridge.session.instanceId),
    previous: { get: (state) => (state.bridge.session.previous ? previousObject(state) : NOTHING) },
    expiresat: {
      ...reading(({ bridge }) => bridge.session.expiresAt),
      put: ({ bridge }, value) =>
        void (bridge.session.expiresAt = value === null || value === EMPTY ? null : toJavaScriptDate(value)),
    },
    errornumber: {
      get: ({ errorNumber }) => long(errorNumber),
      put: (state, value) => void Object.assign(state, { errorNumber: toLong(value), hasNewError: true }),
    },
    errordescription: {
      get: ({ errorDescription }) => errorDescription,
      put: (state, value) => void (state.errorDescription = toText(value)),
    },
    fields: kept("fields", (bridge) => fieldsObject({ bridge, fields: bridge.session.fields })),
    properties: kept("properties", (bridge) => propertiesObject({ bridge })),
    itemauthors: kept("authors", (bridge) => membersObject({ bridge, lists: ["itemAuthors", "itemAuthorRoles"] })),
    itemreaders: kept("readers", (bridge) => membersObject({ bridge, lists: ["itemReaders", "itemReaderRoles"] })),
    trackingtable: kept("tracking", (bridge) => trackingObject({ bridge, rows: bridge.session.trackingTable, at: 0 })),
    receivedmessage: kept("received", (bridge) =>
      bridge.session.receivedMessage ? receivedObject({ bridge }) : NOTHING,
    ),
    getnewworkflowmessage: { call: ({ bridge }) => messageObject({ bridge }) },
    sendmessage: {
      call: ({ bridge }, to, subject = "", body = "", track = false) =>
        bridge.session.sendMessage({
          to: toJavaScript(required(to)) as string,
          subject: toText(subject),
          text: toText(body),
          track: toLong(track) !== 0,
        }),
    },
    getuserproperty: {
      call: ({ bridge }, user, name) =>
        fromJavaScript(bridge.session.getUserProperty(text(user), text(name)) ?? undefined),
    },
    isuserinrole: {
      // Exchange's form names the user first.
      call({ bridge: { session } }, first, second) {
        if (second !== undefined && text(first) !== session.sender)
          fail(5, "IsUserInRole knows only the roles of WorkflowSession.Sender");
        return session.isUserInRole(text(second ?? first));
      },
    },
    grantrole: { call: ({ bridge }, role, user) => bridge.session.grantRole(text(role), text(user)) },
    revokerole: { call: ({ bridge }, role, user) => bridge.session.revokeRole(text(role), text(user)) },
    addauditentry: { call: ({ bridge }, note) => bridge.session.addAuditEntry(text(note)) },
    abort: { call: ({ bridge }, reason) => bridge.session.abort(reason === undefined ? undefined : toText(reason)) },
    deleteworkflowitem: { call: ({ bridge }) => bridge.session.deleteWorkflowItem() },
  },
});

import { fail, long, type Member, required, toLong, toText, type Value } from "@actiontable/vbscript/runtime";
import type { TrackingRow } from "../../transition/session.ts";
import type { ReceivedMessage } from "../../transition/types.ts";
import { type Bridge, bridged, reading, readOnlyObject } from "./bridge.ts";

type Part = "to" | "cc" | "subject" | "textbody" | "from" | "sender";
type MessageState = { bridge: Bridge } & Partial<Record<Part, string>>;

/** CDO takes a list like `"Name, First" <a@example.com>; b@example.com`. */
function recipientsIn(list: string = ""): string | string[] {
  const entries = list.replace(/"[^"]*"/g, "").split(/[,;]/);
  const recipients = entries.flatMap((entry) => (/<([^<>]*)>/.exec(entry)?.[1] ?? entry).trim() || []);
  return recipients.length === 1 ? (recipients[0] as string) : recipients;
}

function send({ bridge, to, cc, subject, textbody }: MessageState, track: boolean): void {
  bridge.session.sendMessage({
    to: recipientsIn(to),
    cc: cc ? recipientsIn(cc) : undefined,
    subject,
    text: textbody,
    track,
  });
}

const part = (name: Part): [Part, Member<MessageState>] => [
  name,
  { get: (state) => state[name] ?? "", put: (state, value) => void (state[name] = toText(value)) },
];

export const messageObject = bridged<MessageState>({
  name: "IWorkflowMessage",
  members: {
    ...Object.fromEntries((["to", "cc", "subject", "textbody", "from", "sender"] as const).map(part)),
    sendworkflowmessage: { call: (state, flags = 0) => send(state, toLong(flags) !== 0) },
    send: { call: (state) => send(state, false) },
  },
});

const received = (key: keyof ReceivedMessage): Member<{ bridge: Bridge }> =>
  reading(({ bridge }) => bridge.session.receivedMessage?.[key]);

export const receivedObject = bridged<{ bridge: Bridge }>({
  name: "IMessage",
  members: {
    from: received("from"),
    sender: received("from"),
    subject: received("subject"),
    textbody: received("text"),
    text: received("text"),
  },
});

interface Cursor {
  bridge: Bridge;
  rows: readonly TrackingRow[];
  at: number;
}

function fieldOf({ bridge, rows, at }: Cursor, given: Value | undefined): Value {
  const { recipient, subject, sentAt, reply } = rows[at] ?? fail(3021);
  const columns = {
    email: recipient,
    subject,
    date: sentAt,
    state: bridge.session.stateFrom,
    response: reply?.text,
    responsedate: reply?.receivedAt,
  };
  const name = toText(required(given));
  const [, value] =
    Object.entries(columns).find(([column]) => column === name.toLowerCase()) ??
    fail(3265, `the columns are ${Object.keys(columns).join(", ")}`);
  return readOnlyObject("Field", { name, value }, "value");
}

/** A recordset that can only be read. */
export const trackingObject = bridged<Cursor>({
  name: "Recordset",
  defaultMember: "fields",
  members: {
    fields: { call: fieldOf },
    recordcount: { get: ({ rows }) => long(rows.length) },
    eof: { get: ({ rows, at }) => at >= rows.length },
    bof: { get: ({ rows, at }) => at < 0 || rows.length === 0 },
    movefirst: { call: (cursor) => void (cursor.at = 0) },
    movelast: { call: (cursor) => void (cursor.at = Math.max(0, cursor.rows.length - 1)) },
    movenext: { call: (cursor) => void (cursor.at < cursor.rows.length ? cursor.at++ : fail(3021)) },
    moveprevious: { call: (cursor) => void (cursor.at >= 0 && cursor.rows.length > 0 ? cursor.at-- : fail(3021)) },
  },
});

import { domainToASCII, domainToUnicode } from "node:url";
import {
  ActionTableError,
  type AddressesOf,
  type Deliver,
  DeliveryError,
  type OutgoingMessage,
  type Refusal,
} from "@actiontable/engine";
import { createTransport } from "nodemailer";
import pLimit from "p-limit";
import { MESSAGE_HEADER } from "./bounce.ts";
import { isLoopback, loginOf } from "./server-url.ts";

type Lookup<Result> = (recipient: string, context: { tenant: string | null }) => Result | Promise<Result>;

export interface MailerOptions {
  /** An `smtp://` or `smtps://` URL, or nodemailer's SMTP options. */
  smtp: string | Record<string, unknown>;
  /** For a URL that has only the user. */
  password?: string | undefined;
  /** Replies come back to this address. */
  from: string | { name: string; address: string };
  /** Turns a recipient, as scripts name them, into an address. By default, recipients are addresses. */
  addressOf?: Lookup<string> | undefined;
  /** The further addresses that a recipient may reply from. */
  otherAddressesOf?: Lookup<readonly string[]> | undefined;
  /** Each message then ends in a link to its instance. */
  consoleUrl?: string | undefined;
  /** Default: 2. */
  connections?: number | undefined;
}

export interface Mailer {
  /** For `createEngine({ deliver })`. */
  deliver: Deliver;
  /** For `createEngine({ addressesOf })`, if you wrap `deliver`. */
  addressesOf: AddressesOf;
  close(): void;
}

/** What nodemailer throws, and what it lists for each recipient that the server has refused. */
interface SmtpError extends Error {
  responseCode?: number;
  command?: string;
  recipient?: string;
  rejectedErrors?: SmtpError[];
}

// Nothing that mail software could read as a second address, a name, a group or a comment.
const PLAIN_ADDRESS = /^[^\s\p{Cc}@<>(),;:"\\[\]]+@[^\s\p{Cc}@<>(),;:"\\[\]]+$/u;

/** A refused login or sender says nothing of this message, which goes out once the settings are mended. */
const isPermanent = ({ responseCode = 0, command = "" }: SmtpError): boolean =>
  responseCode >= 500 && responseCode !== 530 && /^(?:RCPT TO|DATA)$/.test(command);

function transportOptions({ smtp, password }: MailerOptions): Record<string, unknown> {
  if (typeof smtp !== "string") return smtp;
  const { host, user, pass } = loginOf(smtp, "smtp");
  return { url: smtp, ...(user && { auth: { user, pass: pass || password }, requireTLS: !isLoopback(host) }) };
}

export function createMailer(options: MailerOptions): Mailer {
  const { smtp, from, addressOf = (recipient) => recipient, otherAddressesOf, consoleUrl, connections = 2 } = options;
  const domain = /@([^\s@<>]+)>?$/.exec(typeof from === "string" ? from : from?.address)?.[1];
  if (!smtp || !domain) {
    throw new ActionTableError(
      "INVALID_SETUP",
      'createMailer needs smtp, like "smtps://user:password@host", and a from address.',
    );
  }
  if (consoleUrl !== undefined && !/^https?:$/.test(URL.parse(consoleUrl)?.protocol ?? ""))
    throw new ActionTableError(
      "INVALID_SETUP",
      "The console's address must be a URL like https://example.com/console/.",
    );
  // The pool would send again when a connection drops, though the server may have the mail. That is left to the engine.
  const transport = createTransport({
    pool: true,
    maxConnections: connections,
    maxRequeues: 0,
    ...transportOptions(options),
  });
  // The pool's own queue would still send a message that the engine has stopped waiting for.
  const inTurn = pLimit(connections);

  function compose({ id, instanceId, subject, text, token }: OutgoingMessage): Record<string, unknown> {
    // A reply quotes these two headers. Some providers replace the Message-ID, so the token is in both.
    const messageId = `<${token ?? id}@${domain}>`;
    return {
      from,
      subject,
      text: consoleUrl ? `${text}\n\n${consoleUrl.replace(/\/?$/, "/")}#/instances/${instanceId}` : text,
      messageId,
      ...(token && { references: messageId }),
      headers: {
        "Auto-Submitted": "auto-generated",
        "X-Auto-Response-Suppress": "All",
        [MESSAGE_HEADER]: `${instanceId}.${id}`,
      },
      disableFileAccess: true,
      disableUrlAccess: true,
    };
  }

  async function deliver(message: OutgoingMessage, { signal }: { signal?: AbortSignal } = {}): Promise<void> {
    const { tenant } = message;
    const [to, cc] = [[message.to].flat(), [message.cc ?? []].flat()];
    const addresses = new Map(
      await Promise.all([...to, ...cc].map(async (name) => [name, await addressOf(name, { tenant })] as const)),
    );
    const isPlain = (name: string): boolean => PLAIN_ADDRESS.test(addresses.get(name) ?? "");
    const listed = (names: string[]): { name: string; address: string }[] =>
      names.filter(isPlain).map((name) => ({ name: "", address: addresses.get(name) as string }));
    const { good = [], bad = [] } = Object.groupBy(message.only ?? addresses.keys(), (name) =>
      isPlain(name) ? "good" : "bad",
    );
    const refusals = bad.map((recipient): Refusal => {
      const reason = `${JSON.stringify(addresses.get(recipient) ?? recipient)} is not one plain mail address. List several in an array, and map user ids with addressOf.`;
      return { recipient, reason, isPermanent: true };
    });

    async function send(): Promise<(recipient: string) => SmtpError | undefined> {
      signal?.throwIfAborted();
      const mail = { ...compose(message), to: listed(to), cc: listed(cc), envelope: { from, to: listed(good) } };
      const outcome = await transport.sendMail(mail).catch((error: SmtpError) => error);
      const refused = (outcome as SmtpError).rejectedErrors ?? [];
      const ofAll = outcome instanceof Error ? outcome : undefined;
      return (recipient) => refused.find((each) => isSameAddress(each.recipient, addresses.get(recipient))) ?? ofAll;
    }
    const errorOf = good.length > 0 ? await inTurn(send) : undefined;
    for (const recipient of good) {
      const error = errorOf?.(recipient);
      if (error) refusals.push({ recipient, reason: error.message, isPermanent: isPermanent(error) });
    }
    if (refusals.length > 0) throw new DeliveryError(refusals);
  }

  const addressesOf: AddressesOf = async (recipient, context) =>
    [await addressOf(recipient, context), ...((await otherAddressesOf?.(recipient, context)) ?? [])].flatMap(
      spellingsOf,
    );

  return { deliver: Object.assign(deliver, { addressesOf }), addressesOf, close: () => transport.close() };
}

/** On its way, a domain that is not ASCII may be spelt either way. */
function spellingsOf(address: string = ""): string[] {
  return [domainToASCII, domainToUnicode].map((spell) =>
    address.toLowerCase().replace(/(?<=@)[^@]+$/, (domain) => spell(domain) || domain),
  );
}

const isSameAddress = (a: string | undefined, b: string | undefined): boolean =>
  spellingsOf(a)[0] === spellingsOf(b)[0];

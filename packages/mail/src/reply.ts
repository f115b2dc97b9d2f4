import {
  ActionTableError,
  type Bounce,
  type Engine,
  type Reply,
  type ReplyResult,
  type SentMessage,
  type Tenant,
} from "@actiontable/engine";
import PostalMime, { type Email } from "postal-mime";
import { bodyOf } from "./body.ts";
import { bounceIn } from "./bounce.ts";
import { ownWords } from "./own-words.ts";

export type MailResult = ReplyResult | { accepted: false; reason: "bounce" };

const MAX_MAIL_BYTES = 40 * 2 ** 20;
const TOKEN_IN_MESSAGE_ID = /<([\da-f-]{36}\.[\da-f]{32})@/gi;

const AUTOMATIC_HEADERS = new Map([
  ["auto-submitted", /^(?!no\b)/i],
  ["precedence", /^(auto.reply|bulk|junk)/i],
  ["x-autoreply", /^(?!no\b)/i],
  ["x-autorespond", /^/],
  ["return-path", /^<\s*>/],
  ["content-type", /^multipart\/report/i],
]);

function isAutomatic({ headers, from }: Email): boolean {
  return (
    /^(mailer-daemon|postmaster)@/i.test(from?.address ?? "") ||
    headers.some(({ key, value }) => AUTOMATIC_HEADERS.get(key)?.test(value.trim()))
  );
}

/** The token of the message that is answered, or else of the latest in its thread. */
function tokenOf({ references = "", inReplyTo = "" }: Email): string | undefined {
  return [...`${references} ${inReplyTo}`.matchAll(TOKEN_IN_MESSAGE_ID)].at(-1)?.[1]?.toLowerCase();
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_MAIL_BYTES) {
    throw new ActionTableError(
      "INVALID_DATA",
      `The mail is larger than ${MAX_MAIL_BYTES >> 20} MB. Reply without attachments.`,
    );
  }
}

async function parseMail(raw: Uint8Array | string): Promise<Email> {
  checkSize(raw.length);
  return PostalMime.parse(raw, { maxNestingDepth: 32, forceRfc822Attachments: true }).catch((cause: Error) => {
    throw new ActionTableError("INVALID_DATA", `The mail cannot be read: ${cause.message}`, { cause });
  });
}

function replyOf(mail: Email, sent: Pick<SentMessage, "subject" | "text"> | undefined): Reply {
  const { subject = "", to = [], cc = [] } = mail;
  const addresses = [...to, ...cc].slice(0, 100).flatMap(({ address }) => address?.toLowerCase() || []);
  const thread = { addresses, subject: sent?.subject ?? subject.replace(/^\p{L}{1,10} ?[:：] ?/u, "") };
  return {
    token: tokenOf(mail),
    from: mail.from?.address ?? "",
    subject,
    text: ownWords(bodyOf(mail), thread, sent?.text ?? undefined),
    automatic: isAutomatic(mail),
  };
}

/** Reads a mail as it came over SMTP or from a mailbox. Without the message that it answers, quotes are known only by their marks. */
export async function parseReply(
  raw: Uint8Array | string,
  sent?: Pick<SentMessage, "subject" | "text">,
): Promise<Reply> {
  return replyOf(await parseMail(raw), sent);
}

/** Hands a raw reply or bounce to its instance. Given the engine, that may be any tenant's. */
export async function receiveMail(engine: Engine | Tenant, raw: Uint8Array | string): Promise<MailResult> {
  const tenantOf = async (id: string): Promise<Tenant> => ("tenantOf" in engine ? engine.tenantOf(id) : engine);
  const mail = await parseMail(raw);
  if (isAutomatic(mail)) {
    const { instanceId, ...bounce } = bounceIn(mail) ?? {};
    const isBounce = instanceId && (await (await tenantOf(instanceId)).reportBounce(instanceId, bounce as Bounce));
    return { accepted: false, reason: isBounce ? "bounce" : "automatic" };
  }
  const token = tokenOf(mail) ?? "";
  const tenant = await tenantOf(token.split(".")[0] as string);
  const sent = await tenant.sentWith(token);
  return sent ? tenant.receive(replyOf(mail, sent)) : { accepted: false, reason: "bad-token" };
}

import { ActionTableError, type Engine, type Reply, type ReplyResult } from "@actiontable/engine";
import { convert } from "html-to-text";
import PostalMime, { type Email } from "postal-mime";
import { ownWords } from "./own-words.ts";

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

/** Reads a mail as it came over SMTP or from a mailbox. Its From is not looked at, since anyone can write any. */
export async function parseReply(raw: Uint8Array | string): Promise<Reply> {
  if (raw.length > MAX_MAIL_BYTES) {
    throw new ActionTableError(
      "INVALID_DATA",
      `The mail is larger than ${MAX_MAIL_BYTES >> 20} MB. Reply without attachments.`,
    );
  }
  const mail = await PostalMime.parse(raw, { maxNestingDepth: 32 }).catch((cause: Error) => {
    throw new ActionTableError("INVALID_DATA", `The mail cannot be read: ${cause.message}`, { cause });
  });
  const text =
    mail.text ??
    convert(mail.html ?? "", { wordwrap: false, limits: { maxDepth: 100, maxInputLength: MAX_MAIL_BYTES } });
  return { token: tokenOf(mail), subject: mail.subject ?? "", text: ownWords(text), automatic: isAutomatic(mail) };
}

/** Raises OnReceive for a raw reply. Automatic replies, repeats and mails without a good token change nothing. */
export async function receiveMail(engine: Pick<Engine, "receive">, raw: Uint8Array | string): Promise<ReplyResult> {
  return engine.receive(await parseReply(raw));
}

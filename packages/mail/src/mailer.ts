import { ActionTableError, type Deliver } from "@actiontable/engine";
import { createTransport } from "nodemailer";

export interface MailerOptions {
  /** An `smtp://` or `smtps://` URL, or nodemailer's SMTP options. */
  smtp: string | Record<string, unknown>;
  /** Replies come back to this address. */
  from: string | { name: string; address: string };
  /** Turns a recipient, as scripts name them, into an address. By default, recipients are addresses. */
  addressOf?: ((recipient: string) => string | Promise<string>) | undefined;
}

export interface Mailer {
  /** For `createEngine({ deliver })`. */
  deliver: Deliver;
  close(): void;
}

// Nothing that mail software could read as a second address, a name, a group or a comment.
const PLAIN_ADDRESS = /^[^\s\p{Cc}@<>(),;:"\\[\]]+@[^\s\p{Cc}@<>(),;:"\\[\]]+$/u;

export function createMailer({ smtp, from, addressOf = (recipient) => recipient }: MailerOptions): Mailer {
  const domain = /@([^\s@<>]+)>?$/.exec(typeof from === "string" ? from : from?.address)?.[1];
  if (!smtp || !domain) {
    throw new ActionTableError(
      "INVALID_SETUP",
      'createMailer needs smtp, like "smtps://user:password@host", and a from address.',
    );
  }
  const transport = createTransport(smtp);

  async function addressesOf(recipients: string | string[] = []): Promise<{ name: string; address: string }[]> {
    const addresses = await Promise.all([recipients].flat().map((recipient) => addressOf(recipient)));
    const wrong = addresses.findIndex((address) => !PLAIN_ADDRESS.test(address));
    if (wrong < 0) return addresses.map((address) => ({ name: "", address }));
    const message = `${JSON.stringify(addresses[wrong])} is not one plain mail address. List several in an array, and map user ids with addressOf.`;
    throw new ActionTableError("INVALID_DATA", message);
  }

  return {
    async deliver({ id, to, cc, subject, text, token }) {
      // A reply quotes these two headers. Some providers replace the Message-ID, so the token is in both.
      const messageId = `<${token ?? id}@${domain}>`;
      const { rejected } = await transport.sendMail({
        from,
        to: await addressesOf(to),
        cc: await addressesOf(cc),
        subject,
        text,
        messageId,
        ...(token && { references: messageId }),
        headers: { "Auto-Submitted": "auto-generated", "X-Auto-Response-Suppress": "All" },
        disableFileAccess: true,
        disableUrlAccess: true,
      });
      if (rejected.length > 0) throw new Error(`The mail server refused ${rejected.join(", ")}.`);
    },
    close: () => transport.close(),
  };
}

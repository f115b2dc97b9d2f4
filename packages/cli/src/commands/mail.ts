import { ActionTableError, type Deliver, type Directory, type Engine } from "@actiontable/engine";

import { plain } from "../terminal.ts";

export interface MailFlags {
  smtp?: string;
  mailFrom?: string;
  imap?: string;
  publicUrl?: string;
}

export interface Mail extends Disposable {
  deliver: Deliver | undefined;
  watch(engine: Engine): Promise<AsyncDisposable | undefined>;
}

const refuse = (message: string): never => {
  throw new ActionTableError("INVALID_SETUP", message);
};

/** From the environment alone, since every user of the machine can read a command line. */
function passwordFor(url: string, kind: "SMTP" | "IMAP"): string | undefined {
  const variable = `ACTIONTABLE_${kind}_PASSWORD`;
  const { username, password } = URL.parse(url) ?? {};
  if (password) refuse(`Take the password out of --${kind.toLowerCase()}, and set ${variable}.`);
  return process.env[variable] || (username ? refuse(`Set ${variable}.`) : undefined);
}

/** A recipient who is no address has one in the directory, as their `mail`. */
export async function setUpMail(
  { smtp, mailFrom: from, imap, publicUrl }: MailFlags,
  { deliver, directory }: { deliver?: Deliver | undefined; directory?: Directory | undefined },
): Promise<Mail> {
  if (Boolean(smtp) !== Boolean(from)) refuse("--smtp and --mail-from go together.");
  if (publicUrl && !smtp) refuse("--public-url is for the links in mails, so it needs --smtp.");
  if (smtp && deliver) refuse("The module of --plugins exports deliver. Remove that, or leave out --smtp.");
  const mail = smtp || imap ? await import("@actiontable/mail") : undefined;
  const imapPassword = imap && passwordFor(imap, "IMAP");
  const mailer =
    smtp && from
      ? mail?.createMailer({
          smtp,
          from,
          password: passwordFor(smtp, "SMTP"),
          consoleUrl: publicUrl?.replace(/\/?$/, "/console/"),
          addressOf: async (recipient, context) =>
            recipient.includes("@") ? recipient : String((await directory?.(recipient, "mail", context)) ?? recipient),
        })
      : undefined;
  const onError = (error: unknown): void => console.error(plain((error as Error).message));
  return {
    deliver: mailer?.deliver ?? deliver,
    watch: async (engine) => (imap ? mail?.watchMailbox(engine, { imap, password: imapPassword, onError }) : undefined),
    [Symbol.dispose]: () => mailer?.close(),
  };
}

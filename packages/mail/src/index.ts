export { createMailer, type Mailer, type MailerOptions } from "./mailer.ts";
export { type MailboxOptions, type MailboxWatcher, watchMailbox } from "./mailbox.ts";
export { type MailResult, parseReply, receiveMail } from "./reply.ts";

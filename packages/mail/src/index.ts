export { createMailer, type Mailer, type MailerOptions } from "./mailer.ts";
export { parseReply, receiveMail } from "./reply.ts";
